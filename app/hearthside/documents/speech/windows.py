"""Cuts a stream of sound into windows that Whisper can hear at once, each ending in a pause."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np
import soxr
from numpy.typing import NDArray

from hearthside.documents.speech.sound import SAMPLE_RATE, WINDOW_SAMPLES, Samples

FRAMES_A_SECOND = 20
_FRAME = SAMPLE_RATE // FRAMES_A_SECOND
_SILENCE_DB, _QUIET_ROOM_DB = -72, -40
# Speech rises and falls by far more than this. Hiss and hum do not.
_STEADY_DB = 4
# A window is cut in its last third. Each costs the model the same, however short it is.
_EARLIEST_CUT = 2 / 3
_PAUSE_FRAMES = 7
# How much quieter a pause must be to be preferred to one that is a second later.
_DB_A_SECOND = 0.7


@dataclass(frozen=True)
class Window:
    # In seconds from the start of the recording.
    start: float
    samples: Samples

    @property
    def end(self) -> float:
        return self.start + len(self.samples) / SAMPLE_RATE

    @cached_property
    def loudness(self) -> NDArray[np.float32]:
        """The level of each frame, in decibels below full scale."""
        whole = np.pad(self.samples, (0, -len(self.samples) % _FRAME), "reflect")
        levels: NDArray[np.float32] = 10 * np.log10(whole.reshape(-1, _FRAME).var(axis=1) + 1e-10)
        return levels

    @property
    def is_steady(self) -> bool:
        return bool(self.loudness.max() < np.percentile(self.loudness, 10) + _STEADY_DB)

    @property
    def is_silent(self) -> bool:
        return bool(self.loudness.max() < (_QUIET_ROOM_DB if self.is_steady else _SILENCE_DB))

    def between(self, start: float, end: float) -> "Window":
        first, last = (max(0, round((at - self.start) * SAMPLE_RATE)) for at in (start, end))
        return Window(self.start + first / SAMPLE_RATE, self.samples[first:last])

    def cut_at_a_pause(self, earliest: float, latest: float) -> tuple["Window", "Window"]:
        """Cuts it in two at the quietest moment between two shares of its length."""
        around = np.pad(self.loudness, _PAUSE_FRAMES // 2, "edge")
        levels = np.convolve(around, np.ones(_PAUSE_FRAMES) / _PAUSE_FRAMES, "valid")
        levels -= np.arange(len(levels)) * _DB_A_SECOND / FRAMES_A_SECOND
        first, last = (int(share * len(levels)) for share in (earliest, latest))
        at = self.start + (first + int(levels[first:last].argmin()) + 0.5) / FRAMES_A_SECOND
        return self.between(self.start, at), self.between(at, self.end)


def resampled(blocks: Iterable[tuple[int, Samples]]) -> Iterator[Samples]:
    """Brings blocks of sound, each with its rate, to Whisper's rate."""
    for rate, run in groupby(blocks, lambda block: block[0]):
        resampler = soxr.ResampleStream(rate, SAMPLE_RATE, 1)
        for _, samples in run:
            yield resampler.resample_chunk(samples)
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def windows(blocks: Iterable[Samples], start: float = 0.0) -> Iterator[Window]:
    """Yields all the sound from `start` on. It holds little more than a window at a time."""
    to_skip, held, count = round(start * SAMPLE_RATE), [], 0
    for block in blocks:
        block, to_skip = block[to_skip:], max(0, to_skip - len(block))
        if len(block):
            held.append(block)
            count += len(block)
        while count > WINDOW_SAMPLES:
            samples = np.concatenate(held)
            window, _ = Window(start, samples[:WINDOW_SAMPLES]).cut_at_a_pause(_EARLIEST_CUT, 1)
            yield window
            start, held = window.end, [samples[len(window.samples) :]]
            count = len(held[0])
    if count:
        yield Window(start, np.concatenate(held))
