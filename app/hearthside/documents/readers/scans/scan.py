"""Finds the words and rules in a picture of a page."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from hearthside.documents.document import Box
from hearthside.documents.readers.layout.content import Rule, Word
from hearthside.documents.readers.scans.ink import covered_by, find_rules, ink_of
from hearthside.documents.readers.scans.lines import find_lines, usual_height
from hearthside.documents.readers.scans.models import Pixels
from hearthside.documents.readers.scans.straighten import Flattening
from hearthside.documents.readers.scans.words import read_line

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


def scan_picture(image: Image.Image) -> Scan:
    picture = _pixels(image)
    if not (lines := find_lines(picture)):
        darkest, lightest = np.percentile(picture[..., 1], (0.05, 99))
        is_blank = lightest - darkest <= 60
        return Scan(reasons=() if is_blank else ("No text could be made out in the picture.",))
    flattening = Flattening.of(picture, lines)
    page, lines = flattening.page(picture), [flattening.line(line) for line in lines]
    height = usual_height(lines)
    rules, _ = find_rules(ink_of(page, height), covered_by(lines, page.shape), height)
    read = [each for line in lines for each in read_line(page, line)]
    words = [each.word for each in read if each.score > 0.6]
    if not any(character.isalnum() for word in words for character in word.text):
        return Scan(reasons=("No text could be made out in the picture.",))
    lost = len(read) - len(words)
    reasons = [f"Some of the scan could not be made out ({lost} of {len(read)} words)."] * (
        lost > 0
    )
    boxes = [_in_picture(word, flattening, image.width / picture.shape[1]) for word in words]
    return Scan(tuple(words), tuple(rules), tuple(reasons), tuple(boxes))


def _in_picture(word: Word, flattening: Flattening, scale: float) -> Box:
    corners = [(x, y) for x in (word.left, word.right) for y in (word.top, word.bottom)]
    points = flattening.in_picture(np.array(corners)) * scale
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return left, top, right, bottom


def _pixels(image: Image.Image) -> Pixels:
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) // 256).astype(np.uint8))
    # What is transparent would turn black, and hide black text.
    page = Image.new("RGB", image.size, "white")
    page.paste(colour := image.convert("RGBA"), mask=colour)
    side = min(_LONGEST_SIDE, max(page.size) * math.sqrt(_MOST_PIXELS / math.prod(page.size)))
    page.thumbnail((side, side), Image.Resampling.LANCZOS)
    return np.asarray(page)[:, :, ::-1].copy()
