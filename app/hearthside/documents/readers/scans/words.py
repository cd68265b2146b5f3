"""Reads one line, places each of its words by the ink, and compares the two."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from hearthside.documents.document import UNSPACED
from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.scans.lines import Line
from hearthside.documents.readers.scans.models import STRIP_HEIGHT, Character, Pixels, characters

_TALL, _DESCENDING = re.compile(r"[^acegmnopqrsuvwxyz.,:;=+-]"), re.compile("[gjpqy()@]")
_MIDDLE = slice(STRIP_HEIGHT * 3 // 8, STRIP_HEIGHT * 5 // 8)
_LATIN_WORD = re.compile("[A-Za-z\xc0-\u024f\u1e00-\u1eff]+[.,]?")
# How many strokes of a decomposed character stand apart, above or below the letter.
_DOTS = {"\u0308": 2, "\u030b": 2, "i": 1, "j": 1}


@dataclass(frozen=True)
class Reading:
    """One word as the recognizer read it, and how well that fits its ink."""

    word: Word
    # Each character's probability, and how far across the page it is.
    scores: tuple[float, ...] = ()
    places: tuple[float, ...] = ()
    # Its widest stretch of letters for which no character was given, in font sizes.
    skipped: float = 0.0
    has_stray_accent: bool = False
    has_lost_letter: bool = False
    is_struck_out: bool = False


class _Span(NamedTuple):
    characters: list[Character]
    # Its columns of the strip.
    columns: slice

    @property
    def text(self) -> str:
        return "".join(each.text for each in self.characters)


def read_line(page: Pixels, line: Line) -> list[Reading]:
    strip = line.strip(page)
    letters, marks = _ink(strip)
    if not (letters | marks).any():
        return []
    spans = _spans([each for each in characters(strip) if not _is_speck(each)], letters | marks)
    baseline, size = _baseline_and_size(letters, spans)
    middle = line.on_page(np.array(strip.shape[1] / 2), np.array(baseline))
    height = size * line.height / STRIP_HEIGHT
    top, bottom = float(middle[1] - 0.92 * height), float(middle[1] + 0.23 * height)
    # Lower or thinner strokes are leaders, dashes and specks, which the recognizer may leave out.
    is_letter = letters[: max(1, round(baseline - 0.2 * size))].any(axis=0)
    is_letter &= _widened(letters.sum(axis=0) > 0.3 * size, size)
    strays = [_has_stray_accent(span, marks, baseline, size) for span in spans]
    # The recognizer leaves out a letter whose accent it lacks, and reads it once that is gone.
    bare = characters(_without(marks, strip)) if any(strays) else []
    readings = []
    for span, has_stray in zip(spans, strays, strict=True):
        start, stop = span.columns.start, span.columns.stop
        inked = np.flatnonzero(is_letter[span.columns]) + start
        # Ink at the strip's end may be a piece of something else.
        least = 0.15 if start > 0 and stop < strip.shape[1] else 0.5
        if span.text in ("■", "●") or not (span.characters or len(inked) > least * size):
            continue
        # A word is a little wider than its ink, as in a PDF.
        ends = line.on_page(np.array([start - 0.04 * size, stop + 0.04 * size]), np.array(baseline))
        left, right = sorted(ends[:, 0].tolist())
        places = np.array([each.x for each in span.characters])
        reached = np.searchsorted(inked, places)
        bare_letters = sum(each.text.isalpha() for each in bare if start <= each.x <= stop)
        readings.append(
            Reading(
                Word(span.text, left, top, right, bottom),
                tuple(each.score for each in span.characters),
                tuple(line.on_page(places, np.array(baseline))[:, 0].tolist()),
                float(np.diff([0, *reached, len(inked)]).max() / size),
                has_stray,
                has_stray and bare_letters > sum(map(str.isalpha, span.text)),
                _is_struck_out(span, letters, baseline, size),
            )
        )
    return readings


def _is_speck(character: Character) -> bool:
    """Tells whether it was made of a few stray strokes, such as the tips of a cross."""
    return character.score < 0.3 and bool(re.match(f"[{UNSPACED}]", character.text))


def _ink(strip: Pixels) -> tuple[Pixels, Pixels]:
    """Finds the line's letters, and its dots and accents, without its neighbours' ink."""
    grey = cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY)
    is_light_on_dark = grey[_MIDDLE].mean() > np.median(grey) + 5
    kind = cv2.MORPH_TOPHAT if is_light_on_dark else cv2.MORPH_BLACKHAT
    contrast = cv2.morphologyEx(grey, kind, np.ones((21, 21), np.uint8))
    level = max(12, 0.9 * cv2.threshold(contrast, 0, 1, cv2.THRESH_OTSU)[0])
    _, labels, stats, _ = cv2.connectedComponentsWithStats((contrast > level).view(np.uint8))
    _, top, width, height, area = stats.T
    # What runs from edge to edge is the side of a cell.
    is_ink = (np.arange(len(stats)) > 0) & (area > 3) & (height < STRIP_HEIGHT)
    is_letter = is_ink & (top < _MIDDLE.stop) & (top + height > _MIDDLE.start)
    is_mark = is_ink & ~is_letter & (width < STRIP_HEIGHT / 2)
    return is_letter[labels], (is_mark & (top > 0))[labels]


def _spans(found: list[Character], ink: Pixels) -> list[_Span]:
    """Splits a line into words, at spaces and at wide gaps."""
    inked = np.flatnonzero(ink.any(axis=0))
    gaps, middles = np.diff(inked), (inked[1:] + inked[:-1]) / 2
    cuts = set(middles[gaps > 0.7 * STRIP_HEIGHT])
    printed = [(at, each) for at, each in enumerate(found) if not each.text.isspace()]
    steps = [b.x - a.x for a, b in pairwise(found) if (a.text + b.text).isdigit()]
    pitch = np.mean(steps) if len(steps) > 2 else np.inf
    for (first, before), (second, after) in pairwise(printed):
        between = gaps * ((middles > before.x) & (middles < after.x))
        # Measured in the middle, since a rule or a leader may bridge the gap between two cells.
        blank = (~ink[_MIDDLE, int(before.x) : int(after.x)].any(axis=0)).sum()
        pair = before.text + after.text
        is_spaced = second > first + 1 or before.text in "■□●○"
        # Digits are equally wide, so two that are far apart belong to two figures. A 1 is narrow.
        is_apart = between.max(initial=0) > pitch * (0.55 + 0.25 * pair.count("1"))
        is_two_figures = pair.isdigit() and after.x - before.x > 1.25 * pitch and is_apart
        if is_spaced or is_two_figures or (pair.isalnum() and blank > 0.8 * STRIP_HEIGHT):
            cuts.add(middles[between.argmax()] if between.any() else (before.x + after.x) / 2)
    spans = []
    for start, end in pairwise([-np.inf, *sorted(cuts), np.inf]):
        word = [each for _, each in printed if start < each.x <= end]
        # Print too faint to count as ink is placed by its characters.
        columns = [*inked[(inked > start) & (inked <= end)], *(each.x for each in word)]
        if columns:
            spans.append(_Span(word, slice(int(min(columns)), int(max(columns)) + 1)))
    return spans


def _baseline_and_size(letters: Pixels, spans: list[_Span]) -> tuple[float, float]:
    """Works out the font's measures from how far the words' letters should reach."""
    measures: list[list[float]] = []
    for span in spans:
        rows, text = np.flatnonzero(letters[:, span.columns].any(axis=1)), span.text
        if len(rows) and any(map(str.isalnum, text)):
            below = 0.21 if _DESCENDING.search(text) else 0.1 if "," in text else 0.0
            size = (np.ptp(rows) + 1) / ((0.75 if _TALL.search(text) else 0.56) + below)
            measures += [[rows[-1] + 1 - below * size, size]] * len(text)
    baseline, size = np.median(measures or [[0.72 * STRIP_HEIGHT, 0.6 * STRIP_HEIGHT]], axis=0)
    return float(baseline), max(float(size), 0.3 * STRIP_HEIGHT)


def _has_stray_accent(span: _Span, marks: Pixels, baseline: float, size: float) -> bool:
    """Tells whether a word has more dots and accents than its text accounts for."""
    if not _LATIN_WORD.fullmatch(span.text):
        return False
    stats = cv2.connectedComponentsWithStats(marks[:, span.columns].astype(np.uint8))[2][1:]
    _, top, _, height, area = stats.T
    is_above = (top + height < baseline - 0.45 * size) & (top + height > baseline - 1.05 * size)
    is_below = (top >= baseline) & (top < baseline + 0.2 * size)
    written = unicodedata.normalize("NFD", span.text)
    expected = sum(_DOTS.get(each, bool(unicodedata.combining(each))) for each in written)
    return int(((is_above | is_below) & (area > 0.008 * size**2)).sum()) > expected


def _is_struck_out(span: _Span, letters: Pixels, baseline: float, size: float) -> bool:
    """Tells whether a thin, level stroke runs right through a word."""
    # The crossbars of 444 or AAA join up by themselves.
    if len(span.text) < 3 or not re.search("[0-35-9B-GI-Za-df-z]", span.text):
        return False
    filled = letters[:, span.columns].sum(axis=1) / (span.columns.stop - span.columns.start)
    rows, step = np.arange(round(baseline - 0.42 * size), baseline - 0.18 * size), 0.12 * size
    above, at, below = (np.interp(rows + d, range(len(filled)), filled) for d in (-step, 0, step))
    return bool(((at > 0.98) & (np.maximum(above, below) < 0.8)).any())


def _widened(columns: Pixels, size: float) -> Pixels:
    return np.convolve(columns, np.ones(min(len(columns), int(size / 2))), "same") > 0


def _without(marks: Pixels, strip: Pixels) -> Pixels:
    around = cv2.dilate(marks.view(np.uint8), np.ones((3, 3), np.uint8))
    return np.where(around[..., None], np.median(strip, axis=(0, 1)).astype(np.uint8), strip)
