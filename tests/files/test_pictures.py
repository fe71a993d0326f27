import numpy as np
import pytest
import scipy.io
from PIL import Image

from kmeans_gui.core.work import finish
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.files.project import archive
from kmeans_gui.files.read import picture
from kmeans_gui.files.read.reading import read
from kmeans_gui.files.write.picture import write_picture
from kmeans_gui.results.result import run
from kmeans_gui.results.state import State
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text.message import Problem

PIXELS = np.random.default_rng(0).choice([0, 40, 200, 255], (20, 30, 3)).astype(np.uint8)


def clustered(path, k):
    state = State.opening(finish(read(Source.file(path), Options()))).edited(k=k)
    return finish(run(prepare(state.table, state.recipe.data), state.recipe))


def written(result, folder):
    write_picture(folder / "out.png", result, [])
    return np.asarray(Image.open(folder / "out.png").convert("RGBA"))


@pytest.mark.parametrize("most", [10**6, 100], ids=["a row for each pixel", "for each color"])
def test_a_picture_comes_back_through_a_project(tmp_path, monkeypatch, most):
    monkeypatch.setattr(picture, "ROW_FOR_EACH", most)
    Image.fromarray(PIXELS).save(tmp_path / "in.png")
    result = clustered(tmp_path / "in.png", 8)
    assert len(result.table) == (600 if most > 600 else 64)
    assert result.clustering.sizes.sum() == 600
    finish(archive.save(State.of(result), tmp_path / "p.kmeans"))
    after = written(finish(archive.load_result(tmp_path / "p.kmeans")), tmp_path)[..., :3]
    assert len(np.unique(after.reshape(-1, 3), axis=0)) == 8
    assert ((after - PIXELS.astype(float)) ** 2).sum() == pytest.approx(
        result.clustering.sse, rel=1e-3
    )


def test_clear_pixels_take_no_color_and_stay_clear(tmp_path):
    pixels = np.array([[[255, 0, 0, 255], [0, 255, 0, 0], [0, 0, 255, 90]]], np.uint8)
    Image.fromarray(pixels).save(tmp_path / "in.png")
    after = written(clustered(tmp_path / "in.png", 2), tmp_path)
    assert after.tolist() == [[[255, 0, 0, 255], [0, 0, 0, 0], [0, 0, 255, 90]]]


def test_a_photo_is_turned_as_its_camera_says(tmp_path):
    pixels, exif = np.zeros((16, 32, 3), np.uint8), Image.Exif()
    pixels[:, :16], exif[0x0112] = 255, 6
    Image.fromarray(pixels).save(tmp_path / "in.jpg", exif=exif)
    after = written(clustered(tmp_path / "in.jpg", 2), tmp_path)
    assert after.shape == (32, 16, 4) and after[3, 3, 0] > 250 and after[28, 3, 0] < 5


def test_other_depths_give_the_same_rows(tmp_path):
    scipy.io.savemat(tmp_path / "bytes.mat", {"A": PIXELS})
    scipy.io.savemat(tmp_path / "shares.mat", {"A": PIXELS / 255})
    for name in ("bytes.mat", "shares.mat"):
        cells = finish(read(Source.file(tmp_path / name), Options())).grid.cells
        assert np.array_equal(cells.to_numpy(), PIXELS.reshape(-1, 3))
    Image.fromarray(PIXELS[..., 0].astype(np.uint16) * 257).save(tmp_path / "grey.png")
    grey = finish(read(Source.file(tmp_path / "grey.png"), Options()))
    assert np.array_equal(grey.numbers(2), PIXELS[..., 0].ravel())


def test_refusals(tmp_path):
    Image.fromarray(PIXELS).save(tmp_path / "in.gif")
    Image.new("RGBA", (3, 3)).save(tmp_path / "clear.png")
    Image.new("1", (10_000, 9000)).save(tmp_path / "huge.png")
    for name, cause in {
        "in.gif": "PNG or JPEG",
        "clear.png": "transparent",
        "huge.png": "limit",
    }.items():
        with pytest.raises(Problem, match=cause):
            clustered(tmp_path / name, 2)
    (tmp_path / "t.csv").write_text("a,b,c\n1,2,3\n4,5,9\n")
    with pytest.raises(Problem, match="Only a picture"):
        written(clustered(tmp_path / "t.csv", 2), tmp_path)
