"""The left panel: a new chat, search, the chats, models and settings."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListView, QMenu

from hearthside.chat.repository import ChatRepository
from hearthside.common.i18n import tr
from hearthside.domain.messages import ChatListing
from hearthside.ui.common import theme
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.policy_locks import lock_note
from hearthside.ui.common.timers import make_timer
from hearthside.ui.common.widgets import LONGEST_LINE, Button, column, label, logo, row
from hearthside.ui.sidebar.chat_list import MENU_ZONE, MOST_FOUND, ChatListModel, ChatRowPainter

_WIDTH = 244
_SEARCH_MS = 120


class _ChatListView(QListView):
    menu_requested = Signal(QPoint)
    delete_pressed = Signal()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        in_zone = event.position().x() > self.viewport().width() - MENU_ZONE
        if in_zone and event.button() == Qt.MouseButton.LeftButton:
            self.menu_requested.emit(event.position().toPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Delete):
            self.delete_pressed.emit()
        elif event.text().isprintable() and event.text():
            event.ignore()  # Typing starts a message, and must not search the titles.
        else:
            super().keyPressEvent(event)


class Sidebar(QFrame):
    """The left panel. `retention` says when the organization deletes chats, if it does."""

    # Carries whether the new chat is to be private.
    new_requested = Signal(bool)
    models_requested = Signal()
    settings_requested = Signal()
    # These three carry a chat's id.
    chosen = Signal(str)
    export_requested = Signal(str)
    # With its title too.
    delete_requested = Signal(str, str)

    def __init__(self, chats: ChatRepository, bridge: Bridge, retention: str) -> None:
        super().__init__()
        self.setProperty("look", "sidebar")
        self.setFixedWidth(_WIDTH)
        self._chats = chats
        self._bridge = bridge
        self._current_id = ""
        self._selecting = False

        self.search = QLineEdit(placeholderText=tr("Search chats"), clearButtonEnabled=True)
        # Otherwise the field would take a dropped file's address as text to search for.
        self.search.setAcceptDrops(False)
        self.search.setMaxLength(LONGEST_LINE)
        self.search.setAccessibleName(tr("Search chats"))
        self.search.addAction(
            theme.icon("search", theme.EITHER_THEME_GREY), QLineEdit.ActionPosition.LeadingPosition
        )
        timer = make_timer(self, _SEARCH_MS, self.refresh)
        self.search.textChanged.connect(lambda: timer.start())
        self.search.returnPressed.connect(lambda: self.step(1))

        self.model = ChatListModel()
        self.view = self._make_view()
        self.empty = label(look="muted", wrap=True)
        self.empty.setContentsMargins(10, 8, 10, 0)
        new = partial(self.new_requested.emit, False)
        private = partial(self.new_requested.emit, True)
        starts = row(
            Button(tr("New chat"), new, icon="plus", name=tr("New chat (Ctrl+N)")),
            Button("", private, icon="private", name=tr("New private chat (Ctrl+Shift+N)")),
            spacing=6,
        )
        starts.setStretch(0, 1)
        self.setLayout(
            column(
                row(logo(24), label("Hearthside", "title"), None, margins=(2, 4, 8, 4)),
                starts,
                self.search,
                self.empty,
                self.view,
                *([lock_note(retention)] if retention else []),
                row(
                    Button(tr("Models"), self.models_requested.emit, icon="models", look="nav"),
                    Button(
                        tr("Settings"), self.settings_requested.emit, icon="settings", look="nav"
                    ),
                    spacing=2,
                ),
                margins=(14, 10, 8, 10),
            )
        )

    def refresh(self) -> None:
        text = self.search.text()
        listing = self._chats.listing(text, MOST_FOUND + 1)
        self._bridge.when_done(listing, lambda chats: self._show(chats, text))

    def select(self, chat_id: str) -> None:
        self._current_id = chat_id
        self._selecting = True
        self.view.setCurrentIndex(self.model.index_of(chat_id))
        self._selecting = False

    def step(self, direction: int) -> None:
        """Opens the next chat in the list, or the previous one."""
        ids = [found.id for found in self.model.rows if isinstance(found, ChatListing)]
        at = ids.index(self._current_id) + direction if self._current_id in ids else 0
        if 0 <= at < len(ids):
            self.select(ids[at])
            self.chosen.emit(ids[at])

    def rename_current(self) -> None:
        if self.view.currentIndex().isValid():
            self.view.edit(self.view.currentIndex())

    def _make_view(self) -> _ChatListView:
        view = _ChatListView()
        view.setProperty("look", "chats")
        view.setAccessibleName(tr("Chats"))
        view.setModel(self.model)
        view.setItemDelegate(ChatRowPainter(self.model))
        view.setUniformItemSizes(True)
        view.setMouseTracking(True)
        view.setEditTriggers(QListView.EditTrigger.DoubleClicked)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._open_menu)
        view.menu_requested.connect(self._open_menu)
        view.delete_pressed.connect(self._delete_current)
        view.selectionModel().selectionChanged.connect(self._on_selection)
        view.clicked.connect(self._on_selection)
        view.itemDelegate().closeEditor.connect(self.refresh)
        return view

    def _show(self, chats: list[ChatListing], text: str) -> None:
        # Skip a stale listing, and any during a rename: a reset would lose the typed title.
        if text != self.search.text() or self.view.state() == QListView.State.EditingState:
            return
        self.model.set_chats(chats, searching=bool(text.strip()))
        self.empty.setText(
            tr("No chat holds those words.") if text else tr("Your chats will appear here.")
        )
        self.empty.setVisible(not chats)
        self.select(self._current_id)

    def _on_selection(self) -> None:
        selected = self.view.selectedIndexes()
        chat = self.model.chat_at(selected[0] if selected else QModelIndex())
        if chat and not self._selecting:
            self._current_id = chat.id
            self.chosen.emit(chat.id)

    def _delete_current(self) -> None:
        if chat := self.model.chat_at(self.view.currentIndex()):
            self.delete_requested.emit(chat.id, chat.title)

    def _open_menu(self, point: QPoint) -> None:
        chat = self.model.chat_at(self.view.indexAt(point))
        if chat is None:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Rename"), lambda: self.view.edit(self.model.index_of(chat.id)))
        menu.addAction(tr("Save as a file…"), lambda: self.export_requested.emit(chat.id))
        menu.addAction(tr("Delete"), lambda: self.delete_requested.emit(chat.id, chat.title))
        menu.popup(self.view.viewport().mapToGlobal(point))
