"""The plot that people work in."""
