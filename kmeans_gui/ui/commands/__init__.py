"""What the user can ask for. Each module adds its own actions, with their keys and rules."""
