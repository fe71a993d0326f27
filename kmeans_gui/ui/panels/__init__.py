"""The panels around the plot. Each shows the session, and asks it for changes."""
