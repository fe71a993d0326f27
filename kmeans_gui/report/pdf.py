"""Lays a page out as a PDF. Each of its blocks stays whole, so no heading is stranded."""

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
    QTextOption,
)

from kmeans_gui.core import threads
from kmeans_gui.plot.colors import LIGHT
from kmeans_gui.plot.fonts import font

BLOCK = "<!--block-->"  # users' text is escaped, and so cannot hold this
GAP, FOOTER = 14, 20  # between blocks, and for the page's number, in CSS pixels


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
    body = QSizeF(size.width(), size.height() - FOOTER)
    pages = _paginate(
        [_lay_out(head + block, figures, writer, body.width()) for block in blocks], body
    )
    with QPainter(writer) as painter:
        for number, pieces in enumerate(pages, 1):
            threads.checkpoint()
            if number > 1:
                writer.newPage()
            for document, top in pieces:
                painter.translate(0, top)
                whole = QRectF(QPointF(), document.size())
                document.drawContents(painter, whole & QRectF(QPointF(0, -top), body))
                painter.resetTransform()
            painter.setFont(font(10))
            painter.setPen(QColor(LIGHT.muted))
            corner = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight
            painter.drawText(QRectF(QPointF(), size), corner, f"{number} / {len(pages)}")
    return bytes(buffer.data().data())


def _paginate(blocks: list[QTextDocument], size: QSizeF) -> list[list[tuple[QTextDocument, float]]]:
    """For each page its blocks, each with its top. One that is taller than a page runs on."""
    pages: list[list[tuple[QTextDocument, float]]] = [[]]
    top = 0.0
    for block in blocks:
        height = block.size().height()
        if top and top + height > size.height():
            pages.append([])
            top = 0
        pages[-1].append((block, top))
        if height > size.height():
            block.setPageSize(size)
            pages += [[(block, -page * size.height())] for page in range(1, block.pageCount())]
            last = block.documentLayout().blockBoundingRect(block.lastBlock())
            height = last.bottom() % size.height()
        top += height + GAP
    return pages


def _lay_out(
    html: str, figures: dict[str, QImage], writer: QPdfWriter, width: float
) -> QTextDocument:
    threads.checkpoint()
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
