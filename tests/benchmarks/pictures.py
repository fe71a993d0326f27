"""Pictures in k colors, against pngquant, which must be on the path. Usage: pictures.py PHOTO ...

Each photo is also enlarged to 12 megapixels, with a sensor's noise, and saved as a JPEG.
"""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from workloads import row, timed


def pixels(path):
    return np.asarray(Image.open(path).convert("RGB"), np.float32)


def compare(name, source, folder):
    Image.open(source).save(png := folder / "in.png", compress_level=1)  # pngquant reads no JPEG
    for k in ("16", "64"):
        commands = (
            [sys.executable, "-m", "kmeans_gui", "run", source, "-k", k, "-o", folder / "out.png"],
            ["pngquant", "--force", "--nofs", "--speed=1", "-o", folder / "out.png", k, png],
        )
        figures = []
        for command in commands:
            seconds, _ = timed(partial(subprocess.run, command, check=True, capture_output=True))
            figures += [seconds, float(((pixels(folder / "out.png") - pixels(png)) ** 2).mean())]
        row(f"{name}, k = {k}", *figures)


if __name__ == "__main__":
    row("picture", "our seconds", "our error", "pngquant's seconds", "pngquant's error")
    with tempfile.TemporaryDirectory() as scratch:
        for path in map(Path, sys.argv[1:]):
            compare(path.name, path, Path(scratch))
            large = np.asarray(Image.open(path).convert("RGB").resize((4000, 3000)))
            noisy = (large + np.random.default_rng(0).normal(0, 4, large.shape)).clip(0, 255)
            Image.fromarray(noisy.astype(np.uint8)).save(Path(scratch, "large.jpg"), quality=92)
            compare(f"{path.name} at 12 megapixels", Path(scratch, "large.jpg"), Path(scratch))
