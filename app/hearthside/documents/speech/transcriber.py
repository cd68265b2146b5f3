"""Has a child process turn one recording, or one dictation, into text."""

import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from hearthside.common.errors import DocumentError, ModelError, UserError
from hearthside.common.i18n import tr
from hearthside.common.keep_awake import keep_awake
from hearthside.documents.child_process import ChildError, ChildProcess
from hearthside.documents.document import check_size, damaged
from hearthside.documents.recording_files import MOST_BYTES, MOST_SECONDS
from hearthside.domain.parts import Part

# How far the recording has been heard, in seconds, and the parts up to there that are new.
Heard = tuple[float, list[Part]]

_CHILD = (sys.executable, "-P", "-m", "hearthside.documents.speech.child")
# To resume, the child decodes all that comes before, and says nothing meanwhile.
_SILENCE_S = 600
_MEMORY_BYTES = 4 * 2**30
_SPLIT_IT = tr("Cut it into shorter recordings, and add those.")

_log = logging.getLogger(__name__)


class Transcriber:
    def __init__(self, name: str, cancelled: Callable[[], bool]) -> None:
        self._name, self._cancelled = name, cancelled
        self._in_use = ExitStack()

    def __enter__(self) -> Self:
        self._in_use.enter_context(keep_awake())
        self._child = ChildProcess(_CHILD, _SILENCE_S, _MEMORY_BYTES)
        self._in_use.callback(self._child.close)
        return self

    def __exit__(self, *error: object) -> None:
        self._in_use.close()

    def open(self, source: Path | bytes) -> float:
        """Returns a recording's length in seconds, or refuses it. This needs no model."""
        name = self._name
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        if size > MOST_BYTES:
            raise DocumentError(
                tr("{name} is too large: the limit for a recording is 4 GB.", name=name),
                tr("Save only its sound, as MP3 or M4A, and add that."),
            )
        check_size(name, size, MOST_BYTES)
        if isinstance(source, bytes):
            self._child.send({"path": "", "bytes": size}, source)
        else:
            self._child.send({"path": str(source.absolute())})
        seconds = float(self._receive("Opened")[1])
        if not seconds:
            raise self._refusal("NoSound")
        if seconds > MOST_SECONDS:
            raise self._too_long()
        return seconds

    def transcribe(self, model: Path, cores: int, start_s: float) -> Iterator[Heard]:
        """Transcribes the recording that was opened, from some time on."""
        self._child.send({"model": str(model), "cores": cores, "start": start_s, "language": ""})
        for heard in self._heard():
            yield heard
            if heard[0] > MOST_SECONDS + 0.5:
                raise self._too_long()

    def dictate(
        self, model: Path, cores: int, language: str, rate: int, sound: Iterable[bytes]
    ) -> Iterator[Heard]:
        """Transcribes 16-bit samples as they come. `language` is the likeliest, such as "en"."""
        order = {"model": str(model), "cores": cores, "start": 0, "language": language}
        self._child.send({**order, "rate": rate})
        for block in sound:
            self._child.write(block)
        self._child.end_input()
        return self._heard()

    def _heard(self) -> Iterator[Heard]:
        while (line := self._receive("Heard", "End"))[0] == "Heard":
            yield line[1], list(map(Part.from_json, line[2]))

    def _receive(self, *expected: str) -> list[Any]:
        try:
            line = self._child.receive(self._name, self._cancelled)
        except ChildError as fault:
            raise DocumentError(str(fault), tr("Close other programs, and try again.")) from fault
        if line[0] not in expected:
            raise self._refusal(*line)
        return line

    def _too_long(self) -> DocumentError:
        return DocumentError(
            tr("{name} is too long: the limit is four hours.", name=self._name), _SPLIT_IT
        )

    def _refusal(self, kind: str, detail: str = "") -> UserError:
        name = self._name
        if kind == "NoSound":
            return DocumentError(
                tr("{name} has no sound.", name=name),
                tr("Check that it is the right file. Some programs save the sound separately."),
            )
        if kind == "BadModel":
            return ModelError(
                tr("The speech model could not be loaded."),
                tr("Remove it on the Models page, and add the recording again."),
            )
        if kind == "Missing":
            return DocumentError(
                tr("A library for recordings is missing ({detail}).", detail=detail),
                tr("Install Hearthside again."),
            )
        if kind == "Fault":
            _log.warning("Transcribing failed: %s", detail)
        return damaged(name)
