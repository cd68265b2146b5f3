"""Straightens a line of text from a photo of a page that does not lie flat."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# Bends to try, as the middle's distance from the ends in heights of the line's box.
_SAGS = np.linspace(-0.6, 0.6, 25)
# The same for an S shape, as where a page rises from the spine and falls again.
_TWISTS = np.linspace(-0.45, 0.45, 7)


def straightened(page: Image.Image, corners: Sequence[Sequence[float]]) -> NDArray[np.uint8] | None:
    """Straightens the line in these corners (clockwise from top left). None if it is straight."""
    top_left, top_right, bottom_right, bottom_left = (np.array(corner) for corner in corners)
    down = bottom_left - top_left
    width, height = round(math.dist(top_left, top_right)), round(math.hypot(*down))
    if height < 8 or width < 6 * height:
        return None
    # With a box's height of margin above and below, for the columns to be moved through.
    quad = np.concatenate(
        [top_left - down, bottom_left + down, bottom_right + down, top_right - down]
    )
    strip = page.transform(
        (width, 3 * height),
        Image.Transform.QUAD,
        quad.tolist(),
        Image.Resampling.BICUBIC,
        fillcolor="white",
    )
    grey = np.asarray(strip.convert("L"), np.float32)
    ink = np.abs(np.diff(grey, axis=1, append=grey[:, -1:]))
    columns = np.arange(width)
    x = np.linspace(-1, 1, width)

    def rows(sag: float, twist: float) -> NDArray[np.intp]:
        shift = np.rint(height * (sag * (0.5 - x * x) + twist * (x**3 - x)))
        return (np.arange(height, 2 * height)[:, None] + shift).astype(np.intp)

    def sharpness(bend: tuple[float, float]) -> float:
        """Scores how straight a line is, by how few rows hold its ink."""
        return float(np.square(ink[rows(*bend), columns].sum(axis=1)).sum())

    best = max(((sag, twist) for sag in _SAGS for twist in _TWISTS), key=sharpness)
    if sharpness(best) < 1.05 * sharpness((0, 0)):
        return None
    profile = ink[rows(*best), columns].sum(axis=1)
    # The box was drawn around the bend, and is now taller than the line that is centred in it.
    keep = max(8, round(height * (1 - abs(best[0]) * 0.8)))
    start = int(np.convolve(profile, np.hanning(keep), "valid").argmax())
    return np.asarray(strip)[rows(*best)[start : start + keep], columns]
