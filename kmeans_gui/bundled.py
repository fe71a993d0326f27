"""Where the files that come with the program are."""

from importlib.resources import files
from pathlib import Path

RESOURCES = Path(str(files("kmeans_gui.resources")))
