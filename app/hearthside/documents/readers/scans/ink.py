"""Finds what is drawn on a flat page besides its lines of text."""

from collections.abc import Iterable

import cv2
import numpy as np

from hearthside.documents.readers.layout.content import Rule
from hearthside.documents.readers.scans.lines import Line
from hearthside.documents.readers.scans.models import Pixels


def ink_of(page: Pixels, height: float) -> Pixels:
    """Marks strokes that are darker than the paper around them. `height` is that of a line."""
    grey = cv2.cvtColor(page, cv2.COLOR_BGR2GRAY)
    contrast = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, block(1.3 * height, 1.3 * height))
    level = cv2.threshold(contrast, 0, 1, cv2.THRESH_OTSU)[0]
    return np.asarray(contrast > np.clip(0.7 * level, 25, 60), np.uint8)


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
        count, labels, stats, _ = cv2.connectedComponentsWithStats(
            cv2.morphologyEx(thick, cv2.MORPH_OPEN, run)
        )
        left, top, width, tall, area = stats.T
        length = width if is_level else tall
        in_text = np.bincount(labels[text > 0], minlength=count) / np.maximum(area, 1)
        is_rule = (area < length * (0.2 * height + 3)) & (in_text < 0.85)
        is_rule[0] = False
        drawn |= is_rule[labels]
        x, y = left + width / 2, top + tall / 2
        edges = (left, y, left + width, y) if is_level else (x, top, x, top + tall)
        rules += [Rule(*each) for each in np.stack(edges, axis=1)[is_rule].tolist()]
    return rules, drawn


def block(width: float, height: float) -> Pixels:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)
