"""Ways to make a table from a table."""
