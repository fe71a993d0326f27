"""The guide, which the window shows too."""
