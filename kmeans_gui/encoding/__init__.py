"""From a table to points: the recipe, the treatments, fitting and the encoder."""
