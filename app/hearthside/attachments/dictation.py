"""Turns what is said into a microphone into text. The sound is never written anywhere."""

import queue
import threading
from pathlib import Path

from hearthside.common.i18n import tr
from hearthside.documents.speech.transcriber import Transcriber
from hearthside.documents.speech.transcript import extend, utterance_of
from hearthside.documents.turns import joined
from hearthside.domain.parts import Part


class Dictation:
    """One thread feeds it sound, while another waits in `text`."""

    def __init__(self, model: Path, cores: int, language: str, rate: int) -> None:
        self._model, self._cores, self._language, self._rate = model, cores, language, rate
        self._sound: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._cancelled = threading.Event()

    def hear(self, samples: bytes) -> None:
        self._sound.put(samples)

    def end(self) -> None:
        self._sound.put(b"")

    def cancel(self) -> None:
        self._cancelled.set()
        self.end()

    def text(self) -> str:
        """Waits for the end. A stretch that could not be made out is marked, if anything could."""
        parts: list[Part] = []
        with Transcriber(tr("The dictation"), self._cancelled.is_set) as transcriber:
            sound = iter(self._sound.get, b"")
            for _, more in transcriber.dictate(
                self._model, self._cores, self._language, self._rate, sound
            ):
                extend(parts, more)
        if not any(part.text for part in parts):
            return ""
        spoken = (part for part in parts if utterance_of(part).clarity != "wordless")
        return joined(part.text or tr("[could not be made out]") for part in spoken)
