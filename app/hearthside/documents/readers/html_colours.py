"""Marks coloured text where a page's own words give the colour a meaning."""

import colorsys
import re
from collections.abc import Container

from PIL import ImageColor

_WORDS = {
    "red": "red|rot(?:e[mnr]?)?|rouge|rojo|rosso|rood",
    "orange": "orange|naranja",
    "yellow": "yellow|amber|gelb(?:e[mnr]?)?|jaune|amarillo",
    "green": "green|grün(?:e[mnr]?)?|vert|verde|groen",
    "blue": "blue|blau(?:e[mnr]?)?|bleu|azul|blauw",
    "purple": "purple|pink|violett?|lila|morado",
}
COLOURS = frozenset(_WORDS)
# The hue, in degrees, at which each ends.
_HUES = {
    18: "red",
    42: "orange",
    70: "yellow",
    170: "green",
    255: "blue",
    335: "purple",
    361: "red",
}
# With less between its channels than this, a colour is a grey.
_LEAST_CHROMA = 30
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
        channels = ImageColor.getrgb(value)[:3]
    except ValueError:
        return ""
    if max(channels) - min(channels) < _LEAST_CHROMA:
        return ""
    hue = 360 * colorsys.rgb_to_hsv(*channels)[0]
    return next(name for end, name in _HUES.items() if hue < end)


def marked(text: str, colour: str) -> str:
    return re.sub(r"\S(?:.*\S)?", rf"[in {colour}: \g<0>]", text) if colour else text


def unmarked(text: str, colours: Container[str] = COLOURS) -> str:
    return MARK.sub(lambda mark: mark["words"] if mark["colour"] in colours else mark[0], text)
