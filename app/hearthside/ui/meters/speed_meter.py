"""The speed meter: live tokens per second, and what the model is doing."""

import time
from collections import deque

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QStackedWidget

from hearthside.common import formatting
from hearthside.common.i18n import figure, tr
from hearthside.domain.messages import Stats
from hearthside.ui.common import theme
from hearthside.ui.common.widgets import Meter, ProgressBar, column, frame, label, row

# A figure that changed at every frame could not be read.
_UPDATE_EVERY_S = 0.4
_POINTS = 40
_FAST = 100
SLOWED = tr("Slowed by other programs")


class Sparkline(Meter):
    """A small line chart of the latest speeds."""

    def __init__(self) -> None:
        super().__init__(tr("Tokens a second"), 36)
        self.rates: deque[float] = deque(maxlen=_POINTS)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        width = self.width()
        floor = self.height() - 1
        with QPainter(self) as painter:
            painter.fillRect(0, floor, width, 1, QColor(colors.border))
            if len(self.rates) < 2 or not any(self.rates):
                return
            # The scale starts at zero, so that ordinary jitter looks as small as it is.
            scale = (floor - 3) / (max(self.rates) * 1.15)
            step = width / (len(self.rates) - 1)
            line = [QPointF(at * step, floor - rate * scale) for at, rate in enumerate(self.rates)]
            tint = QColor(colors.accent)
            tint.setAlpha(32)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint)
            painter.drawPolygon(QPolygonF([QPointF(0, floor), *line, QPointF(width, floor)]))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colors.accent), 1.6))
            painter.drawPolyline(QPolygonF(line))


class SpeedMeter(QFrame):
    """The card that shows the model's speed, what it is doing, and the wait for its first token."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.setAccessibleName(tr("Speed"))
        self.setToolTip(
            tr("A token is about three quarters of a word.\n10 a second feels like conversation.")
        )
        self.rate: float | None = None
        self._next_update = 0.0
        self.figure = label(look="hero")
        self.words = label(look="muted", wrap=True)
        self.phase = label(look="badge")
        self.first_token = label(look="small", wrap=True)
        self.sparkline = Sparkline()
        self.detail = label(wrap=True)
        self._progress = ProgressBar(tr("Progress"))
        # A wait's progress takes the sparkline's place, so that the gauge below never moves.
        self._middle = QStackedWidget()
        self._middle.addWidget(frame("", column(self.words, self.sparkline, spacing=3)))
        self._middle.addWidget(frame("", column(self.detail, None, self._progress, spacing=3)))
        self._middle.setFixedHeight(self.fontMetrics().lineSpacing() + 42)
        unit = label(tr("tokens/s"), "muted")
        unit.setContentsMargins(0, 0, 0, 5)
        headline = row(self.figure, spacing=6)
        headline.addWidget(unit, 1, Qt.AlignmentFlag.AlignBottom)
        heading = row(label(tr("Speed"), "section"), None, self.phase)
        self.setLayout(
            column(heading, headline, self._middle, self.first_token, spacing=3, margins=(12, 14))
        )
        self.show_result(None)

    def show_phase(
        self, name: str, detail: str = "", fraction: float | None = None, is_slowed: bool = False
    ) -> None:
        """Names what the model is doing. A `detail` and its progress replace the sparkline."""
        self.phase.setText(name)
        if detail:
            # The detail hides the line that usually says “Slowed”, so say it here instead.
            self.first_token.setText(SLOWED if is_slowed else " ")
        self.detail.setText(detail)
        self._progress.show_fraction(fraction)
        self._middle.setCurrentIndex(bool(detail))

    def reset(self) -> None:
        self.sparkline.rates.clear()
        self.sparkline.update()
        self._next_update = 0.0
        self.show_result(None)

    def show_live(self, rate: float, stats: Stats | None, is_slowed: bool = False) -> None:
        """Shows the current speed. Zero means a pause, as when a summary reads its next part."""
        has_begun = rate or self.sparkline.rates
        if not has_begun:
            self._show(None, stats, is_slowed)
        elif time.monotonic() >= self._next_update:
            self._next_update = time.monotonic() + _UPDATE_EVERY_S
            self.sparkline.rates.append(rate)
            self.sparkline.update()
            self._show(rate or None, stats, is_slowed)

    def show_result(self, stats: Stats | None) -> None:
        """Shows a finished reply's mean speed."""
        self._show(stats.decode_tok_s or None if stats else None, stats)

    def _show(self, rate: float | None, stats: Stats | None, is_slowed: bool = False) -> None:
        self.rate = rate
        self.figure.setText("–" if rate is None else figure(rate, ".1f" if rate < 9.95 else ".0f"))
        pace = tr("Measured as it writes") if rate is None else formatting.pace(rate)
        self.words.setText(SLOWED if is_slowed else pace)
        waited = stats.first_token_s if stats else 0
        self.first_token.setText(
            tr("First token after {waited:.1f} s", waited=waited) if waited else " "
        )
        words = tr("{figure} tokens a second", figure=self.figure.text())
        slowed = tr("{figure} tokens a second. Slowed by other programs", figure=self.figure.text())
        self.setAccessibleDescription(slowed if is_slowed else words)
        self.sparkline.set_reading(round(rate or 0), _FAST, words)
        self.changed.emit()
