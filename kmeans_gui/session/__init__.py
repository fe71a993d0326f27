"""The state of one window, and the work that it sets going. Qt, but no widgets."""
