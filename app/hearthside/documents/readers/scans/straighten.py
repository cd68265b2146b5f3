"""Turns a page upright, and flattens it so that each printed row is level."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from hearthside.documents.readers.scans.lines import Line, sampled
from hearthside.documents.readers.scans.models import Pixels, characters

# The powers of x and y that a page's bend is made of, and how strongly each is held to nothing.
_POWERS = np.array([(x, y) for x in range(1, 5) for y in range(4)])
_STIFFNESS = 0.03 * 3.0 ** (_POWERS.sum(axis=1) - 2)
_SAMPLED_LINES = 4
# How far the detector misplaces a line, in its heights.
_NOISE = 0.05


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
        if line.is_short:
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
        """Finds the bend that leaves lines and rows most nearly level, by least squares."""
        lines = [line for line in lines if abs(math.sin(line.angle)) < 0.4 or line.is_short]
        long = [line for line in lines if not line.is_short]
        weights = [math.sqrt(line.length / line.height / len(line.path)) for line in long]
        level = [(line.path, weight) for line, weight in zip(long, weights, strict=True)]
        noise = _NOISE * float(np.median([line.height for line in lines] or [0]))
        bend = self._levelling(level, noise)
        # Short lines say little of their slope, but cells that are nearly level must be a row.
        for _ in range(3):
            pairs = [(pair, 1.0) for pair in self._neighbours(lines, bend)]
            bend = self._levelling(level + pairs, noise)
        return bend

    def _neighbours(self, lines: list[Line], bend: Pixels) -> Iterator[Pixels]:
        """Yields the middles of each line and of the next one to its right."""
        middles = np.array([line.path[len(line.path) // 2] for line in lines]).reshape(-1, 2)
        heights = np.array([line.height for line in lines])
        x, y = middles[:, 0], middles[:, 1] + self._terms(middles) @ bend
        for at, line in enumerate(lines):
            is_next = (x > line.path[:, 0].max()) & (abs(y - y[at]) < 0.4 * line.height)
            is_next &= abs(heights - line.height) < 0.35 * line.height
            if is_next.any():
                yield middles[[at, int(np.where(is_next, x, np.inf).argmin())]]

    def _levelling(self, groups: list[tuple[Pixels, float]], noise: float) -> Pixels:
        """Finds the simplest bend that levels the weighted groups of points nearly best."""
        rows, targets = [np.diag(_STIFFNESS)], [np.zeros(len(_POWERS))]
        for points, weight in groups:
            each = self._terms(points)
            rows.append(weight * (each - each.mean(axis=0)))
            targets.append(weight * (points[:, 1].mean() - points[:, 1]))
        terms, wanted = np.vstack(rows), np.concatenate(targets)
        # A slant, a slant that changes down the page as in perspective, and a curve.
        choices = np.arange(len(_POWERS)) < np.array([[1], [2], [len(_POWERS)]])
        bends = [np.linalg.lstsq(terms * used, wanted, rcond=None)[0] for used in choices]
        errors = np.square(bends @ terms.T - wanted).sum(axis=1)
        return np.asarray(bends[np.argmax(errors <= 2 * errors[-1] + len(groups) * noise**2)])


def _direction(page: Pixels, lines: list[Line]) -> float:
    """Finds the angle at which the text runs, by reading its longest lines each way."""
    long = [line for line in lines if not line.is_short]
    long.sort(key=lambda line: line.length / line.height)
    readings = [(0.0, 0.0)]
    for is_upright in (False, True):
        group = [line for line in long if line.is_upright == is_upright]
        counts = [math.ceil(line.length / line.height) for line in group]
        if sum(line.length for line in group) > sum(line.length for line in long) / 5:
            angle = float(np.median(np.repeat([line.angle for line in group], np.square(counts))))
            strips = [line.strip(page)[:, :480] for line in group[-_SAMPLED_LINES:]]
            weight = sum(counts) / sum(strip.shape[1] for strip in strips)
            # In doubt, the page is the right way up.
            forwards = sum(map(_sure_characters, strips)) * (1 if is_upright else 1.2)
            backwards = sum(_sure_characters(strip[::-1, ::-1]) for strip in strips)
            readings += [(forwards * weight, angle), (backwards * weight, angle + math.pi)]
    return max(readings, key=lambda each: each[0])[1]


def _sure_characters(strip: Pixels) -> float:
    return sum(each.score**8 for each in characters(strip))


def _corners(page: Pixels) -> Pixels:
    return np.array([(x, y) for x in (0, page.shape[1]) for y in (0, len(page))])
