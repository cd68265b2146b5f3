"""Opens the “Look inside” dialog for a reply, the draft or a document, and fetches the tokens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from hearthside.app.application import Application
from hearthside.chat.tasks.task import task_of
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message, Token
from hearthside.runtime.events import Event, Failed, Tokenized
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.notices import Notices, explain
from hearthside.ui.models.active_model import ActiveModel

if TYPE_CHECKING:
    from hearthside.ui.inspector.dialog import InspectorDialog

# Separates a task's output for one prompt from the next. It is not one of the model's tokens.
_BREAK = Token("\n", -1)
_AS_WRITTEN = tr(
    "This is all that the model wrote, before Hearthside checked it and put it together."
)
_NO_ODDS = tr(
    "No odds were kept for this reply, so it is shown as the chosen model would split it."
)


class Inspector(QObject):
    """Opens the “Look inside” dialog over the window of `message_box`, and in its font."""

    def __init__(
        self,
        application: Application,
        bridge: Bridge,
        model: ActiveModel,
        notices: Notices,
        message_box: QWidget,
    ) -> None:
        super().__init__(message_box)
        self._application = application
        self._bridge = bridge
        self._model = model
        self._notices = notices
        self._message_box = message_box

    def show_reply(self, reply: Message) -> None:
        dialog = self._open(tr("Inside this reply"), reply)

        def show(runs: Sequence[Sequence[Token]]) -> None:
            if not runs:
                self._tokenize(reply.text, dialog, _NO_ODDS)
            elif isValid(dialog):
                gap, remark = ([_BREAK], _AS_WRITTEN) if task_of(reply) else ([], "")
                tokens = [token for run in runs for token in (*gap, *run)][len(gap) :]
                dialog.show_tokens(tokens, remark)

        self._bridge.when_done(self._application.chats.written_tokens(reply), show)

    def show_draft(self) -> None:
        if text := self._application.sessions.shown.draft.text:
            self._tokenize(text, self._open(tr("Your draft as tokens")))
        else:
            self._notices.inform("draft", tr("Type a message first, to see its tokens."))

    def show_document(self, attachment: Attachment) -> None:
        from hearthside.documents.analysis.full_text import whole_text

        dialog = self._open(tr("{name} as tokens", name=attachment.name))
        self._bridge.in_background(
            lambda: whole_text(self._application.documents.document(attachment.id)),
            lambda text: self._tokenize(text, dialog),
        )

    def _open(self, title: str, reply: Message | None = None) -> "InspectorDialog":
        from hearthside.ui.inspector.dialog import InspectorDialog

        dialog = InspectorDialog(self._message_box, title, self._message_box.font(), reply)
        dialog.open()
        return dialog

    def _tokenize(self, text: str, dialog: "InspectorDialog", remark: str = "") -> None:
        def show(event: Event) -> None:
            if isinstance(event, Tokenized) and isValid(dialog):
                dialog.show_tokens(event.tokens, remark)
            elif isinstance(event, Failed) and isValid(dialog):
                dialog.show_tokens((), " ".join(explain(event.error)))

        if options := self._model.options:
            self._application.tokenize(text, options.model, self._bridge.listener(show))
        elif isValid(dialog):
            dialog.show_tokens((), tr("Tokens depend on the model, and there is none yet."))
