"""The `.kmeans` file, described in docs/project-format.md."""
