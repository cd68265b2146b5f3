"""Finds the words and rules in a picture of a page."""

import math
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from statistics import fmean, median

import cv2
import numpy as np
from PIL import Image, ImageOps, ImageStat

from hearthside.documents.document import Box
from hearthside.documents.outline import TICKED, UNTICKED
from hearthside.documents.readers.layout.content import Rule, Word
from hearthside.documents.readers.scans.drawing import MARGIN, is_mostly_drawing
from hearthside.documents.readers.scans.ink import (
    block,
    covered_by,
    erased,
    find_rules,
    ink_of,
    overlooked,
)
from hearthside.documents.readers.scans.legibility import NO_TEXT, trusted
from hearthside.documents.readers.scans.lines import Line, find_lines, joined, usual_height
from hearthside.documents.readers.scans.models import Pixels
from hearthside.documents.readers.scans.straighten import Flattening
from hearthside.documents.readers.scans.tick_boxes import TickBox, find_tick_boxes
from hearthside.documents.readers.scans.words import Reading, read_line

# An A3 page at 300 dots an inch. OpenCV cannot turn a picture much longer than the second.
_MOST_PIXELS, _LONGEST_SIDE = 18_000_000, 30_000


@dataclass(frozen=True)
class Scan:
    """What OCR found in a picture, placed on the upright, flat page."""

    words: tuple[Word, ...] = ()
    rules: tuple[Rule, ...] = ()
    # Why something in it was not read, in sentences.
    reasons: tuple[str, ...] = ()
    # Where each word is in the picture as it was given, in pixels.
    boxes: tuple[Box, ...] = ()
    # Whether it is a chart or a diagram, whose words alone mislead.
    is_drawing: bool = False


def scan_picture(image: Image.Image) -> Scan:
    picture = _pixels(image)
    if not (lines := find_lines(picture)):
        darkest, lightest = np.percentile(picture[..., 1], (0.05, 99))
        return Scan(reasons=(NO_TEXT,) if lightest - darkest > 60 else ())
    flattening = Flattening.of(picture, lines)
    scan = _scan_flat(flattening.page(picture), [flattening.line(line) for line in lines])
    scale = image.width / (picture.shape[1] - 2 * MARGIN)
    return replace(scan, boxes=tuple(_in_picture(word, flattening, scale) for word in scan.words))


def _scan_flat(page: Pixels, found: list[Line]) -> Scan:
    height = usual_height(found)
    level = joined([line for line in found if not line.is_upright])
    ink, text = ink_of(page, height), covered_by(level, page.shape)
    rules, ruled = find_rules(ink, text, height)
    # The recognizer would take the side of a cell for a 1, and a tick box for a letter.
    sides = cv2.morphologyEx(ruled, cv2.MORPH_OPEN, block(1, 1.6 * height))
    clean = erased(page, cv2.bitwise_and(sides, cv2.dilate(text, block(height, 5))), height)
    read = {line: read_line(clean, line) for line in level}
    tick_boxes, ticked = find_tick_boxes(page, ink, list(chain(*read.values())), height)
    if ticked.any():
        clean = erased(clean, ticked, height)
        rules, ruled = find_rules(ink & ~ticked, text, height)
        read |= {line: read_line(clean, line) for line in level if line.strip(ticked).any()}
    read |= {line: _read_sideways(page, line) for line in found if line.is_upright}
    lines = [line for line in read if _is_text(line, read[line], height)]
    if not lines:
        return Scan(reasons=(NO_TEXT,))
    is_drawing = is_mostly_drawing(page, lines, ruled, height)
    readings = [read[line] for line in lines]
    for blot, is_print in overlooked(ink & ~(ticked | ruled), lines, height):
        alone = _read_alone(clean, blot) if is_print else [Reading(blot)]
        readings.append([each for each in alone if each.word.text.isalnum() or not is_drawing])
    words, reasons = trusted(readings)
    words = _closed_up(words)
    words += [_as_word(box, words) for box in tick_boxes if words]
    return Scan(tuple(words), tuple(rules), tuple(reasons), is_drawing=is_drawing and bool(words))


