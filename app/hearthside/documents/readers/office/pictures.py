"""Reads the large pictures in a document by OCR, such as screenshots and pasted scans."""

import io
import re
from collections.abc import Iterable, Iterator

from hearthside.documents.document import Finding
from hearthside.documents.readers.embedded import SMALLEST_PICTURE_BYTES, unread_pictures
from hearthside.documents.readers.office.content import Content, Item, Picture, Table, plain_text
from hearthside.domain.locations import InPicture, Location
from hearthside.domain.parts import Part

# In square centimetres. Smaller ones are logos, signatures and icons.
_LARGE = 25
# Each takes some seconds.
MOST_PICTURES = 12
# More than this, and the document is not merely a wrapper around pasted scans.
_LITTLE_TEXT = 200
# A picture with less of one shade than this is a photo, and not of a page.
_PLAIN_SHARE = 0.4


class PictureReader:
    """Chooses the pictures to read, and marks each one's place in the text, as "[picture 2]"."""

    def __init__(self, content: Content) -> None:
        stories = [shown for shown, _ in content.slides] or [content.body]
        placed = [each for story in stories for each in _pictures(story) if each.data]
        others = (each for margin in content.margins for each in _pictures(margin))
        self._unread = {
            each.data
            for each in (*placed, *others)
            if each.data and (each.area >= _LARGE or len(each.data) >= SMALLEST_PICTURE_BYTES)
        }
        is_wrapper = bool(placed) and sum(map(len, map(plain_text, stories))) < _LITTLE_TEXT
        # One that is shown again, as on every slide, is read where it is first seen.
        wanted = {
            (each.data, each.crop): each
            for each in reversed(placed)
            if each.area >= _LARGE or (is_wrapper and each.data in self._unread)
        }
        shares = {each: _plain_share(each.data) for each in reversed(wanted.values())}
        ranked = sorted(filter(shares.get, shares), key=lambda each: -shares[each])
        # Every page of a scanned document is read, but not every photo of an album.
        pages = (each for each in ranked if is_wrapper and shares[each] >= _PLAIN_SHARE)
        chosen = {*ranked[:MOST_PICTURES], *pages}
        self._waiting = dict(enumerate((each for each in placed if each in chosen), 1))
        if content.slides or not is_wrapper:
            for number, picture in self._waiting.items():
                picture.mark = f"[picture {number}]"

    def read_in(self, part: Part) -> Iterator[Finding]:
        for number in re.findall(r"\[picture (\d{1,9})]", part.text):
            yield from self._read(int(number), part.location)

    def read_rest(self) -> Iterator[Finding]:
        """Reads those that have no mark, and names all that were not read."""
        for number in list(self._waiting):
            yield from self._read(number, None)
        yield from unread_pictures(len(self._unread))

    def _read(self, number: int, within: Location | None) -> Iterator[Finding]:
        if (picture := self._waiting.pop(number, None)) is None:
            return
        from hearthside.documents.readers.scans.ocr import read_picture

        found = list(read_picture(_as_shown(picture), InPicture(number, within)))
        # Photos are named together, and not each as a picture with no words in it.
        if any(isinstance(each, Part) and each.text.strip() for each in found):
            self._unread.discard(picture.data)
            yield from found


def _pictures(items: Iterable[Item]) -> Iterator[Picture]:
    for item in items:
        if isinstance(item, Picture):
            yield item
        elif isinstance(item, Table):
            yield from _pictures(each for row in item.rows for cell in row for each in cell)


def _plain_share(data: bytes) -> float:
    """Measures how much of a picture is one shade, as a page is. It is 0 if it cannot be opened."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data)) as image:
            image.draft("L", (200, 200))
            counts = image.resize((200, 200), Image.Resampling.NEAREST).convert("L").histogram()
    except (OSError, ValueError, SyntaxError, ArithmeticError, Image.DecompressionBombError):
        return 0
    return max(sum(counts[shade : shade + 24]) for shade in range(256)) / sum(counts)


def _as_shown(picture: Picture) -> bytes:
    """Cuts off what the author cropped away, which the file still holds."""
    from PIL import Image

    left, top, right, bottom = picture.crop
    if not 0 < max(left + right, top + bottom) < 0.98:
        return picture.data
    with Image.open(io.BytesIO(picture.data)) as image:
        width, height = image.size
        shown = image.crop((width * left, height * top, width * (1 - right), height * (1 - bottom)))
        shown.convert("RGBA").save(copy := io.BytesIO(), "PNG", compress_level=1)
    return copy.getvalue() if shown.width and shown.height else picture.data
