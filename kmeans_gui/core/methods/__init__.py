"""Ways to assign rows and move centers, with the starts and stop rules that they share."""
