"""The report's pictures."""

from functools import partial

from PySide6.QtCore import QSize

from kmeans_gui.plot.charts.pictures import Picture, score_curve, telling_chart
from kmeans_gui.plot.charts.profiles import profile_lines
from kmeans_gui.plot.scene import final_scene
from kmeans_gui.plot.view import View
from kmeans_gui.report.content import Content
from kmeans_gui.report.page import WIDTH, ZOOM
from kmeans_gui.text.language import say, tr

LINE_COLUMNS = 10


def figures_of(content: Content, view: View) -> dict[str, Picture]:
    result = content.result
    profiles = content.about.profiles[:LINE_COLUMNS]
    charts = {"plot": (telling_chart(final_scene(result, view)), WIDTH, 420)}
    if len(profiles) > 1 and result.k > 1:
        charts["lines"] = partial(profile_lines, result, profiles), WIDTH, 100 + 28 * len(profiles)
    if content.choice:
        for name, title in {
            "sse": say(result.recipe.method.metric.error_title),
            "silhouette": tr("Silhouette"),
        }.items():
            charts[name] = (
                score_curve(content.choice.scores, name, title, result.k),
                WIDTH // 2 - 10,
                200,
            )
    return {
        name: Picture(chart, QSize(width, height) * ZOOM, zoom=ZOOM, margin=2)
        for name, (chart, width, height) in charts.items()
    }
