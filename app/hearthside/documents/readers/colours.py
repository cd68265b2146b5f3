"""Gives a colour the name that a person would use for it."""

import colorsys
import re
from functools import lru_cache

# What a text may call each, as patterns.
COLOUR_WORDS = {
    "red": "red|rot(?:e[mnr]?)?|rouge|rojo|rosso|rood",
    "orange": "orange|naranja",
    "yellow": "yellow|amber|gelb(?:e[mnr]?)?|jaune|amarillo",
    "green": "green|grün(?:e[mnr]?)?|vert|verde|groen",
    "blue": "blue|blau(?:e[mnr]?)?|bleu|azul|blauw",
    "purple": "purple|violett?|lila|morado",
    "pink": "pink",
    "grey": "gr[ae]y(?:ed)?|graue?|gris",
}
# Blue and purple are mostly a house style or a link.
TRAFFIC_LIGHTS = frozenset({"red", "orange", "yellow", "green"})
# Word's highlighters, in the order of their numbers in a doc file.
HIGHLIGHTERS = {
    "none": "",
    "black": "",
    "blue": "blue",
    "cyan": "blue",
    "green": "green",
    "magenta": "pink",
    "red": "red",
    "yellow": "yellow",
    "white": "",
    "darkBlue": "blue",
    "darkCyan": "blue",
    "darkGreen": "green",
    "darkMagenta": "purple",
    "darkRed": "red",
    "darkYellow": "yellow",
    "darkGray": "grey",
    "lightGray": "grey",
}
# By the degree of hue at which each ends.
_HUES = {15: "red", 50: "orange", 70: "yellow", 170: "green", 255: "blue", 305: "purple"} | {
    340: "pink",
    360: "red",
}
_LEAST_TINT = 20


@lru_cache(maxsize=1024)
def colour_name(code: str) -> str:
    """Names a colour such as "FF0000" or "#ff0000". Black, white and "auto" have no name."""
    if not re.fullmatch(r"#?[\da-fA-F]{6}", code):
        return ""
    red, green, blue = levels = bytes.fromhex(code[-6:])
    if max(levels) < 80:
        return ""
    if max(levels) - min(levels) < _LEAST_TINT:
        return "grey" if max(levels) < 245 else ""
    hue = 360 * colorsys.rgb_to_hsv(red, green, blue)[0]
    return next(name for end, name in _HUES.items() if hue < end)
