"""A table and what is made from it. Nothing here knows about files or Qt."""