def _is_text(line: Line, readings: list[Reading], height: float) -> bool:
    """Tells a line from a dash, an arrow or a shape, which are better judged by their ink."""
    if not (readings and line.is_short):
        return bool(readings)
    text = "".join(each.word.text for each in readings)
    if line.height > 3 * height:
        return len(text) > 1
    is_sure = all(score > 0.8 for each in readings for score in each.scores)
    return line.height > 0.75 * height or (is_sure and text.isalnum())


def _read_sideways(page: Pixels, line: Line) -> list[Reading]:
    """Reads a line that runs up or down as one word, unless it is a column of lone digits."""
    tries = (read_line(page, each) for each in (line, line.backwards))
    best = max(tries, key=lambda read: sum(score**8 for each in read for score in each.scores))
    text = " ".join(each.word.text for each in best)
    scores = [score for each in best for score in (*each.scores, 1.0)][:-1]
    if len(set(text)) < 4 or fmean(scores) < 0.9:
        return []
    (x, y), half = line.path.mean(axis=0).tolist(), 0.4 * line.height
    return [Reading(Word(text, x - half, y - half, x + half, y + half), tuple(scores))]


def _read_alone(page: Pixels, blot: Word) -> list[Reading]:
    if blot.text:
        return [Reading(blot, (1.0,))]
    room = 0.35 * (blot.bottom - blot.top)
    line = Line.level(blot.left - room, blot.top - room, blot.right + room, blot.bottom + room)
    # With no neighbours to go by, the recognizer makes a character of any smudge.
    return [
        each if min(each.scores, default=0) > 0.9 else Reading(each.word._replace(text=""))
        for each in read_line(page, line)
    ]


def _closed_up(words: list[Word]) -> list[Word]:
    """Widens typewritten words, whose spaces would otherwise pass for gaps between columns."""
    pairs = [(a, b) for a, b in pairwise(words) if a.top == b.top]
    gaps = [(b.left - a.right) / (a.bottom - a.top) for a, b in pairs]
    spaces = [gap for gap in gaps if gap < 1]
    excess = max(0, median(spaces) - 0.3) / 2 if len(spaces) > 10 else 0
    extras = (excess * (word.bottom - word.top) for word in words)
    return [
        word._replace(left=word.left - extra, right=word.right + extra)
        for word, extra in zip(words, extras, strict=True)
    ]


def _as_word(box: TickBox, words: list[Word]) -> Word:
    """Puts a box on the line of the nearest word beside it, whatever its own size."""
    x, y, half = float(box.x), float(box.y), box.side / 2
    own = Word(TICKED if box.is_ticked else UNTICKED, x - half, y - half, x + half, y + half)
    beside = (word for word in words if word.top < box.y < word.bottom)
    nearest = min(beside, key=lambda word: abs(word.left - box.x), default=own)
    return own._replace(top=nearest.top, bottom=nearest.bottom)


def _in_picture(word: Word, flattening: Flattening, scale: float) -> Box:
    corners = [(x, y) for x in (word.left, word.right) for y in (word.top, word.bottom)]
    points = (flattening.in_picture(np.array(corners)) - MARGIN) * scale
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return left, top, right, bottom


def on_paper(image: Image.Image) -> Image.Image:
    """Converts a picture to RGB. What is transparent would turn black, and hide black text."""
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) // 256).astype(np.uint8))
    page = Image.new("RGB", image.size, "white")
    page.paste(colour := image.convert("RGBA"), mask=colour)
    return page


def _pixels(image: Image.Image) -> Pixels:
    page = on_paper(image)
    side = min(_LONGEST_SIDE, max(page.size) * math.sqrt(_MOST_PIXELS / math.prod(page.size)))
    page.thumbnail((side, side), Image.Resampling.LANCZOS)
    # The detector misjudges text that touches the edge, as in a tight screenshot.
    paper = tuple(ImageStat.Stat(page).median)
    return np.asarray(ImageOps.expand(page, MARGIN, paper))[:, :, ::-1].copy()
