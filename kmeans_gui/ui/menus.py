"""Where the actions appear: the menu bar and the toolbar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar, QToolButton

from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.text.language import LANGUAGES, say, tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.file_commands import FileCommands
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.theme import apply_theme
from kmeans_gui.ui.widgets import button, menu_text

TOOLBAR = "open samples save | undo redo | run stop improve | export_labels report"


def _list(menu: QMenu, actions: Actions, names: str) -> None:
    for name in names.split():
        if name == "|":
            menu.addSeparator()
        else:
            menu.addAction(actions[name])


def _list_samples(menu: QMenu, files: FileCommands) -> QMenu:
    for sample in SAMPLES:
        # Once the menu has closed, or a question would leave its button pressed.
        later = partial(QTimer.singleShot, 0, menu, partial(files.open_sample, sample))
        menu.addAction(say(sample.title), later)
    return menu


def _list_choices(
    menu: QMenu, key: str, choices: dict[str, str], apply: Callable[[], None]
) -> None:
    def choose(value: str) -> None:
        preferences.put(key, value)
        QTimer.singleShot(0, menu, apply)

    group = QActionGroup(menu)
    for value, text in {"": tr("Follow the system"), **choices}.items():
        action = group.addAction(menu.addAction(text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == preferences.get(key, ""))


def add_menus(
    window: QMainWindow, actions: Actions, files: FileCommands, on_language: Callable[[], None]
) -> None:
    bar = window.menuBar()
    file = bar.addMenu(tr("&File"))
    _list(file, actions, "open")
    recent = file.addMenu(tr("Recent"))
    _list_samples(file.addMenu(tr("Samples")), files)
    _list(
        file, actions, "paste exercise draw options | save save_as | export_labels export_centers"
    )
    _list(file, actions, "export_data export_plot export_model report")
    run_exports = "export_working export_film export_steps export_history"
    _list(file.addMenu(tr("Export the run")), actions, run_exports)
    _list(file, actions, "| apply apply_saved | quit")

    def list_recent() -> None:
        recent.clear()
        for path in preferences.recent_files():
            recent.addAction(menu_text(str(path)), partial(files.take, path))
        recent.setEnabled(not recent.isEmpty())

    file.aboutToShow.connect(list_recent)
    edit, run, view = (bar.addMenu(text) for text in (tr("&Edit"), tr("&Run"), tr("&View")))
    _list(
        edit,
        actions,
        "undo redo | start_over centers start_at_rows remove clear | edit_points delete_rows "
        "deselect",
    )
    _list(edit, actions, "| leave_out condition put_back roll_up | copy_labels copy_plot")
    _list(run, actions, "run stop improve many_starts | play step step_back first last | history")
    _list(run, actions, "| earlier later forget")
    _list(
        view,
        actions,
        "present | fit zoom_in zoom_out | regions trails joins names grid true_distances",
    )
    _list(
        view,
        actions,
        "pairs photo | show_clusters show_steps show_rows side_pane",
    )
    _list(view, actions, "| show_columns show_choose_k show_profiles show_compare |")
    themes = {"light": tr("Light"), "dark": tr("Dark")}
    _list_choices(view.addMenu(tr("Theme")), "theme", themes, apply_theme)
    _list_choices(view.addMenu("Language / 语言"), "language", LANGUAGES, on_language)
    _list(bar.addMenu(tr("&Help")), actions, "guide about")


def add_toolbar(window: QMainWindow, actions: Actions, files: FileCommands) -> QToolBar:
    bar = QToolBar(tr("Tools"), movable=False, iconSize=QSize(18, 18))
    bar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
    bar.toggleViewAction().setVisible(False)
    samples = button((tr("Samples"), lambda: None))
    samples.setIcon(icon("samples"))
    samples.setMenu(_list_samples(QMenu(samples), files))
    samples.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    for name, text in {
        "save": tr("Save"),
        "export_labels": tr("Export"),
        "report": tr("Report"),
    }.items():
        actions[name].setIconText(text)
    for name in TOOLBAR.split():
        if name == "|":
            bar.addSeparator()
            continue
        role = "main" if name == "run" else ""
        bare = name in ("undo", "redo")
        tool = samples if name == "samples" else button(actions[name], role, bare)
        tool.setIconSize(bar.iconSize())
        bar.addWidget(tool)
    window.addToolBar(bar)
    bar.hide()
    return bar
