"""Builds this system's downloads in dist/. Start it through `dev.py build`."""

import multiprocessing
import os
import platform
import shutil
import subprocess
import sys
import time
from importlib import metadata
from pathlib import Path

from kmeans_gui import __version__
from kmeans_gui.core import kernels

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
FOLDER = BUILD / "bundle" / "kmeans-gui"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"kmeans-gui-{__version__}-{SYSTEM}-{platform.machine().lower()}"


def call(*words: str | Path) -> None:
    subprocess.run(words, check=True, cwd=ROOT)


def compile_kernels(processor: str) -> None:
    """Ahead of time, so that the first launch need not. It needs a process of its own."""
    kernels.compile_for(processor)
    os.environ["KMEANS_CACHE"] = str(BUILD / "kernels")
    import numpy as np

    from kmeans_gui.core.function import kmeans
    from kmeans_gui.core.kernels.jit import KERNELS
    from kmeans_gui.core.work import finish
    from kmeans_gui.encoding.fitting import prepare
    from kmeans_gui.encoding.recipe import Recipe
    from kmeans_gui.files.read.reading import read
    from kmeans_gui.files.samples import SAMPLES
    from kmeans_gui.findings.findings import describe
    from kmeans_gui.results.result import run
    from kmeans_gui.session.session import warm_up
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
    if missed := [kernel.__name__ for kernel in KERNELS if not kernel.signatures]:
        raise RuntimeError(f"These kernels would not ship compiled. Call them above: {missed}")


def fetch_polars_runtime() -> None:
    """The one that needs no AVX2, which the bundle has in the place of the usual one."""
    wanted = f"polars-runtime-compat=={metadata.version('polars')}"
    call(sys.executable, "-m", "pip", "install", "-q", "--target", BUILD / "runtime", wanted)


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
    shutil.copy(ROOT / "LICENSE", FOLDER)
    shutil.make_archive(str(DIST / f"{NAME}-portable"), "zip", FOLDER.parent, FOLDER.name)
    compiler = shutil.which("makensis") or r"C:\Program Files (x86)\NSIS\makensis.exe"
    call(
        compiler,
        "-V2",
        "-INPUTCHARSET",
        "UTF8",
        f"-DVERSION={__version__}",
        f"-DOUT={DIST / NAME}-setup.exe",
        HERE / "installer.nsi",
    )


def pack_macos() -> None:
    stage = BUILD / "image"
    shutil.copytree(FOLDER.with_name("K-means.app"), stage / "K-means.app", symlinks=True)
    (stage / "Applications").symlink_to("/Applications")
    create = ["hdiutil", "create", "-ov", "-volname", "K-means", "-format", "ULMO", "-srcfolder"]
    for attempts_left in reversed(range(5)):  # now and then it finds its own image busy
        try:
            return call(*create, stage, DIST / f"{NAME}.dmg")
        except subprocess.CalledProcessError:
            if not attempts_left:
                raise
            time.sleep(15)


if __name__ == "__main__":
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    with multiprocessing.get_context("spawn").Pool(maxtasksperchild=1) as pool:
        pool.map(compile_kernels, kernels.PROCESSORS, chunksize=1)
    fetch_polars_runtime()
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
