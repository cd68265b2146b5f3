"""Turns a page upright, and flattens it so that each printed row is level."""

import math
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from hearthside.documents.readers.scans.lines import Line, sampled, usual_height
from hearthside.documents.readers.scans.models import Pixels, characters

# The powers of x and y that a page's bend is made of, and how strongly each is held to nothing.
_POWERS = np.array([(x, y) for x in range(1, 5) for y in range(4)])
_STIFFNESS = 0.03 * 3.0 ** (_POWERS.sum(axis=1) - 2)
_SAMPLED_LINES = 4


@dataclass(frozen=True)
class Flattening:
    """Maps a picture's points to those of the flat page: a turn, and then a shift up or down."""

    turn: Pixels
    # The corners of the text once it is turned. The bend is known only between them.
    low: Pixels
    high: Pixels
    bend: Pixels
    origin: Pixels

    @classmethod
    def of(cls, page: Pixels, lines: list[Line]) -> Self:
        angle = _direction(page, lines)
        turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
        turned = [replace(line, path=line.path @ turn) for line in lines]
        points = np.vstack([line.outline for line in turned])
        plain = cls(turn, points.min(0), points.max(0), np.zeros(len(_POWERS)), np.zeros(2))
        bent = replace(plain, bend=plain._fitted(turned))
        return replace(bent, origin=bent.flat(_corners(page)).min(axis=0))

    def flat(self, points: Pixels) -> Pixels:
        turned = points @ self.turn
        return np.asarray(turned + self._shift(turned) - self.origin)

    def in_picture(self, points: Pixels) -> Pixels:
        turned = wanted = points + self.origin
        for _ in range(5):
            turned = wanted - self._shift(turned)
        return np.asarray(turned @ self.turn.T)

    def line(self, line: Line) -> Line:
        moved = replace(line, path=self.flat(line.path))
        if line.length < 2 * line.height:
            # Too short to have a direction of its own.
            (left, top), (right, low) = np.percentile(self.flat(line.outline), (0, 100), axis=0)
            return Line.level(left, top, right, low)
        return moved if math.cos(moved.angle) > 0 else moved.backwards

    def page(self, picture: Pixels) -> Pixels:
        # The map is smooth, so it is worked out for every 16th pixel only.
        columns, rows = np.ceil(self.flat(_corners(picture)).max(axis=0) / 16).astype(int)
        grid = np.stack(np.meshgrid(np.arange(columns), np.arange(rows)), axis=-1) * 16 + 7.5
        coarse = self.in_picture(grid).astype(np.float32)
        return sampled(picture, cv2.resize(coarse, None, fx=16, fy=16))

    def _terms(self, turned: Pixels) -> Pixels:
        unit = np.clip((2 * turned - self.low - self.high) / (self.high - self.low), -1, 1)
        return np.asarray(np.prod(unit[..., None, :] ** _POWERS, axis=-1))

    def _shift(self, turned: Pixels) -> Pixels:
        return np.asarray((self._terms(turned) @ self.bend)[..., None] * (0, 1))

    def _fitted(self, lines: list[Line]) -> Pixels:
        """Finds the bend that leaves each line most nearly level, by least squares."""
        terms, wanted = [np.diag(_STIFFNESS)], [np.zeros(len(_POWERS))]
        for line in lines:
            if line.length > 3 * line.height and abs(math.sin(line.angle)) < 0.3:
                weight = math.sqrt(line.length / line.height / len(line.path))
                each = self._terms(line.path)
                terms.append(weight * (each - each.mean(axis=0)))
                wanted.append(weight * (line.path[:, 1].mean() - line.path[:, 1]))
        bend = np.linalg.lstsq(np.vstack(terms), np.concatenate(wanted), rcond=None)[0]
        shifts = np.concatenate([self._terms(line.path) @ bend for line in lines])
        # On a flat page it is only the detector's noise, and would bend straight rules.
        return np.asarray(bend * (np.percentile(np.abs(shifts), 95) > 0.12 * usual_height(lines)))


def _direction(page: Pixels, lines: list[Line]) -> float:
    """Finds the angle at which the text runs. Reading a few lines both ways tells up from down."""
    long = [line for line in lines if line.length > 2 * line.height]
    is_sideways = sum(line.length * (1 if line.is_upright else -1) for line in long) > 0
    long = [line for line in long if line.is_upright == is_sideways]
    if not long:
        return 0.0
    weights = [math.ceil(line.length / line.height) ** 2 for line in long]
    angle = float(np.median(np.repeat([line.angle for line in long], weights)))
    long.sort(key=lambda line: line.length / line.height)
    strips = [line.strip(page)[:, :480] for line in long[-_SAMPLED_LINES:]]
    forwards = sum(map(_sure_characters, strips))
    backwards = sum(_sure_characters(strip[::-1, ::-1]) for strip in strips)
    return angle + math.pi * (backwards > forwards * (1 if is_sideways else 1.2))


def _sure_characters(strip: Pixels) -> float:
    return sum(each.score**8 for each in characters(strip))


def _corners(page: Pixels) -> Pixels:
    return np.array([(x, y) for x in (0, page.shape[1]) for y in (0, len(page))])
