"""How much text a box can hold and still keep up with typing."""

import re

from PySide6.QtGui import QTextCursor

from hearthside.common.text import storable

_MOST_CHARACTERS = 100_000
_MOST_PARAGRAPHS = 5_000
# Qt lays out the whole paragraph at each key, and one with no spaces in quadratic time.
_LONGEST_PARAGRAPH = 16_000
# Typing may go this far past each limit, so that a paste that only just fits can be added to.
_ROOM_FOR_TYPING = 4_000
_LINE_END = re.compile("\r\n?|[\u2028\u2029]")


def plain_lines(text: str) -> str:
    """Makes text from a clipboard storable, with one kind of line end."""
    return _LINE_END.sub("\n", storable(text))


def around_selection(cursor: QTextCursor) -> tuple[str, str]:
    """Returns a box's text before the cursor or its selection, and the text after it."""
    before, after = QTextCursor(cursor), QTextCursor(cursor)
    before.setPosition(cursor.selectionStart())
    before.movePosition(QTextCursor.MoveOperation.Start, QTextCursor.MoveMode.KeepAnchor)
    after.setPosition(cursor.selectionEnd())
    after.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
    return plain_lines(before.selectedText()), plain_lines(after.selectedText())


def can_paste(text: str) -> bool:
    """Says whether a paste may leave this text in a box."""
    return _is_within_limits(text, 0)


def can_hold(text: str) -> bool:
    """Says whether a box may show this text, however it came about."""
    return _is_within_limits(text, _ROOM_FOR_TYPING)


def _is_within_limits(text: str, extra: int) -> bool:
    return (
        len(text) <= _MOST_CHARACTERS + extra
        and text.count("\n") < _MOST_PARAGRAPHS + extra
        and max(map(len, text.split("\n"))) <= _LONGEST_PARAGRAPH + extra
    )
