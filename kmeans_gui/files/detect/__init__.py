"""The guesses made in reading: the layout, the numbers, and each column's role."""
