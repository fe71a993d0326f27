"""What the program remembers between launches."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings

RECENT = 8


def _store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "kmeans-gui", "window")


def get(key: str, default: Any) -> Any:
    """The stored value, in the type of `default`."""
    return _store().value(key, default, type(default))


def put(key: str, value: Any) -> None:
    _store().setValue(key, value)


def recent_files() -> list[Path]:
    return [Path(name) for name in get("recent", []) if name]


def remember_file(path: Path) -> None:
    others = [other for other in recent_files() if other != path]
    put("recent", [str(each) for each in [path, *others][:RECENT]])
    put("folder", str(path.parent))
