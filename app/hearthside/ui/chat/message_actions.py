"""Carries out what the buttons, links and menus on a message ask for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat.requests import ChatRequest
from hearthside.chat.session.chat_sessions import ChatSessions
from hearthside.chat.tasks.task import Suggestion, Task, task_of
from hearthside.common.errors import TooLargeError
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment, Source
from hearthside.domain.messages import Message, Scope
from hearthside.ui.chat.draft_controller import DraftController
from hearthside.ui.chat.reply_starter import ReplyStarter
from hearthside.ui.chat.side_panel import SidePanel
from hearthside.ui.common.exporting import Exporter
from hearthside.ui.common.notices import Action
from hearthside.ui.common.widgets import literal
from hearthside.ui.inspector.controller import Inspector
from hearthside.ui.models.active_model import ActiveModel
from hearthside.ui.tasks.rewrite_actions import RewriteActions
from hearthside.ui.tasks.rows_viewer import RowsViewer
from hearthside.ui.tasks.summary_actions import READ_THROUGH


@dataclass(frozen=True)
class ChatActions:
    """Implements `MessageActions` for the chat that is on show."""

    sessions: ChatSessions
    starter: ReplyStarter
    draft: DraftController
    model: ActiveModel
    exporter: Exporter
    documents: DocumentCache
    inspector: Inspector
    rewrites: RewriteActions
    side: SidePanel
    rows: RowsViewer
    open_settings: Callable[[], object]
    add_from_folder: Callable[[Attachment, str], object]

    def edit(self, message: Message) -> None:
        self.draft.edit(message)

    def show_version(self, message_id: str) -> None:
        self.draft.show_version(message_id)

    def try_again(self, reply: Message) -> None:
        self.starter.start(lambda session, options: session.try_again(reply, options))

    def ask_again(self, reply: Message, scope: Scope) -> None:
        self.starter.start(lambda session, options: session.ask_again(reply, scope, options))

    def read_everything(self, reply: Message) -> None:
        if reply.basis and reply.basis.fits:
            self.ask_again(reply, "whole")
        else:
            task = replace(READ_THROUGH, files=reply.basis.files if reply.basis else ())
            self.starter.start(
                lambda session, options: session.ask_again(reply, "whole", options, task)
            )

    def do_deferred(self, reply: Message) -> None:
        assert reply.basis
        self.add_from_folder(reply.basis.files[0], reply.basis.deferred_request)

    def suggest(self, step: Suggestion) -> None:
        if step.is_unfinished:
            self.draft.begin_with(step.message)
        else:
            self.starter.send(ChatRequest(step.message))

    def try_last_again(self) -> None:
        path = self.sessions.shown.conversation.path()
        if path and not task_of(path[-1]):
            self.try_again(path[-1])

    def resume(self, reply: Message) -> None:
        self.starter.start(lambda session, options: session.resume(reply, options))

    def stop_writing(self, reply: Message) -> None:
        self.sessions.shown.stop(reply.id)

    def restart_task(self, reply: Message, task: Task) -> None:
        self.starter.start(lambda session, options: session.restart_task(reply, task, options))

    def update_task(self, reply: Message, task: Task) -> None:
        self.sessions.shown.update_task(reply, task)

    def save_reply(self, reply: Message, is_tracked: bool = True) -> None:
        def find(then: Callable[[Conversation | None], object]) -> None:
            live = self.sessions.live(reply.chat_id)
            then(live.conversation if live else None)

        title = self.sessions.shown.conversation.chat.title
        self.exporter.offer_reply(reply, title, find, self.documents, is_tracked)

    def print_reply(self, reply: Message) -> None:
        self.exporter.print_reply(reply, self.sessions.shown.conversation.chat.title)

    def print_last_reply(self) -> None:
        path = self.sessions.shown.conversation.path()
        if replies := [each for each in path if each.role == "assistant" and each.text]:
            self.print_reply(replies[-1])

    def show_rows(self, reply: Message) -> None:
        self.rows.show(self.sessions.shown.conversation.path_to(reply.id))

    def inspect(self, reply: Message) -> None:
        self.inspector.show_reply(reply)

    def open_document(self, document_id: str, cited: Sequence[Source] = ()) -> None:
        self.side.open_document(document_id, cited)

    def open_file_menu(self, attachment: Attachment, button: QWidget) -> None:
        menu = QMenu(button.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, action in self.rewrites.actions(attachment):
            menu.addAction(literal(name), action)
        menu.addSeparator()
        menu.addAction(tr("See as tokens"), lambda: self.inspector.show_document(attachment))
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def remedies(self, error: Exception) -> list[Action]:
        if isinstance(error, TooLargeError):
            return [(tr("Open settings"), self.open_settings)]
        return self.model.remedies(error)
