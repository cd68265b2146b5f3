"""Joins the message box to the shown chat's draft: typing, sending, and editing a message."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from hearthside.chat.session.chat_sessions import ChatSessions
from hearthside.chat.session.session import ChatSession
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message
from hearthside.ui.chat.composer import Composer
from hearthside.ui.chat.long_text import LongTextController
from hearthside.ui.chat.reply_starter import ReplyStarter
from hearthside.ui.common.notices import Action, Notices
from hearthside.ui.common.timers import make_timer
from hearthside.ui.meters.controller import MeterController

_SAVE_MS = 300


class DraftController(QObject):
    """Keeps the message box and the draft of the chat on show in step, and sends the draft."""

    # The draft is too large to send. Carries the error.
    refused = Signal(object)

    def __init__(
        self,
        sessions: ChatSessions,
        composer: Composer,
        long_text: LongTextController,
        starter: ReplyStarter,
        meters: MeterController,
        notices: Notices,
    ) -> None:
        super().__init__(composer)
        self._sessions = sessions
        self._composer = composer
        self._long_text = long_text
        self._starter = starter
        self._meters = meters
        self._notices = notices
        self._is_filling = False
        # The document that was made of the message being edited, if the box could not hold that.
        self._copy_for_edit: set[Attachment] = set()
        self._save_timer = make_timer(self, _SAVE_MS, lambda: sessions.shown.draft.save())
        composer.box.textChanged.connect(self._on_typing)
        composer.box.submitted.connect(self.send)
        composer.box.edit_last_requested.connect(self._edit_last)
        composer.edit_cancelled.connect(self.cancel_edit)

    def present(self, is_another_chat: bool = False) -> None:
        """Shows the draft. A box that already holds it keeps its cursor and its undo history."""
        self._long_text.check_draft()
        draft = self._sessions.shown.draft
        box = self._composer.box
        self._composer.set_editing(bool(draft.edit_of))
        if is_another_chat or box.text() != draft.text:
            self._is_filling = True
            box.set_text(draft.text)
            self._is_filling = False
            self._notices.dismiss("draft")

    def send(self) -> None:
        session = self._sessions.shown
        draft = session.draft
        if self._composer.is_dictating:
            # What was said is not in the box yet, and is to be read before it is sent.
            self._composer.dictation_toggled.emit()
        elif session.imports.is_active:
            session.imports.when_done(partial(self._send_after_imports, session))
            self._notices.inform(
                "files", tr("This will be sent as soon as the files have been read.")
            )
        elif not draft.text.strip() and not any(each.has_text for each in draft.attachments):
            self._notices.inform("draft", tr("Type a message first, then send it."))
        elif session.is_busy:
            stop: Action = (tr("Stop the reply"), session.stop)
            self._notices.inform(
                "draft", tr("You can send this once the reply has finished."), [stop]
            )
        elif refusal := self._meters.refusal_of(draft.text):
            self.refused.emit(refusal)
        else:
            self._starter.send(draft.request())

    def send_prepared(self, has_input: bool) -> None:
        """Sends the task that a button has put in the draft, or asks for a text to do it on."""
        self._composer.setFocus()
        if has_input:
            self.send()
        else:
            self._notices.inform("draft", tr("Paste your text or drop a file, then press Enter."))

    def begin_with(self, opening: str) -> None:
        """Puts the opening words of a suggestion in front of the draft's text."""
        draft = self._sessions.shown.draft
        draft.set_text(opening + draft.text)
        self._composer.setFocus()

    def edit(self, message: Message) -> None:
        draft = self._sessions.shown.draft
        if message.id != draft.edit_of:
            self.cancel_edit()
            before = set(draft.attachments)
            draft.begin_edit(message, message.text)
            self._copy_for_edit = set(draft.attachments) - before
        self._composer.setFocus()

    def cancel_edit(self) -> None:
        session = self._sessions.shown
        if not session.draft.edit_of:
            return
        original = session.conversation.get(session.draft.edit_of)
        text = session.draft.text
        session.draft.cancel_edit()
        for copy in self._copy_for_edit:
            session.imports.remove(copy.id)
        if original and text != original.text:
            undo: Action = (tr("Undo"), partial(self._resume_edit, original, text))
            self._notices.inform("reply", tr("Your edit was discarded."), [undo])

    def show_version(self, message_id: str) -> None:
        """Shows another version of a message, and cancels an edit whose message that hides."""
        session = self._sessions.shown
        session.show_version(message_id)
        if session.conversation.get(session.draft.edit_of) not in session.conversation.path():
            self.cancel_edit()

    def _on_typing(self) -> None:
        if self._is_filling:
            return
        self._sessions.shown.draft.type(self._composer.box.text())
        # Restarting the timer at each key would mean that steady typing is never saved.
        if not self._save_timer.isActive():
            self._save_timer.start()
        self._notices.dismiss("draft")
        self._meters.recount()

    def _send_after_imports(self, session: ChatSession) -> None:
        if session is self._sessions.shown:
            self.send()
        elif not session.draft.edit_of:
            # The user has gone on to another chat while this one's files were read.
            self._starter.send(session.draft.request(), session)

    def _edit_last(self) -> None:
        session = self._sessions.shown
        questions = [message for message in session.conversation.path() if message.role == "user"]
        if questions and not session.is_busy:
            self.edit(questions[-1])

    def _resume_edit(self, message: Message, text: str) -> None:
        session = self._sessions.shown
        self._notices.dismiss("reply")
        if message not in session.conversation.path():
            self.show_version(message.id)
        self.edit(message)
        session.draft.set_text(text)
