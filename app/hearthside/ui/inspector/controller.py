"""Looking inside a reply, the draft or a document: fetching their tokens for the dialog."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from shiboken6 import isValid

from hearthside.app.application import Application
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message, Token
from hearthside.runtime.events import Event, Failed, Tokenized
from hearthside.runtime.jobs import ModelJob
from hearthside.ui.common.notices import explain

if TYPE_CHECKING:
    from hearthside.ui.chat.page import ChatPage
    from hearthside.ui.inspector.dialog import InspectorDialog

# Between what was written for one prompt and for the next. It is no token of the model's.
_BREAK = Token("\n", -1)
_AS_WRITTEN = tr(
    "This is all that the model wrote, before Hearthside checked it and put it together."
)
_NO_ODDS = tr(
    "No odds were kept for this reply, so it is shown as the chosen model would split it."
)


class Inspector(QObject):
    def __init__(self, application: Application, page: "ChatPage") -> None:
        super().__init__(page)
        self._application, self._page = application, page
        self._splitting: tuple[ModelJob, InspectorDialog, str] | None = None

    def show_reply(self, reply: Message) -> None:
        dialog = self._open(tr("Inside this reply"), reply)

        def show(runs: Sequence[Sequence[Token]]) -> None:
            if not runs:
                self._split(reply.text, dialog, _NO_ODDS)
            elif isValid(dialog):
                gap = [_BREAK] * reply.is_long_job
                tokens = [token for run in runs for token in (*gap, *run)][len(gap) :]
                dialog.show_tokens(tokens, _AS_WRITTEN * reply.is_long_job)

        self._page.bridge.when_done(self._application.chats.written_tokens(reply), show)

    def show_draft(self) -> None:
        if text := self._page.composer.box.text():
            self._split(text, self._open(tr("Your draft as tokens")))
        else:
            self._page.notices.inform("draft", tr("Type a message first, to see its tokens."))

    def show_document(self, attachment: Attachment) -> None:
        from hearthside.documents.analysis.full_text import whole_text

        dialog = self._open(tr("{name} as tokens", name=attachment.name))
        self._page.bridge.in_background(
            lambda: whole_text(self._application.documents.document(attachment.id)),
            lambda text: self._split(text, dialog),
        )

    def on_event(self, event: Event) -> None:
        if not (self._splitting and isinstance(event, Tokenized | Failed)):
            return
        job, dialog, remark = self._splitting
        if event.job_id == job.id and isValid(dialog):
            self._splitting = None
            if isinstance(event, Tokenized):
                dialog.show_tokens(event.tokens, remark)
            else:
                dialog.show_tokens((), " ".join(explain(event.error)))

    def _open(self, title: str, reply: Message | None = None) -> "InspectorDialog":
        from hearthside.ui.inspector.dialog import InspectorDialog

        dialog = InspectorDialog(self._page, title, self._page.composer.box.font(), reply)
        dialog.open()
        return dialog

    def _split(self, text: str, dialog: "InspectorDialog", remark: str = "") -> None:
        if options := self._page.model.options:
            self._splitting = (self._application.split(text, options.model), dialog, remark)
        elif isValid(dialog):
            dialog.show_tokens((), tr("Tokens depend on the model, and there is none yet."))
