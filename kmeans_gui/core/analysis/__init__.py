"""Judging clusterings: scores, the choice of k, and how two of them correspond."""
