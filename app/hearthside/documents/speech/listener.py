"""Transcribes windows side by side, and listens again to whatever Whisper passed over."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol

import numpy as np

from hearthside.documents.analysis.sentences import ends_a_sentence
from hearthside.documents.speech.transcript import utterance_of
from hearthside.documents.speech.utterances import is_a_loop, stretch, utterances
from hearthside.documents.speech.whisper import Hearing
from hearthside.documents.speech.windows import FRAMES_A_SECOND, Window
from hearthside.domain.parts import Part

# Shorter than any word.
_SHORTEST_S = 0.2
# A gap between sentences is heard again if it has this much sound near the level of their speech.
_PASSED_OVER_S, _NEAR_DB = 1.5, 10
# Whisper may call a whole window music, though it thinks that there is speech somewhere in it.
_MAY_BE_SPEECH = 0.5
_SHORTEST_HALVED_S = 10


class Ear(Protocol):
    def hear(self, window: Window, languages: Counter[str]) -> Hearing: ...


class Listener:
    def __init__(self, ear: Ear, workers: int, likely_language: str = "") -> None:
        self._ear, self._workers = ear, workers
        self._languages = Counter(filter(None, [likely_language]))

    def transcribe(self, windows: Iterable[Window]) -> Iterator[tuple[float, list[Part]]]:
        """Yields the end and the parts of each window, in order."""
        pending: deque[tuple[float, Future[list[Part]]]] = deque()
        with ThreadPoolExecutor(self._workers) as threads:
            for window in windows:
                pending.append((window.end, threads.submit(self._listen, window)))
                # Some wait their turn, so that one slow window leaves no worker idle.
                while pending and (len(pending) > 2 * self._workers or pending[0][1].done()):
                    end, parts = pending.popleft()
                    yield end, parts.result()
            for end, parts in pending:
                yield end, parts.result()

    def _listen(self, window: Window) -> list[Part]:
        # A copy, so that a second try does not depend on how far the other workers have got.
        return self._parts(window, self._languages.copy())

    def _parts(
        self, window: Window, languages: Counter[str], is_second_try: bool = False
    ) -> list[Part]:
        def again(piece: Window) -> list[Part]:
            return self._parts(piece, languages, is_second_try=True)

        if window.end - window.start < _SHORTEST_S or window.is_silent:
            return []
        if window.is_steady:
            return [stretch(window.start, window.end, "wordless")]
        hearing = self._ear.hear(window, languages)
        is_looping = is_a_loop(hearing)
        parts = [] if is_looping else utterances(hearing)
        if any(utterance_of(part).clarity == "clear" for part in parts):
            self._languages[hearing.language] += 1
            languages[hearing.language] += 1
        if parts and not is_second_try and _breaks_off(window, parts[-1]):
            last = window.between(utterance_of(parts[-1]).start - _SHORTEST_S, window.end)
            whole = again(last)
            if sum(len(part.text) for part in whole) > len(parts[-1].text):
                parts[-1:] = whole
        if parts:
            gaps = [] if is_second_try else _passed_over(window, parts)
            parts += [part for gap in gaps for part in again(gap)]
            return sorted(parts, key=lambda part: utterance_of(part).start)
        may_be_speech = hearing.no_speech_probability < _MAY_BE_SPEECH
        if may_be_speech and not is_second_try and window.end - window.start > _SHORTEST_HALVED_S:
            halves = window.cut_at_a_pause(1 / 3, 2 / 3)
            return [part for half in halves for part in again(half)]
        is_talk = is_looping and may_be_speech
        return [stretch(window.start, window.end, "unclear" if is_talk else "wordless")]


def _breaks_off(window: Window, last: Part) -> bool:
    """Whisper leaves out the last words of a window if it expects to hear them again."""
    time = utterance_of(last)
    said, rest = window.between(time.start, time.end), window.between(time.end, window.end)
    if ends_a_sentence(last.text) or not (last.text and len(said.samples) and len(rest.samples)):
        return False
    return bool(rest.loudness.max() > np.percentile(said.loudness, 75) - _NEAR_DB)


def _passed_over(window: Window, parts: Sequence[Part]) -> list[Window]:
    """Finds the stretches between some parts that are loud enough to hold more speech."""
    spans = [(each.start, each.end) for each in map(utterance_of, parts)]
    spoken = [window.between(start, max(end, start + _SHORTEST_S)) for start, end in spans]
    levels = [each.loudness for each in spoken if len(each.samples)] or [window.loudness]
    least = np.percentile(np.concatenate(levels), 75) - _NEAR_DB
    edges = [window.start, *(time for span in spans for time in span), window.end]
    gaps = (
        window.between(start, end)
        for start, end in zip(edges[::2], edges[1::2], strict=True)
        if end - start > _PASSED_OVER_S
    )
    return [gap for gap in gaps if (gap.loudness > least).sum() > _PASSED_OVER_S * FRAMES_A_SECOND]
