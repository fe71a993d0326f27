"""Figures and pages from a run. The window draws with the same figures."""
