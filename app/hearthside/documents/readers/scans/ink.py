"""Finds what is drawn on a flat page besides its lines of text."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from hearthside.documents.readers.layout.content import Rule, Word
from hearthside.documents.readers.scans.lines import Line
from hearthside.documents.readers.scans.models import Pixels


def ink_of(page: Pixels, height: float) -> Pixels:
    """Marks strokes that are darker than the paper around them. `height` is that of a line."""
    grey = cv2.cvtColor(page, cv2.COLOR_BGR2GRAY)
    contrast = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, block(1.3 * height, 1.3 * height))
    # Cut at about half of each stroke's own strength, so that blurred letters stay apart.
    level = np.maximum(0.45 * cv2.dilate(contrast, block(5, 5)).astype(np.float32), 30)
    return np.asarray(contrast > level, np.uint8)


def covered_by(lines: Iterable[Line], shape: tuple[int, ...]) -> Pixels:
    mask = np.zeros(shape[:2], np.uint8)
    for line in lines:
        cv2.fillPoly(mask, [line.outline], 1)
    return mask


def find_rules(ink: Pixels, text: Pixels, height: float) -> tuple[list[Rule], Pixels]:
    """Finds the level and upright lines, and marks their ink. `text` marks the lines of text."""
    rules, drawn = [], np.zeros_like(ink)
    for is_level in (True, False):
        # Thickened, so that a hairline that wanders by a pixel stays in one piece.
        thick = cv2.dilate(ink, block(1, 3) if is_level else block(3, 1))
        run = block(2.5 * height, 1) if is_level else block(1, 1.1 * height)
        labels, stats = blots(cv2.morphologyEx(thick, cv2.MORPH_OPEN, run))
        left, top, width, tall, area = stats.T
        length = width if is_level else tall
        in_text = _share_under(text, labels, stats)
        is_rule = (area < length * (0.2 * height + 3)) & (in_text < 0.85)
        # The bars of a bar code and the streaks of a shadow stand close together.
        crowded = cv2.blur(
            ink * 255, (1, round(2 * height)) if is_level else (round(2 * height), 1)
        )
        is_rule &= _share_under(crowded > 90, labels, stats) < 0.5
        is_rule[0] = False
        drawn |= is_rule[labels]
        x, y = left + width / 2, top + tall / 2
        edges = (left, y, left + width, y) if is_level else (x, top, x, top + tall)
        rules += [Rule(*each) for each in np.stack(edges, axis=1)[is_rule].tolist()]
    return rules, drawn


def overlooked(ink: Pixels, lines: list[Line], height: float) -> Iterator[tuple[Word, bool]]:
    """Finds ink in a row of text that is in no line, and says whether it looks like print.

    The detector misses lone digits, dashes and some handwriting. Only a dash has its text yet.
    """
    text = covered_by(lines, ink.shape)
    labels, stats = blots(ink)
    is_loose = _share_under(text, labels, stats) < 0.5
    is_loose &= stats[:, 2:4].max(axis=1) > 0.12 * height
    is_loose[0] = False
    flat = (is_loose & (stats[:, 3] < 0.15 * height))[labels].view(np.uint8)
    dashed = cv2.morphologyEx(flat, cv2.MORPH_CLOSE, block(0.6 * height, 1))
    dashed = cv2.morphologyEx(cv2.dilate(dashed, block(1, 3)), cv2.MORPH_OPEN, block(height, 1))
    loose = (is_loose[labels] & (dashed == 0)).view(np.uint8)
    rows = np.array([line.path[:, 1].mean() for line in lines])
    first, _, extent, _ = cv2.boundingRect(text)
    groups = cv2.morphologyEx(loose, cv2.MORPH_CLOSE, block(0.5 * height, 1))
    for left, top, width, tall, _ in blots(groups)[1][1:].tolist():
        right, bottom, room = left + width, top + tall, round(0.4 * height)
        own = int(loose[top:bottom, left:right].sum())
        near = loose[max(0, top - room) : bottom + room, max(0, left - room) : right + room]
        is_in_row = abs(rows - top - tall / 2).min() < max(0.2 * height, tall / 2)
        # Ink with more all around it is part of a drawing or a photo.
        if not is_in_row or near.sum() > 1.3 * own:
            continue
        # A bare stroke in the margin is the paper's edge or a fold.
        if min(width, tall) < 0.15 * height and not first < left < first + extent:
            continue
        fill, word = own / (width * tall), Word("", left, top, right, bottom)
        if tall < 0.13 * height and 2 * tall <= width < 0.8 * height and fill > 0.7:
            yield Word("-", left, top - 0.45 * height, right, top + 0.35 * height), True
        elif 0.3 * height < tall < height and (fill < 0.8 or width < 0.4 * tall):
            yield word, True
        elif height <= tall < min(3 * height, width) and fill < 0.25:
            middle = top + tall / 2
            yield word._replace(top=middle - 0.4 * height, bottom=middle + 0.4 * height), False


def erased(page: Pixels, ink: Pixels, height: float) -> Pixels:
    """Paints over some ink with the colour of the paper."""
    if not ink.any():
        return page
    paper = cv2.morphologyEx(page, cv2.MORPH_CLOSE, block(2.5 * height, 2.5 * height))
    return np.where(cv2.dilate(ink, block(5, 5))[..., None], paper, page)


def blots(ink: Pixels) -> tuple[Pixels, Pixels]:
    """Numbers the connected pieces from 1, and gives their left, top, width, height and area."""
    return cv2.connectedComponentsWithStats(ink)[1:3]


def _share_under(mask: Pixels, labels: Pixels, stats: Pixels) -> Pixels:
    return np.asarray(np.bincount(labels[mask > 0], minlength=len(stats)) / stats[:, 4].clip(1))


def block(width: float, height: float) -> Pixels:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)
