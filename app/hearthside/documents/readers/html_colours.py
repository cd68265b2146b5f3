"""Marks coloured text where a page's own words give the colour a meaning."""

import re
from collections.abc import Container

from PIL import ImageColor

from hearthside.documents.readers.colours import COLOUR_WORDS, colour_name

# Mail programs grey whatever is quoted or old.
_WORDS = {name: words for name, words in COLOUR_WORDS.items() if name != "grey"}
COLOURS = frozenset(_WORDS)
_NAME = re.compile(rf"\b(?:{'|'.join(f'(?P<{key}>{words})' for key, words in _WORDS.items())})\b")
# A colour's name alone may be a street's or a company's.
_BEFORE = re.compile(r"\b(?:in|en|marked|highlighted|shaded|colou?red) (?:bold |dark |light )?$")
_AFTER = re.compile(
    r" ?[=)]| (?:text|font|ink|items|figures|numbers|rows|cells|ones|means|markiert|schrift)"
)
_HIGHLIGHTED = ("highlighted", "hervorgehoben", "markiert", "surligné", "resaltad")
MARK = re.compile(rf"\[in (?P<colour>{'|'.join(_WORDS)}): (?P<words>(?:[^\[\]]|\[[^\[\]]*\])*+)\]")


def named_in(text: str) -> set[str]:
    """Returns the colours that a text points to, as in "the items in red are late"."""
    text = " ".join(text.lower().split())
    named = {
        str(name.lastgroup)
        for name in _NAME.finditer(text)
        if _BEFORE.search(text, max(name.start() - 20, 0), name.start())
        or _AFTER.match(text, name.end())
    }
    return named | {"yellow"} if any(each in text for each in _HIGHLIGHTED) else named


def name_of(value: str) -> str:
    """Names a colour of CSS. It has no name if it is black, white or grey, or is no colour."""
    try:
        name = colour_name(bytes(ImageColor.getrgb(value)[:3]).hex())
    except ValueError:
        return ""
    return name if name in COLOURS else ""


def marked(text: str, colour: str) -> str:
    return re.sub(r"\S(?:.*\S)?", rf"[in {colour}: \g<0>]", text) if colour else text


def unmarked(text: str, colours: Container[str] = COLOURS) -> str:
    return MARK.sub(lambda mark: mark["words"] if mark["colour"] in colours else mark[0], text)
