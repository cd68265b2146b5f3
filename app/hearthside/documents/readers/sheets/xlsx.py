"""Reads an Excel workbook of XML parts, a row at a time."""

import re
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from xml.etree.ElementTree import Element

from xlrd.formatting import excel_default_palette_b8

from hearthside.documents.document import Finding
from hearthside.documents.readers.embedded import unread_members
from hearthside.documents.readers.number_formats.dates import serial
from hearthside.documents.readers.sheets.cells import (
    LAST_COLUMN,
    Cell,
    Font,
    Runs,
    Style,
    column_number,
    format_code,
    joined,
    position,
    truth,
)
from hearthside.documents.readers.sheets.colours import Colour, from_hex, look_of
from hearthside.documents.readers.sheets.drawings import read_drawings, read_threads, unless_damaged
from hearthside.documents.readers.sheets.long_xml import elements, local_name
from hearthside.documents.readers.sheets.margins import excel_margin
from hearthside.documents.readers.sheets.package import Package, is_true, without_namespaces
from hearthside.documents.readers.sheets.sheet import (
    CHARTS,
    FORMULAS,
    RULES,
    Row,
    Sheet,
    read_sheets,
)
from hearthside.documents.source_file import SourceFile

_ESCAPES = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")
_DEFAULT_STYLE, _NOTHING = Style(), Element("")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"')
_LINK = re.compile(rb"hyperlink [^<>]*/>")
# The first eight are given twice.
_PALETTE = (*excel_default_palette_b8[:8], *excel_default_palette_b8)


def read_xlsx(file: SourceFile) -> Iterator[Finding]:
    package = Package(file.data)
    yield from read_sheets(_Workbook(package).sheets())
    yield from unread_members(package.archive)


