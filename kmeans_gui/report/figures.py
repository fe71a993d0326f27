"""The report's pictures. They need the window's thread, which the rest of it does not."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from kmeans_gui.plot.charts.pictures import Picture, scene_chart, score_curve
from kmeans_gui.plot.charts.profiles import profile_lines
from kmeans_gui.plot.scene import final_scene
from kmeans_gui.plot.view import View
from kmeans_gui.report.content import Content
from kmeans_gui.text.language import tr

WIDTH = 680  # of the page's content, in CSS pixels
ZOOM = 2
LINE_COLUMNS = 10


def draw_figures(content: Content, view: View) -> dict[str, QImage]:
    result, profiles = content.result, content.about.profiles[:LINE_COLUMNS]
    charts = {"plot": (scene_chart(final_scene(result, view)), WIDTH, 420)}
    if len(profiles) > 1 and result.k > 1:
        charts["lines"] = partial(profile_lines, result, profiles), WIDTH, 100 + 28 * len(profiles)
    if content.choice:
        for name, title in {"sse": tr("Error (SSE)"), "silhouette": tr("Silhouette")}.items():
            charts[name] = (
                score_curve(content.choice.scores, name, title, result.k),
                WIDTH // 2 - 10,
                200,
            )
    return {
        name: Picture(chart, QSize(width, height) * ZOOM, zoom=ZOOM, margin=2).image()
        for name, (chart, width, height) in charts.items()
    }
