"""The Display menu: what the plot shows, and how fast a run is played."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from kmeans_gui.plot.canvas import JOIN_ROWS
from kmeans_gui.plot.display import Display
from kmeans_gui.plot.rows import SYMBOL_ROWS
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot

REMEMBERED = "regions", "trails", "joins", "names", "shapes", "grid"


class DisplayMenu(QMenu):
    def __init__(self, session: Session, actions: Actions, plot: ClusterPlot) -> None:
        super().__init__(plot)
        self._session, self._plot = session, plot
        switches = {
            "regions": tr("Shade regions"),
            "trails": tr("Trails of the centers"),
            "joins": tr("Lines from rows to centers"),
            "names": tr("Row names"),
            "shapes": tr("Point shapes"),
            "grid": tr("Gridlines"),
            "equal_scales": tr("Equal axis scales"),
        }
        for name, text in switches.items():
            toggle, applies, is_on = (
                partial(each, name) for each in (self._toggle, self._applies, self._is_on)
            )
            self.addAction(actions.add(name, text, toggle, applies, checked=is_on))
        self.addSeparator()
        self._speeds = self.addMenu(tr("Speed"))
        self._speeds.aboutToShow.connect(self._list_speeds)
        actions.list_in(self, "| pairs photo side_pane | edit_points present")
        session.document.opened.connect(self._recall)
        self._recall()

    def _recall(self) -> None:
        kept = {name: preferences.get(name, getattr(Display, name)) for name in REMEMBERED}
        self._plot.set_display(Display(**kept))

    def _is_on(self, name: str) -> bool:
        display, view = self._plot.display, self._session.preparer.view
        if name == "equal_scales" and view:
            return display.has_equal_scales(view)
        return bool(getattr(display, name))

    def _applies(self, name: str) -> bool:
        scene = self._plot.picture
        if scene is None or self._plot.isHidden():
            return False
        view = scene.view
        return {
            "regions": view.is_true and not self._session.document.recipe.method.has_limits,
            "joins": len(view.x) <= JOIN_ROWS,
            "names": bool(scene.names),
            "shapes": len(view.x) <= SYMBOL_ROWS,
            "equal_scales": view.has_one_scale,
        }.get(name, True)

    def _toggle(self, name: str) -> None:
        is_on = not self._is_on(name)
        self._plot.set_display(replace(self._plot.display, **{name: is_on}))
        if name in REMEMBERED:
            preferences.put(name, is_on)

    def _list_speeds(self) -> None:
        playback = self._session.playback
        self._speeds.clear()
        for speed, text in enumerate(
            [tr("Very slow"), tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")]
        ):
            action = self._speeds.addAction(text, partial(playback.set_speed, speed))
            action.setCheckable(True)
            action.setChecked(speed == playback.speed)
