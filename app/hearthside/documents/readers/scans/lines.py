"""Finds the lines of text in a picture, and cuts each out straight."""

import math
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from hearthside.documents.readers.scans.models import STRIP_HEIGHT, Pixels, resized, text_map

# The detector sees a picture at this size first, and closer if its lines come out too thin.
_FIRST_PIXELS, _MOST_PIXELS = 2_500_000, 16_000_000
_LOWEST_LINE, _GOOD_LINE = 15, 22
# How far the detector's mask is shrunk from the text and its margin.
_UNCLIP = 1.6


@dataclass(frozen=True, eq=False)
class Line:
    """A band around a line of text, with a margin."""

    # Evenly spaced points along its middle, from its start to its end.
    path: Pixels
    height: float

    @classmethod
    def level(cls, left: float, top: float, right: float, bottom: float) -> Self:
        return cls(
            np.linspace((left, (top + bottom) / 2), (right, (top + bottom) / 2)), bottom - top
        )

    @property
    def length(self) -> float:
        return math.dist(self.path[0], self.path[-1])

    @property
    def angle(self) -> float:
        across, down = self.path[-1] - self.path[0]
        return math.atan2(down, across)

    @property
    def is_short(self) -> bool:
        """Tells whether it is too short to have a direction of its own."""
        return self.length < 2 * self.height

    @property
    def is_upright(self) -> bool:
        """Tells whether it runs up or down the page."""
        return abs(math.sin(self.angle)) > 0.7

    @property
    def backwards(self) -> Self:
        return replace(self, path=self.path[::-1])

    @property
    def outline(self) -> Pixels:
        half = self._down * self.height / 2
        return np.vstack([self.path - half, self.path[::-1] + half]).round().astype(np.int32)

    @property
    def _down(self) -> Pixels:
        return np.array([-math.sin(self.angle), math.cos(self.angle)])

    def on_page(self, x: Pixels, y: Pixels) -> Pixels:
        """Finds the points of the page that are at these places in the line's strip."""
        scale = self.height / STRIP_HEIGHT
        known = np.linspace(0, self.length / scale, len(self.path))
        middle = np.stack([np.interp(x, known, axis) for axis in self.path.T], axis=-1)
        return np.asarray(middle + (y[..., None] - STRIP_HEIGHT / 2) * scale * self._down)

    def strip(self, page: Pixels) -> Pixels:
        """Cuts the line out, straight and as high as the recognizer wants it."""
        width = max(8, round(self.length * STRIP_HEIGHT / self.height))
        # Sampled at the page's own resolution at least, or thin strokes would be skipped.
        step = 1 / math.ceil(self.height / STRIP_HEIGHT)
        x, y = np.arange(0, width, step), np.arange(0, STRIP_HEIGHT, step)[:, None]
        return resized(sampled(page, self.on_page(x, y)), width, STRIP_HEIGHT)


def sampled(page: Pixels, points: Pixels) -> Pixels:
    x, y = np.moveaxis(points.astype(np.float32), -1, 0)
    return cv2.remap(page, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def find_lines(page: Pixels) -> list[Line]:
    area = page.shape[0] * page.shape[1]
    scale = min(math.sqrt(_FIRST_PIXELS / area), float(np.clip(736 / min(page.shape[:2]), 1, 1.5)))
    lines = _lines_at(page, scale)
    heights = [line.height for line in lines if line.length > 3 * line.height]
    small = float(np.percentile(heights, 25)) if heights else math.inf
    closer = min(2, _GOOD_LINE / small, math.sqrt(_MOST_PIXELS / area))
    if small * scale < _LOWEST_LINE and closer > 1.3 * scale:
        return _lines_at(page, closer)
    return lines


def usual_height(lines: list[Line]) -> float:
    """Returns the height of the lines that hold most of the text."""
    counts = [math.ceil(line.length / line.height) for line in lines]
    return float(np.median(np.repeat([line.height for line in lines], counts)))


def joined(lines: list[Line]) -> list[Line]:
    """Joins level lines whose ends overlap, or the characters there would be read twice."""
    done: list[Line] = []
    ends = np.full((len(lines), 2), np.inf)
    for line in sorted(lines, key=lambda each: each.path[0, 0]):
        across, down = ((line.path[0] - ends) / line.height).T
        meeting = np.flatnonzero((across > -2) & (across < -0.1) & (abs(down) < 0.25))
        at = next((at for at in meeting if 0.67 < done[at].height / line.height < 1.5), len(done))
        if at == len(done):
            done.append(line)
        else:
            points = np.vstack([done[at].path, line.path[line.path[:, 0] > ends[at, 0]]])
            x = np.linspace(points[0, 0], points[-1, 0])
            path = np.column_stack([x, np.interp(x, *points.T)])
            done[at] = Line(path, max(done[at].height, line.height))
        ends[at] = done[at].path[-1]
    return done


def _lines_at(page: Pixels, scale: float) -> list[Line]:
    likelihood = text_map(page, scale)
    mask = (likelihood > 0.3).view(np.uint8)
    stretch = np.divide(page.shape[1::-1], mask.shape[::-1])
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    lines = []
    for label, (left, top, width, height, _) in enumerate(stats[1:], 1):
        around = np.s_[top : top + height, left : left + width]
        inside = labels[around] == label
        if min(width, height) >= 3 and likelihood[around][inside].mean() > 0.55:
            points = (np.argwhere(inside)[:, ::-1] + (left + 0.5, top + 0.5)) * stretch - 0.5
            lines.append(_through(points, float(stretch.mean())))
    return lines


def _through(points: Pixels, pixel: float) -> Line:
    """Fits a line to the points of its mask. The longer it is, the more it may bend."""
    centre = points.mean(axis=0)
    (narrow, wide), axes = np.linalg.eigh(np.cov(points.T))
    along = axes[:, 1] if wide > 6 * narrow else np.array([1.0, 0.0])
    along = along if along[np.abs(along).argmax()] > 0 else -along
    across = np.array([-along[1], along[0]])
    x, y = (points - centre) @ along, (points - centre) @ across
    length = np.ptp(x) + 2 * pixel
    slenderness = length**2 / (len(points) * pixel**2)
    curve = np.polynomial.Polynomial.fit(x, y, int(np.searchsorted((20, 20, 40), slenderness)))
    thickness = 2 * np.percentile(np.abs(y - curve(x)), 98) + 2 * pixel
    margin = _UNCLIP * length * thickness / (2 * (length + thickness))
    steps = np.linspace(x.min() - margin - pixel, x.max() + margin + pixel)
    path = centre + np.outer(steps, along) + np.outer(curve(steps), across)
    return Line(path, float(thickness + 2 * margin))
