"""Works out the formatting and the number that a docx paragraph gets from its styles and list."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from xml.etree.ElementTree import Element

from hearthside.documents.readers.colours import HIGHLIGHTERS, colour_name
from hearthside.documents.readers.office.content import Content
from hearthside.documents.readers.office.lists import Count, Level
from hearthside.documents.readers.office.package import NOTHING, child, integer, is_on, value
from hearthside.documents.readers.office.runs import PLAIN, Look

_SWITCHES = {"b": "is_bold", "i": "is_italic", "u": "is_underlined", "vanish": "is_hidden"}


@dataclass(frozen=True)
class Style:
    """Holds a paragraph's properties, after inheritance."""

    look: Look = PLAIN
    name: str = ""
    outline_level: int | None = None
    list_id: str = ""
    depth: int | None = None
    # The styles that it comes from, nearest first.
    ids: tuple[str, ...] = ()


class Styles:
    def __init__(self, styles: Element) -> None:
        self._styles = {each.get("styleId", ""): each for each in styles.iter("style")}
        self._default = child(styles, "style[@type='paragraph'][@default='1']").get("styleId", "")
        self._base = Style(self.look(PLAIN, child(styles, "docDefaults/rPrDefault/rPr")))
        self.named = cache(self._named)

    def of_paragraph(self, properties: Element) -> Style:
        return _changed(self.named(value(properties, "pStyle", self._default)), properties)

    def look(self, look: Look, properties: Element) -> Look:
        """Applies a run's properties, and its character style, to what it inherits."""
        if style_id := value(properties, "rStyle"):
            for style in self._chain(style_id):
                look = _restyled(look, child(style, "rPr"))
        return _restyled(look, properties)

    def _named(self, style_id: str) -> Style:
        style = self._base
        for each in self._chain(style_id):
            name = value(each, "name")
            if heading := re.fullmatch(r"(?i)heading ?([1-9])", name):
                style = replace(style, outline_level=int(heading[1]) - 1)
            look, ids = _restyled(style.look, child(each, "rPr")), (each.get("styleId", ""),)
            style = replace(style, look=look, name=name, ids=ids + style.ids)
            style = _changed(style, child(each, "pPr"))
        if not style.ids and (heading := re.fullmatch(r"Heading([1-9])", style_id)):
            return replace(style, outline_level=int(heading[1]) - 1)
        return style

    def _chain(self, style_id: str) -> list[Element]:
        chain: list[Element] = []
        while (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.insert(0, style)
            style_id = value(style, "basedOn")
        return chain


class Numbering:
    """Counts a document's lists. Those that share a definition go on from one another."""

    def __init__(self, numbering: Element, styles: Styles, content: Content) -> None:
        self._lists = {each.get("numId", ""): each for each in numbering.findall("num")}
        self._definitions = {
            each.get("abstractNumId", ""): each for each in numbering.findall("abstractNum")
        }
        self._styles = styles
        self._resolved = cache(self._resolve)
        self._counts: dict[tuple[str, Element], Count] = defaultdict(lambda: Count(content))

    def next_label(self, style: Style, story: str) -> tuple[str, int]:
        """Returns a paragraph's number and depth. Each story, such as the notes, counts anew."""
        if style.list_id not in self._lists or style.list_id == "0":
            return "", 0
        definition, levels, linked, starts = self._resolved(style.list_id)
        depth = style.depth
        if depth is None:
            depth = next((linked[each] for each in style.ids if each in linked), 0)
        count = self._counts[story, definition]
        return count.next_label(levels, depth, starts.pop(depth, None)), depth

    def _resolve(
        self, list_id: str
    ) -> tuple[Element, dict[int, Level], dict[str, int], dict[int, int]]:
        """Returns a list's definition, levels, styles' levels, and the restarts still to come."""
        definition = self._definition(list_id)
        if link := value(definition, "numStyleLink"):
            definition = self._definition(self._styles.named(link).list_id)
        elements = {integer(each.get("ilvl")): each for each in definition.findall("lvl")}
        starts = {}
        for override in self._lists[list_id].findall("lvlOverride"):
            depth = integer(override.get("ilvl"))
            if (level := override.find("lvl")) is not None:
                elements[depth] = level
            if start := value(override, "startOverride"):
                starts[depth] = integer(start)
        levels = {depth: _level(each, starts.get(depth)) for depth, each in elements.items()}
        linked = {value(each, "pStyle"): depth for depth, each in elements.items()}
        return definition, levels, linked, starts

    def _definition(self, list_id: str) -> Element:
        listed = self._lists.get(list_id, NOTHING)
        return self._definitions.get(value(listed, "abstractNumId"), NOTHING)


def _level(level: Element, start: int | None) -> Level:
    style = child(level, ".//numFmt")
    return Level(
        style.get("format") or style.get("val", "decimal"),
        value(level, "lvlText"),
        integer(value(level, "start")) if start is None else start,
        child(level, "rPr/rFonts").get("ascii", ""),
        integer(value(level, "lvlRestart"), Level.restarted_by),
        is_on(child(level, "isLgl")),
    )


def _changed(style: Style, properties: Element) -> Style:
    if level := value(properties, "outlineLvl"):
        style = replace(style, outline_level=integer(level) if integer(level) < 9 else None)
    if (numbering := properties.find("numPr")) is not None:
        depth = value(numbering, "ilvl")
        style = replace(
            style,
            list_id=value(numbering, "numId", style.list_id),
            depth=integer(depth) if depth else None,
        )
    return style


def _restyled(look: Look, properties: Element) -> Look:
    for each in properties:
        if (tag := each.tag) == "rFonts":
            font = each.get("asciiTheme") or each.get("ascii") or each.get("hAnsi")
            look = look._replace(font=font) if font else look
        elif tag in _SWITCHES:
            look = look._replace(**{_SWITCHES[tag]: is_on(each)})  # type: ignore[arg-type]
        elif tag == "strike" or (tag == "dstrike" and is_on(each)):
            look = look._replace(is_struck=is_on(each))
        elif tag == "color":
            look = look._replace(colour=colour_name(each.get("val", "")))
        elif tag == "highlight":
            look = look._replace(highlight=HIGHLIGHTERS.get(each.get("val", ""), ""))
        elif tag == "shd":
            look = look._replace(highlight=look.highlight or colour_name(each.get("fill", "")))
        elif tag == "position":
            look = look._replace(lift=integer(each.get("val")))
        elif tag == "vertAlign":
            shift = {"superscript": 1, "subscript": -1}.get(each.get("val", ""), 0)
            look = look._replace(shift=shift)
    return look
