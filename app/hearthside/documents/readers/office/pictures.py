"""Reads a document's large pictures by OCR, and marks the small ones that stand for words."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence

from hearthside.documents.document import Finding
from hearthside.documents.readers.embedded import (
    PICTURES_PASSED_OVER,
    SMALLEST_PICTURE_BYTES,
    unread_pictures,
)
from hearthside.documents.readers.office.content import (
    Content,
    Item,
    Missed,
    Paragraph,
    Picture,
    Table,
    data_tables,
    leaves,
    plain_text,
)
from hearthside.domain.locations import InPicture, Location
from hearthside.domain.parts import Part

# In centimetres.
_WIDE, _SMALLEST_SIDE = 8, 0.2
# Each takes some seconds.
MOST_PICTURES = 12
# More than this, and the document is not merely a wrapper around pasted scans.
_LITTLE_TEXT = 200
# A picture with less of one shade than this is a photo, and not of a page.
_PLAIN_SHARE = 0.4


class PictureReader:
    """Chooses the pictures to read, and marks each one's place in the text, as "[picture 2]"."""

    def __init__(self, content: Content) -> None:
        stories = content.stories
        placed = [each for story in stories for each in _pictures(story)]
        length = sum(map(len, map(plain_text, stories)))
        is_wrapper = length < _LITTLE_TEXT
        readable = {each for each in placed if _may_hold_text(each, bool(length))}
        readable.update(_pasted_figures(content.body))
        in_margins = (each for margin in content.margins for each in _pictures(margin))
        self._unread = {each.data for each in (*readable, *(p for p in in_margins if p.is_large))}
        for picture in readable:
            picture.mark = picture.label() if picture.is_described else ""
        if count := sum(_mark_small(story, readable, bool(content.slides)) for story in stories):
            content.missed[Missed.ICON] = count
        small = (each for each in placed if each.data and each not in readable)
        self._has_ornaments = any(not (e.mark or e.is_in_line or e.is_spacer) for e in small)
        # One that is shown again, as on every slide, is read where it is first seen.
        wanted = {(each.data, each.crop): each for each in reversed(placed) if each in readable}
        shares = {each: _plain_share(each.data) for each in reversed(wanted.values())}
        ranked = sorted(filter(shares.get, shares), key=lambda each: -shares[each])
        # Every page of a scanned document is read, but not every photo of an album.
        pages = (each for each in ranked if is_wrapper and shares[each] >= _PLAIN_SHARE)
        chosen = {*ranked[:MOST_PICTURES], *pages}
        self._waiting = dict(enumerate((each for each in placed if each in chosen), 1))
        if content.slides or not is_wrapper:
            for number, picture in self._waiting.items():
                picture.mark = picture.label(number)

    def read_in(self, part: Part) -> Iterator[Finding]:
        for number in re.findall(r"\[picture (\d{1,9})[]:]", part.text):
            yield from self._read(int(number), part.location)

    def read_rest(self) -> Iterator[Finding]:
        """Reads those that have no mark, and names all that were not read."""
        for number in list(self._waiting):
            yield from self._read(number, None)
        yield from unread_pictures(len(self._unread))
        if self._has_ornaments:
            yield PICTURES_PASSED_OVER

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
    return (each for each in leaves(items) if isinstance(each, Picture))


def _may_hold_text(picture: Picture, is_among_text: bool) -> bool:
    # Some files give no size, or give it in the units of a group.
    is_size_known = max(picture.width, picture.height) >= _SMALLEST_SIDE
    is_detailed = len(picture.data) >= SMALLEST_PICTURE_BYTES
    return picture.is_large or (is_detailed and not (is_size_known and is_among_text))


def _pasted_figures(body: Iterable[Item]) -> Iterator[Picture]:
    """Finds small pictures that text leads up to: those after a colon, and wide ones."""
    before = ""
    for each in body:
        if isinstance(each, Paragraph):
            before = each.text or before
        elif isinstance(each, Picture) and before and not (each.is_in_line or each.is_spacer):
            yield from [each] if each.width >= _WIDE or before.endswith(":") else []


def _mark_small(story: Sequence[Item], readable: set[Picture], is_slide: bool) -> int:
    """Marks the small pictures in cells, and counts all that stand for words and have none."""
    tables = list(data_tables(story))
    in_cells = set(_pictures(tables))
    if isinstance(opening := next((each for each in story if plain_text([each])), None), Table):
        in_cells.difference_update(_pictures([Table(opening.rows[:1])]))  # A letterhead.
    count = 0
    for each in _pictures(story):
        if (each in in_cells or each.follows_words) and not (each in readable or each.is_spacer):
            each.mark = "" if each.is_in_line else each.label()
            count += not (each.is_icon and each.is_described)
    # Nothing ties what floats on a slide to the words that it is beside.
    floating = [each for each in story if is_slide and isinstance(each, Picture) and each.is_icon]
    has_lights = {"red shape", "green shape"} <= {each.description for each in floating}
    return count + (len(floating) if len(floating) > 1 and (tables or has_lights) else 0)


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
