"""Takes dropped, pasted and chosen files into the draft, and shows how reading them goes."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from hearthside.attachments.input_files import InputFile
from hearthside.chat.session.chat_sessions import ChatSessions
from hearthside.chat.session.events import (
    ImportFailed,
    PasswordNeeded,
    SessionEvent,
    SpeechModelNeeded,
)
from hearthside.chat.session.session import ChatSession
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.ui.chat.composer import Composer
from hearthside.ui.chat.reply_starter import ReplyStarter
from hearthside.ui.common.dialogs import ask_password, choose_files, confirm
from hearthside.ui.common.notices import Notices
from hearthside.ui.documents.mime_files import NOTHING_HANDED_OVER
from hearthside.ui.tasks.summary_actions import SUMMARIZE_FILES


class AttachmentController(QObject):
    """Adds files to the draft of the chat on show, and asks for what any of them needs."""

    def __init__(
        self, sessions: ChatSessions, composer: Composer, starter: ReplyStarter, notices: Notices
    ) -> None:
        super().__init__(composer)
        self._sessions = sessions
        self._composer = composer
        self._starter = starter
        self._notices = notices
        composer.box.files_pasted.connect(self.take)
        composer.files_requested.connect(self.choose)
        composer.file_removed.connect(lambda file: sessions.shown.imports.remove(file.id))
        composer.file_resumed.connect(self._resume)
        composer.reading_cancelled.connect(lambda: sessions.shown.imports.cancel())
        sessions.subscribe(self._on_event)

    @property
    def will_summarize(self) -> bool:
        """Whether a drop would start a summary, as it does in an empty chat."""
        session = self._sessions.shown
        return not (session.conversation.path() or session.draft.text.strip())

    def take(self, files: Sequence[InputFile]) -> None:
        """Adds dropped or pasted files. In an empty chat, it also starts their summary."""
        if files:
            self._notices.dismiss("draft")
            self._add(files, self.will_summarize)
            self._composer.setFocus()
        else:
            self._notices.alert("draft", NOTHING_HANDED_OVER)

    def choose(self, summarize: bool = False) -> None:
        def add(paths: list[Path]) -> None:
            self._add(list(map(InputFile.from_path, paths)), summarize)

        choose_files(self._composer, tr("Add documents"), add, several=True)

    def clear_failures(self) -> None:
        """Removes the files that could not be read, and any notice of them."""
        self._notices.dismiss("draft")
        self._sessions.shown.imports.remove_unreadable()

    def present(self) -> None:
        session = self._sessions.shown
        imports = session.imports
        # One that is being transcribed has the card that shows how that goes.
        at_rest = [e for e in session.draft.attachments if not imports.is_transcribing(e.id)]
        self._composer.show_files(tuple(at_rest), imports.progress)
        if not session.imports.is_active:
            self._notices.dismiss("files")

    def _add(self, files: Sequence[InputFile], summarize: bool) -> None:
        self._sessions.shown.imports.add(files, self._summary if summarize else None)

    def _resume(self, recording: Attachment) -> None:
        self._sessions.shown.imports.resume(
            recording, self._summary if self.will_summarize else None
        )

    @property
    def _summary(self) -> Callable[[], object]:
        """The summary is a request of its own, so text typed while the files are read stays."""
        return partial(self._starter.send, SUMMARIZE_FILES, self._sessions.shown)

    def _on_event(self, session: ChatSession, event: SessionEvent) -> None:
        if isinstance(event, ImportFailed):
            self._notices.alert("draft", event.error)
        elif isinstance(event, PasswordNeeded):
            imports = session.imports
            ask_password(self._composer, event.reason, imports.unlock, imports.skip_waiting)
        elif isinstance(event, SpeechModelNeeded):
            confirm(
                self._composer,
                tr("Get the speech model?"),
                f"{event.offer}\n\n{tr('The recording is not sent anywhere.')}",
                tr("Download and transcribe"),
                session.imports.download_speech_model,
                session.imports.skip_waiting,
            )
