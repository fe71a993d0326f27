"""Samples, icons, translations and templates."""
