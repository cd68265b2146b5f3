"""Draws one page of a PDF or a picture file, and finds where some quotes are on it."""

import io
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import closing
from difflib import SequenceMatcher
from itertools import groupby

import pypdfium2 as pdfium
from PIL import Image

from hearthside.documents.document import Box
from hearthside.documents.readers.pdf.opening import flattened_page, open_pdf
from hearthside.documents.recognizers import is_pdf

_LONGEST_SIDE = 2400
# A run of fewer letters could be anywhere on the page.
_TELLING_RUN = 6


def page_picture(
    data: bytes, password: str | None, number: int, width: int, quotes: Sequence[str], ocr: bool
) -> tuple[bytes, list[Box]]:
    """Returns a PNG, and boxes as shares of its size. With `ocr`, they are found in the image."""
    if is_pdf(data):
        image, found = _pdf_page(data, password, number, width, () if ocr else quotes)
    else:
        image, found = _frame(data, number, width), []
    if ocr:
        found = list(_in_picture(image, quotes))
    across, down = image.size
    boxes = [(x0 / across, y0 / down, x1 / across, y1 / down) for x0, y0, x1, y1 in found]
    image.save(png := io.BytesIO(), "PNG", compress_level=1)
    return png.getvalue(), boxes


def _pdf_page(
    data: bytes, password: str | None, number: int, width: int, quotes: Sequence[str]
) -> tuple[Image.Image, list[Box]]:
    with (
        closing(open_pdf("The PDF", data, password)) as pdf,
        closing(flattened_page(pdf, number - 1)[0]) as page,
    ):
        scale = min(width / page.get_width(), _LONGEST_SIDE / max(page.get_size()))
        with closing(page.render(scale=scale)) as bitmap:
            return bitmap.to_pil().convert("RGB"), list(_in_text(page, bitmap, quotes))


def _frame(data: bytes, number: int, width: int) -> Image.Image:
    from hearthside.documents.readers.scans.ocr import open_frame

    image = open_frame(data, number)
    # A till receipt may be ten times as long as it is wide.
    image.thumbnail((width, 4 * _LONGEST_SIDE))
    return image


def _in_text(
    page: pdfium.PdfPage, bitmap: pdfium.PdfBitmap, quotes: Sequence[str]
) -> Iterator[Box]:
    to_pixels = bitmap.get_posconv(page).to_bitmap
    with closing(page.get_textpage()) as layer:
        codes = (pdfium.raw.FPDFText_GetUnicode(layer, at) for at in range(layer.count_chars()))
        letters = [(at, each) for at, code in enumerate(codes) for each in _letters(chr(code))]
        for start, end in _runs("".join(letter for _, letter in letters), quotes):
            first, last = letters[start][0], letters[end - 1][0]
            for index in range(layer.count_rects(first, last - first + 1)):
                left, bottom, right, top = layer.get_rect(index)
                (x0, y0), (x1, y1) = to_pixels(left, top), to_pixels(right, bottom)
                yield min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _in_picture(image: Image.Image, quotes: Sequence[str]) -> Iterator[Box]:
    from hearthside.documents.readers.scans.scan import scan_picture

    scan = scan_picture(image)
    letters = [(at, each) for at, word in enumerate(scan.words) for each in _letters(word.text)]
    for start, end in _runs("".join(letter for _, letter in letters), quotes, 2 * _TELLING_RUN):
        words = range(letters[start][0], letters[end - 1][0] + 1)
        for _, line in groupby(words, key=lambda at: scan.words[at].top):
            lefts, tops, rights, bottoms = zip(*(scan.boxes[at] for at in line), strict=True)
            yield min(lefts), min(tops), max(rights), max(bottoms)


def _runs(page: str, quotes: Sequence[str], least: int = _TELLING_RUN) -> Iterator[tuple[int, int]]:
    for quote in filter(None, map(_letters, quotes)):
        if (start := page.find(quote)) >= 0:
            yield start, start + len(quote)
        else:
            # The reader has put the page's text in another order, as it does in a table.
            for run in SequenceMatcher(None, page, quote, autojunk=False).get_matching_blocks():
                if run.size >= max(1, least):
                    yield run.a, run.a + run.size


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text)))
