"""Charts that are painted at any size, for the window, a slide and the report alike."""
