"""Turns picture files, scanned pages and the pictures inside documents into parts."""

import io
from collections.abc import Iterator
from dataclasses import replace

import pi_heif
from PIL import Image, ImageOps, ImageSequence

from hearthside.common.i18n import tr
from hearthside.documents.document import SCANNED, Finding, Unread
from hearthside.documents.outline import part_of
from hearthside.documents.readers.layout.page import Layout
from hearthside.documents.readers.scans.scan import on_paper, scan_picture
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import InPicture, Location, Page
from hearthside.domain.parts import Part

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def read_image(file: SourceFile) -> Iterator[Finding]:
    with Image.open(io.BytesIO(file.data)) as image:
        # A fax has pages; the frames of any other format are an animation or a preview.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        file.check_pages(count)
        layout = Layout()
        for number, frame in zip(range(1, count + 1), ImageSequence.Iterator(image), strict=False):
            page = Page(number, is_picture=count == 1)
            yield from read_scan(ImageOps.exif_transpose(frame), page, layout)


def open_frame(data: bytes, number: int) -> Image.Image:
    """Returns one page of a picture file, upright and as it would be printed."""
    with Image.open(io.BytesIO(data)) as image:
        if image.format == "TIFF":
            image.seek(number - 1)
        return on_paper(ImageOps.exif_transpose(image))


def read_picture(data: bytes, location: Location) -> Iterator[Finding]:
    try:
        with Image.open(io.BytesIO(data)) as image:
            yield from read_scan(ImageOps.exif_transpose(image), location)
    except OSError:
        yield Unread(location, tr("It is not a kind of picture that can be read."))


def read_scan(
    image: Image.Image, location: Location, layout: Layout | None = None, own_text: str = ""
) -> Iterator[Finding]:
    """Reads one picture, after the pages that `layout` has read.

    `own_text`, the page's real text, is used if it is about as long.
    """
    scan = scan_picture(image)
    if scan.is_drawing and isinstance(location, Page | InPicture):
        location = replace(location, is_drawing=True)
    part = part_of(location, (layout or Layout()).read(scan.words, scan.rules))
    if len("".join(own_text.split())) > 0.9 * sum(len(word.text) for word in scan.words):
        part = Part(location, own_text)
    elif part.text and not location.is_picture:
        yield SCANNED
    yield part
    if scan.words or not part.text:
        yield from (Unread(location, reason) for reason in scan.reasons)
