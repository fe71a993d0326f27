"""Finds longitude and latitude among columns."""

import re
from collections.abc import Sequence

_LONGITUDE = re.compile(r"(?i)(^|[\W_])(lon|lng|long)$|longitude|经度")
_LATITUDE = re.compile(r"(?i)(^|[\W_])lat$|latitude|纬度")


def map_columns(names: Sequence[str]) -> tuple[int, int] | None:
    """The places of longitude and latitude among `names`, if there are both."""
    across, up = (
        next((place for place, name in enumerate(names) if pattern.search(name)), None)
        for pattern in (_LONGITUDE, _LATITUDE)
    )
    return None if across is None or up is None or across == up else (across, up)
