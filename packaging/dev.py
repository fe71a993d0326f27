"""Sets up a fresh machine, then runs, tests or builds the program.

python packaging/dev.py run [ARGUMENTS] | test [PYTEST ARGUMENTS] | build
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "constraints.txt"
QT_LIBRARIES = """libdbus-1-3 libegl1 libfontconfig1 libgl1 libx11-xcb1 libxcb-cursor0 libxcb-icccm4
libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
libxkbcommon-x11-0 libwayland-client0 libwayland-cursor0 libglib2.0-bin fonts-dejavu-core"""
TOOLS = {"run": "", "test": "xvfb xauth poppler-utils", "build": "xvfb xauth binutils xz-utils"}


def install_system_packages(names: list[str]) -> None:
    if not shutil.which("apt-get"):
        return
    query = ["dpkg-query", "-W", "-f=${Package} ${db:Status-Status}\n", *names]
    present = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    if missing := [name for name in names if f"{name} installed" not in present]:
        print("Installing system packages with apt-get:", *missing, flush=True)
        apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
        subprocess.run([*apt, "update"])
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", *missing], check=True)


def install_environment(extras: str) -> None:
    stamp = VENV / f"installed{extras}"
    wanted = os.fsencode(ROOT) + PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing the pinned Python packages into .venv", flush=True)
    if not PYTHON.exists() or not stamp.exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "-c", str(PINS), "-e", f".{extras}"]
    subprocess.run(pip, check=True, cwd=ROOT)
    stamp.write_bytes(wanted)


def main(command: str = "", *arguments: str) -> int | str | None:
    if command not in TOOLS:
        return __doc__
    if sys.version_info < (3, 11):  # noqa: UP036
        return "Python 3.11 or later is needed."
    try:
        import ensurepip  # noqa: F401
    except ImportError:
        install_system_packages(["python3-venv"])
    os.environ["PYTHONUTF8"] = "1"  # the folder's name may not fit the system's code page
    install_system_packages(f"{QT_LIBRARIES} {TOOLS[command]}".split())
    install_environment("" if command == "run" else "[dev]")
    if command == "run":
        return subprocess.call([PYTHON, "-m", "kmeans_gui", *arguments])
    if command == "build":
        return subprocess.call([PYTHON, "packaging/build.py"], cwd=ROOT)
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24"] if shutil.which("xvfb-run") else []
    return subprocess.call([*screen, PYTHON, "-m", "pytest", *arguments], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
