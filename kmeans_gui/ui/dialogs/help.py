"""The guide and the About box."""

from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QIcon, QImage, QTextCursor, QTextDocument, QTextFormat
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QTextBrowser, QWidget

from kmeans_gui import __version__
from kmeans_gui.bundled import RESOURCES
from kmeans_gui.text import language
from kmeans_gui.text.language import tr
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets import column, label, named, row

PICTURE_WIDTH = 770


def show_guide(parent: QWidget) -> None:
    page = named(QTextBrowser(openLinks=False), tr("Guide"))
    page.document().setDocumentMargin(18)
    folder = Path(str(files("kmeans_gui.guide")))
    page.setMarkdown((folder / f"{language.current()}.md").read_text("utf-8"))
    ratio = parent.devicePixelRatio()
    for path in folder.glob(f"*-{language.current()}.png"):  # Qt's own scaling would be rough
        picture = QImage(path).scaledToWidth(
            round(PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
        )
        picture.setDevicePixelRatio(ratio)
        page.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(path.name), picture
        )
    cursor = QTextCursor(page.document())
    while cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
        if (style := cursor.blockFormat()).headingLevel():
            style.setProperty(QTextFormat.Property.BlockTopMargin, 18.0)
            style.setBottomMargin(6)
            cursor.setBlockFormat(style)
    dialog = Dialog(parent, tr("Guide"), asks=False)
    dialog.arrange(page, size=(PICTURE_WIDTH + 90, 660))
    dialog.show()


def show_about(parent: QWidget) -> None:
    picture = QLabel()
    picture.setPixmap(QIcon(str(RESOURCES / "icon.png")).pixmap(64))
    words = column(
        label(f"{tr('K-means')} {__version__}", "strong"),
        label(
            tr(
                "Free software under the MIT license. It never uses the network. It is built on "
                "Qt and PySide6, under the GNU LGPL version 3, and on the other works below."
            )
        ),
    )
    top = row(picture, words, gap=14)
    top.setStretch(1, 1)
    paths = sorted((RESOURCES / "licenses").glob("*.txt"))
    text = "\n\n".join(path.read_text(encoding="utf-8") for path in paths)
    dialog = Dialog(parent, tr("About"), asks=False)
    dialog.arrange(top, named(QPlainTextEdit(text, readOnly=True), tr("Licenses")), size=(640, 460))
    dialog.open()
