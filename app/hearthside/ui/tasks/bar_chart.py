"""Draws a table of groups as bars. The table above it has the same figures, for a screen reader."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hearthside.common.i18n import tr
from hearthside.common.text import without_overrides
from hearthside.domain.grids import Grid
from hearthside.ui.common import theme
from hearthside.ui.common.widgets import LONGEST_LINE

_GAP = 10
_LABEL_SHARE = 0.3


class BarChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Chart of the table above"))
        self._bars: list[tuple[str, float]] = []

    def present(self, grid: Grid) -> None:
        """Draws each row's last cell against its first."""
        self._bars = [
            (without_overrides(row[0].text[:LONGEST_LINE]), float(row[-1].number or 0))
            for row in grid.rows
        ]
        self.setFixedHeight(len(self._bars) * self._pitch)
        self.update()

    @property
    def _pitch(self) -> int:
        return self.fontMetrics().height() + 5

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            return
        metrics, colors, pitch = self.fontMetrics(), theme.colors(), self._pitch
        widest = max(metrics.horizontalAdvance(name) for name, _ in self._bars) + 2
        labels = min(widest, round(self.width() * _LABEL_SHARE))
        low = min(0.0, *(value for _, value in self._bars))
        high = max(0.0, *(value for _, value in self._bars))
        scale = (self.width() - labels - _GAP) / ((high - low) or 1)
        zero = labels + _GAP - low * scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, (name, value) in enumerate(self._bars):
                painter.setPen(QColor(colors.muted))
                painter.drawText(
                    QRectF(0, at * pitch, labels, pitch),
                    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
                    metrics.elidedText(name, Qt.TextElideMode.ElideRight, labels),
                )
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colors.blue if value < 0 else colors.accent))
                bar = QRectF(zero, at * pitch + 4, value * scale, pitch - 8).normalized()
                painter.drawRoundedRect(bar, 3, 3)
