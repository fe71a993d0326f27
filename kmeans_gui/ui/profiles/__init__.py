"""The pages of the Profiles view."""
