"""The mathematics, on frozen values. Nothing here knows about files or Qt."""
