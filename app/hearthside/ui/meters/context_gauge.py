"""The context gauge: how full the model's memory of this chat is, and with what."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame

from hearthside.chat.context_usage import Usage
from hearthside.common import formatting
from hearthside.common.i18n import figure, tr
from hearthside.ui.common import theme
from hearthside.ui.common.widgets import Button, Meter, column, label, row

# Each part's field in `Usage`, its caption and its colour. The reserve has none: it is hatched.
_PARTS = (
    ("instructions", tr("Instructions"), "blue"),
    ("documents", tr("Documents"), "green"),
    ("conversation", tr("Conversation"), "accent"),
    ("draft", tr("Your draft"), "purple"),
    ("reserve", tr("Kept for the reply"), ""),
)
_BAR_HEIGHT = 12
_LEGEND_TOP = 22


class ContextChart(Meter):
    """Paints the bar and its legend in one widget, so that a new figure needs no layout."""

    def __init__(self, name: str, has_legend: bool) -> None:
        self._line = QFontMetrics(QApplication.font()).lineSpacing() + 5
        super().__init__(
            name, _LEGEND_TOP + len(_PARTS) * self._line if has_legend else _BAR_HEIGHT
        )
        self._has_legend = has_legend
        self.usage: Usage | None = None

    def present(self, usage: Usage | None, words: str) -> None:
        self.usage = usage
        self.set_reading(usage.used if usage else 0, usage.size if usage else 0, words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self._has_legend:
                painter.translate(0, (self.height() - _BAR_HEIGHT) // 2)
            self._paint_bar(painter)
            if self._has_legend:
                self._paint_legend(painter)

    def _paint_bar(self, painter: QPainter) -> None:
        outline = QPainterPath()
        usage = self.usage
        width = self.width()
        outline.addRoundedRect(QRectF(0, 0, width, _BAR_HEIGHT), 4, 4)
        painter.fillPath(outline, QColor(theme.colors().border))
        if usage is None:
            return
        painter.setClipPath(outline)
        kept = width * usage.reserve / usage.size
        painter.fillRect(QRectF(width - kept, 0, kept, _BAR_HEIGHT), _brush(""))
        x = 0.0
        for field, _, color in _PARTS[:-1]:
            if tokens := getattr(usage, field):
                span = max(3.0, width * tokens / usage.size)
                color = "danger" if field == "draft" and usage.refusal else color
                # The gap tells neighbouring parts apart without relying on their colours.
                painter.fillRect(QRectF(x, 0, span - 1, _BAR_HEIGHT), _brush(color))
                x += span
        painter.setClipping(False)

    def _paint_legend(self, painter: QPainter) -> None:
        middle = Qt.AlignmentFlag.AlignVCenter
        colors = theme.colors()
        for at, (field, caption, color) in enumerate(_PARTS):
            line = QRectF(18, _LEGEND_TOP + at * self._line, self.width() - 18, self._line)
            painter.setPen(QColor(getattr(colors, color or "muted")))
            painter.setBrush(_brush(color))
            painter.drawRoundedRect(QRectF(0.5, int(line.center().y()) - 4.5, 9, 9), 2, 2)
            tokens = getattr(self.usage, field) if self.usage else None
            painter.setPen(QColor(colors.text if tokens and color else colors.muted))
            painter.drawText(line, middle, caption)
            count = "–" if tokens is None else figure(tokens)
            painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, count)


def _brush(color: str) -> QBrush:
    if color:
        return QBrush(QColor(getattr(theme.colors(), color)))
    return QBrush(QColor(theme.colors().muted), Qt.BrushStyle.BDiagPattern)


class ContextGauge(QFrame):
    """The card that shows how many tokens the context holds, of what kind, and the room left."""

    changed = Signal()
    tokens_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.setAccessibleName(tr("Context"))
        self.setToolTip(
            tr(
                "The context is how much the model can keep in view at once.\nWhen it fills up, the"
                " oldest messages leave its view. They stay in the chat."
            )
        )
        self.room = label(look="strong", wrap=True)
        self.total = label(look="muted", wrap=True)
        self.forgotten = label(
            tr("The model no longer sees this chat's oldest messages."), "small", wrap=True
        )
        self._chart = ContextChart(tr("Tokens in the context"), has_legend=True)
        # True for an office server, whose tokens this computer can only estimate.
        self.is_estimated = False
        name = tr("See your draft as tokens")
        tokens = Button("", self.tokens_requested.emit, icon="inside", look="quiet", name=name)
        self.setLayout(
            column(
                row(label(tr("Context"), "section"), None, tokens),
                self.room,
                self.total,
                6,
                self._chart,
                self.forgotten,
                spacing=3,
                margins=(7, 14, 12, 14),
            )
        )
        self.show_usage(None)

    @property
    def usage(self) -> Usage | None:
        return self._chart.usage

    def show_usage(self, usage: Usage | None) -> None:
        self.forgotten.setVisible(bool(usage and usage.memory_from))
        if usage is None:
            self.room.setText(tr("Not counted yet"))
            self.total.setText(tr("Needs a loaded model"))
        else:
            self.room.setText(_room_left(usage))
            self.total.setText(_tokens_used(usage, self.is_estimated))
        words = f"{self.room.text()}. {self.total.text()}"
        self.setAccessibleDescription(words)
        self._chart.present(usage, words)
        self.changed.emit()


def _room_left(usage: Usage) -> str:
    if usage.refusal:
        return tr("Your draft is too long to send")
    if usage.room == 0:
        return tr("Full: older messages will make room")
    return tr("Room for {pages}", pages=formatting.pages(usage.room))


def _tokens_used(usage: Usage, is_estimated: bool) -> str:
    if is_estimated:
        return tr("About {used:,} of {n:,} tokens", "", usage.size, used=usage.used)
    return tr("{used:,} of {n:,} tokens", "", usage.size, used=usage.used)
