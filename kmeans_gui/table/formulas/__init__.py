"""Formulas as a spreadsheet user writes them. They can read only the table, and run no code."""
