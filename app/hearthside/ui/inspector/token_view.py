"""Shows text as tokens, each shaded by how likely the model found it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from hearthside.common.i18n import figure, tr
from hearthside.common.text import without_overrides
from hearthside.domain.messages import Token
from hearthside.ui.common import theme
from hearthside.ui.common.widgets import tooltip

_LINE = QTextCharFormat.UnderlineStyle
# Each band's least chance, caption and colour, and an underline that marks it without colour.
BANDS = (
    (0.7, tr("Sure (70% or more)"), "green", _LINE.NoUnderline),
    (0.3, tr("Unsure"), "gold", _LINE.DotLine),
    (0.0, tr("A guess (under 30%)"), "danger", _LINE.SingleUnderline),
)
# Neighbouring tokens alternate between these opacities, which shows where each one ends.
_SHADES = (30, 58)
_VISIBLE = str.maketrans({" ": "␣", "\n": "↵", "\t": "→", "\r": "↵"})
_IN_TEXT = str.maketrans(
    {"\n": "↵\n", "\r": "↵", **dict.fromkeys("\u2028\u2029\ufdd0\ufdd1", "\ufffd")}
)


def look_of(chance: float | None, number: int = 0) -> QTextCharFormat:
    """Returns the shading for a token's chance. `number`, its position, alternates the shade."""
    band = next((band for band in BANDS if chance is not None and chance >= band[0]), None)
    color = QColor(getattr(theme.colors(), band[2] if band else ("blue", "accent")[number % 2]))
    color.setAlpha(_SHADES[number % 2] if band else _SHADES[1])
    look = QTextCharFormat()
    look.setBackground(color)
    look.setUnderlineStyle(band[3] if band else _LINE.NoUnderline)
    return look


class TokenView(QPlainTextEdit):
    """Shows shaded tokens, and describes the one that is pointed at or chosen with the arrows."""

    # Carries the description of the token under the pointer, or of the one the arrows chose.
    pointed = Signal(str)

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(tr("Tokens. Use the left and right arrows to go through them"))
        self.setUndoRedoEnabled(False)
        self.setMouseTracking(True)
        # A character that takes several tokens is shown once, for them all.
        self.groups: list[Sequence[Token]] = []
        self._starts = [0]
        self._at = -1

    def present(self, tokens: Sequence[Token]) -> None:
        self.clear()
        self.groups = list(_by_character(tokens))
        self._starts = [0]
        self._at = -1
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        # A control is a token too, so a sign takes its place.
        text = without_overrides("".join(group[-1].text for group in self.groups), filler="\ufffd")
        end = 0
        for number, group in enumerate(self.groups):
            start, end = end, end + len(group[-1].text)
            chances = [token.chance for token in group if token.chance is not None]
            look = look_of(min(chances, default=None), number) if group[0].id >= 0 else None
            cursor.insertText(text[start:end].translate(_IN_TEXT), look or QTextCharFormat())
            self._starts.append(cursor.position())
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if words := self._described_at(event.position().toPoint()):
            self.pointed.emit(words)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            words = tooltip(self._described_at(event.pos()), wrap=True)
            QToolTip.showText(event.globalPos(), words, self)
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step is None or not self.groups:
            super().keyPressEvent(event)
            return
        self._at = min(max(0, self._at + step), len(self.groups) - 1)
        cursor = self.textCursor()
        cursor.setPosition(self._starts[self._at])
        cursor.setPosition(self._starts[self._at + 1], QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        self.setAccessibleDescription(words := _described(self.groups[self._at]))
        self.pointed.emit(words)

    def _described_at(self, point: QPoint) -> str:
        cursor = self.cursorForPosition(point)
        # Qt finds the nearest gap between letters, which may be after the letter pointed at.
        is_past = self.cursorRect(cursor).left() > point.x() and not cursor.atBlockStart()
        at = bisect_right(self._starts, cursor.position() - is_past) - 1
        return _described(self.groups[at]) if at < len(self.groups) else ""


def _by_character(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Groups tokens so that each group ends in a whole character."""
    start = 0
    for end, token in enumerate(tokens, 1):
        if token.text:
            yield tokens[start:end]
            start = end


def _described(group: Sequence[Token]) -> str:
    token = min(group, key=lambda each: each.chance or 0)
    name = _shown(group[-1].text)
    if token.id < 0:
        return ""
    if token.chance is None:
        return tr(
            "{name} is token {names}", name=name, names=" + ".join(str(each.id) for each in group)
        )
    percent = _percent(token.chance)
    if len(group) > 1:
        odds = tr(
            "{name} {percent}, for the least likely of its {n} tokens",
            "",
            len(group),
            name=name,
            percent=percent,
        )
    else:
        odds = f"{name} {percent}"
    rivals = ", ".join(f"{_shown(text)} {_percent(chance)}" for text, chance in token.rivals)
    others = tr("Runners-up: {rivals}", rivals=rivals) if rivals else tr("Nothing else came close.")
    return f"{odds}\n{others}"


def _shown(text: str) -> str:
    return f"“{text.translate(_VISIBLE)}”"


def _percent(chance: float) -> str:
    return tr("under 0.1%") if chance < 0.001 else figure(chance, ".1%")
