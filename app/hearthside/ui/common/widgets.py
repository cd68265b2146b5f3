"""Small parts that every screen uses. Their looks are named in assets/style.qss."""

import html
from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from hearthside.common.text import without_overrides
from hearthside.ui.common import theme

# The width of a readable line: about 90 characters.
COLUMN_WIDTH = 720
# The most characters for a field or a label of one line, all of which Qt measures at each paint.
LONGEST_LINE = 500

Part = QWidget | QLayout | int | None


class Label(QLabel):
    """A label that can be given any text: a title, a file's name, a quote."""

    def __init__(self) -> None:
        super().__init__()
        # Otherwise Qt would take a title that looks like HTML for HTML.
        self.setTextFormat(Qt.TextFormat.PlainText)

    def setText(self, text: str) -> None:
        super().setText(without_overrides(text))


def label(text: str = "", look: str = "", wrap: bool = False) -> QLabel:
    widget = Label()
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("look", look)
    return widget


def frame(look: str, layout: QLayout | None = None) -> QFrame:
    widget = QFrame()
    widget.setProperty("look", look)
    if layout is not None:
        widget.setLayout(layout)
    return widget


def logo(size: int) -> QLabel:
    widget = label()
    widget.setPixmap(theme.icon("hearthside", size=size).pixmap(size))
    return widget


def row(*parts: Part, spacing: int = 8, margins: tuple[int, ...] = (0,)) -> QBoxLayout:
    """Lays out parts side by side. A number among them is a gap, and None is a stretch.

    Margins are given as in CSS: 1, 2 or 4 of them.
    """
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: tuple[int, ...] = (0,)) -> QBoxLayout:
    """Lays out parts from top to bottom. It takes the same arguments as `row`."""
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, margins)


def centred(layout: QLayout, width: int) -> QBoxLayout:
    """Centres a layout, and makes it as wide as there is room for, up to `width`."""
    holder = frame("", layout)
    holder.setMaximumWidth(width)
    outer = row(spacing=0)
    outer.addStretch(1)
    outer.addWidget(holder, 1000)
    outer.addStretch(1)
    return outer


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def literal(text: str) -> str:
    """Escapes text for a button or menu, where a single & would mark a shortcut."""
    return without_overrides(text).replace("&", "&&")


def tooltip(text: str, wrap: bool = False) -> str:
    """Escapes text for a tooltip, which Qt reads as HTML whenever it looks like HTML."""
    text = without_overrides(text)
    # Qt wraps only a tooltip that is HTML.
    if not text or not (wrap or "<" in text or "&" in text):
        return text
    lines = html.escape(text).replace("\n", "<br>")
    return f"<p>{lines}</p>"


def _box(
    direction: QBoxLayout.Direction, parts: tuple[Part, ...], spacing: int, margins: tuple[int, ...]
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    top, right, bottom, left = (margins * 4)[:4]
    layout.setContentsMargins(left, top, right, bottom)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


class Button(QPushButton):
    """A push button whose icon follows the theme. `name` is for screen readers and the tooltip."""

    def __init__(
        self,
        text: str = "",
        on_click: Callable[[], object] | None = None,
        *,
        icon: str = "",
        look: str = "",
        name: str = "",
    ) -> None:
        super().__init__()
        self._icon = ""
        self._is_terse = False
        self.setProperty("look", look)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A click leaves the focus in the message box; Tab still reaches the button.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setIconSize(QSize(18, 18))
        self.present(text, icon, name)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def present(self, text: str, icon: str = "", name: str = "") -> None:
        self._text = text
        self._icon = icon
        self._name = name
        shown = "" if self._is_terse else text
        self.setText((" " if icon and shown else "") + literal(shown))
        self.setAccessibleName(name or text)
        self.setToolTip(tooltip(name or (text if self._is_terse else "")))
        self._paint_icon()

    def set_terse(self, is_terse: bool) -> None:
        """Shows only the icon, with the text as its tooltip; or shows both again."""
        if is_terse != self._is_terse:
            self._is_terse = is_terse
            self.present(self._text, self._icon, self._name)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.EnabledChange):
            self._paint_icon()
        super().changeEvent(event)

    def _paint_icon(self) -> None:
        if self._icon:
            filled = self.property("look") in ("primary", "send") and self.isEnabled()
            colors = theme.colors()
            self.setIcon(theme.icon(self._icon, colors.on_accent if filled else colors.muted))


class ElidedLabel(Label):
    """A one-line label that ends in … when it is too long, and never widens its layout."""

    def __init__(self, look: str = "") -> None:
        super().__init__()
        self.setProperty("look", look)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        start = self.text()[:LONGEST_LINE]
        text = self.fontMetrics().elidedText(start, Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class ProgressBar(QProgressBar):
    """A progress bar that takes a fraction, and hides when given None."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setRange(0, 1000)
        self.setTextVisible(False)
        self.setAccessibleName(name)

    def show_fraction(self, fraction: float | None) -> None:
        self.setValue(round((fraction or 0) * 1000))
        self.setVisible(fraction is not None)


class Meter(QProgressBar):
    """The base of a custom-painted meter. It is a progress bar so screen readers find its value."""

    def __init__(self, name: str, height: int) -> None:
        super().__init__()
        self.setProperty("look", "painted")
        self.setAccessibleName(name)
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(100, self._height)

    minimumSizeHint = sizeHint

    def set_reading(self, value: int, most: int, words: str) -> None:
        """Sets the value, maximum and description that a screen reader reports."""
        self.setRange(0, max(1, value, most))
        self.setValue(value)
        self.setAccessibleDescription(words)


class Sheet(QScrollArea):
    """A page that shows one scrolling column."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(name)
        # Only the controls on the sheet take the focus. The sheet scrolls to follow it.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def fill(self, content: QLayout, width: int, margins: tuple[int, ...] = (28, 24)) -> None:
        self._sheet = column(None, centred(content, width), None, margins=margins)
        self.setWidget(frame("sheet", self._sheet))
        self.set_centred(False)

    def set_centred(self, is_centred: bool) -> None:
        self._sheet.setStretch(0, int(is_centred))


class Symbol(QLabel):
    """An icon in one of the theme's colours, which follows the theme."""

    def __init__(self, name: str, color: str, size: int) -> None:
        super().__init__()
        self._look = (name, color, size)
        self._paint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._paint()
        super().changeEvent(event)

    def _paint(self) -> None:
        name, color, size = self._look
        self.setPixmap(theme.icon(name, getattr(theme.colors(), color), size).pixmap(size))
