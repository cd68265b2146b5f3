"""The left panel: a new chat, search, the chats, models and settings."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListView, QMenu

from hearthside.chat.repository import ChatRepository
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.folders import FileListing
from hearthside.domain.messages import ChatListing
from hearthside.folder_index.library import RememberedFolders
from hearthside.folder_index.watcher import FoldersChanged
from hearthside.ui.common import theme
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.policy_locks import lock_note
from hearthside.ui.common.timers import make_timer
from hearthside.ui.common.widgets import LONGEST_LINE, Button, column, label, logo, row
from hearthside.ui.sidebar.chat_list import (
    MENU_ZONE,
    MOST_FILES,
    MOST_FOUND,
    ChatListModel,
    ChatRowPainter,
)

_WIDTH = 244
_SEARCH_MS = 120
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_STAGES = {"reading": tr("reading"), "indexing": tr("indexing")}


class _ChatListView(QListView):
    menu_requested = Signal(QPoint)
    delete_pressed = Signal()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Frames the list only for the keyboard. After a click, the row shows the focus."""
        self.setProperty("tabbed", event.reason() in _TAB_REASONS)
        self.style().polish(self)
        super().focusInEvent(event)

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
    folders_requested = Signal()
    # Carries a `FileListing`.
    file_chosen = Signal(object)
    settings_requested = Signal()
    # These three carry a chat's id.
    chosen = Signal(str)
    export_requested = Signal(str)
    # With its title too.
    delete_requested = Signal(str, str)
    # With whether it is to be pinned.
    pin_requested = Signal(str, bool)

    def __init__(
        self, chats: ChatRepository, remembered: RememberedFolders, bridge: Bridge, retention: str
    ) -> None:
        super().__init__()
        self.setProperty("look", "sidebar")
        self.setFixedWidth(_WIDTH)
        self._chats = chats
        self._remembered = remembered
        self._bridge = bridge
        # The latest results of each kind.
        self._chats_found: list[ChatListing] = []
        self._files_found: list[FileListing] = []
        self._current_id = ""
        self._selecting = False

        self.search = QLineEdit(
            placeholderText=tr("Search chats and files"), clearButtonEnabled=True
        )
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
        self._folders = Button(
            tr("Folders"), self.folders_requested.emit, icon="folder", look="nav"
        )
        self.setLayout(
            column(
                row(logo(24), label("Hearthside", "title"), None, margins=(2, 4, 8, 4)),
                starts,
                self.search,
                self.empty,
                self.view,
                *([lock_note(retention)] if retention else []),
                column(
                    self._folders,
                    Button(tr("Models"), self.models_requested.emit, icon="models", look="nav"),
                    Button(
                        tr("Settings"), self.settings_requested.emit, icon="settings", look="nav"
                    ),
                    spacing=0,
                ),
                margins=(14, 10, 8, 10),
            )
        )

    def refresh(self) -> None:
        text = self.search.text()
        listing = self._chats.listing(text, MOST_FOUND + 1)
        self._bridge.when_done(listing, partial(self._show_chats, text))
        if text.strip() and self._remembered.known:
            self._bridge.in_background(
                partial(self._find_files, text), partial(self._show_files, text)
            )
        else:
            self._files_found = []

    def show_folders(self, changed: FoldersChanged) -> None:
        """Puts the state of the remembered folders on their button, in a word or two."""
        step = next((each.step for each in changed.statuses if each.step), None)
        if step:
            state = tr("paused") if changed.holdup else f"{_STAGES[step.stage]} {step.fraction:.0%}"
            self._folders.present(tr("Folders: {state}", state=state), "folder", tr("Folders"))
        else:
            has_fault = any(each.fault for each in changed.statuses)
            self._folders.present(tr("Folders"), "warning" if has_fault else "folder")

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

    def _find_files(self, text: str) -> list[FileListing]:
        from hearthside.folder_index.lookup import files_with

        found: list[FileListing] = []
        for folder in self._remembered.known:
            # The folder's own card says what is wrong with it.
            with suppress(UserError):
                found += files_with(self._remembered.index(folder), text, MOST_FILES + 1)
        return found

    def _show_chats(self, text: str, chats: list[ChatListing]) -> None:
        self._chats_found = chats
        self._show(text)

    def _show_files(self, text: str, files: list[FileListing]) -> None:
        if text == self.search.text():
            self._files_found = files
            self._show(text)

    def _show(self, text: str) -> None:
        chats, files = self._chats_found, self._files_found
        # Skip a stale listing, and any during a rename: a reset would lose the typed title.
        if text != self.search.text() or self.view.state() == QListView.State.EditingState:
            return
        self.model.set_chats(chats, bool(text.strip()), files)
        self.empty.setText(
            tr("No chat or file holds those words.") if text else tr("Your chats will appear here.")
        )
        self.empty.setVisible(not (chats or files))
        self.select(self._current_id)

    def _on_selection(self) -> None:
        selected = self.view.selectedIndexes()
        chat = self.model.listing_at(selected[0] if selected else QModelIndex())
        if isinstance(chat, FileListing):
            self.file_chosen.emit(chat)
        elif chat and not self._selecting:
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
        pin = partial(self.pin_requested.emit, chat.id, not chat.is_pinned)
        menu.addAction(tr("Unpin") if chat.is_pinned else tr("Pin"), pin)
        menu.addAction(tr("Rename"), lambda: self.view.edit(self.model.index_of(chat.id)))
        menu.addAction(tr("Save as a file…"), lambda: self.export_requested.emit(chat.id))
        menu.addAction(tr("Delete"), lambda: self.delete_requested.emit(chat.id, chat.title))
        menu.popup(self.view.viewport().mapToGlobal(point))
