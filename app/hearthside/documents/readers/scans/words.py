"""Reads one line, and places each of its words by the ink."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

import cv2
import numpy as np

from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.scans.lines import Line
from hearthside.documents.readers.scans.models import STRIP_HEIGHT, Character, Pixels, characters

_TALL, _DESCENDING = re.compile(r"[^acegmnopqrsuvwxyz.,:;=+-]"), re.compile("[gjpqy()@]")
_MIDDLE = slice(STRIP_HEIGHT * 3 // 8, STRIP_HEIGHT * 5 // 8)


@dataclass(frozen=True)
class Reading:
    """One word as the recognizer read it."""

    word: Word
    scores: tuple[float, ...]
    # Its widest stretch of ink for which no character was given, in font sizes.
    skipped: float

    @property
    def score(self) -> float:
        return fmean(self.scores or [0])


def read_line(page: Pixels, line: Line) -> list[Reading]:
    strip = line.strip(page)
    found, (letters, marks) = characters(strip), _ink(strip)
    if not letters.any():
        return []
    columns = np.flatnonzero((letters | marks).any(axis=0))
    spans = _spans(found, columns)
    baseline, size = _baseline_and_size(letters, spans)
    middle = line.on_page(np.array(columns.mean()), np.array(baseline))
    height = size * line.height / STRIP_HEIGHT
    top, bottom = float(middle[1] - 0.92 * height), float(middle[1] + 0.23 * height)
    readings = []
    for word, inked in spans:
        ends = line.on_page(np.array([inked[0], inked[-1] + 1]), np.array(baseline))
        left, right = sorted(ends[:, 0].tolist())
        reached = np.searchsorted(inked, [each.x for each in word])
        skipped = np.diff([0, *reached, len(inked)]).max() / size
        placed = Word(_text(word), left, top, right, bottom)
        readings.append(Reading(placed, tuple(each.score for each in word), float(skipped)))
    return readings


def _text(word: list[Character]) -> str:
    return "".join(each.text for each in word)


def _ink(strip: Pixels) -> tuple[Pixels, Pixels]:
    """Finds the line's letters, and its dots and accents, without its neighbours' ink."""
    grey = cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY)
    is_light_on_dark = grey[_MIDDLE].mean() > np.median(grey) + 5
    kind = cv2.MORPH_TOPHAT if is_light_on_dark else cv2.MORPH_BLACKHAT
    contrast = cv2.morphologyEx(grey, kind, np.ones((21, 21), np.uint8))
    level = cv2.threshold(contrast, 0, 1, cv2.THRESH_OTSU)[0]
    _, labels, stats, _ = cv2.connectedComponentsWithStats((contrast > 0.8 * level).view(np.uint8))
    _, top, width, height, area = stats.T
    is_ink = (np.arange(len(stats)) > 0) & (area > 3)
    is_letter = is_ink & (top < _MIDDLE.stop) & (top + height > _MIDDLE.start)
    is_inside = (top > 0) & (top + height < STRIP_HEIGHT) & (width < STRIP_HEIGHT / 2)
    return is_letter[labels], (is_ink & is_inside & ~is_letter)[labels]


def _spans(found: list[Character], columns: Pixels) -> list[tuple[list[Character], Pixels]]:
    """Splits a line into words, each with its columns of ink, at spaces and at wide gaps."""
    gaps, middles = np.diff(columns), (columns[1:] + columns[:-1]) / 2
    cuts = set(middles[gaps > 0.7 * STRIP_HEIGHT])
    printed = [(at, each) for at, each in enumerate(found) if not each.text.isspace()]
    for (first, before), (second, after) in pairwise(printed):
        if second > first + 1:
            between = gaps * ((middles > before.x) & (middles < after.x))
            cuts.add(middles[between.argmax()] if between.any() else (before.x + after.x) / 2)
    spans = [
        ([each for _, each in printed if start < each.x <= end], inked)
        for start, end in pairwise([-np.inf, *sorted(cuts), np.inf])
        for inked in [columns[(columns > start) & (columns <= end)]]
    ]
    # Print too faint to count as ink is placed by its characters.
    return [
        (word, inked if len(inked) else np.array([word[0].x - 6, word[-1].x + 6], int).clip(0))
        for word, inked in spans
        if word or len(inked)
    ]


def _baseline_and_size(
    letters: Pixels, spans: list[tuple[list[Character], Pixels]]
) -> tuple[float, float]:
    """Works out the font's measures from how far the words' letters should reach."""
    measures: list[list[float]] = []
    for word, inked in spans:
        rows, text = np.flatnonzero(letters[:, inked[0] : inked[-1] + 1].any(axis=1)), _text(word)
        if len(rows) and any(map(str.isalnum, text)):
            below = 0.21 if _DESCENDING.search(text) else 0.1 if "," in text else 0.0
            size = (np.ptp(rows) + 1) / ((0.75 if _TALL.search(text) else 0.56) + below)
            measures += [[rows[-1] + 1 - below * size, size]] * len(word)
    baseline, size = np.median(measures or [[0.72 * STRIP_HEIGHT, 0.6 * STRIP_HEIGHT]], axis=0)
    return float(baseline), max(float(size), 0.3 * STRIP_HEIGHT)
