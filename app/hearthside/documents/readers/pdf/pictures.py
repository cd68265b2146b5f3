"""Reads the pictures on a PDF page that also has text, and pages that are scans, with OCR."""

import ctypes
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw
import xxhash

from hearthside.common.i18n import tr
from hearthside.documents.document import Box, Finding, Unread
from hearthside.documents.readers.embedded import PICTURES_PASSED_OVER
from hearthside.documents.readers.pdf.drawings import (
    Drawings,
    Image,
    are_touching,
    enclosing,
    sides_of,
)
from hearthside.domain.locations import InPicture, Page
from hearthside.domain.parts import Part

if TYPE_CHECKING:
    import PIL.Image

_OCR_DPI, _OCR_LONGEST_SIDE = 200, 4000
# A picture is read if it has this share of the page's area, or of its width. Logos have less.
_LARGE_AREA, _LARGE_WIDTH = 0.04, 0.33
# In points. A lower picture is a rule or a border.
_LOWEST = 9
# Each takes seconds, and a catalogue has hundreds.
_MOST_PICTURES = 40
# A scan may carry a stamp or a fax header as real text, but not this much.
STAMP_CHARACTERS = 200


class Pictures:
    """Reads one document's pictures. One that is on every page is read only once."""

    def __init__(self) -> None:
        self._seen: set[tuple[int, ...]] = set()

    def read(
        self, page: pdfium.PdfPage, groups: Sequence[list[Image]], drawings: Drawings, place: Page
    ) -> Iterator[Finding]:
        new, large = [], {id(image) for group in groups for image in group}
        others = (each.box for each in drawings.images if id(each) not in large)
        if any(min(sides_of(box)) >= _LOWEST for box in others):
            yield PICTURES_PASSED_OVER
        for group in groups:
            if (key := tuple(map(_fingerprint, group))) not in self._seen:
                self._seen.add(key)
                new.append(bounds(group))
        if new and len(self._seen) > _MOST_PICTURES:
            yield Unread(place, tr("Any text inside the page's pictures was not read."))
        elif new:
            from hearthside.documents.readers.scans.ocr import read_scan

            # The page's own text has been read already, and exactly.
            for text in drawings.texts:
                raw.FPDFPageObj_SetIsActive(text, False)
            for number, picture in enumerate(rendered(page, new), 1):
                found = list(read_scan(picture, InPicture(number if len(new) > 1 else None, place)))
                has_words = any(isinstance(each, Part) and each.text for each in found)
                yield from found if has_words else [PICTURES_PASSED_OVER]


def large_pictures(
    page: pdfium.PdfPage, layer: pdfium.PdfTextPage, drawings: Drawings
) -> list[list[Image]]:
    """Lists the large pictures that have not been through OCR. Some are stored in strips."""
    groups: list[list[Image]] = []
    for image in drawings.images:
        if groups and _continues(groups[-1][-1].box, image.box):
            groups[-1].append(image)
        else:
            groups.append([image])
    return [
        group
        for group in groups
        if _is_large(page, bounds(group)) and not _has_ocr_text(group, layer, drawings)
    ]


def bounds(group: Sequence[Image]) -> Box:
    return enclosing(image.box for image in group)


def share_of(page: pdfium.PdfPage, box: Box) -> float:
    return math.prod(sides_of(box)) / max(1.0, float(math.prod(page.get_size())))


def rendered(page: pdfium.PdfPage, boxes: Sequence[Box]) -> Iterator["PIL.Image.Image"]:
    """Draws some areas of a page for OCR."""
    scale = min(_OCR_DPI / 72, _OCR_LONGEST_SIDE / max(page.get_size()))
    with closing(page.render(scale=scale)) as bitmap:
        whole, to_pixels = bitmap.to_pil(), bitmap.get_posconv(page).to_bitmap
        for box in boxes:
            xs, ys = zip(to_pixels(*box[:2]), to_pixels(*box[2:]), strict=True)
            left, top = max(0, min(xs)), max(0, min(ys))
            right, bottom = min(whole.width, max(xs)), min(whole.height, max(ys))
            if left < right and top < bottom:
                yield whole.crop((left, top, right, bottom))


def _continues(last: Box, box: Box) -> bool:
    return are_touching(last, box) and any(
        abs(box[at] - last[at]) + abs(box[at + 2] - last[at + 2]) < 1 for at in (0, 1)
    )


def _is_large(page: pdfium.PdfPage, box: Box) -> bool:
    short, long = sorted(sides_of(box))
    is_wide = long >= _LARGE_WIDTH * min(page.get_size()) and short >= _LOWEST
    return is_wide or share_of(page, box) >= _LARGE_AREA


def _has_ocr_text(group: Sequence[Image], layer: pdfium.PdfTextPage, drawings: Drawings) -> bool:
    """Tells whether a picture has its words already: as text under it, or invisible over it."""
    if len(layer.get_text_bounded(*bounds(group))) < STAMP_CHARACTERS:
        return False
    over = drawings.texts[group[0].texts_before :]
    modes = [raw.FPDFTextObj_GetTextRenderMode(text) for text in over]
    visible = len(modes) - modes.count(raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    return 2 * visible < len(drawings.texts)


def _fingerprint(image: Image) -> int:
    size = raw.FPDFImageObj_GetImageDataRaw(image.handle, None, 0)
    raw.FPDFImageObj_GetImageDataRaw(image.handle, data := ctypes.create_string_buffer(size), size)
    return xxhash.xxh3_64_intdigest(data.raw)
