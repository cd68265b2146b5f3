"""Reads what lies over the cells in xlsx and xlsb: shapes, charts, controls and threads."""

import html
import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError

from hearthside.documents.readers.charts import chart_blocks
from hearthside.documents.readers.number_formats.codes import hidden
from hearthside.documents.readers.sheets.cells import Font, joined, position
from hearthside.documents.readers.sheets.package import Link, Package, is_true
from hearthside.documents.readers.sheets.sheet import CONTROLS, DRAWINGS, Sheet

_ROW_PIXELS = 20


@contextmanager
def unless_damaged(sheet: Sheet) -> Iterator[None]:
    """Names a damaged drawing or comment as unread, so that the cells are still read."""
    try:
        yield
    except (ParseError, LookupError, ValueError, struct.error):
        sheet.unread[DRAWINGS] += 1


def read_drawings(package: Package, part: str, sheet: Sheet) -> None:
    for drawing in package.linked(part, "drawing"):
        with unless_damaged(sheet):
            _read_shapes(package, package.links(drawing), package.xml(drawing), sheet)
    for drawing in package.linked(part, "vmlDrawing"):
        with unless_damaged(sheet):
            settings = map(package.xml, package.linked(part, "ctrlProp"))
            _read_controls(package.read(drawing).decode(errors="replace"), settings, sheet)
    sheet.unread[CONTROLS] += len(list(package.linked(part, "control")))


def read_threads(package: Package, part: str, sheet: Sheet) -> set[tuple[int, int]]:
    """Reads threaded comments, and returns their cells. Each also has a note as a stand-in."""
    threads = defaultdict[tuple[int, int], list[str]](list)
    for comments in package.linked(part, "threadedComment"):
        with unless_damaged(sheet):
            people = {
                person.get("id"): person.get("displayName")
                for each in package.linked(package.workbook, "person")
                for person in package.xml(each)
            }
            for comment in package.xml(comments).iterfind("threadedComment"):
                name = people.get(comment.get("personId"))
                text = f"{name}: " * bool(name) + comment.findtext("text", "")
                resolved = "(resolved) " * is_true(comment.get("done"))
                threads[position(comment.get("ref", ""))].append(resolved + text)
    for cell, texts in threads.items():
        sheet.add_note(*cell, " Reply from ".join(texts))
    return set(threads)


def _read_shapes(package: Package, links: dict[str, Link], parent: Element, sheet: Sheet) -> None:
    for element in parent:
        if element.tag == "AlternateContent" and len(element):
            # The same thing in two forms. Only an equation is better in the older one.
            is_equation = element.find(".//oMath") is not None
            _read_shapes(package, links, element[-1 if is_equation else 0], sheet)
        elif element.tag == "sp":
            # A control has such a twin, without its state.
            if element.find(".//compatExt") is None:
                text = _text(element)
                is_hidden = any(is_true(each.get("hidden")) for each in element.iter("cNvPr"))
                sheet.boxes.append(hidden(text) if text and is_hidden else text)
        elif element.tag == "chart":
            with unless_damaged(sheet):
                chart = links[element.get("id", "")].part
                labels = (
                    _text(package.xml(each)) for each in package.linked(chart, "chartUserShapes")
                )
                sheet.charts.append([*chart_blocks(package.read(chart)), *labels])
        elif element.tag == "relIds":
            with unless_damaged(sheet):
                sheet.boxes.append(_text(package.xml(links[element.get("dm", "")].part)))
        else:
            _read_shapes(package, links, element, sheet)


def _text(shape: Element) -> str:
    lines = (
        joined(
            ("\n" if run.tag == "br" else run.findtext("t", ""), _font(run)) for run in paragraph
        )
        for paragraph in shape.iter("p")
    )
    return "\n".join(filter(str.strip, lines))


def _font(run: Element) -> Font:
    settings = next(run.iter("rPr"), run)
    is_raised = settings.get("baseline", "0")[:1] not in "0-"
    name = "".join(each.get("typeface", "") for each in settings.iterfind("latin"))
    return Font.named(name, settings.get("strike", "noStrike") != "noStrike", is_raised)


def _read_controls(vml: str, settings: Iterable[Element], sheet: Sheet) -> None:
    boxes: list[tuple[int, int, str]] = []
    ticks: list[bool] = []
    # Excel's VML is often not well-formed, so no XML parser takes it.
    for shape in re.split(r"<(?:\w+:)?shape\s", vml)[1:]:
        kind = re.search(r"ObjectType=[\"'](\w+)", shape)
        label = " ".join(html.unescape(re.sub("<[^<>]*>", "", _inside("textbox", shape))).split())
        match kind and kind[1]:
            case "Checkbox" | "Radio":
                left, _, top, y, _, _, bottom, end_y = map(int, _inside("Anchor", shape).split(","))
                row = middle_row(top, y / _ROW_PIXELS, bottom, end_y / _ROW_PIXELS)
                boxes.append((row, left + 1, label))
                ticks.append(_inside("Checked", shape).strip() == "1")
            case "Drop" | "List" if "<x:UIObj" not in shape:
                sheet.unread[CONTROLS] += 1
            case "Label" | "GBox" | "Edit" | "Text":
                sheet.boxes.append(label)
    if boxes and not any(ticks):
        # LibreOffice writes the ticks only in the controls' settings, which are in the same order.
        of_boxes = (each for each in settings if each.get("objectType") in ("CheckBox", "Radio"))
        ticks = (
            later
            if any(later := [each.get("checked") == "Checked" for each in of_boxes])
            else ticks
        )
    for box, is_ticked in list(zip(boxes, ticks, strict=True)):
        sheet.add_tick_box(*box, is_ticked)


def middle_row(top: int, top_share: float, bottom: int, bottom_share: float) -> int:
    """Finds the row that a control stands in. Its frame often begins in the row above."""
    return int((top + min(top_share, 0.99) + bottom + min(bottom_share, 0.99)) / 2) + 1


def _inside(tag: str, vml: str) -> str:
    pieces = re.split(rf"</?(?:\w+:)?{tag}\b[^<>]*>", vml, maxsplit=2)
    return pieces[1] if len(pieces) == 3 else ""
