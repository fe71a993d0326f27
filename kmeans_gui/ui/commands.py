"""The list of every action."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from kmeans_gui.core.settings import MAX_K
from kmeans_gui.plot.charts import matrix
from kmeans_gui.table import edits
from kmeans_gui.table.palette import has_colors
from kmeans_gui.table.row_names import centers_at
from kmeans_gui.table.rows import USED
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.actions import Rule
from kmeans_gui.ui.dialogs.help import show_about, show_guide
from kmeans_gui.ui.icons import icon

if TYPE_CHECKING:
    from kmeans_gui.ui.workspace import Workspace


def add_commands(workspace: "Workspace") -> None:
    for add_some in (_files, _exports, _edits, _rows, _runs, _views):
        add_some(workspace)


def _files(workspace: "Workspace") -> None:
    add, window, files = workspace.actions.add, workspace.window, workspace.files

    def is_open() -> bool:
        return workspace.session.document.is_open

    add("open", tr("Open…"), "Ctrl+O", files.open, picture="open")
    add("paste", tr("Paste cells"), "Ctrl+V", files.paste)
    add("exercise", tr("Type an exercise…"), "Ctrl+Shift+T", files.type_exercise)
    add("draw", tr("Draw points"), "Ctrl+D", files.draw)
    add("options", tr("Import options…"), "Ctrl+Shift+O", files.change_options, is_open)
    add("save", tr("Save project"), "Ctrl+S", files.save, is_open, "save")
    add("save_as", tr("Save project as…"), "Ctrl+Shift+S", files.save_as, is_open)
    add("quit", tr("Quit"), "Ctrl+Q", window.close).setMenuRole(QAction.MenuRole.QuitRole)
    add("guide", tr("Guide"), "F1", partial(show_guide, window))
    about = add("about", tr("About"), "Shift+F1", partial(show_about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)


def _exports(workspace: "Workspace") -> None:
    add, out, session = workspace.actions.add, workspace.exports, workspace.session
    has_plot = session.runner.can_run

    def has_chart() -> bool:
        return is_open() and bool(workspace.charts())

    def copy_chart() -> None:
        out.copy_chart(next(iter(workspace.charts().values())))

    def is_open() -> bool:
        return session.document.is_open

    def has_result() -> bool:
        return session.runner.result is not None

    def has_steps() -> bool:
        return has_plot() and len(session.playback.steps) > 1

    add("export_labels", tr("Export labeled rows…"), "Ctrl+E", out.labels, has_result, "export")
    add("export_centers", tr("Export centers…"), "Ctrl+Shift+E", out.centers, has_result)
    add("export_history", tr("Export history…"), "Ctrl+Shift+H", out.history, has_steps)
    can_show = session.runner.can_improve
    add("export_working", tr("Export the working…"), "Ctrl+Shift+W", out.working, can_show)
    add(
        "export_film",
        tr("Export an animated GIF…"),
        "Ctrl+Shift+V",
        partial(out.film, [".gif"]),
        can_show,
    )
    sheet = partial(out.film, [".pdf", ".html"])
    add("export_steps", tr("Export a sheet of steps…"), "Ctrl+Shift+J", sheet, can_show)
    add("export_data", tr("Export the data alone…"), "Ctrl+Shift+D", out.data, is_open)
    add(
        "export_plot",
        tr("Save or copy the chart…"),
        "Ctrl+G",
        lambda: out.chart(workspace.charts()),
        has_chart,
    )
    add("export_model", tr("The model as SQL or a formula…"), "Ctrl+Shift+M", out.model, has_result)
    add("report", tr("Write a report…"), "Ctrl+P", out.report, session.runner.can_improve, "report")
    add("apply", tr("Label new rows…"), "Ctrl+L", out.label_with_result, has_result)
    add("apply_saved", tr("Label new rows from a project…"), "Ctrl+Shift+L", out.label_with_project)
    add("copy_labels", tr("Copy labeled rows"), "Ctrl+Shift+C", out.copy_labels, has_result)
    add("copy_plot", tr("Copy the chart"), "Ctrl+Shift+G", copy_chart, has_chart)
    add("history", tr("History…"), "Ctrl+Shift+I", out.show_history, has_steps)

    def is_picture() -> bool:
        return is_open() and session.document.state.table.grid.photo is not None

    workspace.actions.vary(
        "export_labels",
        lambda: (tr("Export the picture…") if is_picture() else tr("Export labeled rows…"), ""),
    )
    workspace.actions.vary(
        "export_centers",
        lambda: (tr("Export the palette…") if is_picture() else tr("Export centers…"), ""),
    )


def _edits(workspace: "Workspace") -> None:
    add, session, plot = workspace.actions.add, workspace.session, workspace.plot
    document, runner, highlight = session.document, session.runner, session.highlight

    def has_centers() -> bool:
        return bool(document.recipe.method.centers)

    def has_result() -> bool:
        return runner.result is not None

    def start_over() -> None:
        highlight.select(None)
        document.start_over()
        workspace.show_view(workspace.plot_view)

    def can_start_at_rows() -> bool:
        rows = highlight.selection
        features = session.preparer.features
        is_few = rows is not None and len(rows) <= MAX_K
        return bool(is_few and features and (features.rows.reasons[rows] == USED).all())

    def start_at_rows() -> None:
        rows = highlight.selection
        features = session.preparer.features
        assert rows is not None and features is not None
        highlight.select(None)
        document.edit(centers=centers_at(features, rows), k=len(rows))

    def edit() -> None:
        workspace.actions["pairs"].setChecked(False)
        workspace.show_view(workspace.plot_view)
        session.editor.turn(not session.editor.is_drawing)

    def undo() -> None:
        (runner.undo_drag if runner.can_undo_drag() else document.undo)()

    def go_by(by: int) -> None:
        if neighbor := document.state.neighbor(by):
            runner.return_to(neighbor)

    def can_go_by(by: int) -> bool:
        return document.is_open and document.state.neighbor(by) is not None

    add(
        "undo",
        tr("Undo"),
        "Ctrl+Z",
        undo,
        lambda: runner.can_undo_drag() or document.can_undo(),
        "undo",
    )
    add("redo", tr("Redo"), "Ctrl+Shift+Z Ctrl+Y", document.redo, document.can_redo, "redo")
    add("start_over", tr("Place new centers"), "Ctrl+N", start_over, has_result)
    type_centers = workspace.files.type_centers
    add("centers", tr("Type or load centers…"), "Ctrl+T", type_centers, runner.can_run)
    remove = add(
        "remove",
        tr("Remove center"),
        "Del Backspace",
        plot.remove_center,
        lambda: runner.is_placing and has_centers() and not session.editor.is_drawing,
    )
    remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # these keys only in the plot
    plot.addAction(remove)
    add("clear", tr("Clear centers"), "Ctrl+Del", partial(document.edit, centers=()), has_centers)
    add(
        "deselect",
        tr("Select no rows"),
        "Ctrl+Shift+A",
        partial(highlight.select, None),
        lambda: highlight.selection is not None,
    )
    add(
        "start_at_rows",
        tr("Start from these rows"),
        "Ctrl+Shift+B",
        start_at_rows,
        can_start_at_rows,
    )
    edit_points = add(
        "edit_points", tr("Edit points"), "F4", edit, session.editor.can_turn_on, "edit"
    )
    edit_points.setCheckable(True)
    add("earlier", tr("Earlier result"), "Ctrl+[", partial(go_by, -1), partial(can_go_by, -1))
    add("later", tr("Later result"), "Ctrl+]", partial(go_by, 1), partial(can_go_by, 1))
    add("forget", tr("Forget this result"), "Ctrl+Shift+Del", document.forget_result, has_result)


def _rows(workspace: "Workspace") -> None:
    add, rows, session = workspace.actions.add, workspace.rows, workspace.session
    document = session.document

    def add_condition() -> None:
        selected = workspace.columns.selected() if workspace.columns.isVisible() else []
        rows.add_condition(next(iter([*selected, *document.recipe.data.columns]), 0))

    def has_selection() -> bool:
        return session.highlight.selection is not None

    def delete() -> None:
        if (chosen := session.highlight.selection) is not None:
            session.editor.make(lambda table: edits.removing(table, chosen))

    def can_put_back() -> bool:
        return bool(document.recipe.data.conditions or document.recipe.data.left_out)

    def can_roll_up() -> bool:
        return document.is_open and not document.state.table.rollup

    add(
        "leave_out", tr("Leave out selected rows"), "Ctrl+K", rows.leave_out_selected, has_selection
    )
    add("condition", tr("Filter rows…"), "Ctrl+Shift+F", add_condition, lambda: document.is_open)
    add(
        "delete_rows",
        tr("Delete selected rows"),
        "Shift+Del",
        delete,
        lambda: has_selection() and session.editor.can_edit(),
    )
    add("put_back", tr("Put all rows back"), "Ctrl+Shift+K", rows.put_back, can_put_back)
    add("roll_up", tr("One row per…"), "Ctrl+Shift+R", rows.roll_up, can_roll_up)


def _runs(workspace: "Workspace") -> None:
    actions, session = workspace.actions, workspace.session
    add = actions.add
    playback = session.playback
    runner = session.runner

    def anywhere(effect: Rule) -> Rule:
        """Away from the plot there is nothing to watch, so the result comes at once."""

        def perform() -> None:
            effect()
            if not workspace.plot_view.isVisible():
                runner.skip_to_end()

        return perform

    def on_the_plot(effect: Rule) -> Rule:
        def perform() -> None:
            workspace.views.turn_to(workspace.plot_view)
            effect()

        return perform

    def can_go_back() -> bool:
        return playback.position > 0

    def can_skip() -> bool:
        return bool(playback.moments) and not playback.is_at_end

    run = add("run", tr("Run"), "Ctrl+R F5", anywhere(runner.run), runner.can_run, "play")
    run.setIcon(icon("play", "white"))
    add("stop", tr("Stop"), "Esc", runner.stop, runner.can_stop, "stop")
    add("improve", tr("Improve"), "Ctrl+I", anywhere(runner.improve), runner.can_improve, "improve")
    add("play", "", "F6 Ctrl+Space", on_the_plot(runner.play_or_pause), runner.can_run)
    add("step", "", "Ctrl+Right F8", on_the_plot(runner.step), runner.can_step)
    back = on_the_plot(partial(playback.step, -1))
    add("step_back", tr("Back"), "Ctrl+Left F7", back, can_go_back, "back")
    rewind = on_the_plot(lambda: playback.step(-playback.position))
    add("first", tr("Go to the start"), "Ctrl+Home", rewind, can_go_back, "first")
    add("last", tr("Go to the end"), "Ctrl+End", runner.skip_to_end, can_skip, "last")

    def try_many() -> None:
        workspace.go_to("starts")
        workspace.plot_view.starts.try_present_start()

    add("many_starts", tr("Try many starts"), "Ctrl+J", try_many, runner.can_run)

    steps = {
        "begin": tr("Begin"),
        "drag": tr("Your move"),
        "reassign": tr("Assign rows"),
        "start": tr("Pick centers"),
        "assign": tr("Assign rows"),
        "move": tr("Move centers"),
        "jump": tr("Search on"),
        "end": tr("Finish"),
    }
    faces = {True: (tr("Pause"), "pause"), False: (tr("Play"), "play")}
    actions.vary("step", lambda: (steps[runner.next_action()], "next"))
    actions.vary("play", lambda: faces[playback.playing])


def _views(workspace: "Workspace") -> None:
    actions, plot, session = workspace.actions, workspace.plot, workspace.session
    add = actions.add
    can_run = session.runner.can_run

    def is_open() -> bool:
        return session.document.is_open

    def can_show_pairs() -> bool:
        return can_run() and len(session.document.recipe.data.columns) in matrix.COLUMNS

    def can_show_photo() -> bool:
        features = session.preparer.features
        return features is not None and has_colors(features.table, features.encoder)

    def show_plot() -> None:
        workspace.views.turn_to(workspace.plot_view)

    def switch(name: str) -> None:
        preferences.put(name, actions[name].isChecked())
        plot.set_shown(name, actions[name].isChecked())

    add("fit", tr("Show all"), "Ctrl+0", plot.fit, can_run)
    add("zoom_in", tr("Zoom in"), "Ctrl++ Ctrl+=", partial(plot.zoom, 1 / 1.4), can_run)
    add("zoom_out", tr("Zoom out"), "Ctrl+-", partial(plot.zoom, 1.4), can_run)
    switches = {
        "regions": (tr("Shade regions"), "Ctrl+5"),
        "trails": (tr("Show trails"), "Ctrl+6"),
        "joins": (tr("Join rows to centers"), "Ctrl+7"),
        "true_distances": (tr("Keep distances true"), "Ctrl+8"),
        "names": (tr("Show the rows' names"), "Ctrl+Shift+N"),
    }
    for name, (text, keys) in switches.items():
        action = add(name, text, keys, partial(switch, name), partial(plot.can_show, name))
        action.setCheckable(True)
        action.setChecked(preferences.get(name, plot.shows[name]))
        plot.set_shown(name, action.isChecked())
    grid = add("grid", tr("Grid"), "Ctrl+Shift+X", lambda: None, is_open)
    grid.setCheckable(True)
    grid.toggled.connect(partial(plot.set_shown, "grid"))
    photo = add(
        "photo", tr("Show the picture"), "Ctrl+Shift+U", show_plot, can_show_photo, "picture"
    )
    photo.setCheckable(True)
    add("present", tr("Present"), "F11 Shift+F5", workspace.present, can_run, "present")
    add("show_steps", tr("Steps"), "Ctrl+Shift+Y", partial(workspace.go_to, "steps"), is_open)
    pairs = add(
        "pairs", tr("Every pair of columns"), "Ctrl+Shift+P", show_plot, can_show_pairs, "pairs"
    )
    pairs.setCheckable(True)
    pane = add("side_pane", tr("Side pane"), "Ctrl+9", lambda: None, is_open, "pane")
    pane.setCheckable(True)
    pane.setChecked(True)
    places = {
        "clusters": tr("Clusters"),
        "profiles": tr("Profiles"),
        "choose_k": tr("Choose k"),
        "rows": tr("Table"),
    }
    for number, (name, text) in enumerate(places.items(), 1):
        add(f"show_{name}", text, f"Ctrl+{number}", partial(workspace.go_to, name), is_open)
    add("show_columns", tr("Columns"), "Ctrl+U", partial(workspace.go_to, "columns"), is_open)
    add("show_compare", tr("Compare"), "Ctrl+B", partial(workspace.go_to, "compare"), is_open)
