"""A chart for a slide: at a chosen size, with a title, and on a light ground unless asked."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QLabel, QLineEdit, QWidget

from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.pictures import Picture
from kmeans_gui.plot.colors import DARK, LIGHT
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.number_edit import NumberEdit, is_all_typed

SLIDE = QSize(1920, 1080)
SMALLEST, LARGEST = 400, 8000
PREVIEW, CONTROLS = QSize(720, 405), QSize(40, 180)  # the latter is what goes around it


def usual_size() -> QSize:
    size: QSize = preferences.get("picture size", SLIDE)
    return size


class PictureDialog(Dialog):
    copied = Signal(object)  # a Picture
    saved = Signal(object)

    def __init__(self, parent: QWidget, charts: dict[str, Chart]) -> None:
        """`charts` are by their names, with the one on screen first."""
        super().__init__(parent, tr("Save or copy a chart"), asks=False)
        self._charts = charts
        self.chart = w.combo(tr("Chart"), ((name, name) for name in charts))
        self.title = w.named(QLineEdit(maxLength=200), tr("Title"))
        sizes = {
            tr("Slide, 16:9"): SLIDE,
            tr("Slide, 4:3"): QSize(1440, 1080),
            tr("Half a slide"): QSize(1200, 1300),
            tr("Across a page"): QSize(2000, 1250),
        }
        self.shape = w.combo(tr("Size"))
        w.set_items(self.shape, [(tr("Custom"), None), *sizes.items()])
        self.sides = [NumberEdit(name, SMALLEST, LARGEST) for name in (tr("Width"), tr("Height"))]
        self.dark = QCheckBox(tr("Dark background"))
        self.preview = w.named(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), tr("Preview"))
        self.preview.setMinimumSize(PREVIEW.boundedTo(w.room_on_screen(self) - CONTROLS))
        self._set_size(usual_size())

        self._pause = QTimer(self, singleShot=True, interval=80)
        self._pause.timeout.connect(self._show)
        self.shape.activated.connect(lambda: self._set_size(self.shape.currentData()))
        for signal in (
            self.chart.activated,
            self.shape.activated,
            self.title.textChanged,
            self.dark.toggled,
            *(side.entered for side in self.sides),
        ):
            signal.connect(lambda: self._pause.start())
        self.add_button(tr("Copy"), self._copy)
        self.buttons.addButton(tr("Save…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.accepted.connect(lambda: self.saved.emit(self._settled()))
        fields = w.form(self.chart, self.title)
        fields.setRowVisible(self.chart, len(charts) > 1)
        self.shape.setMinimumContentsLength(14)
        size = w.row(w.form(self.shape), *map(w.form, self.sides), self.dark, w.STRETCH, gap=14)
        self.arrange(fields, size, self.preview, size=(760, 560))
        self.title.setFocus()
        self._show()

    def picture(self) -> Picture:
        size = QSize(*(int(side.value or SMALLEST) for side in self.sides))
        theme = DARK if self.dark.isChecked() else LIGHT
        return Picture(
            self._charts[self.chart.currentData()], size, self.title.text().strip(), theme
        )

    def _set_size(self, size: QSize | None) -> None:
        if size is not None:
            self.sides[0].set_value(size.width())
            self.sides[1].set_value(size.height())

    def _show(self) -> None:
        picture = self.picture()
        ratio = self.devicePixelRatio()
        self.shape.setCurrentIndex(max(self.shape.findData(picture.size), 0))
        fitted = picture.size.scaled(self.preview.minimumSize(), Qt.AspectRatioMode.KeepAspectRatio)
        pixmap = QPixmap.fromImage(picture.image(ratio * fitted.width() / picture.size.width()))
        pixmap.setDevicePixelRatio(ratio)
        self.preview.setPixmap(pixmap)

    def _copy(self) -> None:
        if is_all_typed(self):
            self.copied.emit(self._settled())
            self.reject()

    def _settled(self) -> Picture:
        """Its size is the usual one from now on."""
        picture = self.picture()
        preferences.put("picture size", picture.size)
        return picture
