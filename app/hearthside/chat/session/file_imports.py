"""Reads files into a chat's draft, and asks for any password or speech model that they need."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from hearthside.attachments.document_cache import attachments_in
from hearthside.attachments.events import FileOpened, FileRead, TakenUp, Transcribed
from hearthside.attachments.input_files import InputFile, Unfinished
from hearthside.chat.requests import split_request
from hearthside.chat.session.draft import DraftEditor
from hearthside.chat.session.events import (
    ImportFailed,
    ImportsChanged,
    Notify,
    PasswordNeeded,
    SpeechModelNeeded,
    TranscriptCorrected,
)
from hearthside.chat.session.services import SessionServices
from hearthside.common.errors import PasswordError
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment, StoredDocument
from hearthside.runtime.events import Event, Failed, FinalEvent
from hearthside.runtime.jobs import Job


class FileImports:
    def __init__(
        self, conversation: Conversation, services: SessionServices, notify: Notify
    ) -> None:
        self._conversation = conversation
        self._services = services
        self._notify = notify
        self._jobs: dict[int, Job] = {}
        # Those that need a password or a speech model.
        self._waiting: list[FileRead] = []
        self._resumed: set[str] = set()
        self._taken_up: dict[int, str] = {}
        self._then: Callable[[], object] | None = None
        # The file that is being read.
        self.progress: FileOpened | None = None
        # Each job's growing transcript. It is in the draft already, so that none of it is lost.
        self._growing: dict[int, Transcribed] = {}

    @property
    def is_active(self) -> bool:
        """Whether files are being read, or wait for the user."""
        return bool(self._jobs or self._waiting)

    @property
    def growing(self) -> list[StoredDocument]:
        """The transcripts that are being made."""
        return [each.document for each in self._growing.values()]

    def is_transcribing(self, attachment_id: str) -> bool:
        return attachment_id in self._resumed | {each.id for each in self.growing}

    def add(self, files: Sequence[InputFile], then: Callable[[], object] | None = None) -> None:
        """Starts reading files. See `when_done` for `then`."""
        conversation, services = self._conversation, self._services
        taken = (*attachments_in(conversation.path()), *conversation.chat.draft.attachments)
        # A stopped recording in the draft gives way to the one that goes on from it.
        stopped = [each for each in conversation.chat.draft.attachments if each.is_unfinished]
        names = [each.name for each in taken if each not in stopped]
        job = services.importer.read(files, names, services.listener(self._on_event))
        self._jobs[job.id] = job
        self._then = then or self._then
        self.progress = FileOpened(job.id, files[0].name, 1, len(files))
        self._notify(ImportsChanged())

    def resume(self, attachment: Attachment, then: Callable[[], object] | None = None) -> None:
        """Goes on with a recording in the draft."""
        if not self.is_transcribing(attachment.id):
            self._resumed.add(attachment.id)
            self.add([InputFile(attachment.name, Unfinished(attachment.id))], then)

    def correct(self, transcript: StoredDocument) -> None:
        """Stores a transcript that the user has changed. Later questions are put to that."""
        from hearthside.documents.analysis.description import transcript_attachment
        from hearthside.documents.speech.transcript import as_document

        assert transcript.recording
        conversation, chats = self._conversation, self._services.chats
        document = as_document(transcript.name, transcript.parts, transcript.recording)
        card = transcript_attachment(document, transcript)

        def renewed(attachments: Sequence[Attachment]) -> tuple[Attachment, ...]:
            return tuple(card if each.id == card.id else each for each in attachments)

        senders = [m for m in conversation.path() if renewed(m.attachments) != m.attachments]
        draft = conversation.chat.draft
        known = (*attachments_in(conversation.path()), *draft.attachments)
        if card.id not in {each.id for each in known}:
            return  # It has been removed, and must not be stored again.
        chats.change(
            conversation,
            [replace(each, attachments=renewed(each.attachments)) for each in senders],
            documents=[replace(transcript, original=None)],
            draft=replace(draft, attachments=renewed(draft.attachments)),
        )
        self._services.jobs.reread(card.id)
        self._notify(ImportsChanged())
        self._notify(TranscriptCorrected())

    def add_text_of(self, draft: DraftEditor) -> Attachment | None:
        """Moves a draft's text into a document. A request on its first line stays in the box."""
        request, text = split_request(draft.text, self._services.kinds)
        return draft.attach_text(text, request)

    def add_paste(
        self, draft: DraftEditor, before: str, paste: str, after: str
    ) -> Attachment | None:
        """Makes a document of a paste between two parts of the draft's text.

        What was typed stays, unless it is more text under a request such as “Proofread this:”.
        """
        request, text = split_request(before + paste + after, self._services.kinds)
        if request and before.startswith(f"{request}\n"):
            return draft.attach_text(text, request)
        return draft.attach_text(paste, before + after)

    def when_done(self, then: Callable[[], object]) -> None:
        """Sets the one thing to do once all the files are in, if any of them has text."""
        self._then = then

    def remove(self, attachment_id: str) -> None:
        self._services.jobs.indexer.stop(attachment_id)
        self._services.chats.detach(self._conversation, attachment_id)
        self._notify(ImportsChanged())

    def remove_unreadable(self) -> None:
        """Removes the draft's files that have no text, but for those that wait for the user."""
        waiting = {each.attachment.id for each in self._waiting}
        for attachment in self._conversation.chat.draft.attachments:
            if not attachment.has_text and attachment.id not in waiting:
                self.remove(attachment.id)

    def cancel(self) -> None:
        """Stops reading. The files that are already in the draft stay there."""
        for job in self._jobs.values():
            job.cancel()
        self._jobs, self._waiting, self._growing = {}, [], {}
        self._resumed.clear()
        self._then = self.progress = None
        self._notify(ImportsChanged())

    def unlock(self, password: str) -> None:
        """Tries a password on all the locked files, since files that come together share one."""
        self._retry(password=password)

    def download_speech_model(self) -> None:
        self._retry(may_download=True)

    def skip_waiting(self) -> None:
        """Leaves unread the files that were asked about."""
        self._take_asked()
        self._finish()

    def _take_asked(self) -> list[FileRead]:
        """Takes the files that wait for the same thing as the first."""
        asked = [each for each in self._waiting if type(each.error) is type(self._waiting[0].error)]
        self._waiting = [each for each in self._waiting if each not in asked]
        return asked

    def _retry(self, **answer: Any) -> None:
        asked = self._take_asked()
        for each in asked:
            self._services.chats.detach(self._conversation, each.attachment.id)
        if files := [replace(each.retry, **answer) for each in asked if each.retry]:
            self.add(files)

    def _on_event(self, event: Event) -> None:
        if event.job_id not in self._jobs:
            return  # It has been cancelled.
        services = self._services
        if isinstance(event, FileOpened):
            self.progress = event
        elif isinstance(event, TakenUp):
            self._taken_up[event.job_id] = event.attachment_id
        elif isinstance(event, Transcribed):
            self._growing[event.job_id] = event
            services.chats.attach(self._conversation, event.attachment, event.document)
            if stopped := self._taken_up.pop(event.job_id, None):
                services.chats.detach(self._conversation, stopped)
            services.jobs.reread(event.attachment.id)
        elif isinstance(event, FileRead):
            self._growing.pop(event.job_id, None)
            self._taken_up.pop(event.job_id, None)
            services.chats.attach(self._conversation, event.attachment, event.document)
            if event.attachment.is_recording:
                services.jobs.reread(event.attachment.id)
            services.jobs.indexer.start([event.attachment])
            if event.retry:
                self._waiting.append(event)
        elif isinstance(event, Failed):
            self._then = None
            self._notify(ImportFailed(event.error))
        if isinstance(event, FinalEvent):
            del self._jobs[event.job_id]
            self._growing.pop(event.job_id, None)
            self._finish()
        else:
            self._notify(ImportsChanged())

    def _finish(self) -> None:
        if self._jobs:
            return
        self.progress = None
        self._resumed.clear()
        self._notify(ImportsChanged())
        if self._waiting:
            error = self._waiting[0].error
            assert error
            needed = PasswordNeeded if isinstance(error, PasswordError) else SpeechModelNeeded
            self._notify(needed(error.happened))
            return
        then, self._then = self._then, None
        if then and any(each.has_text for each in self._conversation.chat.draft.attachments):
            then()
