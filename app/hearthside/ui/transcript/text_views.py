"""Selectable text that is as tall as its content: plain, or Markdown."""

import math
import textwrap
from collections.abc import Callable, Sequence

from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDesktopServices,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextCursor,
    QTextOption,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QMenu, QTextBrowser

from hearthside.chat.export.plain import as_plain
from hearthside.chat.markdown import (
    Code,
    MarkdownStream,
    Paragraph,
    Rule,
    Table,
    is_right_to_left,
    plain_text,
)
from hearthside.chat.page_builder import CITATION_SCHEME, TASK_SCHEME
from hearthside.chat.segments import Segment, whole_block
from hearthside.common.i18n import tr
from hearthside.common.text import without_overrides
from hearthside.domain.documents import Source
from hearthside.ui.common import theme
from hearthside.ui.common.clipboard import Copied, Copyable, CopyButton, copied_blocks, copy
from hearthside.ui.common.dialogs import confirm
from hearthside.ui.common.widgets import tooltip
from hearthside.ui.transcript import highlight
from hearthside.ui.transcript.selection import selected_blocks
from hearthside.ui.transcript.typesetter import (
    CELL_PADDING,
    GAP,
    MOST_INDENTS,
    PANEL_HEAD,
    PANEL_PADDING,
    QUOTE_INDENT,
    Placed,
    Typesetter,
)

_OPENABLE = ("http", "https", "mailto")
_LEXER_POLL_MS = 60


class PlainView(QTextBrowser):
    """Shows selectable plain text at a set width, and is as tall as that text."""

    def __init__(self, font: QFont) -> None:
        super().__init__()
        self._text = ""
        # Gives all of the text, where this view has only a part of it. Select all copies that.
        self.whole: Callable[[], Copyable] | None = None
        self._is_all_selected = False
        self.setFont(font)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        # Tab steps through any citations, changes and links in it, and Enter acts on one.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._shows_focus = False
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Wrap at a set width, so that the height is known before the widget is placed or shown.
        self.setLineWrapMode(QTextBrowser.LineWrapMode.FixedPixelWidth)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.document().setDefaultFont(font)
        self.document().setDocumentMargin(0)
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        self.selectionChanged.connect(self._on_selection)

    def set_width(self, width: int) -> None:
        if width != self.lineWrapColumnOrWidth():
            self.setLineWrapColumnOrWidth(width)
            self.setFixedWidth(width)
            self._fit()

    def set_text(self, text: str) -> None:
        text = without_overrides(text)
        if text != self._text:
            if text.startswith(self._text):
                cursor = QTextCursor(self.document())
                cursor.movePosition(QTextCursor.MoveOperation.End)
                cursor.insertText(text[len(self._text) :])
            else:
                self.setPlainText(text)
            self._text = text
            self._fit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self._shows_focus = event.reason() in reasons
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._shows_focus = False
        super().focusOutEvent(event)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._shows_focus:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colors().accent))
                painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy_selection()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self._select_all()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)  # Follows a link.
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        # Qt's own menu would copy the window's internal links, and only this part of the text.
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy"), self._copy_selection).setEnabled(
            self.textCursor().hasSelection()
        )
        menu.addAction(tr("Select all"), self._select_all)
        menu.popup(event.globalPos())

    def createMimeDataFromSelection(self) -> QMimeData:
        """Gives what a drag carries, or a middle click pastes."""
        return self._selected().as_mime_data()

    def _selected(self) -> Copied:
        # Qt's own plain text would turn no-break spaces into ordinary ones.
        return Copied(self.textCursor().selectedText().replace("\u2029", "\n"))

    def _copy_selection(self) -> None:
        if self._is_all_selected and self.whole:
            copy(self.whole())
        elif self.textCursor().hasSelection():
            copy(Copyable(self._selected))

    def _select_all(self) -> None:
        self.selectAll()
        self._is_all_selected = True

    def _on_selection(self) -> None:
        self._is_all_selected = False

    def _fit(self) -> None:
        height = math.ceil(self.document().size().height())
        # A table of many columns can be wider than there is room for.
        is_too_wide = self.document().size().width() > self.lineWrapColumnOrWidth() + 1
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if is_too_wide else policy.ScrollBarAlwaysOff
        )
        height += is_too_wide * self.horizontalScrollBar().sizeHint().height()
        if height != self.minimumHeight():
            self.setFixedHeight(height)


