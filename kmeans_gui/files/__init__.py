"""Tables in; exports and projects out. Nothing here knows about Qt."""
