"""Shows a stretch of a document's text, with passages highlighted."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from hearthside.common.i18n import tr
from hearthside.common.text import without_overrides
from hearthside.domain.documents import Source
from hearthside.domain.locations import Location, Section
from hearthside.domain.parts import Part
from hearthside.ui.common import theme
from hearthside.ui.documents.page_picture import HIGHLIGHT


class PageText(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setProperty("look", "paper")
        self.setAccessibleName(tr("The document's text"))
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.document().setDocumentMargin(14)

    def present(self, parts: Sequence[Part], shown: range, cited: Sequence[Source]) -> None:
        from hearthside.documents.analysis.sentences import unwrapped

        self.setExtraSelections([])
        self.clear()
        cursor, spans = QTextCursor(self.document()), []
        place = QTextCharFormat()
        place.setFontWeight(QFont.Weight.DemiBold)
        place.setForeground(QColor(theme.colors().accent))
        cursor.beginEditBlock()
        for at in shown:
            # A NUL holds the place of each control that goes, since citations count characters.
            text = without_overrides(unwrapped(parts[at].text).replace("\r", " "), filler="\0")
            if not _opens_with_its_heading(parts[at].location, text):
                cursor.insertText(f"{without_overrides(parts[at].place)}\n", place)
            for source in (each for each in cited if each.part == at):
                start = cursor.position() + _qt_length(text[: source.start])
                spans.append((start, start + _qt_length(text[source.start :][: len(source.quote)])))
            cursor.insertText(text.replace("\0", "") + "\n\n", QTextCharFormat())
        cursor.endEditBlock()
        self.setExtraSelections([self._marked(*span) for span in spans])
        cursor.setPosition(spans[0][0] if spans else 0)
        self.setTextCursor(cursor)
        self.centerCursor()

    def _marked(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        cursor, look = QTextCursor(self.document()), QTextCharFormat()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        look.setBackground(QColor(HIGHLIGHT))
        look.setForeground(QColor(theme.LIGHT.text))
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = cursor, look
        return mark


def _opens_with_its_heading(location: Location, text: str) -> bool:
    if not isinstance(location, Section):
        return False
    return text.lstrip("# ").startswith(location.heading.rstrip("…"))


def _qt_length(text: str) -> int:
    """Measures text as Qt does, which counts an emoji as two."""
    return len(text.replace("\0", "").encode("utf-16-le")) // 2