class MarkdownView(PlainView):
    """Shows Markdown. Code and tables sit on painted panels, so one selection can cross them."""

    citation_clicked = Signal(object)
    task_link_clicked = Signal(int)

    def __init__(self, font: QFont) -> None:
        super().__init__(font)
        self._citations: Sequence[tuple[Source, ...]] = ()
        self.document().setIndentWidth(round(self.fontMetrics().horizontalAdvance("00.") + 8))
        self._stream = MarkdownStream()
        self._typesetter = Typesetter(self.document())
        self._segments: Sequence[Segment] = (Segment(""),)
        self._at = 0
        self._placed: list[Placed] = []
        self._decorated: list[Placed] = []
        self._buttons: list[CopyButton] = []
        self._awaiting_lexer = False
        self.anchorClicked.connect(self._follow)
        self.highlighted.connect(self._preview)

    def set_segment(
        self, segments: Sequence[Segment], at: int, citations: Sequence[tuple[Source, ...]] = ()
    ) -> None:
        """Shows one of a text's segments. Copying a table or code also reads the others."""
        old = self._segments[self._at]
        new = segments[at]
        self._segments = segments
        self._at = at
        self._citations = citations
        if new != old:
            if not new.text.startswith(old.text):
                self.moveCursor(QTextCursor.MoveOperation.Start)  # Drops another text's selection.
            self._typeset()

    def set_text(self, text: str) -> None:
        self.set_segment([Segment(text)], 0)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # The panels stay where they are.

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._decorated:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for placed in self._decorated:
                    area = self._area(placed)
                    if area.intersects(event.rect()):
                        self._decorate(painter, placed, area)
        super().paintEvent(event)

    def _selected(self) -> Copied:
        return copied_blocks(selected_blocks(self.textCursor(), self._placed))

    def _typeset(self) -> None:
        blocks = self._segments[self._at].blocks(self._stream)
        # Check before typesetting: a lexer that loads halfway through leaves some code plain.
        ready = all([highlight.is_ready(b.language) for b in blocks if isinstance(b, Code)])  # noqa: C419
        self._placed = self._typesetter.set(blocks)
        self._decorated = [
            placed
            for placed in self._placed
            if not isinstance(placed.block, Paragraph) or placed.block.quoted
        ]
        # Qt drops the margins above the first block and below the last.
        root = self.document().rootFrame()
        shape = root.frameFormat()
        top = PANEL_HEAD if blocks and isinstance(blocks[0], Code) else 0
        bottom = PANEL_PADDING + 2 if blocks and isinstance(blocks[-1], Code) else 0
        if (shape.topMargin(), shape.bottomMargin()) != (top, bottom):
            shape.setTopMargin(top)
            shape.setBottomMargin(bottom)
            root.setFrameFormat(shape)
            self.document().markContentsDirty(0, self.document().characterCount())
        self._fit()
        if not ready and not self._awaiting_lexer:
            self._awaiting_lexer = True
            QTimer.singleShot(_LEXER_POLL_MS, self, self._recolour)

    def _recolour(self) -> None:
        self._awaiting_lexer = False
        self._typeset()

    def _fit(self) -> None:
        super()._fit()
        panels = self._panels()
        while len(self._buttons) < len(panels):
            self._add_copy_button(len(self._buttons))
        for at, button in enumerate(self._buttons):
            button.setVisible(at < len(panels))
        for button, placed in zip(self._buttons, panels, strict=False):
            top = self._area(placed).top() + (PANEL_HEAD - 4 - button.height()) / 2
            button.move(self.width() - button.width() - 4, round(top) + 1)

    def _panels(self) -> list[Placed]:
        return [placed for placed in self._decorated if isinstance(placed.block, Code | Table)]

    def _add_copy_button(self, index: int) -> None:
        button = CopyButton(lambda: self._copyable(self._panels()[index]), tr("Copy this block"))
        button.setParent(self)
        button.setFont(QApplication.font())
        button.adjustSize()
        self._buttons.append(button)

    def _copyable(self, panel: Placed) -> Copyable:
        segments = self._segments
        at = self._at
        index = self._placed.index(panel)
        return Copyable(
            lambda: Copied(as_plain([whole_block(segments, at, index)])),
            sum(len(segment.text) for segment in segments),
        )

    def _area(self, placed: Placed) -> QRectF:
        document = self.document()
        block = placed.block
        layout = document.documentLayout()
        top = layout.blockBoundingRect(document.findBlock(placed.start)).top()
        if isinstance(block, Table):
            # Qt's rectangle for a table has the right height, margins included, in the wrong place.
            table = document.frameAt(placed.start)
            height = (
                layout.frameBoundingRect(table).height() - table.frameFormat().topMargin() - GAP
            )
            return QRectF(0, top - CELL_PADDING - PANEL_HEAD, self.width(), PANEL_HEAD + height)
        bottom = layout.blockBoundingRect(document.findBlock(placed.end)).bottom()
        if isinstance(block, Code):
            left = min(block.depth, MOST_INDENTS) * document.indentWidth()
            return QRectF(
                QPointF(left, top - PANEL_HEAD), QPointF(self.width(), bottom + PANEL_PADDING)
            )
        return QRectF(0, top, self.width(), bottom - top)

    def _decorate(self, painter: QPainter, placed: Placed, area: QRectF) -> None:
        colors = theme.colors()
        block = placed.block
        if isinstance(block, Rule):
            painter.fillRect(QRectF(0, round(area.center().y()), area.width(), 1), colors.outline)
        elif isinstance(block, Paragraph):
            for level in range(min(block.quoted, MOST_INDENTS)):
                x = level * QUOTE_INDENT
                if is_right_to_left(plain_text(block.spans)):
                    x = self.width() - x - 3
                painter.fillRect(QRectF(x, area.top(), 3, area.height()), colors.outline)
        else:
            painter.setPen(QColor(colors.border))
            painter.setBrush(QColor(colors.surface))
            painter.drawRoundedRect(QRectF(area.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            painter.setPen(QColor(colors.muted))
            painter.setFont(QApplication.font())
            head = QRectF(
                area.left() + PANEL_PADDING, area.top(), area.width() - 110, PANEL_HEAD - 2
            )
            caption = (block.language or tr("Code")) if isinstance(block, Code) else tr("Table")
            if placed is self._placed[0] and self._segments[self._at].continues:
                caption = tr("{caption}, continued", caption=caption)
            painter.drawText(head, Qt.AlignmentFlag.AlignVCenter, caption)

    def _cited(self, url: QUrl) -> tuple[Source, ...]:
        number = url.path()
        is_ours = url.scheme() == CITATION_SCHEME and number.isdecimal()
        return (
            self._citations[int(number)] if is_ours and int(number) < len(self._citations) else ()
        )

    def _follow(self, url: QUrl) -> None:
        if sources := self._cited(url):
            self.citation_clicked.emit(sources)
        elif url.scheme() == TASK_SCHEME and url.path().isdecimal():
            chosen = self.textCursor()
            ends = (chosen.anchor(), chosen.position())
            self.task_link_clicked.emit(int(url.path()[:9]))
            # The click does not change the words, so restore the selection for Tab to go on from.
            chosen.setPosition(ends[0])
            chosen.setPosition(ends[1], QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(chosen)
        else:
            self._ask_to_open(url)

    def _preview(self, url: QUrl) -> None:
        quotes = " … ".join(source.quote for source in self._cited(url))
        self.setToolTip(tooltip(textwrap.shorten(quotes, 500) or quotes, wrap=True))

    def _ask_to_open(self, url: QUrl) -> None:
        # Show the address encoded, which exposes a look-alike letter in the host.
        address = bytes(url.toEncoded().data()).decode()
        if url.scheme() in _OPENABLE:
            confirm(
                self,
                tr("Open this link?"),
                tr(
                    "{address}\n\nThe model wrote this address, so it may be wrong.",
                    address=address,
                ),
                tr("Open link"),
                lambda: QDesktopServices.openUrl(url),
            )
        else:
            confirm(
                self,
                tr("Hearthside opens only web and email links"),
                address,
                tr("Copy address"),
                lambda: copy(Copyable(lambda: Copied(address))),
            )
