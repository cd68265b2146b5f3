"""Reads files for a chat, on threads of its own and with no need of the model."""

import hashlib
import logging
import math
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from hearthside.attachments.document_cache import AnalyzedDocument, DocumentCache
from hearthside.attachments.events import FileOpened, FileRead, FilesDone
from hearthside.attachments.input_files import InputFile, Unfinished, gather
from hearthside.attachments.speech_models import SpeechModels
from hearthside.common.cancellation import cancel_scope
from hearthside.common.errors import (
    CancelledError,
    PasswordError,
    SpeechModelNeededError,
    UserError,
)
from hearthside.documents.document import Document
from hearthside.documents.recording_files import is_recording
from hearthside.documents.zip_files import ZIP_SIGNATURES
from hearthside.domain.documents import WHOLE_FILE, Attachment, Gap, StoredDocument
from hearthside.runtime.events import Failed, Listener
from hearthside.runtime.jobs import Job

if TYPE_CHECKING:
    from hearthside.documents.reader import DocumentReader

_REPORT_EVERY_S = 0.15

_log = logging.getLogger(__name__)


class Importer:
    def __init__(self, documents: DocumentCache, speech_models: SpeechModels) -> None:
        self._documents, self._speech_models = documents, speech_models
        # Several, so that an hour of scans and a long recording do not hold up a letter.
        self._threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="import")
        self._jobs: set[Job] = set()

    def read(
        self,
        given: Sequence[InputFile],
        taken_names: Iterable[str],
        listener: Listener,
        is_for_a_chat: bool = True,
    ) -> Job:
        """Starts a job that emits a `FileRead` for each file, readable or not, then `FilesDone`.

        A chat takes only so much text from one file.
        """
        job = Job(listener)
        self._jobs.add(job)
        self._threads.submit(self._run, job, given, list(taken_names), is_for_a_chat)
        return job

    def close(self) -> None:
        for job in list(self._jobs):
            job.cancel()
        self._threads.shutdown()

    def _run(
        self, job: Job, given: Sequence[InputFile], taken_names: list[str], is_limited: bool
    ) -> None:
        from hearthside.documents.analysis.text import MOST_CHARACTERS
        from hearthside.documents.reader import DocumentReader

        most_characters = MOST_CHARACTERS if is_limited else math.inf
        try:
            files = gather(given, taken_names)
            with DocumentReader() as reader, cancel_scope(job.cancelled.is_set):
                for number, file in enumerate(files, 1):
                    if job.cancelled.is_set():
                        break
                    job.emit(self._read(job, reader, file, number, len(files), most_characters))
        except CancelledError:
            pass
        except Exception as error:
            _log.error("Reading files failed", exc_info=error)
            job.emit(Failed(job.id, error))
        self._jobs.discard(job)
        job.emit(FilesDone(job.id))

    def _read(
        self,
        job: Job,
        reader: "DocumentReader",
        file: InputFile,
        number: int,
        count: int,
        most_characters: float,
    ) -> FileRead:
        from hearthside.documents.analysis.description import attachment_for
        from hearthside.documents.analysis.text import Text

        next_report = 0.0

        def report(place: str) -> None:
            nonlocal next_report
            if time.monotonic() >= next_report:
                next_report = time.monotonic() + _REPORT_EVERY_S
                job.emit(FileOpened(job.id, file.name, number, count, place))

        report("")
        try:
            data = file.contents()
            if not isinstance(data, bytes) or is_recording(file.name, data):
                return self._transcribe(
                    job, file, data, FileOpened(job.id, file.name, number, count)
                )
            document = reader.read(
                file.name,
                data,
                file.password,
                lambda part: report(part.place),
                job.cancelled.is_set,
                most_characters,
            )
        except UserError as error:
            gap = Gap(file.name, WHOLE_FILE, str(error))
            retry = file if isinstance(error, PasswordError | SpeechModelNeededError) else None
            attachment = Attachment(file.name, unread=(gap,), has_text=False)
            return FileRead(job.id, attachment, None, error, retry)
        text = Text(document)
        attachment = attachment_for(text)
        stored = _to_store(attachment.id, document, file, data)
        self._documents.remember(AnalyzedDocument(attachment, text), file.password)
        if stored.original and data.startswith(ZIP_SIGNATURES):
            self._documents.remember_office_file(stored)
        return FileRead(job.id, attachment, stored)

    def _transcribe(
        self, job: Job, file: InputFile, sound: Path | bytes | Unfinished, opened: FileOpened
    ) -> FileRead:
        from hearthside.attachments.transcription import Transcription
        from hearthside.documents.analysis.description import transcript_attachment
        from hearthside.documents.analysis.text import Text

        def report(status: str, fraction: float | None) -> None:
            job.emit(replace(opened, status=status, fraction=fraction))

        transcripts = self._documents.transcripts
        document, stored = Transcription(file, transcripts, self._speech_models, job, report).run(
            sound
        )
        attachment = transcript_attachment(document, stored)
        self._documents.remember(AnalyzedDocument(attachment, Text(document)))
        return FileRead(job.id, attachment, stored)


def _to_store(
    attachment_id: str, document: Document, file: InputFile, data: bytes
) -> StoredDocument:
    if not document.keeps_original:
        return StoredDocument(attachment_id, file.name, document.parts)
    # A path, where it can be read again, so that 500 files are not all in memory.
    original = file.source if isinstance(file.source, Path) and file.source.is_file() else data
    sha256 = hashlib.sha256(data).hexdigest()
    return StoredDocument(attachment_id, file.name, document.parts, original, sha256)
