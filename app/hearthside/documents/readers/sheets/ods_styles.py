"""Reads the styles of an OpenDocument spreadsheet, and text that is written in them."""

import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from hearthside.documents.readers.sheets.cells import PLAIN, Font, joined
from hearthside.documents.readers.sheets.colours import Look, from_hex, look_of
from hearthside.documents.readers.sheets.margins import worth_reading

OFFICE, TABLE, TEXT, DRAW, FORM, CHART, _STYLE, _NUMBER = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "drawing", "form", "chart", "style", "datastyle")
)
EXTENSION = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"

_FAMILY = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}font-family"
_FORMATTING = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_DATE_CODES = {"year": "y", "month": "mmm", "day": "d", "day-of-week": "ddd"}
_TIME_CODES = {"hours": "h", "minutes": "m", "seconds": "s"}
_STAND_INS = {"s": " ", "tab": " ", "line-break": "\n", "page-number": "#", "page-count": "#"}
# In a page's header, these hold only a sample of what will be printed.
_FIELDS = ("sheet-name", "title", "file-name", "date", "time")


class CellStyle(NamedTuple):
    font: Font = PLAIN
    # In Excel's codes, if it is for dates or times.
    date_code: str = ""
    # Whether only its colour tells a negative number from a positive one.
    is_signed_by_colour: bool = False
    look: Look | None = None


class Styles:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._named: dict[str, Element] = {}
        self._pages: dict[str, Element] = {}
        self._families: dict[str, str] = {}
        self._cell_styles: dict[str, CellStyle] = {}
        if "styles.xml" in archive.namelist():
            root = fromstring(archive.read("styles.xml"))
            self._pages = {_name(each): each for each in root.iter(_STYLE + "master-page")}
            self._families = {
                _name(each): each.get(_FAMILY, "") for each in root.iter(_STYLE + "font-face")
            }
            for group in root:
                if group.tag in (OFFICE + "styles", OFFICE + "automatic-styles"):
                    self.add(group)

    def add(self, group: Element) -> None:
        for style in group:
            self._named[_name(style)] = self._named[style.get(_STYLE + "display-name", "")] = style
        self._named.pop("", None)

    def is_hidden(self, table_style: str) -> bool:
        return self._setting(table_style, TABLE + "display") == "false"

    def margins(self, table_style: str) -> Iterator[str]:
        page = self._pages.get(self._setting(table_style, _STYLE + "master-page-name"), ())
        for margin in page:
            if margin.get(_STYLE + "display") != "false":
                regions = (each for each in margin if "}region-" in each.tag)
                yield from worth_reading(
                    self.text(each, skipped=_FIELDS) for each in (margin, *regions)
                )

    def cell(self, name: str) -> CellStyle:
        if name not in self._cell_styles:
            number = self._named.get(self._setting(name, _STYLE + "data-style-name"), Element(""))
            font = self._font(name, PLAIN)._replace(is_raised=False)
            fill, ink, weight = (
                self._setting(name, _FORMATTING + each)
                for each in ("background-color", "color", "font-weight")
            )
            look = look_of(from_hex(fill), from_hex(ink), weight == "bold")
            self._cell_styles[name] = CellStyle(
                font, _date_code(number), self._is_signed_by_colour(number), look
            )
        return self._cell_styles[name]

    def text(self, holder: Element, font: Font = PLAIN, skipped: tuple[str, ...] = ()) -> str:
        """Reads the paragraphs and lists that are directly in a cell, a note or a shape."""
        lines = (
            joined(self._runs(each, font, skipped))
            if each.tag in (TEXT + "p", TEXT + "h")
            else self.text(each, font, skipped)
            for each in holder
            if each.tag.startswith(TEXT)
        )
        return "\n".join(filter(str.strip, lines))

    def _runs(
        self, element: Element, font: Font, skipped: tuple[str, ...]
    ) -> Iterator[tuple[str, Font]]:
        font = self._font(element.get(TEXT + "style-name", ""), font)
        yield element.text or "", font
        for child in element:
            tag = child.tag.removeprefix(TEXT)
            if tag in _STAND_INS:
                yield _STAND_INS[tag], font
            elif child.tag.startswith(TEXT) and tag not in skipped:
                yield from self._runs(child, font, skipped)
            yield child.tail or "", font

    def _font(self, name: str, outer: Font) -> Font:
        line = self._setting(name, _STYLE + "text-line-through-style")
        line = line or self._setting(name, _STYLE + "text-line-through-type")
        height = self._setting(name, _STYLE + "text-position")
        # A font that is declared twice has a number after its name: Wingdings1.
        family = self._setting(name, _STYLE + "font-name")
        return Font.named(
            self._families.get(family, family) or outer.symbols,
            line != "none" if line else outer.is_struck,
            not height.startswith(("sub", "0", "-")) if height else outer.is_raised,
        )

    def _setting(self, name: str, attribute: str) -> str:
        """Finds an attribute of a style or of its properties, or else of those that it inherits."""
        seen = set()
        while name in self._named and name not in seen:
            seen.add(name)
            for element in self._named[name].iter():
                if attribute in element.attrib:
                    return element.attrib[attribute]
            name = self._named[name].get(_STYLE + "parent-style-name", "")
        return ""

    def _is_signed_by_colour(self, number: Element) -> bool:
        others = (
            self._named.get(each.get(_STYLE + "apply-style-name", ""))
            for each in number.iter(_STYLE + "map")
        )
        positive = next(others, None)
        return (
            positive is not None
            and number.find(_STYLE + "text-properties") is not None
            and "".join(positive.itertext()).split() == "".join(number.itertext()).split()
        )


def _name(style: Element) -> str:
    return style.get(_STYLE + "name", "")


def _date_code(style: Element) -> str:
    if style.tag not in (_NUMBER + "date-style", _NUMBER + "time-style"):
        return ""
    code, is_elapsed = "", style.get(_NUMBER + "truncate-on-overflow") == "false"
    for part in style:
        unit = part.tag.removeprefix(_NUMBER)
        if unit in _TIME_CODES:
            letters = _TIME_CODES[unit] * (1 + (part.get(_NUMBER + "style") == "long"))
            decimals = min(int(part.get(_NUMBER + "decimal-places", 0)), 3)
            code += (f"[{letters}]" if is_elapsed else letters) + f".{'0' * decimals}" * (
                decimals > 0
            )
            is_elapsed = False
        elif unit in ("quarter", "week-of-year"):
            return "@"  # Excel has no code for these, so the cell's own text stands.
        else:
            code += _DATE_CODES.get(unit) or '"{}"'.format((part.text or "").replace('"', ""))
    return code
