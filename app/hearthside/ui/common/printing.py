"""Prints Markdown to a PDF or on paper."""

import os
import sys

from PySide6.QtCore import QBuffer, QEventLoop, QIODevice, QLocale, QMarginsF
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextDocument,
)

from hearthside.chat.export.html import as_html
from hearthside.common.text import without_overrides
from hearthside.ui.common.qt_plugins import locate_plugins

_STYLE = """
    h1 { font-size: 18pt; } h2 { font-size: 14pt; } h3 { font-size: 12pt; margin-top: 14px; }
    p, li { line-height: 118%; } li { margin-bottom: 4px; } blockquote { color: #444; }
"""
_POINT_SIZE = 10.5


def print_pdf(title: str, markdown: str) -> bytes:
    if QGuiApplication.instance() is None:
        # A command has not started Qt. Only Linux runs it offscreen: other systems always
        # have a desktop, and find their fonts only through it.
        platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
        os.environ.setdefault("QT_LOGGING_RULES", "*.warning=false")
        locate_plugins()
        QGuiApplication(["hearthside", *platform])
    output = QBuffer()
    output.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(output)
    writer.setTitle(without_overrides(title))
    writer.setCreator("Hearthside")
    uses_letter = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    size = QPageSize(QPageSize.PageSizeId.Letter if uses_letter else QPageSize.PageSizeId.A4)
    # The document adds margins of its own, with the page number in the lower one.
    writer.setPageLayout(QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF()))
    print_pages(markdown, writer)
    return bytes(output.data().data())


def print_pages(markdown: str, device: QPagedPaintDevice) -> None:
    # Laying out a long document starts timers, for which a thread of Python's needs a loop.
    QEventLoop()
    document = QTextDocument()
    font = QFont(QGuiApplication.font())
    font.setPointSizeF(_POINT_SIZE)
    document.setDefaultFont(font)
    document.setDefaultStyleSheet(_STYLE)
    document.setHtml(as_html(markdown))
    document.print_(device)
