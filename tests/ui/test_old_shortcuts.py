"""The keys of version 0.1 still reach the same actions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

SHORTCUTS = {
    "Ctrl+O": "open",
    "Ctrl+V": "paste",
    "Ctrl+D": "draw",
    "Ctrl+Shift+O": "options",
    "Ctrl+S": "save",
    "Ctrl+Shift+S": "save_as",
    "Ctrl+E": "export_labels",
    "Ctrl+Shift+E": "export_centers",
    "Ctrl+Shift+H": "export_history",
    "Ctrl+Shift+D": "export_data",
    "Ctrl+G": "export_plot",
    "Ctrl+P": "report",
    "Ctrl+L": "apply",
    "Ctrl+Shift+L": "apply_saved",
    "Ctrl+Q": "quit",
    "Ctrl+Z": "undo",
    "Ctrl+Shift+Z": "redo",
    "Ctrl+T": "centers",
    "Del": "remove",
    "Ctrl+Del": "clear",
    "Ctrl+Shift+A": "deselect",
    "Ctrl+Shift+C": "copy_labels",
    "Ctrl+Shift+G": "copy_plot",
    "Ctrl+R": "run",
    "Esc": "stop",
    "Ctrl+I": "improve",
    "Ctrl+Space": "play",
    "Ctrl+Right": "step",
    "Ctrl+Left": "step_back",
    "Ctrl+Home": "first",
    "Ctrl+End": "last",
    "Ctrl+Shift+I": "history",
    "Ctrl+0": "fit",
    "Ctrl++": "zoom_in",
    "Ctrl+-": "zoom_out",
    "Ctrl+5": "regions",
    "Ctrl+6": "trails",
    "Ctrl+7": "joins",
    "Ctrl+8": "true_distances",
    "Ctrl+1": "show_clusters",
    "Ctrl+2": "show_profiles",
    "Ctrl+3": "show_choose_k",
    "Ctrl+4": "show_rows",
    "F1": "guide",
    "Shift+F1": "about",
}


def test_each_key_reaches_its_action(app):
    app.open("groups.csv")
    app.run()
    app.plot.setFocus()
    app.wait(app.plot.hasFocus)
    reached = []
    for action in app.window.actions():  # each is made to note its name, and to do nothing else
        action.triggered.disconnect()
        action.triggered.connect(lambda _=False, own=action: reached.append(own.objectName()))
        action.setEnabled(True)
    for keys, name in SHORTCUTS.items():
        QTest.keySequence(app.plot, QKeySequence(keys))
        assert reached == [name], keys
        reached.clear()


def test_the_keys_of_the_plot(app):
    app.open("groups.csv")
    app.plot.setFocus()
    left = app.plot.box.viewRange()[0][0]
    QTest.keyClick(app.plot, Qt.Key.Key_Right)
    assert app.plot.box.viewRange()[0][0] > left
    QTest.keyClick(app.plot, Qt.Key.Key_Return)
    assert len(app.document.recipe.method.centers) == 1
    app.run()
    QTest.keyClick(app.plot, Qt.Key.Key_Space)
    assert app.playback.playing
