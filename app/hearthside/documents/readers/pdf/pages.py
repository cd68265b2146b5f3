"""Reads a PDF a page at a time: its own text where it has some, and OCR where it has not."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hearthside.common.i18n import tr
from hearthside.documents.document import Box, Finding, Unread
from hearthside.documents.outline import part_of
from hearthside.documents.readers.layout.page import Layout
from hearthside.documents.readers.pdf.characters import characters_of
from hearthside.documents.readers.pdf.drawings import drawings_of
from hearthside.documents.readers.pdf.graphics import Graphics
from hearthside.documents.readers.pdf.opening import Annotations, flattened_page, open_pdf
from hearthside.documents.readers.pdf.pictures import (
    STAMP_CHARACTERS,
    Pictures,
    bounds,
    large_pictures,
    rendered,
    share_of,
)
from hearthside.documents.readers.pdf.tick_boxes import with_tick_boxes
from hearthside.documents.readers.pdf.words import place_text
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Page, Region
from hearthside.domain.parts import Part

# What a font with no table of meanings comes out as.
_GARBAGE = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
# One that opens a line or a cell, and stands apart, is a bullet or an icon.
_LOST_SIGN = re.compile(rf"(?<=[^\n])(?<!\| ){_GARBAGE.pattern}|{_GARBAGE.pattern}(?=\d)")
_FEW_CHARACTERS = 20
# The share of a page that a scan covers.
_SCAN = 0.4
# Letters drawn as outlines come as many shapes.
_MANY_SHAPES = 20


def read_pdf(file: SourceFile) -> Iterator[Finding]:
    with closing(open_pdf(file.name, file.data, file.password)) as pdf:
        file.check_pages(len(pdf))
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
            yield Unread(
                Region("form"),
                tr("Only Adobe Reader shows this kind of form. Print it to a new PDF."),
            )
        layout, pictures = Layout(), Pictures()
        for index in range(len(pdf)):
            location = Page(index + 1)
            try:
                page, annotations = flattened_page(pdf, index)
                with closing(page):
                    yield from _read_page(page, annotations, location, layout, pictures)
                yield Part(Page(index + 1, is_annotations=True), "\n".join(annotations.remarks))
            except pdfium.PdfiumError:
                yield Unread(location, tr("The page is damaged."))
        if count := pdf.count_attachments():
            yield Unread(
                Region("attachments"),
                tr("Files inside the PDF were not read ({count:,} in all).", count=count),
            )


def _read_page(
    page: pdfium.PdfPage,
    annotations: Annotations,
    location: Page,
    layout: Layout,
    pictures: Pictures,
) -> Iterator[Finding]:
    drawings = drawings_of(page)
    with closing(page.get_textpage()) as layer:
        text = characters_of(layer, drawings.symbol_fonts)
        placed = place_text(layer, text, drawings.rules)
        large = large_pictures(page, layer, drawings)
    size = len("".join(text.split()))
    garbage = len(_GARBAGE.findall(text))
    is_garbled = garbage > size / 5
    is_drawn = size < _FEW_CHARACTERS and (drawings.images or drawings.path_count > _MANY_SHAPES)
    is_scan = size < STAMP_CHARACTERS and sum(share_of(page, bounds(g)) for g in large) >= _SCAN
    if is_garbled or is_drawn or is_scan:
        from hearthside.documents.readers.scans.ocr import read_scan

        own_text = "" if is_garbled else " ".join(word.text for word in placed.words)
        for picture in rendered(page, [page.get_bbox()]):
            yield from read_scan(picture, location, layout, own_text)
        return
    words = with_tick_boxes(page, drawings, annotations.ticks, placed.words, placed.turns)
    graphics = Graphics(drawings, words, placed.turns, annotations.highlights)
    blocks = layout.read([*words, *graphics.cells], graphics.rules)
    part = part_of(location, [*blocks, *placed.asides])
    marked, lost = _LOST_SIGN.subn("\ufffd", part.text) if garbage else (part.text, 0)
    yield replace(part, text=marked)
    if lost:
        yield Unread(
            location, tr("The file does not say what some characters are. They show as �.")
        )
    yield from (Unread(location, reason) for reason in graphics.reasons(part))
    annotations.remarks += _highlighted(page, graphics.highlights)
    yield from pictures.read(page, large, drawings, location)


def _highlighted(page: pdfium.PdfPage, boxes: Sequence[Box]) -> list[str]:
    if not boxes:
        return []
    with closing(page.get_textpage()) as layer:
        # A box may touch the lines above and below it, and the letters on either side.
        texts = [
            layer.get_text_bounded(left + 1, (2 * low + high) / 3, right - 1, (low + 2 * high) / 3)
            for left, low, right, high in boxes
        ]
    found = dict.fromkeys(" ".join(text.split()) for text in texts)
    return [f"[highlighted] {text}" for text in found if text]
