"""Shows a PDF's page, as wide as there is room for, with passages highlighted."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from hearthside.common.i18n import tr
from hearthside.documents.document import Box
from hearthside.ui.common import theme

# The same in both themes: it lies on a white page.
HIGHLIGHT = "#ffe58a"
_MARGIN = 12


class PagePicture(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.boxes: Sequence[Box] = ()
        self._scaled = QImage()
        self.setAccessibleName(tr("Page"))
        self.setProperty("look", "page")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(28)

    def present(self, image: QImage, boxes: Sequence[Box] = ()) -> None:
        self.image, self.boxes = image, boxes
        self._fit()
        top = min((box[1] for box in boxes), default=0.0) * self._page().height()
        self.verticalScrollBar().setValue(round(top - self.viewport().height() / 3))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        page = self._page().translated(0, -self.verticalScrollBar().value())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(theme.colors().panel))
            if self.image.isNull():
                return
            painter.drawImage(page, self._scaled)
            painter.setPen(QColor(theme.colors().outline))
            painter.drawRect(page)
            # As a marker pen does, it leaves the letters black, and overlaps do not show.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
            for left, top, right, bottom in self.boxes:
                box = QRectF(
                    page.left() + left * page.width(),
                    page.top() + top * page.height(),
                    (right - left) * page.width(),
                    (bottom - top) * page.height(),
                )
                painter.fillRect(box.adjusted(-2, -2, 2, 2), QColor(HIGHLIGHT))

    def _page(self) -> QRectF:
        width = max(1, self.viewport().width() - _MARGIN)
        height = round(width * self.image.height() / max(1, self.image.width()))
        return QRectF(_MARGIN, _MARGIN, width - 1, height)

    def _fit(self) -> None:
        page, bar = self._page(), self.verticalScrollBar()
        if not self.image.isNull():
            # Scaling while painting would drop pixels, and thin letters with them.
            width = round(page.width() * self.devicePixelRatioF())
            self._scaled = self.image.scaledToWidth(
                width, Qt.TransformationMode.SmoothTransformation
            )
        bar.setRange(0, max(0, round(page.height()) + 2 * _MARGIN - self.viewport().height()))
        bar.setPageStep(self.viewport().height())
        bar.setEnabled(bar.maximum() > 0)
        self.viewport().update()
