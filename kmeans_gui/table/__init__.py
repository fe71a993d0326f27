"""Cells and columns, and how they are parsed and edited. Nothing here knows about files."""
