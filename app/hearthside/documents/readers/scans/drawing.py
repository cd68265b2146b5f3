"""Tells a chart or a diagram from a page of text."""

import cv2
import numpy as np

from hearthside.documents.readers.scans.ink import block, blots, covered_by
from hearthside.documents.readers.scans.lines import Line
from hearthside.documents.readers.scans.models import Pixels

# The blank border that each picture is given, in pixels.
MARGIN = 16


def is_mostly_drawing(page: Pixels, lines: list[Line], ruled: Pixels, height: float) -> bool:
    """Tells whether shapes take up more room than the text does, as in a chart."""
    text = covered_by(lines, page.shape)
    paper = np.median(page[text > 0][::16], axis=0)
    coloured = (cv2.inRange(page, paper - 45, paper + 45) == 0).view(np.uint8)
    # What reaches the edge is the desk that the page lies on, or a shadow.
    labels = blots(coloured)[0]
    edge = np.ones(text.shape, bool)
    edge[MARGIN + 2 : -2 * MARGIN, MARGIN + 2 : -2 * MARGIN] = False
    coloured[np.isin(labels, np.unique(labels[edge]))] = 0
    loose = coloured & ~text & (cv2.dilate(ruled, block(3, 3)) == 0)
    arrowheads = cv2.morphologyEx(coloured & ~text, cv2.MORPH_OPEN, block(height / 5, height / 5))
    drawn = np.zeros_like(text)
    for shapes in (loose, coloured):
        for outline in cv2.findContours(shapes, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, width, tall = cv2.boundingRect(outline)
            box = np.s_[y : y + tall, x : x + width]
            if min(width, tall) < 0.7 * height:
                continue
            if shapes is loose:
                drawn[box] |= text[box].mean() < 0.12
            # With its rules, a flow chart is one sprawling shape. A table fills its rectangle.
            elif cv2.contourArea(outline) < 0.6 * width * tall and arrowheads[box].any():
                drawn[box] |= text[box].mean() < 0.2
    return bool(drawn.sum() > 1.2 * text.sum())
