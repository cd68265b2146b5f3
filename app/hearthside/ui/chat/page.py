"""The open chat: what the user does in it, and what the worker says about it."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from hearthside.app.application import Application
from hearthside.chat.events import DecodeProgress, Finished, Notice, TaskProgress
from hearthside.chat.rendering import spoken
from hearthside.common.errors import ModelError, TooLargeError, UserError
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment, Source
from hearthside.domain.ids import is_private
from hearthside.domain.messages import Draft, Message, Summary
from hearthside.runtime import office_server
from hearthside.runtime.events import Event, Failed
from hearthside.runtime.options import RunOptions
from hearthside.ui.chat.attachments import Attacher
from hearthside.ui.chat.composer import Composer
from hearthside.ui.chat.file_sender import FileSender
from hearthside.ui.chat.side_panel import SidePanel
from hearthside.ui.chat.welcome import Welcome
from hearthside.ui.common import dialogs
from hearthside.ui.common.accessibility import announce
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.exporting import Exporter
from hearthside.ui.common.notices import Action, Notices, explain
from hearthside.ui.common.widgets import (
    COLUMN_WIDTH,
    Button,
    ElidedLabel,
    centred,
    column,
    frame,
    label,
    row,
)
from hearthside.ui.inspector.controller import Inspector
from hearthside.ui.meters.controller import MeterController
from hearthside.ui.meters.panel import MeterPanel
from hearthside.ui.models.active_model import ActiveModel
from hearthside.ui.tasks.rewrite_actions import RewriteActions
from hearthside.ui.transcript.message_state import MessageState
from hearthside.ui.transcript.view import Transcript

_SAVE_DRAFT_MS = 300
_PRIVATE = tr("Private chat: it is never saved, and is gone when you close Hearthside.")
_NO_MODEL = UserError(
    tr("There is no model to answer yet."), tr("Get one, and your message will be here.")
)


class ChatPage(QWidget):
    # A chat's title or date has changed.
    listing_changed = Signal()
    reply_ended = Signal()
    open_requested = Signal(str)
    sidebar_toggled = Signal()
    settings_requested = Signal()
    # With the host that text is being sent to, or nothing.
    server_changed = Signal(str)

    def __init__(self, application: Application, bridge: Bridge, font: QFont) -> None:
        super().__init__()
        self._application, self.bridge = application, bridge
        self.conversation = application.chats.new()
        # Why a reply failed, by its id. Not stored: after a restart it may well work.
        self._errors: dict[str, Exception] = {}
        self._edit_of: str | None = None

        self.meters, self.notices = MeterPanel(), Notices()
        self.model = ActiveModel(application, self.meters, self.notices)
        self.transcript, self.composer = Transcript(self, font), Composer(font)
        self.meter_controller = MeterController(
            application, self.meters, self.model, self._counted_draft
        )
        self.attacher = Attacher(application, self.composer, lambda: self.conversation)
        self.files = FileSender(application, self)
        self.exporter = Exporter(self, bridge, self.notices)
        self.side = SidePanel(self.meters, application.viewer, bridge)
        self.welcome, self._title = Welcome(), ElidedLabel("strong")
        self.text_jobs, self.inspector = (
            RewriteActions(application, self),
            Inspector(application, self),
        )
        self._instructions = Button("", self.edit_instructions, look="quiet")
        self._away = label(look="away", wrap=True)
        self._private = label(_PRIVATE, "private", wrap=True)
        self._draft_timer = QTimer(self, singleShot=True, interval=_SAVE_DRAFT_MS)
        self._lay_out()

        box = self.composer.box
        box.submitted.connect(self.send)
        box.textChanged.connect(self._on_typing)
        box.edit_last_requested.connect(self._edit_last)
        box.page_requested.connect(self._turn_page)
        self.composer.stop_requested.connect(self.stop)
        self.composer.edit_cancelled.connect(self.cancel_edit)
        self.welcome.suggested.connect(self._suggest)
        self._draft_timer.timeout.connect(self.save_draft)
        self.meter_controller.memory_moved.connect(self._show_messages)
        self.composer.file_opened.connect(lambda attachment: self.open_document(attachment.id))
        self.welcome.summary_requested.connect(self.files.choose_for_summary)
        self.meters.gauge.tokens_requested.connect(self.inspector.show_draft)
        self.model.changed.connect(self._show_where_text_goes)
        self._show_where_text_goes()

    @property
    def is_busy(self) -> bool:
        return self._application.replies.job_for(self.conversation.id) is not None

    def live_conversation(self, chat_id: str) -> Conversation | None:
        """A chat with work under way, which is ahead of its copy in the store."""
        replies = self._application.replies
        return replies.live_conversation(chat_id) or self.attacher.live_conversation(chat_id)

    def show_conversation(self, conversation: Conversation) -> None:
        self.save_draft()
        if conversation.id != self.conversation.id:
            self.side.close_document()
        self.conversation = conversation
        for topic in ("draft", "reply"):
            self.notices.dismiss(topic)
        self._load_draft()
        self.meter_controller.watch(conversation)
        self.transcript.following = True
        self._show_messages()

    def save_draft(self) -> None:
        self._draft_timer.stop()
        text, draft = self.composer.box.text(), self.conversation.chat.draft
        draft = Draft(draft.text, self._edit_of, text) if self._edit_of else Draft(text)
        self._application.chats.set_draft(self.conversation, draft)

    def send(self) -> None:
        text, files = self.composer.box.text(), self.conversation.chat.draft.attachments
        if self.attacher.is_reading:
            self.files.send_when_read()
        elif not text.strip() and not any(each.has_text for each in files):
            self.notices.inform("draft", tr("Type a message first, then send it."))
        elif self.is_busy:
            stop: Action = (tr("Stop the reply"), self.stop)
            self.notices.inform(
                "draft", tr("You can send this once the reply has finished."), [stop]
            )
        elif refusal := self.meter_controller.refusal_of(text):
            self._refuse(refusal)
        elif self.ask(lambda c, o: self._application.replies.send(c, text, o, self._edit_of)):
            self._load_draft()

    def open_document(self, document_id: str, cited: Sequence[Source] = ()) -> None:
        self.side.open_document(document_id, cited)

    def summarize_again(self, reply: Message, wanted: Summary) -> None:
        self.ask(lambda c, o: self._application.replies.summarize_again(c, reply, wanted, o))

    def save_reply(self, reply: Message) -> None:
        self.exporter.offer_reply(reply, self.conversation.chat.title)

    def reject_changes(self, reply: Message, rejected: Iterable[int]) -> None:
        self._application.replies.reject_changes(self.conversation, reply, rejected)
        self._show_messages()

    def inspect(self, reply: Message) -> None:
        self.inspector.show_reply(reply)

    def open_file_menu(self, attachment: Attachment, button: QWidget) -> None:
        self.text_jobs.open_menu(attachment, button)

    def stop_writing(self, reply: Message) -> None:
        if job := self._application.replies.writing(self.conversation.id).get(reply.id):
            job.cancel()

    def stop(self) -> None:
        self._application.replies.stop(self.conversation.id)

    def escape(self) -> None:
        if self.side.shows_document:
            self.side.close_document()
        elif self._edit_of and not self.is_busy:
            self.cancel_edit()
        else:
            self.stop()

    def try_again(self, reply: Message) -> None:
        self.ask(lambda chat, options: self._application.replies.try_again(chat, reply, options))

    def try_last_again(self) -> None:
        if (path := self.conversation.path()) and not path[-1].is_long_job:
            self.try_again(path[-1])

    def resume(self, reply: Message) -> None:
        self.ask(lambda chat, options: self._application.replies.resume(chat, reply, options))

    def edit(self, message: Message) -> None:
        if message.id != self._edit_of:
            self.cancel_edit()
            self.save_draft()
            self._set_draft(Draft(self.conversation.chat.draft.text, message.id, message.text))
        self.composer.setFocus()

    def cancel_edit(self) -> None:
        original, text = self.conversation.get(self._edit_of), self.composer.box.text()
        if not self._edit_of:
            return
        self._set_draft(Draft(self.conversation.chat.draft.text))
        if original and text != original.text:
            undo: Action = (tr("Undo"), lambda: self._resume_edit(original, text))
            self.notices.inform("reply", tr("Your edit was discarded."), [undo])

    def show_version(self, message_id: str) -> None:
        self._application.chats.show_version(self.conversation, message_id)
        if self.conversation.get(self._edit_of) not in self.conversation.path():
            self.cancel_edit()
        self.meter_controller.watch(self.conversation)
        self._show_messages()

    def remedies(self, error: Exception) -> list[Action]:
        if isinstance(error, TooLargeError):
            return [(tr("Open settings"), self.settings_requested.emit)]
        return self.model.remedies(error)

    def edit_instructions(self) -> None:
        text = self.conversation.chat.instructions
        if self._application.policy.lock_instructions:
            dialogs.show_locked_instructions(self, text)
        else:
            dialogs.edit_instructions(self, text, self.set_instructions)

    def set_instructions(self, text: str) -> None:
        self._application.chats.set_instructions(self.conversation, text)
        self.show_heading()
        self.meter_controller.recount()

    def on_event(self, event: Event) -> None:
        if isinstance(event, Failed):
            # A refused message goes back into the draft, beside whatever has been typed since.
            self.save_draft()
        self.attacher.on_event(event)
        self.inspector.on_event(event)
        changed = self._application.replies.absorb(event)
        self.model.on_event(event)
        self.meter_controller.on_event(event, changed)
        if changed is None:
            return
        if isinstance(event, Failed) and event.message:
            self._on_failure(changed, event.message, event.error)
        if isinstance(event, Finished | Failed):
            self.reply_ended.emit()
            self._show_where_text_goes()
        if changed is not self.conversation:
            return
        if isinstance(event, Finished | Failed):
            self._show_messages()
            if isinstance(event, Finished):
                self._on_finished(event.message)
        elif isinstance(event, Notice):
            self.notices.inform("reply", event.text)
        elif isinstance(event, TaskProgress):
            self.transcript.update_live(event.message, progress=event)
        elif self.is_busy:
            last = self.transcript.entries[-1].message
            message = event.message if isinstance(event, DecodeProgress) else last
            self.transcript.update_live(message, status=self.meter_controller.wait)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.side.fit(self.width())

    def _on_finished(self, reply: Message) -> None:
        announce(self.transcript, spoken(reply))
        if not reply.is_long_job:
            self.notices.dismiss("draft")
        elif (
            self.transcript.following
            and reply.id == self.conversation.chat.leaf_id
            and reply.finish == "stop"
        ):
            self.transcript.show_last_question()

    def _on_failure(self, conversation: Conversation, reply: Message, error: Exception) -> None:
        if conversation.get(reply.id):
            self._errors[reply.id] = error
            announce(self.transcript, " ".join(explain(error)))
            if isinstance(error, ModelError) and conversation is self.conversation:
                self.notices.dismiss("model")  # The reply's own card says the same.
            return
        if conversation is self.conversation:
            self._load_draft()
            self._refuse(error)
        else:
            text = tr(
                "Your message in “{title}” was too long to send.", title=conversation.chat.title
            )
            show: Action = (tr("Open that chat"), lambda: self.open_requested.emit(conversation.id))
            self.notices.inform("reply", text, [show])

    def ask(self, start: Callable[[Conversation, RunOptions], object]) -> bool:
        options = self.model.options
        if options is None:
            get: Action = (tr("Get a model"), self.model.library_requested.emit)
            self.notices.alert("draft", self._application.models.problem or _NO_MODEL, [get])
        if options is None or self.is_busy:
            return False
        self.save_draft()
        start(self.conversation, options)
        self._errors.pop(self.conversation.chat.leaf_id or "", None)
        for topic in ("draft", "reply"):
            self.notices.dismiss(topic)
        self.attacher.present()
        self.meter_controller.reply_started()
        self.transcript.following = True
        self._show_messages()
        self.listing_changed.emit()
        return True

    def _refuse(self, error: Exception) -> None:
        as_document: Action = (tr("Add it as a document"), self.files.attach_draft)
        self.notices.alert("draft", error, [as_document, *self.remedies(error)])

    def _resume_edit(self, message: Message, text: str) -> None:
        self.notices.dismiss("reply")
        if message not in self.conversation.path():
            self.show_version(message.id)
        self.edit(message)
        self.composer.box.set_text(text)

    def _set_draft(self, draft: Draft) -> None:
        self._application.chats.set_draft(self.conversation, draft)
        self._load_draft()

    def _load_draft(self) -> None:
        draft = self.conversation.chat.draft
        self._edit_of = draft.edit_of
        self.composer.set_editing(bool(draft.edit_of))
        self.composer.box.set_text(draft.edit_text if draft.edit_of else draft.text)
        self.attacher.present()

    def _on_typing(self) -> None:
        # Not restarted at each key, or steady typing would never be saved.
        if not self._draft_timer.isActive():
            self._draft_timer.start()
        self.notices.dismiss("draft")
        self.meter_controller.recount()

    def _counted_draft(self) -> tuple[str, str | None]:
        return self.composer.box.text(), self._edit_of

    def _edit_last(self) -> None:
        questions = [message for message in self.conversation.path() if message.role == "user"]
        if questions and not self.is_busy:
            self.edit(questions[-1])

    def _turn_page(self, direction: int) -> None:
        bar = self.transcript.verticalScrollBar()
        bar.setValue(bar.value() + direction * bar.pageStep())

    def _suggest(self, opening: str) -> None:
        self.composer.box.set_text(opening + self.composer.box.text())
        self.composer.setFocus()

    def _show_messages(self) -> None:
        path, busy = self.conversation.path(), self.is_busy
        live = self._application.replies.writing(self.conversation.id)
        self._pages.setCurrentWidget(self.transcript if path else self.welcome)
        self.transcript.set_entries(
            [
                MessageState(
                    message,
                    tuple(self.conversation.versions(message)),
                    is_last=message is path[-1],
                    starts_memory=message.id == self.meter_controller.memory_from,
                    busy=busy,
                    status=self.meter_controller.wait if busy and message is path[-1] else "",
                    is_live=message.id in live,
                    progress=self.meter_controller.long_jobs.get(message.id),
                    error=self._errors.get(message.id),
                )
                for message in path
            ]
        )
        self.composer.set_busy(busy)
        self.show_heading()

    def _show_where_text_goes(self) -> None:
        """Also for work that was begun before another model was chosen."""
        chosen = self.model.model.server if self.model.model else None
        server = chosen or next(iter(self._application.replies.servers_in_use()), None)
        self._away.setText(office_server.warning(server) if server else "")
        self._away.setVisible(server is not None)
        self.welcome.set_private(server is None)
        self.meters.gauge.is_estimated = chosen is not None
        self.sends_away = server is not None
        self.server_changed.emit(server.host if server else "")

    def show_heading(self) -> None:
        chat = self.conversation.chat
        self._title.setText(chat.title or tr("New chat"))
        self._private.setVisible(is_private(chat.id))
        text = tr("Instructions: on") if chat.instructions else tr("Instructions")
        icon = "lock" if self._application.policy.lock_instructions else "instructions"
        self._instructions.present(text, icon, tr("Instructions for this chat (Ctrl+I)"))

    def _lay_out(self) -> None:
        toggle = Button(
            "",
            self.sidebar_toggled.emit,
            icon="sidebar",
            look="quiet",
            name=tr("Chat list (Ctrl+B)"),
        )
        heading = row(toggle, self._title, self._instructions, margins=(12, 14, 6, 12))
        heading.setStretch(1, 1)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.transcript)
        caution = ElidedLabel("small")
        caution.setText(tr("Models make mistakes. Check anything that matters."))
        caution.setAlignment(Qt.AlignmentFlag.AlignCenter)
        foot = centred(
            column(self.notices, self._private, self._away, self.composer, caution),
            COLUMN_WIDTH + 16,
        )
        foot.setContentsMargins(16, 6, 16, 8)
        middle = column(heading, self._pages, foot, spacing=0)
        middle.setStretch(1, 1)
        self.setLayout(row(self.side.beside(frame("", middle))))
