"""The views that take the whole area beside the settings."""
