"""A control for any declared option, bound to the document."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.session.document import Document
from kmeans_gui.text.language import say
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.number_edit import NumberEdit


def make_field(name: str, document: Document) -> QWidget:
    """Its `objectName` is the option's name."""
    declared = OPTIONS[name]
    title = say(declared.title)
    off = say(declared.off) if declared.off else ""

    def choose(value: object) -> None:
        document.edit(**{name: (value or declared.default) if off else value})

    field: QWidget
    if declared.words:
        field = box = w.combo(title, ((say(text), word) for word, text in declared.words.items()))
        box.activated.connect(lambda: choose(box.currentData()))
    elif isinstance(declared.default, bool):
        field = tick = w.named(QCheckBox(), title)
        tick.clicked.connect(choose)
    elif isinstance(declared.default, float):
        field = NumberEdit(title, 0.0, placeholder=off)
        field.entered.connect(choose)
    else:
        field = NumberEdit(title, 0 if off else declared.low, declared.high, off)
        field.entered.connect(choose)
        field.entered.connect(lambda: refresh_field(field, document, name))  # 0 may mean none
    field.setObjectName(name)
    field.setToolTip(w.tip(say(declared.purpose)))
    return field


def refresh_field(field: QWidget, document: Document, name: str) -> None:
    value = document.recipe.get(name)
    if isinstance(field, QComboBox):
        field.setCurrentIndex(field.findData(value))
    elif isinstance(field, QCheckBox):
        field.setChecked(value)
    elif isinstance(field, NumberEdit):
        field.set_value((value or None) if OPTIONS[name].off else value)