class _Workbook:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._root = package.xml(package.workbook)
        self._is_1904 = any(is_true(each.get("date1904")) for each in self._root.iter("workbookPr"))
        # XlsxWriter, which pandas uses, saves 0 as the result of every formula.
        self._has_false_zeros = any(
            each.get("calcId") == "124519" and is_true(each.get("fullCalcOnLoad"))
            for each in self._root.iter("calcPr")
        )
        self._styles: dict[str | None, Style] = {}
        # The styles of conditional formats that would change what is read.
        self._telling_rules: set[str] = set()
        for part in package.linked(package.workbook, "styles"):
            self._read_styles(package.xml(part))
        self._strings: list[str | Runs] = []
        for part in package.linked(package.workbook, "sharedStrings"):
            items = elements(package.open(part), ())
            self._strings += (_rich_text(each) for each in items if local_name(each) == "si")

    def sheets(self) -> Iterator[Sheet]:
        links = self._package.links(self._package.workbook)
        for entry in self._root.iterfind("sheets/sheet"):
            if not entry.get("id"):
                continue  # A module of macros from Excel 95.
            part = links[entry.attrib["id"]].part
            name = _unescaped(entry.get("name", ""))
            sheet = Sheet(name, entry.get("state", "visible") != "visible")
            self._read_notes(part, sheet)
            self._look_ahead(part, sheet)
            read_drawings(self._package, part, sheet)
            if sheet.charts and self._charts_have_false_zeros:
                sheet.unread[CHARTS] += len(sheet.charts)
                sheet.charts.clear()
            sheet.rows = self._rows(part, sheet)
            yield sheet

    @cached_property
    def _charts_have_false_zeros(self) -> bool:
        sheets = self._package.linked(self._package.workbook, "worksheet")
        return self._has_false_zeros and any(
            b"</f><v>0</v>" in self._package.read(each) for each in sheets
        )

    def _read_styles(self, root: Element) -> None:
        codes = {
            int(each.get("numFmtId", 0)): each.get("formatCode", "")
            for each in root.iterfind("numFmts/numFmt")
        }
        own = [from_hex(each.get("rgb", "")) for each in root.iterfind("colors/indexedColors/*")]
        self._palette = {str(at): each for at, each in enumerate(own or _PALETTE)}
        fonts = {str(at): each for at, each in enumerate(root.iterfind("fonts//font"))}
        fills = {str(at): each for at, each in enumerate(root.iterfind("fills//fill"))}
        for at, style in enumerate(root.iterfind("cellXfs//xf")):
            code = format_code(int(style.get("numFmtId") or 0), codes)
            font = fonts.get(style.get("fontId", "0"), _NOTHING)
            fill = fills.get(style.get("fillId", "0"), _NOTHING)
            is_filled = fill.find("patternFill[@patternType='none']") is None
            look = look_of(
                self._colour(fill.find("*/fgColor")) if is_filled else (),
                self._colour(font.find("color")),
                any(is_true(each.get("val", "1")) for each in font.iterfind("b")),
            )
            self._styles[str(at)] = Style(code, self._is_1904, _font(font), look)
        changes = enumerate(root.iterfind("dxfs/dxf"))
        self._telling_rules = {str(at) for at, change in changes if _is_telling(change)}

    def _colour(self, element: Element | None) -> Colour:
        settings = {} if element is None else element.attrib
        colour = (
            from_hex(settings.get("rgb", ""))
            or self._theme.get(settings.get("theme", ""))
            or self._palette.get(settings.get("indexed", ""), ())
        )
        tint = float(settings.get("tint", 0))
        return tuple(round(each + tint * (255 - each if tint > 0 else each)) for each in colour)

    @cached_property
    def _theme(self) -> dict[str, Colour]:
        colours = (
            from_hex(each.get("lastClr") or each.get("val", ""))
            for part in self._package.linked(self._package.workbook, "theme")
            for each in self._package.xml(part).iterfind("themeElements/clrScheme/*/*")
        )
        # Styles count each of the two light colours before its dark one.
        return {str(at ^ 1 if at < 4 else at): each for at, each in enumerate(colours)}

    def _look_ahead(self, part: str, sheet: Sheet) -> None:
        """Finds the merged cells and the links, which a sheet lists after its rows."""
        links = self._package.links(part)
        with self._package.open(part) as xml:
            rest = b""
            while piece := xml.read(2**20):
                tags, _, rest = (rest[-4096:] + piece).rpartition(b"<")
                for start, end in _MERGED.findall(tags):
                    row, column = position(start.decode())
                    sheet.merged[row].append((column, *position(end.decode())))
                for tag in _LINK.findall(tags):
                    settings = dict(re.findall(r'(\w+)="([^"]*)"', tag.decode(errors="replace")))
                    if link := links.get(settings.get("id", "")):
                        row, column = position(settings["ref"])
                        sheet.links[row][column] = link.target

    def _read_notes(self, part: str, sheet: Sheet) -> None:
        threaded = read_threads(self._package, part, sheet)
        for comments in self._package.linked(part, "comments"):
            with unless_damaged(sheet):
                for comment in self._package.xml(comments).iter("comment"):
                    cell = position(comment.get("ref", ""))
                    for text in map(_rich_text, comment.iterfind("text")):
                        if cell not in threaded:
                            sheet.add_note(*cell, joined(text))

    def _rows(self, part: str, sheet: Sheet) -> Iterator[Row]:
        number = 0
        for element in elements(self._package.open(part), ("cols", "sheetData")):
            if (tag := local_name(element)) == "row":
                number = int(float(element.get("r") or number + 1))
                if is_true(element.get("hidden")):
                    sheet.hidden_rows.add(number)
                yield number, self._cells(element, number, element.tag.removesuffix(tag), sheet)
            elif tag == "col" and is_true(element.get("hidden")):
                first, last = (int(element.get(end, 1)) for end in ("min", "max"))
                sheet.hidden_columns.update(range(max(first, 1), min(last, LAST_COLUMN) + 1))
            elif tag == "headerFooter":
                for margin in element:
                    sheet.margins += excel_margin(_unescaped(margin.text or ""))
            elif tag in ("conditionalFormatting", "extLst"):
                for rule in without_namespaces(element).iter("cfRule"):
                    is_listed = rule.get("dxfId") in self._telling_rules
                    sheet.unread[RULES] += is_listed or _is_telling(rule)

    def _cells(self, row: Element, number: int, space: str, sheet: Sheet) -> dict[int, Cell]:
        cells, column = {}, 0
        value_tag, formula_tag = space + "v", space + "f"
        for cell in row:
            reference, kind, stored = cell.get("r"), cell.get("t"), cell.findtext(value_tag)
            column = column_number(reference.rstrip("0123456789")) if reference else column + 1
            style = self._styles.get(cell.get("s", "0"), _DEFAULT_STYLE)
            if style.look:
                sheet.looks[number][column] = style.look
            if stored and not (stored == "0" and self._has_false_zeros and len(cell) > 1):
                cells[column] = self._cell(stored, kind, style)
            elif (inline := cell.find(space + "is")) is not None:
                cells[column] = style.text(_rich_text(inline))
            elif cell.find(formula_tag) is not None and (kind != "str" or stored is None):
                sheet.unread[FORMULAS] += 1
        return cells

    def _cell(self, stored: str, kind: str | None, style: Style) -> Cell:
        if kind == "s":
            return style.text(self._strings[int(stored)])
        try:
            if kind is None or kind == "n":
                return style.number(stored)
            if kind == "d":
                return style.number(float(self._serial(stored)))
        except (ArithmeticError, ValueError):
            return stored, None
        if kind == "b":
            return truth(is_true(stored))
        return (stored, None) if kind == "e" else style.text(_unescaped(stored))

    def _serial(self, iso: str) -> Decimal:
        if "-" not in iso[:5] and ":" in iso:
            return serial(datetime.fromisoformat(f"1904-01-01T{iso}"), is_1904=True)
        return serial(datetime.fromisoformat(iso), self._is_1904)


def _rich_text(item: Element) -> str | Runs:
    if len(item) == 1 and not len(item[0]):
        return _unescaped(item[0].text or "")
    # Other children, such as rPh, hold only how Japanese text is pronounced.
    return [
        (_unescaped(run.findtext("t", run.text or "")), next(map(_font, run.iter("rPr")), None))
        for run in without_namespaces(item)
        if run.tag in ("t", "r")
    ]


def _font(font: Element) -> Font:
    settings = {each.tag: each.get("val", "1") for each in font}
    name, height = settings.get("name") or settings.get("rFont", ""), settings.get("vertAlign")
    return Font.named(name, is_true(settings.get("strike")), height == "superscript")


def _is_telling(rule: Element) -> bool:
    """Tells whether a conditional format sets a number format, or crosses text out."""
    is_struck = any(_font(font).is_struck for font in rule.iter("font"))
    return is_struck or rule.find(".//numFmt") is not None


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    return _ESCAPES.sub(
        lambda found: bytes.fromhex(re.sub("[_x]", "", found[0])).decode("utf-16-be", "replace"),
        text,
    )
