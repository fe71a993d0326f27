"""A control for any declared option, bound to the document."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from kmeans_gui.core.options import MAX_WHOLE
from kmeans_gui.session.document import Document
from kmeans_gui.table.recipe import OPTIONS
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w

PLACED = "placed"  # the start, while centers are placed


def make_field(name: str, document: Document) -> QWidget:
    """Its `objectName` is the option's name."""
    declared = OPTIONS[name]
    title = say(OPTIONS[name].title)
    off = say(declared.off) if declared.off else ""

    def choose(value: object) -> None:
        if name != "init":
            document.edit(**{name: value})
        elif value != PLACED:
            document.edit(init=value, centers=())

    field: QWidget
    if declared.words:
        field = box = w.combo(title)
        box.activated.connect(lambda: choose(box.currentData()))
    elif isinstance(declared.default, bool):
        field = tick = w.named(QCheckBox(), title)
        tick.clicked.connect(choose)
    elif isinstance(declared.default, float):
        field = w.DecimalEdit(title, off)
        field.entered.connect(choose)
    else:
        field = w.spin(title, 0 if off else declared.low, min(declared.high, MAX_WHOLE))
        field.setSpecialValueText(off)
        field.setMinimumWidth(60)
        field.valueChanged.connect(
            lambda value: choose(value or declared.default if off else value)
        )
    field.setObjectName(name)
    return field


def refresh_field(field: QWidget, document: Document, name: str = "") -> None:
    name = name or field.objectName()
    recipe = document.recipe
    value, obstacle = recipe.get(name), recipe.method.obstacles().get(name)
    field.setEnabled(obstacle is None)
    field.setToolTip(w.tip(say(obstacle or OPTIONS[name].purpose)))
    if isinstance(field, QComboBox):
        items = [(say(text), word) for word, text in OPTIONS[name].words.items()]
        if name == "init" and (centers := recipe.method.centers):
            value = PLACED
            items.insert(0, (tr("My centers ({n})", n=len(centers)), PLACED))
        w.set_items(field, items, value)
    elif isinstance(field, QCheckBox):
        field.setChecked(value)
    elif isinstance(field, QSpinBox):
        w.set_quietly(field, min(value or 0, field.maximum()))
    elif isinstance(field, w.DecimalEdit):
        field.set_value(value)
