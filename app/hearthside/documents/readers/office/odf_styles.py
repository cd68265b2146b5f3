"""Works out the formatting and the numbers that OpenDocument text gets from its styles."""

import re
from collections.abc import Iterable
from functools import cache
from xml.etree.ElementTree import Element

from hearthside.documents.readers.colours import colour_name
from hearthside.documents.readers.office.lists import Level
from hearthside.documents.readers.office.package import NOTHING, child, integer
from hearthside.documents.readers.office.runs import Look

_FORMATS = {
    "1": "decimal",
    "a": "lowerAlphabetic",
    "A": "upperAlphabetic",
    "": "none",
    "i": "lowerRoman",
    "I": "upperRoman",
    "1st": "ordinal",
    "One": "cardinalText",
    "First": "ordinalText",
    "①": "decimalEnclosedCircle",
    "一": "chineseCounting",
    "а": "russianLower",
    "А": "russianUpper",
    "α": "lowerGreek",
    "Α": "upperGreek",
}


class Styles:
    def __init__(self, groups: Iterable[Element]) -> None:
        self._styles: dict[tuple[str, str], Element] = {}
        for each in (each for group in groups for each in group):
            name = "" if each.tag == "outline-style" else each.get("name", "")
            kind = "list-style" if each.tag == "outline-style" else each.get("family", each.tag)
            self._styles[kind, name] = self._styles[kind, each.get("name", "")] = each
        self.properties = cache(self._properties)
        self.levels = cache(self._levels)

    def look(self, look: Look, family: str, name: str) -> Look:
        """Applies a style to the look of the text around it."""
        found = self.properties(family, name)
        if font := self._font(found):
            look = look._replace(font=font)
        if weight := found.get("font-weight"):
            look = look._replace(is_bold=weight == "bold" or integer(weight) >= 600)
        if line := found.get("text-underline-style"):
            look = look._replace(is_underlined=line != "none")
        if line := found.get("text-line-through-style"):
            look = look._replace(is_struck=line != "none")
        if slant := found.get("font-style"):
            look = look._replace(is_italic=slant != "normal")
        if colour := found.get("color"):
            look = look._replace(colour=colour_name(colour))
        if colour := found.get("background-color"):
            look = look._replace(highlight=colour_name(colour))
        if display := found.get("display"):
            look = look._replace(is_hidden=display == "none")
        if at := found.get("text-position"):
            is_level = re.match(r"0+(\.0*)?%", at)
            look = look._replace(shift=0 if is_level else -1 if at.startswith(("sub", "-")) else 1)
        return look

    def fill(self, family: str, name: str) -> str:
        """Names the colour that a cell's or a shape's own style gives it."""
        found = {k: v for each in self._styles.get((family, name), ()) for k, v in each.items()}
        code = found.get("fill-color", "") if found.get("fill") != "none" else ""
        return colour_name(code or found.get("background-color", ""))

    def _font(self, properties: dict[str, str]) -> str:
        name = properties.get("font-name", "")
        face = self._styles.get(("font-face", name), NOTHING)
        return face.get("font-family", name or properties.get("font-family", ""))

    def _properties(self, family: str, name: str) -> dict[str, str]:
        """Returns a style's attributes and those of its text, after inheritance."""
        chain: list[Element] = []
        while name and (style := self._styles.get((family, name))) is not None:
            if style in chain:
                break
            chain.insert(0, style)
            name = style.get("parent-style-name", "")
        found: dict[str, str] = {}
        for style in chain:
            text = child(style, "text-properties").attrib
            if "font-family" in text:
                found.pop("font-name", None)
            found |= style.attrib | child(style, "drawing-page-properties").attrib | text
        return found

    def _levels(self, name: str) -> dict[int, Level]:
        """Returns the levels of a list style. The one without a name numbers the headings."""
        levels = {}
        for each in self._styles.get(("list-style", name), NOTHING):
            depth = integer(each.get("level"), 1) - 1
            if each.tag.endswith(("bullet", "image")):
                font = self._font(child(each, "text-properties").attrib) or self._font(
                    self.properties("text", each.get("style-name", ""))
                )
                levels[depth] = Level("bullet", each.get("bullet-char", "-"), font=font)
                continue
            first = each.get("num-format", "").partition(",")[0]
            style = each.get("num-format", "") if first[:1] == "0" else _FORMATS.get(first, "?")
            if each.get("num-letter-sync") == "true":
                style = style.replace("Alphabetic", "Letter")
            shown = range(max(0, depth + 1 - integer(each.get("display-levels"), 1)), depth + 1)
            numbered = (at for at in shown[:10] if at == depth or _has_number(levels.get(at)))
            numbers = ".".join(f"%{at + 1}" for at in numbered)
            pattern = each.get("num-prefix", "") + numbers + each.get("num-suffix", "")
            levels[depth] = Level(
                style,
                re.sub(r"(%\d+)%", r"\1", each.get("num-list-format", "")) or pattern,
                integer(each.get("start-value"), 1),
                is_legal=each.get("is-legal") == "true",
            )
        return levels


def _has_number(level: Level | None) -> bool:
    return level is not None and level.style not in ("none", "bullet")
