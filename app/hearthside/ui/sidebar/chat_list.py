"""The list of chats, grouped by day."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QWidget

from hearthside.common.i18n import tr
from hearthside.common.text import without_overrides
from hearthside.domain.folders import FileListing
from hearthside.domain.ids import is_private
from hearthside.domain.messages import ChatListing
from hearthside.ui.common import theme
from hearthside.ui.common.widgets import LONGEST_LINE

Index = QModelIndex | QPersistentModelIndex
# A QStyleOptionViewItem, whose fields the stubs of PySide6 6.9 leave out.
RowOption = Any
Row = ChatListing | FileListing | str

# The width of the ⋯ at a row's end.
MENU_ZONE = 32
# Qt calls into Python for every row that it knows of, so it is given this many at a time.
_PAGE = 100
# A search stops here, since finding every chat with a common word would slow down typing.
MOST_FOUND = 500
MOST_FILES = 12
_AGES = (
    (0, tr("Today")),
    (1, tr("Yesterday")),
    (7, tr("Previous 7 days")),
    (30, tr("Previous 30 days")),
)


class ChatListModel(QAbstractListModel):
    """Holds the sidebar's rows: chats under headings by age, or the results of a search."""

    renamed = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        # A row that is a string is a heading.
        self.rows: list[Row] = []
        self.searching = False
        self._revealed_rows = 0

    def set_chats(
        self, chats: Sequence[ChatListing], searching: bool, files: Sequence[FileListing] = ()
    ) -> None:
        rows: list[Row] = list(chats[:MOST_FOUND]) if searching else []
        if searching and len(chats) > MOST_FOUND:
            rows.insert(0, tr("The latest {n} matches", "", MOST_FOUND))
        if files:
            # Above the chats, which may be hundreds.
            is_cut = len(files) > MOST_FILES
            title = tr("The first {n} files", "", MOST_FILES) if is_cut else tr("In your folders")
            rows[:0] = [title, *files[:MOST_FILES], *[tr("Chats")] * bool(chats)]
        today = date.today()
        heading = ""
        for chat in () if searching else sorted(chats, key=lambda each: not each.is_pinned):
            age = (today - date.fromtimestamp(chat.updated)).days
            group = next((name for days, name in _AGES if age <= days), tr("Earlier"))
            group = tr("Private, until you close") if is_private(chat.id) else group
            group = tr("Pinned") if chat.is_pinned else group
            if group != heading:
                rows.append(heading := group)
            rows.append(chat)
        if rows != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.searching = searching
            self._revealed_rows = max(self._revealed_rows, _PAGE)
            self.endResetModel()

    def chat_at(self, index: Index) -> ChatListing | None:
        found = self.rows[index.row()] if index.isValid() else None
        return found if isinstance(found, ChatListing) else None

    def listing_at(self, index: Index) -> ChatListing | FileListing | None:
        found = self.rows[index.row()] if index.isValid() else None
        return None if isinstance(found, str) else found

    def index_of(self, chat_id: str) -> QModelIndex:
        for at, found in enumerate(self.rows):
            if isinstance(found, ChatListing) and found.id == chat_id:
                self._reveal(at + 1)
                return self.index(at)
        return QModelIndex()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else min(self._revealed_rows, len(self.rows))

    def canFetchMore(self, parent: Index) -> bool:
        return self._revealed_rows < len(self.rows)

    def fetchMore(self, parent: Index) -> None:
        self._reveal(self._revealed_rows + _PAGE)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        usable = flag.ItemIsEnabled | flag.ItemIsSelectable
        if self.chat_at(index):
            return usable | flag.ItemIsEditable
        return usable if self.listing_at(index) else flag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return None
        found = self.rows[index.row()]
        return found if isinstance(found, str) else without_overrides(found.title)

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        chat = self.chat_at(index)
        title = " ".join(str(value).split())
        if chat and title and title != chat.title:
            self.renamed.emit(chat.id, title)
        return True

    def _reveal(self, count: int) -> None:
        count = min(count, len(self.rows))
        if count > self._revealed_rows:
            self.beginInsertRows(QModelIndex(), self._revealed_rows, count - 1)
            self._revealed_rows = count
            self.endInsertRows()


class ChatRowPainter(QStyledItemDelegate):
    """Paints a row of the list: a heading, or a chat with its snippet and menu button."""

    def __init__(self, model: ChatListModel) -> None:
        super().__init__(model)
        self._model = model

    def createEditor(self, parent: QWidget, option: RowOption, index: Index) -> QWidget:
        editor = super().createEditor(parent, option, index)
        assert isinstance(editor, QLineEdit)
        editor.setMaxLength(LONGEST_LINE)
        return editor

    def sizeHint(self, option: RowOption, index: Index) -> QSize:
        lines = 2 if self._model.searching else 1
        return QSize(100, lines * option.fontMetrics.lineSpacing() + 16)

    def paint(self, painter: QPainter, option: RowOption, index: Index) -> None:
        colors = theme.colors()
        chat = self._model.listing_at(index)
        state = QStyle.StateFlag
        area = option.rect.adjusted(10, 7, -8, -7)
        font = QFont(option.font)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chat is None:
            font.setPointSizeF(font.pointSizeF() * 0.9)
            font.setWeight(QFont.Weight.DemiBold)
            _draw(painter, area.translated(0, 5), str(index.data()), font, colors.muted)
        else:
            if option.state & (state.State_Selected | state.State_MouseOver):
                focused = option.state & state.State_HasFocus
                painter.setPen(QColor(colors.accent if focused else colors.hover))
                painter.setBrush(QColor(colors.hover))
                painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 7, 7)
                zone = option.rect.adjusted(option.rect.width() - MENU_ZONE + 7, 0, -7, 0)
                if isinstance(chat, ChatListing):
                    theme.icon("more", colors.muted).paint(painter, zone)
                    area.setRight(zone.left() - 4)
            if chat.snippet:
                area.setHeight(area.height() // 2)
                _draw(painter, area.translated(0, area.height()), chat.snippet, font, colors.muted)
            if option.state & state.State_Selected:
                font.setWeight(QFont.Weight.DemiBold)
            _draw(painter, area, chat.title, font, colors.text)
        painter.restore()


def _draw(painter: QPainter, area: QRect, text: str, font: QFont, color: str) -> None:
    painter.setFont(font)
    painter.setPen(QColor(color))
    text = without_overrides(text)
    fitted = painter.fontMetrics().elidedText(
        text[:LONGEST_LINE], Qt.TextElideMode.ElideRight, area.width()
    )
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, fitted)
