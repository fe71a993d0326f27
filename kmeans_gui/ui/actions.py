"""Every action, with its text, shortcut, effect and the rule for when it can be used."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QTabWidget

from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.dialogs.help import show_about, show_guide
from kmeans_gui.ui.file_commands import FileCommands
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot

Rule = Callable[[], object]


class Actions(QObject):
    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        files: FileCommands,
        plot: ClusterPlot,
        tabs: QTabWidget,
    ) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._actions: dict[str, QAction] = {}
        self._rules: dict[str, Rule] = {}
        self._add_file_actions(files)
        self._add_run_actions(files, plot)
        self._add_view_actions(plot, tabs)
        session.changed.connect(self._refresh)
        self._refresh()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def trigger(self, name: str) -> None:
        self[name].trigger()

    def _add(
        self,
        name: str,
        text: str,
        keys: str,
        effect: Rule,
        rule: Rule = lambda: True,
        picture: str = "",
    ) -> QAction:
        action = self._actions[name] = QAction(text, self._window)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys.split()])
        shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{text.rstrip('…')} ({shown})")
        if picture:
            action.setIcon(icon(picture))
            action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: self._perform(name, effect))
        self._rules[name] = rule
        self._window.addAction(action)
        return action

    def _perform(self, name: str, effect: Rule) -> None:
        # A number that is still being typed counts, and may itself change what can be done.
        if finish_typing := getattr(self._window.focusWidget(), "interpretText", None):
            finish_typing()
        if self._rules[name]():
            effect()

    def _add_file_actions(self, files: FileCommands) -> None:
        add, window, session = self._add, self._window, self._session
        document, playback = session.document, session.playback

        def has_table() -> bool:
            return document.table is not None

        def has_result() -> bool:
            return session.runner.result is not None

        def has_plot() -> bool:
            return document.features is not None

        add("open", tr("Open…"), "Ctrl+O", files.open, picture="open")
        add("paste", tr("Paste cells"), "Ctrl+V", files.paste)
        add("draw", tr("Draw data…"), "Ctrl+D", files.draw)
        add("options", tr("Import options…"), "Ctrl+Shift+O", files.change_options, has_table)
        add("save", tr("Save project"), "Ctrl+S", files.save, has_table, "save")
        add("save_as", tr("Save project as…"), "Ctrl+Shift+S", files.save_as, has_table)
        add(
            "export_labels",
            tr("Export labeled rows…"),
            "Ctrl+E",
            files.export_labels,
            has_result,
            "export",
        )
        add(
            "export_centers",
            tr("Export centers…"),
            "Ctrl+Shift+E",
            files.export_centers,
            has_result,
        )
        add(
            "export_history",
            tr("Export history…"),
            "Ctrl+Shift+H",
            files.export_history,
            lambda: len(playback.steps) > 1,
        )
        add(
            "export_data",
            tr("Export the data alone…"),
            "Ctrl+Shift+D",
            files.export_data,
            has_table,
        )
        add("export_plot", tr("Save the plot…"), "Ctrl+G", files.export_plot, has_plot)
        add(
            "report",
            tr("Write a report…"),
            "Ctrl+P",
            files.report,
            lambda: has_result() and has_plot(),
            "report",
        )
        add("apply", tr("Label new rows…"), "Ctrl+L", files.label_with_result, has_result)
        add(
            "apply_saved",
            tr("Label new rows from a project…"),
            "Ctrl+Shift+L",
            files.label_with_project,
        )
        add("copy_labels", tr("Copy labeled rows"), "Ctrl+Shift+C", files.copy_labels, has_result)
        add("copy_plot", tr("Copy the plot"), "Ctrl+Shift+G", files.copy_plot, has_plot)
        add(
            "history",
            tr("History…"),
            "Ctrl+Shift+I",
            files.show_history,
            lambda: len(playback.steps) > 1,
        )
        add("quit", tr("Quit"), "Ctrl+Q", window.close).setMenuRole(QAction.MenuRole.QuitRole)
        add("guide", tr("Guide"), "F1", partial(show_guide, window))
        add("about", tr("About"), "Shift+F1", partial(show_about, window)).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _add_run_actions(self, files: FileCommands, plot: ClusterPlot) -> None:
        add, session = self._add, self._session
        document, playback, runner = session.document, session.playback, session.runner

        def can_go_back() -> bool:
            return playback.position > 0

        add("undo", tr("Undo"), "Ctrl+Z", document.undo, document.can_undo, "undo")
        add("redo", tr("Redo"), "Ctrl+Shift+Z Ctrl+Y", document.redo, document.can_redo, "redo")
        add("centers", tr("Type or load centers…"), "Ctrl+T", files.type_centers, runner.can_run)
        add(
            "remove",
            tr("Remove center"),
            "Del Backspace",
            plot.remove_center,
            lambda: runner.can_run() and (document.recipe.centers or playback.moment),
        )
        add(
            "clear",
            tr("Clear centers"),
            "Ctrl+Del",
            lambda: document.edit(centers=()),
            lambda: document.recipe.centers,
        )
        add(
            "deselect",
            tr("Select no rows"),
            "Ctrl+Shift+A",
            lambda: document.select(None),
            lambda: document.selection is not None,
        )
        add("run", tr("Run"), "Ctrl+R F5", runner.run, runner.can_run, "play").setIcon(
            icon("play", "white")
        )
        add("stop", tr("Stop"), "Esc", runner.stop, runner.can_stop, "stop")
        add("improve", tr("Improve"), "Ctrl+I", runner.improve, runner.can_improve, "improve")
        add("play", tr("Play"), "Ctrl+Space F6", runner.play_or_pause, runner.can_run, "play")
        add("step", tr("Assign rows"), "Ctrl+Right F8", runner.step, runner.can_step, "next")
        add("step_back", tr("Back"), "Ctrl+Left F7", lambda: playback.step(-1), can_go_back, "back")
        add(
            "first",
            tr("Go to the start"),
            "Ctrl+Home",
            lambda: playback.step(-playback.position),
            can_go_back,
            "first",
        )
        add(
            "last",
            tr("Go to the end"),
            "Ctrl+End",
            runner.skip_to_end,
            lambda: playback.moments and not playback.is_at_end,
            "last",
        )

    def _add_view_actions(self, plot: ClusterPlot, tabs: QTabWidget) -> None:
        add, can_run = self._add, self._session.runner.can_run
        add("fit", tr("Fit to data"), "Ctrl+0", plot.fit, can_run, "fit")
        add("zoom_in", tr("Zoom in"), "Ctrl++ Ctrl+=", partial(plot.zoom, 1 / 1.4), can_run)
        add("zoom_out", tr("Zoom out"), "Ctrl+-", partial(plot.zoom, 1.4), can_run)

        def switch(name: str) -> None:
            preferences.put(name, self[name].isChecked())
            plot.set_shown(name, self[name].isChecked())

        def go_to(tab: int) -> None:
            tabs.setCurrentIndex(tab)
            tabs.setFocus()

        switches = {
            "regions": tr("Shade regions"),
            "trails": tr("Show trails"),
            "joins": tr("Join rows to centers"),
            "true_distances": tr("Keep distances true"),
        }
        for number, (name, text) in enumerate(switches.items(), 5):
            action = add(
                name, text, f"Ctrl+{number}", partial(switch, name), partial(plot.can_show, name)
            )
            action.setCheckable(True)
            action.setChecked(preferences.get(name, plot.shows[name]))
            plot.set_shown(name, action.isChecked())
        for tab, text in enumerate([tr("Clusters"), tr("Profiles"), tr("Choose k"), tr("Table")]):
            add(
                f"tab_{tab}",
                text,
                f"Ctrl+{tab + 1}",
                partial(go_to, tab),
                lambda: self._session.document.table,
            )

    def _refresh(self) -> None:
        for name, rule in self._rules.items():
            self[name].setEnabled(bool(rule()))
        playback = self._session.playback
        texts = {
            "start": tr("Pick centers"),
            "assign": tr("Assign rows"),
            "move": tr("Move centers"),
            "jump": tr("Search on"),
            "end": tr("Finish"),
        }
        for name, text in {
            "step": texts[self._session.runner.next_action()],
            "play": tr("Pause") if playback.playing else tr("Play"),
        }.items():
            if self[name].text() != text:
                self[name].setToolTip(self[name].toolTip().replace(self[name].text(), text))
                self[name].setText(text)
                self["play"].setIcon(icon("pause" if playback.playing else "play"))
