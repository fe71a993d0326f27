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


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.split()


def wait_for(title, keys=()):
    """Presses the keys again and again, until there is a window with that title."""
    while not (found := xdotool("search", "--onlyvisible", "--name", title)):
        xdotool("key", "--delay=0", *keys) if keys else time.sleep(0.01)
    return found[0]


def until_result(program, environment):
    """The result is there once Export can open its dialog, which adds a little."""
    began, times = time.perf_counter(), []
    with subprocess.Popen([program, SAMPLES[0].path], env=environment) as process:
        for title in ("K-means", SAMPLES[0].file):
            window = wait_for(title)
            times.append(time.perf_counter() - began)
        xdotool("windowfocus", "--sync", window)
        xdotool("key", "ctrl+r")
        wait_for("Export labeled rows", ["ctrl+End", "ctrl+e"])
        times.append(time.perf_counter() - began)
        process.kill()
    return times


if __name__ == "__main__":
    row("cache", "window", "file open", "first result", "`run` on that file")
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "HOME": home}
        for state in ("empty", "filled"):
            cache = {"KMEANS_CACHE": str(Path(home, "other"))} if state == "empty" else {}
            times = until_result(sys.argv[1], environment | cache)
            began = time.perf_counter()
            subprocess.check_output(
                [sys.argv[1], "run", SAMPLES[0].path, "-k", "5"], env=environment
            )
            row(state, *times, time.perf_counter() - began)
