"""What comes of a recipe: results, their models, and the state that keeps them."""
