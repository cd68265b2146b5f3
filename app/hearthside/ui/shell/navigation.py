"""Opens, creates, renames, exports and deletes chats, without ever waiting for the store."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from hearthside.app.application import Application
from hearthside.chat.session.events import DeletedElsewhere, ReplyStarted, SessionEvent
from hearthside.chat.session.session import ChatSession
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Source
from hearthside.domain.folders import FileListing
from hearthside.domain.ids import is_private
from hearthside.runtime.events import FinalEvent
from hearthside.storage.events import StoreEvent
from hearthside.storage.upkeep.recovery import Recovery
from hearthside.ui.chat.page import ChatPage
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.timers import make_timer
from hearthside.ui.sidebar.panel import Sidebar

_UNDO_MS = 15_000


class ChatNavigator(QObject):
    """Carries out what the sidebar asks for, and decides which chat is on show."""

    opened = Signal()

    def __init__(
        self, application: Application, bridge: Bridge, sidebar: Sidebar, page: ChatPage
    ) -> None:
        super().__init__(page)
        self._application = application
        self._chats = application.chats
        self._sessions = application.sessions
        self._bridge = bridge
        self._sidebar = sidebar
        self._page = page
        # The id of the chat that was last asked for, until it has been read from the store.
        self._opening = ""
        # Whether `catch_up` was put off because the chat had a job running.
        self._is_behind = False
        # The titles, by id, of the chats whose deletion can still be undone. The latest is last.
        self._deleted: dict[str, str] = {}
        self._undo_timer = make_timer(self, _UNDO_MS, self.finish_deleting)
        sidebar.new_requested.connect(self.new)
        sidebar.chosen.connect(self.open)
        sidebar.model.renamed.connect(self.rename)
        sidebar.pin_requested.connect(self.pin)
        sidebar.file_chosen.connect(self.open_file)
        sidebar.export_requested.connect(self.export)
        sidebar.delete_requested.connect(self.delete)
        page.open_requested.connect(self.open)
        self._sessions.subscribe(self._on_session_event)
        self._chats.subscribe(lambda event: bridge.post(lambda: self._on_store_event(event)))

    def start(self) -> None:
        self._show(self._sessions.shown)
        self._sidebar.refresh()
        self._bridge.when_done(self._chats.check_against_backup())
        self._chats.index_old_documents()
        # Finish the deletions that an earlier run left undone: the old ones now, and the recent
        # ones once no other window can still be offering to undo them.
        self._erase_leftovers()
        make_timer(self, 2 * _UNDO_MS, self._erase_leftovers).start()

    def new(self, private: bool = False) -> None:
        self._opening = ""
        shown = self._sessions.shown
        if shown.conversation.is_started or is_private(shown.id) != private:
            self._show(self._sessions.blank(private))
        self.opened.emit()
        self._page.composer.setFocus()

    def open(self, chat_id: str) -> None:
        def show(found: Conversation | None) -> None:
            if self._opening == chat_id:
                self._show(self._sessions.adopt(found) if found else self._sessions.blank())

        # The list may still show a chat that has just been deleted.
        if chat_id in (self._sessions.shown.id, *self._deleted):
            self._opening = ""
        else:
            self._opening = chat_id
            self._find(chat_id, show)
        self.opened.emit()

    def catch_up(self) -> None:
        """Shows changes that commands have made to the store, and erases expired chats."""
        self._bridge.when_done(self._chats.expire())
        self._sidebar.refresh()
        session = self._sessions.shown
        shown = session.conversation
        self._is_behind = session.has_work
        if not shown.is_started or self._is_behind:
            return
        session.draft.save()
        as_asked = shown.chat

        def compare(stored: Conversation | None) -> None:
            is_untouched = shown.chat is as_asked and not session.has_work
            if session is not self._sessions.shown or not is_untouched:
                return  # The user has done something since, which is newer than this.
            if stored is None:
                self._leave_deleted_chat()
            elif (stored.chat, stored.path()) != (shown.chat, shown.path()):
                self._show(self._sessions.reload(stored))

        self._bridge.in_background(lambda: self._chats.find(shown.id), compare)

    def rename(self, chat_id: str, title: str) -> None:
        self._sessions.rename(chat_id, title)
        self._sidebar.refresh()

    def pin(self, chat_id: str, is_pinned: bool) -> None:
        self._sessions.set_pinned(chat_id, is_pinned)
        self._sidebar.refresh()

    def open_file(self, file: FileListing) -> None:
        """Shows a folder's file that a search has found, at the words that matched."""
        found = Source(file.title, "", file.quote, file.id, file.part, file.start)
        self.opened.emit()
        self._page.side.open_document(file.id, [found] * bool(file.quote))

    def export(self, chat_id: str) -> None:
        def offer(found: Conversation | None) -> None:
            if found:
                self._page.exporter.offer_chat(found, lambda then: self._find(chat_id, then))

        self._find(chat_id, offer)

    def delete(self, chat_id: str, title: str) -> None:
        """Takes a chat out of sight. It is erased once the offer to undo that has run out."""
        if chat_id in self._deleted:
            return
        self._sessions.shown.draft.save()
        self._bridge.when_done(self._chats.set_hidden(chat_id, True))
        self._sessions.forget(chat_id)
        if chat_id == self._opening:
            self._opening = ""
        if chat_id == self._sessions.shown.id:
            self._show(self._sessions.blank())
        self._deleted[chat_id] = title
        self._sidebar.refresh()
        self.opened.emit()
        self._offer_undo()

    def undo_delete(self) -> None:
        """Brings back the chat that was last deleted, and offers the same for the one before."""
        if self._deleted:
            chat_id, _ = self._deleted.popitem()
            self._bridge.when_done(self._chats.set_hidden(chat_id, False))
            self._offer_undo()
            self._sidebar.refresh()
            self.open(chat_id)

    def finish_deleting(self) -> None:
        """Erases the deleted chats, after which that cannot be undone."""
        chat_ids, self._deleted = list(self._deleted), {}
        self._offer_undo()
        if chat_ids:
            self._bridge.when_done(self._chats.erase(*chat_ids))

    def _erase_leftovers(self) -> None:
        if self._deleted:
            make_timer(self, _UNDO_MS, self._erase_leftovers).start()
            return
        self._bridge.when_done(self._chats.erase(hidden_before=time.time() - 1.5 * _UNDO_MS / 1000))

    def _on_session_event(self, session: ChatSession, event: SessionEvent) -> None:
        has_ended = isinstance(event, FinalEvent)
        if isinstance(event, DeletedElsewhere):
            if session is self._sessions.shown:
                self._leave_deleted_chat(event.unsaved_text)
            self._sidebar.refresh()
        elif has_ended and self._is_behind:
            self.catch_up()
        elif isinstance(event, ReplyStarted) or (has_ended and self._sidebar.search.text()):
            self._sidebar.refresh()
        if isinstance(event, ReplyStarted):
            self._page.notices.dismiss("deleted")

    def _on_store_event(self, event: StoreEvent) -> None:
        if isinstance(event, Recovery):
            self._page.notices.alert("store", event.explain())
            self.catch_up()

    def _leave_deleted_chat(self, unsaved_text: str = "") -> None:
        """Moves to a new chat, and takes along what could not be saved in the one on show."""
        was_started = self._sessions.shown.conversation.is_started
        self._show(blank := self._sessions.blank())
        if unsaved_text:
            blank.draft.set_text("\n\n".join(filter(None, (blank.draft.text, unsaved_text))))
            self._page.notices.inform(
                "deleted",
                tr("That chat was deleted outside this window. What you just wrote is below."),
            )
        elif was_started:
            self._page.notices.inform("deleted", tr("That chat was deleted outside this window."))

    def _offer_undo(self) -> None:
        self._undo_timer.stop()
        self._page.notices.dismiss("undo")
        if self._deleted:
            text = tr("Deleted “{title}”.", title=next(reversed(self._deleted.values())))
            self._page.notices.inform("undo", text, [(tr("Undo"), self.undo_delete)])
            self._undo_timer.start()

    def _find(self, chat_id: str, then: Callable[[Conversation | None], object]) -> None:
        """Passes a chat to `then`: at once if it has a session, or else once it has been read."""
        if live := self._sessions.live(chat_id):
            then(live.conversation)
        else:
            self._bridge.in_background(lambda: self._chats.find(chat_id), then)

    def _show(self, session: ChatSession) -> None:
        self._opening = ""
        self._page.notices.dismiss("deleted")
        self._page.show_session(session)
        self._sidebar.select(session.id)
        if not is_private(session.id) and session.id != self._application.settings.last_chat:
            self._application.change_settings(last_chat=session.id)
