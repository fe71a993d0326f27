import os
import sys
from pathlib import Path

from hypothesis import HealthCheck, settings

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    screen = Path(__file__).parent / "fixtures" / "offscreen.json"  # Qt's own is 800 pixels wide
    os.environ.setdefault("QT_QPA_PLATFORM", f"offscreen:configfile={screen}")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", 100)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
