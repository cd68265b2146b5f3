"""Transcribes one recording for a chat, going on from wherever any earlier try stopped."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from hearthside.attachments.events import GettingSpeechModel, TakenUp, Transcribed
from hearthside.attachments.input_files import InputFile, Unfinished
from hearthside.attachments.speech_models import SpeechModels
from hearthside.attachments.transcripts import Transcripts
from hearthside.common import formatting
from hearthside.common.cancellation import check_cancelled
from hearthside.common.clock import awake_time
from hearthside.common.errors import DocumentError, SpeechModelNeededError, file_errors
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.documents.analysis.description import transcript_attachment
from hearthside.documents.document import Document, Note, Unread
from hearthside.documents.recording_files import is_video
from hearthside.documents.speech.transcriber import Transcriber
from hearthside.documents.speech.transcript import as_document, clock, extend, utterance_of
from hearthside.domain.documents import StoredDocument
from hearthside.domain.ids import new_id
from hearthside.domain.locations import Region
from hearthside.domain.parts import Part
from hearthside.domain.recordings import Recording
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.progress import Progress, ProgressTracker
from hearthside.runtime.jobs import Job
from hearthside.storage.originals import LARGEST_BYTES

_HASHED_AT_ONCE = 2**20
# A file's stated length is often a little out, and a video may outlast its sound.
_LEEWAY_S, _VIDEO_LEEWAY_S, _LEEWAY_SHARE = 3, 30, 0.01
# The first guess counts for as much as this many seconds of measured talk.
_GUESS_WEIGHT_S = 60


class Transcription:
    def __init__(
        self,
        file: InputFile,
        transcripts: Transcripts,
        models: SpeechModels,
        job: Job,
        report: Callable[[str, float | None], None],
    ) -> None:
        self._file, self._transcripts, self._models = file, transcripts, models
        self._job, self._report = job, report
        self._id = file.source.attachment_id if isinstance(file.source, Unfinished) else new_id()
        self._parts: list[Part] = []
        self._sound: Path | bytes = b""
        self._recording = Recording("", 0, "")

    def run(self, sound: Path | bytes | Unfinished) -> tuple[Document, StoredDocument]:
        name = self._file.name
        with (
            file_errors(tr("Could not read {name}", name=name)),
            Transcriber(name, self._job.cancelled.is_set) as transcriber,
        ):
            self._take_up(sound, transcriber)
            try:
                if not self._recording.is_finished:
                    self._transcribe(transcriber, self._model())
            except DocumentError as error:
                # What was heard before the fault is worth having, if it is known to be partial.
                if not self._has_words:
                    raise
                document, stored = self._so_far()
                rest = Unread(Region(document.unread[0].place), error.happened)
                return replace(document, unread=(rest, *document.unread[1:])), stored
        if not self._has_words:
            raise _wordless(name, self._parts)
        return self._so_far()

    @property
    def _has_words(self) -> bool:
        return any(part.text for part in self._parts)

    def _take_up(self, sound: Path | bytes | Unfinished, transcriber: Transcriber) -> None:
        """Opens the recording, and starts from what is known of it."""
        earlier = None
        if isinstance(sound, Unfinished):
            earlier = self._transcripts.load(self._id)
            if earlier is None or earlier.original is None:
                raise DocumentError(
                    tr("{name} has been moved or changed.", name=self._file.name),
                    tr("Drop it here again, and it will go on from where it stopped."),
                )
            sound = earlier.original
        self._sound, seconds = sound, transcriber.open(sound)
        if earlier and earlier.recording:
            self._parts, self._recording = list(earlier.parts), earlier.recording
            return
        self._recording = Recording(_sha256(sound), seconds, "")
        earlier = self._transcripts.furthest(self._recording.sha256)
        if earlier and earlier.recording and self._is_good_enough(earlier.parts, earlier.recording):
            if not earlier.recording.is_finished:
                self._job.emit(TakenUp(self._job.id, earlier.id))
            self._parts, self._recording = list(earlier.parts), earlier.recording
        if isinstance(sound, bytes):
            self._transcripts.hold(self._id, sound)
        else:
            found, path = sound.stat(), storable(str(sound.absolute()))
            self._recording = replace(
                self._recording, path=path, bytes=found.st_size, modified_ns=found.st_mtime_ns
            )

    def _is_good_enough(self, parts: Sequence[Part], recording: Recording) -> bool:
        """Another model gets a try of its own, unless the user has corrected this one."""
        model = self._models.installed()
        is_corrected = any(utterance_of(part).clarity == "corrected" for part in parts)
        return is_corrected or model is None or model.id == recording.model

    def _model(self) -> InstalledModel:
        if model := self._models.installed():
            return model
        wanted, seconds = self._models.wanted(), self._recording.seconds
        offer = tr(
            "To transcribe {name} on this computer, Hearthside needs the speech model {model}: a"
            " download of {size}, once. These {length} of sound will then take about"
            " {time}.",
            name=self._file.name,
            model=wanted.name,
            size=formatting.size(wanted.download_bytes),
            length=formatting.duration(seconds),
            time=formatting.duration(self._models.forecast_s(wanted.id, seconds)),
        )
        if not self._file.may_download:
            raise SpeechModelNeededError(offer, tr("Add it again when you want that."))
        self._job.emit(GettingSpeechModel(self._job.id, offer))

        def report(progress: Progress) -> None:
            self._report(f"{wanted.name}: {progress.describe()}", progress.done / progress.total)

        return self._models.get(wanted, ProgressTracker(report, self._job.cancelled.is_set))

    def _transcribe(self, transcriber: Transcriber, model: InstalledModel) -> None:
        seconds, start_s = self._recording.seconds, self._recording.transcribed_s
        started, guess_s = awake_time(), self._models.forecast_s(model.id, seconds - start_s)
        self._report_time(start_s, formatting.estimated_duration(guess_s, is_measured=False))
        self._recording = replace(self._recording, model=model.id)
        self._save()
        for end_s, parts in transcriber.transcribe(model.path, self._models.cores, start_s):
            extend(self._parts, parts)
            self._recording = replace(self._recording, transcribed_s=end_s)
            # First, so that whatever is shown as done has been saved.
            if parts:
                self._save()
            guessed = guess_s * _GUESS_WEIGHT_S / max(seconds - start_s, _GUESS_WEIGHT_S)
            pace = (awake_time() - started + guessed) / (end_s - start_s + _GUESS_WEIGHT_S)
            self._report_time(end_s, formatting.estimated_duration(pace * (seconds - end_s), True))
        heard_s = self._recording.transcribed_s
        leeway_s = _VIDEO_LEEWAY_S if is_video(self._file.name) else _LEEWAY_S
        is_whole = seconds - heard_s <= max(leeway_s, seconds * _LEEWAY_SHARE)
        self._recording = replace(
            self._recording,
            seconds=max(seconds, heard_s),
            is_finished=True,
            lost_s=0 if is_whole else seconds - heard_s,
        )

    def _report_time(self, done_s: float, left: str) -> None:
        seconds = max(done_s, self._recording.seconds)
        status = tr(
            "Transcribing: {done} of {length}, {time} left",
            done=clock(done_s),
            length=clock(seconds),
            time=left,
        )
        self._report(status, done_s / seconds)

    def _save(self) -> None:
        if self._has_words:
            document, stored = self._so_far()
            self._job.emit(
                Transcribed(self._job.id, transcript_attachment(document, stored), stored)
            )

    def _so_far(self) -> tuple[Document, StoredDocument]:
        sound, recording = self._sound, self._recording
        document = as_document(self._file.name, self._parts, recording)
        if recording.bytes > LARGEST_BYTES:
            note = Note(tr("It is too large to keep a copy of, so it is played from where it is."))
            document = replace(document, notes=(note, *document.notes))
        original = None if recording.bytes > LARGEST_BYTES else sound
        return document, StoredDocument(
            self._id, document.name, document.parts, original, recording.sha256, recording
        )


def _sha256(sound: Path | bytes) -> str:
    if isinstance(sound, bytes):
        return hashlib.sha256(sound).hexdigest()
    digest = hashlib.sha256()
    with sound.open("rb") as file:
        while data := file.read(_HASHED_AT_ONCE):
            check_cancelled()
            digest.update(data)
    return digest.hexdigest()


def _wordless(name: str, parts: Sequence[Part]) -> DocumentError:
    clarities = {utterance_of(part).clarity for part in parts}
    if "unclear" in clarities:
        happened = tr("No words could be made out in {name}.", name=name)
    elif clarities:
        happened = tr("No speech was heard in {name}, only music or noise.", name=name)
    else:
        happened = tr("No speech was heard in {name}.", name=name)
    return DocumentError(happened, tr("Play it, and check that it is the right file."))
