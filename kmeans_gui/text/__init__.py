"""Messages, number formats and translation."""
