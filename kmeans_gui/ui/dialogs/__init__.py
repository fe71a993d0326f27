"""Small dialogs that return values and change nothing."""
