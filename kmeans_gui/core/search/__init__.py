"""The search behind the `best` start and Improve, which escapes local optima."""
