"""Which chat is open, and what is done to chats as wholes: renaming, saving, deleting."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from hearthside.app.application import Application
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.ids import is_private
from hearthside.ui.chat.page import ChatPage
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.sidebar.panel import Sidebar

_UNDO_MS = 15_000


class ChatNavigator(QObject):
    opened = Signal()

    def __init__(
        self, application: Application, bridge: Bridge, sidebar: Sidebar, page: ChatPage
    ) -> None:
        super().__init__(page)
        self._application, self._chats, self._bridge = application, application.chats, bridge
        self._sidebar, self._page = sidebar, page
        # The chat that was last asked for, until it has been read.
        self._opening = ""
        # Whether catching up had to wait for a reply.
        self._behind = False
        # The chat whose deletion can still be undone.
        self._deleted_id: str | None = None
        self._undo_timer = QTimer(self, singleShot=True, interval=_UNDO_MS)
        self._undo_timer.timeout.connect(self.finish_deleting)
        sidebar.new_requested.connect(self.new)
        sidebar.chosen.connect(self.open)
        sidebar.model.renamed.connect(self.rename)
        sidebar.export_requested.connect(self.export)
        sidebar.delete_requested.connect(self.delete)
        page.listing_changed.connect(sidebar.refresh)
        page.reply_ended.connect(self._on_reply_ended)
        page.open_requested.connect(self.open)

    def start(self) -> None:
        self._show(self._find(self._application.settings.last_chat or "") or self._blank())
        self._sidebar.refresh()
        # Deletions that an earlier run did not live to finish: the old ones now, and the recent
        # ones once no other window can still be offering to undo them.
        self._erase_leftovers()
        timer = QTimer(self, singleShot=True, interval=2 * _UNDO_MS)
        timer.timeout.connect(self._erase_leftovers)
        timer.start()

    def new(self, private: bool = False) -> None:
        self._opening, shown = "", self._page.conversation
        if shown.is_started or is_private(shown.id) != private:
            self._show(self._blank(private))
        self.opened.emit()
        self._page.composer.setFocus()

    def open(self, chat_id: str) -> None:
        def show(found: Conversation | None) -> None:
            if self._opening == chat_id:
                self._show(self._page.live_conversation(chat_id) or found or self._blank())

        self._opening = ""
        if live := self._page.live_conversation(chat_id):
            if live is not self._page.conversation:
                self._show(live)
        elif chat_id != self._page.conversation.id:
            # Reading waits its turn behind any write, and the window must not wait with it.
            self._opening = chat_id
            self._bridge.in_background(lambda: self._chats.find(chat_id), show)
        self.opened.emit()

    def catch_up(self) -> None:
        """Take in what a command has done to the store while the window was in the background,
        and let go of the chats that have grown too old meanwhile."""
        self._bridge.when_done(self._chats.expire())
        self._sidebar.refresh()
        shown = self._page.conversation
        self._behind = self._page.live_conversation(shown.id) is not None
        if not shown.is_started or self._behind:
            return
        self._page.save_draft()
        as_asked = shown.chat

        def compare(stored: Conversation | None) -> None:
            self._page.save_draft()
            if self._page.conversation is not shown or shown.chat is not as_asked:
                return  # The user has done something since, which is newer than this.
            if stored is None:
                self._show(self._blank())
            elif (stored.chat, stored.path()) != (shown.chat, shown.path()):
                self._show(stored)

        self._bridge.in_background(lambda: self._chats.find(shown.id), compare)

    def adopt_usual_instructions(self, text: str) -> None:
        """Before the setting changes: a chat that has not started follows it."""
        shown = self._page.conversation
        blank = self._chats.unstarted() if shown.is_started else shown
        if blank and blank.chat.instructions == self._application.settings.instructions:
            if blank is shown:
                self._page.set_instructions(text)
            else:
                self._chats.set_instructions(blank, text)

    def rename(self, chat_id: str, title: str) -> None:
        shown, live = self._page.conversation, self._page.live_conversation(chat_id)
        self._chats.rename(chat_id, title, shown if shown.id == chat_id else live)
        self._page.show_heading()
        self._sidebar.refresh()

    def delete(self, chat_id: str) -> None:
        conversation = self._find(chat_id)
        if conversation is None:
            return
        self.finish_deleting()
        self._page.save_draft()
        self._bridge.when_done(self._chats.set_hidden(chat_id, True))
        self._application.replies.forget(chat_id)
        self._page.attacher.cancel(chat_id)
        if chat_id == self._page.conversation.id:
            self._show(self._blank())
        self._deleted_id = chat_id
        self._undo_timer.start()
        self._sidebar.refresh()
        self.opened.emit()
        self._page.notices.inform(
            "undo",
            tr("Deleted “{title}”.", title=conversation.chat.title),
            [(tr("Undo"), self.undo_delete)],
        )

    def undo_delete(self) -> None:
        if chat_id := self._deleted_id:
            self._bridge.when_done(self._chats.set_hidden(chat_id, False))
            self._end_undo()
            self._sidebar.refresh()
            self.open(chat_id)

    def finish_deleting(self) -> None:
        if chat_id := self._deleted_id:
            self._end_undo()
            self._bridge.when_done(self._chats.erase(chat_id))

    def export(self, chat_id: str) -> None:
        if conversation := self._find(chat_id):
            self._page.exporter.offer_chat(conversation)

    def _erase_leftovers(self) -> None:
        self._bridge.when_done(self._chats.erase(hidden_before=time.time() - 1.5 * _UNDO_MS / 1000))

    def _on_reply_ended(self) -> None:
        if self._behind:
            self.catch_up()
        elif self._sidebar.search.text():
            self._sidebar.refresh()

    def _end_undo(self) -> None:
        self._deleted_id = None
        self._undo_timer.stop()
        self._page.notices.dismiss("undo")

    def _find(self, chat_id: str) -> Conversation | None:
        return self._page.live_conversation(chat_id) or self._chats.find(chat_id)

    def _blank(self, private: bool = False) -> Conversation:
        instructions = self._application.settings.instructions
        return self._chats.unstarted(private) or self._chats.new(instructions, private)

    def _show(self, conversation: Conversation) -> None:
        self._opening = ""
        self._page.show_conversation(self._page.live_conversation(conversation.id) or conversation)
        self._sidebar.select(conversation.id)
        if (
            not is_private(conversation.id)
            and conversation.id != self._application.settings.last_chat
        ):
            self._application.change_settings(last_chat=conversation.id)
