"""Seconds from launch to the window, and to a first result. Needs X11 and xdotool.

Usage: launch.py PATH/TO/kmeans-gui
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from workloads import row

from kmeans_gui.files.samples import SAMPLES


def until_window(program, title, environment):
    began, times = time.perf_counter(), []
    with subprocess.Popen([program, SAMPLES[0].path], env=environment) as process:
        for name in ("K-means", title):
            while subprocess.run(
                ["xdotool", "search", "--onlyvisible", "--name", name], capture_output=True
            ).returncode:
                time.sleep(0.01)
            times.append(time.perf_counter() - began)
        process.kill()
    return times


if __name__ == "__main__":
    row("cache", "window", "window with the file open", "`run` on that file")
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "HOME": home}
        for state in ("empty", "filled"):
            cache = {"KMEANS_CACHE": str(Path(home, "other"))} if state == "empty" else {}
            times = until_window(sys.argv[1], SAMPLES[0].file, environment | cache)
            began = time.perf_counter()
            subprocess.check_output(
                [sys.argv[1], "run", SAMPLES[0].path, "-k", "5"], env=environment
            )
            row(state, *times, time.perf_counter() - began)
