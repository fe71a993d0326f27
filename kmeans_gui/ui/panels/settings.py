"""k, the start and the stop rules."""

import contextlib
from functools import partial

from PySide6.QtWidgets import QFrame, QLineEdit

from kmeans_gui.core.recipe import MAX_K, MAX_WHOLE
from kmeans_gui.report.methods import WORDS
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.icons import icon

PLACED = "placed"


class ToleranceEdit(QLineEdit):
    """A spin box would round a tolerance such as 1e-9 away."""

    def interpretText(self) -> None:
        self.editingFinished.emit()


class SettingsPanel(QFrame):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.setProperty("role", "ruled")
        self._document = session.document
        self.numbers = {
            "k": w.spin(tr("Clusters (k)"), 1, MAX_K),
            "max_iter": w.spin(tr("Iteration limit"), 1, 1_000_000),
            "moved": w.spin(tr("Rows changed"), 0, MAX_WHOLE),
            "seed": w.spin(tr("Seed"), 0, MAX_WHOLE),
        }
        self.choices = {
            "init": w.combo(tr("Start")),
            "update": w.combo(tr("Update rule")),
            "empty": w.combo(tr("Empty cluster")),
        }
        self.tolerance = w.named(ToleranceEdit(placeholderText=tr("Off")), tr("Tolerance"))
        self.tolerance.editingFinished.connect(self._set_tolerance)
        self.numbers["moved"].setSpecialValueText(tr("Off"))
        for name, box in self.numbers.items():
            box.setObjectName(name)
            box.setMinimumWidth(60)
            box.valueChanged.connect(partial(self._set_number, name))
        for name, chooser in self.choices.items():
            chooser.activated.connect(partial(self._choose, name))
        for field, text in {
            self.choices["init"]: tr("How the centers begin, unless you place them yourself."),
            self.tolerance: tr("Also stop when the centers' moves add up to less than this."),
            self.numbers["moved"]: tr("Also stop when at most this many rows change cluster."),
            self.choices["update"]: tr(
                "Lloyd moves the centers after each pass, the others after each row."
            ),
            self.choices["empty"]: tr("Where a center jumps when it has no rows."),
            self.numbers["seed"]: tr("The same seed gives the same random choices."),
        }.items():
            field.setToolTip(w.tip(text))

        n, c = self.numbers, self.choices
        self._form = w.form(
            n["k"],
            c["init"],
            n["max_iter"],
            self.tolerance,
            n["moved"],
            c["update"],
            c["empty"],
            n["seed"],
        )
        self.advanced = w.button((tr("Advanced"), self._fold))
        self.advanced.setCheckable(True)
        links = w.row(
            w.button(actions["centers"], "link"), w.STRETCH, w.button(actions["clear"], "link")
        )
        actions["centers"].setIconText(tr("Type centers…"))
        self._form.insertRow(2, links)
        self._form.insertRow(4, w.row(self.advanced, w.STRETCH))
        self.setLayout(w.column(self._form, margin=12))
        self._fold()
        self._document.changed.connect(self._refresh)

    def _fold(self) -> None:
        for line in range(5, self._form.rowCount()):
            self._form.setRowVisible(line, self.advanced.isChecked())
        self.advanced.setIcon(icon("down" if self.advanced.isChecked() else "next"))

    def _set_number(self, name: str, value: int) -> None:
        self._document.edit(**{name: value})

    def _choose(self, name: str, _: int) -> None:
        if (word := self.choices[name].currentData()) != PLACED:
            self._document.edit(**{name: word}, **{"centers": ()} if name == "init" else {})

    def _set_tolerance(self) -> None:
        with contextlib.suppress(ValueError):  # the field goes back to what it was
            self._document.edit(tol=float(self.tolerance.text().replace(",", ".") or 0))
        self._refresh()

    def _refresh(self) -> None:
        recipe = self._document.recipe
        for name, box in self.numbers.items():
            w.set_quietly(box, min(getattr(recipe, name), box.maximum()))
        for name, chooser in self.choices.items():
            items, chosen = [(say(t), v) for v, t in WORDS[name].items()], getattr(recipe, name)
            if name == "init" and recipe.centers:
                items.insert(0, (tr("My centers ({n})", n=len(recipe.centers)), chosen := PLACED))
            w.set_items(chooser, items, chosen)
        self.tolerance.setText(f"{recipe.tol:.15g}" if recipe.tol else "")
