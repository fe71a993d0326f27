"""Builds this system's downloads in dist/. Start it through `dev.py build`."""

import os
import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from kmeans_gui import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
FOLDER = BUILD / "bundle" / "kmeans-gui"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"kmeans-gui-{__version__}-{SYSTEM}-{platform.machine().lower()}"


def call(*words: str | Path) -> None:
    subprocess.run(words, check=True, cwd=ROOT)


def compile_kernels() -> None:
    """Ahead of time and for any supported processor, so that the first launch need not."""
    runpy.run_path(str(HERE / "processor.py"))
    os.environ["KMEANS_CACHE"] = str(BUILD / "kernels")
    import numpy as np

    from kmeans_gui.core.function import kmeans
    from kmeans_gui.core.work import finish
    from kmeans_gui.files.read.reading import read
    from kmeans_gui.files.samples import SAMPLES
    from kmeans_gui.session.session import warm_up
    from kmeans_gui.table.descriptions import describe
    from kmeans_gui.table.fitting import prepare
    from kmeans_gui.table.recipe import Recipe
    from kmeans_gui.table.result import run
    from kmeans_gui.table.table import Options, Source

    warm_up()
    wide = np.random.default_rng(0).random((3000, 70))
    kmeans(wide, 40, init="rows")
    kmeans(wide, 2, init="rows", update="hartigan")
    kmeans(wide[:60, :3], 3, distance="manhattan", min_size=15)
    kmeans(wide[:60, :1], 3)
    penguins = finish(read(Source.file(SAMPLES[2].path), Options()))
    recipe = Recipe().edited(columns=tuple(range(len(penguins.columns))), update="hartigan")
    features = prepare(penguins, recipe.data)
    finish(describe(features, finish(run(features, recipe))))


def pack_linux() -> None:
    for extra in (HERE / "add-to-menu.sh", ROOT / "resources" / "icon.png", ROOT / "LICENSE"):
        shutil.copy(extra, FOLDER)
    call(
        "tar",
        "-I",
        "xz -T0 -6",
        "--owner=0",
        "--group=0",
        "-cf",
        DIST / f"{NAME}.tar.xz",
        "-C",
        FOLDER.parent,
        FOLDER.name,
    )


def pack_windows() -> None:
    shutil.make_archive(str(DIST / f"{NAME}-portable"), "zip", FOLDER.parent, FOLDER.name)
    compiler = shutil.which("iscc") or r"C:\Program Files (x86)\Inno Setup 6\ISCC.exe"
    call(
        compiler, f"/DVersion={__version__}", f"/O{DIST}", f"/F{NAME}-setup", HERE / "installer.iss"
    )


def pack_macos() -> None:
    stage = BUILD / "image"
    shutil.copytree(FOLDER.with_name("K-means.app"), stage / "K-means.app", symlinks=True)
    (stage / "Applications").symlink_to("/Applications")
    call(
        "hdiutil",
        "create",
        "-volname",
        "K-means",
        "-format",
        "ULMO",
        "-srcfolder",
        stage,
        DIST / f"{NAME}.dmg",
    )


if __name__ == "__main__":
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    compile_kernels()
    places = "--distpath", FOLDER.parent, "--workpath", BUILD / "work"
    call(
        sys.executable,
        "-m",
        "PyInstaller",
        "--log-level",
        "WARN",
        *places,
        HERE / "kmeans-gui.spec",
    )
    {"linux": pack_linux, "windows": pack_windows, "macos": pack_macos}[SYSTEM]()
    for path in DIST.iterdir():
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.0f} MB")
