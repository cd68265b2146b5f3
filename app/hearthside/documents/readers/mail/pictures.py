"""Tells a pasted screenshot in an email's text from a logo, since either may be a small file."""

import io
import re
from collections.abc import Iterator

from PIL import Image

from hearthside.documents.document import Finding, count_words
from hearthside.documents.readers.embedded import PICTURES_PASSED_OVER, SMALLEST_PICTURE_BYTES
from hearthside.domain.parts import Part

# In pixels. An icon is narrower, a rule is lower, and a logo or a banner is no higher.
_LEAST_WIDTH, _LEAST_HEIGHT, _LOGO_HEIGHT = 120, 16, 200
_MOST_WORDS_IN_A_LOGO = 5


def picture_in_text(content: bytes, findings: Iterator[Finding]) -> Iterator[Finding]:
    """Passes on a picture's findings, unless it is an ornament. Taking them is what runs OCR."""
    is_small_file = len(content) < SMALLEST_PICTURE_BYTES
    try:
        with Image.open(io.BytesIO(content)) as image:
            width, height = image.size
    except (OSError, ValueError, Image.DecompressionBombError):
        yield from () if is_small_file else findings
        return
    if height > _LOGO_HEIGHT and not is_small_file:
        yield from findings
    elif width >= _LEAST_WIDTH and height >= _LEAST_HEIGHT:
        found = list(findings)
        text = " ".join(each.text for each in found if isinstance(each, Part))
        if re.search(r"\d", text) or count_words(text) > _MOST_WORDS_IN_A_LOGO:
            yield from found
        else:
            yield PICTURES_PASSED_OVER
