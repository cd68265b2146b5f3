"""Reads the notes, shapes, controls and charts of an OpenDocument spreadsheet."""

import posixpath
import zipfile
from xml.etree.ElementTree import Element, fromstring

from hearthside.documents.outline import Block
from hearthside.documents.readers.sheets.drawings import unless_damaged
from hearthside.documents.readers.sheets.ods_styles import (
    CHART,
    DRAW,
    FORM,
    OFFICE,
    TEXT,
    Styles,
)
from hearthside.documents.readers.sheets.package import is_true
from hearthside.documents.readers.sheets.sheet import CHARTS, CONTROLS, Sheet, tick_box

_LINK, _ID = "{http://www.w3.org/1999/xlink}href", "{http://www.w3.org/XML/1998/namespace}id"


class Drawings:
    def __init__(self, archive: zipfile.ZipFile, styles: Styles) -> None:
        self._archive, self._styles = archive, styles
        self._members = set(archive.namelist())
        self._controls: dict[str, Element] = {}
        # The members of the archive that are charts.
        self.charts_read: set[str] = set()

    def read(self, holder: Element, sheet: Sheet, cell: tuple[int, int] | None = None) -> None:
        """Reads what is fixed to a cell, or to the sheet as a whole."""
        for element in holder:
            if element.tag == OFFICE + "annotation":
                if cell:
                    sheet.add_note(*cell, self._styles.text(element))
            elif element.tag == TEXT + "p" and cell:
                targets = (each.get(_LINK, "") for each in element.iter(TEXT + "a"))
                if target := " ".join(each for each in targets if not each.startswith("#")):
                    sheet.links[cell[0]][cell[1]] = target
            elif element.tag == FORM + "form":
                self._controls |= {
                    each.get(_ID) or each.get(FORM + "id", ""): each for each in element.iter()
                }
            elif element.tag == DRAW + "control":
                self._read_control(
                    self._controls.get(element.get(DRAW + "control", ""), element), sheet, cell
                )
            elif element.tag == DRAW + "object":
                with unless_damaged(sheet):
                    self._read_chart(
                        posixpath.normpath(element.get(_LINK, "")) + "/content.xml", sheet
                    )
            elif element.tag.startswith(DRAW):
                sheet.boxes.append(self._styles.text(element))
                self.read(element, sheet, cell)

    def _read_control(self, control: Element, sheet: Sheet, cell: tuple[int, int] | None) -> None:
        kind, label = control.tag.removeprefix(FORM), control.get(FORM + "label", "")
        if kind in ("checkbox", "radio"):
            state = control.get(FORM + "current-state")
            is_ticked = state == "checked" or is_true(control.get(FORM + "current-selected"))
            if cell:
                sheet.add_tick_box(*cell, label, is_ticked)
            elif label:
                sheet.boxes.append(tick_box(label, is_ticked))
            else:
                sheet.unread[CONTROLS] += 1  # Nothing says what it is for.
        elif kind in ("fixed-text", "frame"):
            sheet.boxes.append(label)
        elif kind != "button":
            sheet.unread[CONTROLS] += 1

    def _read_chart(self, member: str, sheet: Sheet) -> None:
        """Reads a chart's words and where its figures are. Its own copy of them has no formats."""
        if member not in self._members:
            return
        chart = fromstring(self._archive.read(member)).find(f".//{CHART}chart")
        if chart is None:
            return
        self.charts_read.add(member)
        titles = (
            " ".join(self._styles.text(each).split())
            for each in chart.iter()
            if each.tag
            in (CHART + "title", CHART + "subtitle", CHART + "footer", CHART + "data-label")
        )
        blocks: list[Block] = [f"Chart: {'; '.join(filter(None, titles))}".removesuffix(": ")]
        sources = [
            each.get(CHART + "values-cell-range-address", "")
            for each in chart.iter(CHART + "series")
        ]
        if all(source and not source.startswith("local-table") for source in sources):
            blocks.append(f"Drawn from the cells {', '.join(sources).replace('$', '')}")
        else:
            sheet.unread[CHARTS] += 1
        sheet.charts.append(blocks)
        self.read(chart, sheet)
