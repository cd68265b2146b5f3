"""Shows a recording's transcript beside the chat: to follow, play, correct and save."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from hearthside.attachments.transcripts import Transcripts
from hearthside.chat.export.transcripts import TRANSCRIPT_KINDS, export_transcript
from hearthside.chat.session.session import ChatSession
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.documents.speech.corrections import corrected, repeat_of
from hearthside.documents.speech.transcript import as_document, utterance_of
from hearthside.domain.documents import Source, StoredDocument
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.exporting import Exporter
from hearthside.ui.common.notices import Action, Notices
from hearthside.ui.common.widgets import Button, ElidedLabel, column, row
from hearthside.ui.recordings.line_editor import LineEditor
from hearthside.ui.recordings.lines import Lines
from hearthside.ui.recordings.player import Player

_NO_SOUND = tr(
    "The recording has been moved or changed, so it cannot be played. Drop it here again to hear"
    " it: it will not be transcribed twice."
)


class RecordingPanel(QFrame):
    closed = Signal()

    def __init__(self, transcripts: Transcripts, bridge: Bridge, exporter: Exporter) -> None:
        super().__init__()
        self._transcripts, self._bridge, self._exporter = transcripts, bridge, exporter
        self._session: ChatSession | None = None
        self._shown: StoredDocument | None = None
        self.attachment_id = ""
        # Whether the user has done anything here, as opposed to watching it grow.
        self.is_in_use = False
        self.title, self.notices = ElidedLabel("strong"), Notices()
        self.lines, self.editor, self.player = Lines(), LineEditor(), Player()
        correct = Button(
            tr("Correct"),
            lambda: self._edit(self.lines.current),
            icon="edit",
            look="quiet",
            name=tr("Correct the marked line (double-click)"),
        )
        save = Button(
            tr("Save"), self._save, icon="save", look="quiet", name=tr("Save the transcript")
        )
        close = Button(
            "", self.closed.emit, icon="close", look="quiet", name=tr("Close the transcript (Esc)")
        )
        head = row(self.title, correct, save, close, spacing=2, margins=(12, 8, 8, 14))
        head.setStretch(0, 1)
        notices = row(self.notices, margins=(0, 12, 4, 12))
        layout = column(
            head, notices, self.lines, self.editor, self.player, spacing=0, margins=(0, 0, 0, 1)
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setProperty("look", "meters")
        self.setMinimumWidth(300)
        self.lines.play_requested.connect(self._play)
        self.lines.correction_requested.connect(self._edit)
        self.editor.play_requested.connect(self._play)
        self.editor.corrected.connect(self._on_corrected)
        self.player.moved.connect(self._on_played)
        self.player.failed.connect(partial(self.notices.inform, "sound"))

    def open(self, session: ChatSession, attachment_id: str, cited: Sequence[Source] = ()) -> None:
        """Shows a transcript, and plays from the first quote if there is one."""
        if attachment_id != self.attachment_id:
            self.clear_document()
        self._session, self.attachment_id = session, attachment_id
        self.is_in_use = True

        def show(transcript: StoredDocument | UserError | None) -> None:
            if attachment_id != self.attachment_id:
                return
            if not isinstance(transcript, StoredDocument):
                self.notices.report(
                    "sound", transcript or tr("This chat's copy of a document is gone.")
                )
                return
            self.present(transcript)
            numbers = [each.part for each in cited if each.part < len(transcript.parts)]
            self.lines.cite(numbers)
            if transcript.original is None:
                self.notices.inform("sound", _NO_SOUND)
            if numbers:
                self._play(numbers[0])

        # It may lie on a share that is out of reach.
        self._bridge.attempt(partial(self._transcripts.load, attachment_id), show, self, True)

    def present(self, transcript: StoredDocument) -> None:
        assert transcript.recording
        sound = transcript.original or (self._shown.original if self._shown else None)
        self._shown = replace(transcript, original=sound)
        self.title.setText(transcript.name)
        self.lines.present(transcript.parts)
        self.player.offer(sound, transcript.recording.seconds)

    def clear_document(self) -> None:
        self.editor.keep()
        self.attachment_id, self._shown, self._session = "", None, None
        self.player.release()
        self.title.clear()
        self.lines.present(())
        self.lines.cite(())
        for topic in ("sound", "correction"):
            self.notices.dismiss(topic)

    def _play(self, number: int) -> None:
        if self._shown:
            self.player.play_from(utterance_of(self._shown.parts[number]).start)

    def _on_played(self, seconds: float) -> None:
        self.is_in_use |= self.player.media.isPlaying()
        if self.editor.isHidden():
            self.lines.follow(seconds)

    def _edit(self, number: int) -> None:
        self.is_in_use = True
        self.editor.keep()
        if self._shown and self._may_correct():
            part = self._shown.parts[number]
            self.player.media.pause()
            self.editor.edit(number, part.place, part.text)

    def _may_correct(self) -> bool:
        assert self._session
        if self._session.imports.is_transcribing(self.attachment_id):
            wait = tr("You can correct it once it has been transcribed, or you have stopped that.")
            self.notices.inform("correction", wait)
            return False
        return True

    def _on_corrected(self, number: int, text: str) -> None:
        assert self._shown
        before = self._shown.parts[number].text
        self.lines.setFocus()
        if not self._correct({number: storable(text)}):
            return
        if repeat := repeat_of(before, text, self._shown.parts):
            offer = tr(
                "“{heard}” is in {n:,} more line(s).", "", len(repeat.lines), heard=repeat.heard
            )
            name = tr("Change to “{meant}”", meant=repeat.meant)
            change: Action = (name, partial(self._correct, repeat.lines))
            self.notices.inform("correction", offer, [change])

    def _correct(self, lines: Mapping[int, str]) -> bool:
        assert self._shown and self._session
        parts = corrected(self._shown.parts, lines)
        if not any(part.text for part in parts):
            self.notices.inform("correction", tr("A transcript needs at least one line."))
            return False
        if not self._may_correct():
            return False
        self.present(replace(self._shown, parts=parts))
        self._session.imports.correct(self._shown)
        self.notices.inform(
            "correction",
            tr(
                "Corrected. Earlier replies stay as they are: type “summarize again” for a new one."
            ),
        )
        return True

    def _save(self) -> None:
        self.is_in_use = True
        self.editor.keep()
        if (shown := self._shown) and shown.recording:
            document = as_document(shown.name, shown.parts, shown.recording)
            write = partial(export_transcript, document)
            self._exporter.offer(PurePath(shown.name).stem, TRANSCRIPT_KINDS, write)
