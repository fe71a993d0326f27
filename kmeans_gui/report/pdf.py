"""Lays a page out as a PDF. Each of its blocks stays whole, so no heading is stranded."""

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, QUrl
from PySide6.QtGui import (
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
    QTextOption,
)

from kmeans_gui.core import threads

BLOCK = "<!--block-->"  # users' text is escaped, and so cannot hold this
GAP = 14  # between blocks, in CSS pixels


def as_pdf(page: str, title: str, figures: dict[str, QImage]) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(15, 15, 15, 15), QPageLayout.Unit.Millimeter)
    writer.setResolution(96)  # so that a CSS pixel is what it is in a browser
    size = QSizeF(writer.pageLayout().paintRectPixels(writer.resolution()).size())
    head, *blocks = page.split(BLOCK)
    top = 0.0
    with QPainter(writer) as painter:
        for block in blocks:
            threads.checkpoint()
            document = _lay_out(head + block, figures, writer, size.width())
            height = document.size().height()
            if top and top + height > size.height():
                writer.newPage()
                top = 0
            if height > size.height():
                top = _paint_pages(document, painter, writer, size)
                continue
            painter.translate(0, top)
            document.drawContents(painter)
            painter.resetTransform()
            top += height + GAP
    return bytes(buffer.data().data())


def _lay_out(
    html: str, figures: dict[str, QImage], writer: QPdfWriter, width: float
) -> QTextDocument:
    document = QTextDocument(documentMargin=0)
    for name, image in figures.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    option = document.defaultTextOption()
    option.setWrapMode(QTextOption.WrapMode.WordWrap)
    document.setDefaultTextOption(option)
    document.documentLayout().setPaintDevice(writer)
    document.setHtml(html)
    document.setTextWidth(width)
    if document.size().width() > width + 1:  # only then may a word be broken
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        document.setDefaultTextOption(option)
    return document


def _paint_pages(
    document: QTextDocument, painter: QPainter, writer: QPdfWriter, size: QSizeF
) -> float:
    """For a block that is taller than a page. Returns how much of its last page is taken."""
    document.setPageSize(size)
    for number in range(document.pageCount()):
        if number:
            writer.newPage()
        painter.translate(0, -number * size.height())
        document.drawContents(
            painter, QRectF(0, number * size.height(), size.width(), size.height())
        )
        painter.resetTransform()
    last = document.documentLayout().blockBoundingRect(document.lastBlock())
    return last.bottom() % size.height() + GAP
