"""Finds the text in a workbook's cells, and keeps its formulas working when that text changes."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from hearthside.common.i18n import tr
from hearthside.documents.editing.container import Container, Element, name_of
from hearthside.documents.editing.stretches import Run, Stretch, look_of, set_text

_FORMULAS = ("f", "formula", "formula1", "formula2", "definedName", "calculatedColumnFormula")
# A text in quotation marks, or a table's column in brackets.
_NAMED = re.compile(r'"((?:[^"]|"")*)"|\[@?([^\[\]]+)\]')
# These find any cell that contains their text.
_SEARCHES = re.compile(r"\b(?:SEARCH|FIND|SUBSTITUTE|LEFT|RIGHT)\(")


class Workbook:
    def __init__(self, file: Container) -> None:
        self._file = file
        self._sheets = [file.root(part) for part in file.parts_in("worksheets")]
        self._tables = [file.root(part) for part in file.parts_in("tables")]
        shared = file.package.related(file.main, "sharedStrings")
        items = list(file.root(shared).iter("{*}si")) if file.package.member_name(shared) else []
        items += [each for sheet in self._sheets for each in sheet.iter("{*}is")]
        self._before = {item: _stretch(item).text for item in items}

    def stretches(self) -> tuple[list[Stretch], list[str]]:
        """Returns the stretches, and names what is left out."""
        needed = set(self._needed_texts())
        patterns = [each.replace("[", "[[]") for each in needed if re.search(r"[*?]", each)]
        # "*" alone means any text, which a translation still is.
        patterns = [each for each in patterns if any(map(str.isalnum, each))]
        first: dict[str, Stretch] = {}
        kept: dict[str, str] = {}
        for item, text in self._before.items():
            folded = text.casefold()
            if not any(map(str.isalpha, text)):
                continue
            if folded in needed or any(fnmatchcase(folded, each) for each in patterns):
                kept.setdefault(folded, text)
            # Cells that were equal must stay so, or a lookup would miss them.
            elif (one := first.setdefault(folded, stretch := _stretch(item))) is not stretch:
                one.twins.append(stretch)
        left_out = [tr("sheets' names")]
        if kept:
            named = ", ".join(f"“{each[:40]}”" for each in list(kept.values())[:5])
            left_out.append(
                tr("words that formulas, lists or filters look for, such as {named}", named=named)
            )
        left_out += [tr("charts, text boxes and notes")] * any(
            sheet.find("{*}drawing") is not None or sheet.find("{*}legacyDrawing") is not None
            for sheet in self._sheets
        )
        return list(first.values()), left_out

    def repair(self) -> None:
        """Brings whatever depends on the cells' text into step with it."""
        after = self._told_apart()
        for table in self._tables:
            # Excel calls a file damaged if a table's column is not named as its first cell is.
            for column in table.iter("{*}tableColumn"):
                for attribute in ("name", "totalsRowLabel"):
                    old = column.get(attribute, "").replace("_x000a_", "\n")
                    if after.get(old, old) != old:
                        column.set(attribute, after[old].replace("\n", "_x000a_"))
                        self._file.touch(table)
        book = self._file.root(self._file.main)
        calculation = book.find("{*}calcPr")
        shows_text = any(each.find(".//{*}c[@t='str']") is not None for each in self._sheets)
        if shows_text and calculation is not None:
            # Until then, a formula that repeats a cell would show the old text.
            calculation.set("fullCalcOnLoad", "1")
            self._file.touch(book)

    def _told_apart(self) -> dict[str, str]:
        """Adds spaces where two texts have become one, or a SUMIF would add them together.

        Returns each old text's new one.
        """
        now = {item: _stretch(item) for item in self._before}
        owners = {
            old.casefold(): old.casefold()
            for item, old in self._before.items()
            if now[item].text == old
        }
        after = {}
        for item, old in self._before.items():
            new, spaces = now[item].text, ""
            while owners.setdefault(new.casefold() + spaces, old.casefold()) != old.casefold():
                spaces += " "
            if spaces:
                last = now[item].runs[-1]
                set_text(last.node, last.text + spaces)
            after[old] = new + spaces
        return after

    def _needed_texts(self) -> Iterator[str]:
        """Yields, in lower case, the texts that something in the workbook refers to."""
        file = self._file
        caches = map(file.root, file.parts_in("pivotCache"))
        for root in (file.root(file.main), *self._sheets, *self._tables, *caches):
            for each in root.iter(*(f"{{*}}{name}" for name in _FORMULAS)):
                formula = (each.text or "").casefold()
                is_list = name_of(each.getparent()) == "dataValidation"
                is_search = _SEARCHES.search(each.text or "")
                for quoted, column in _NAMED.findall(formula):
                    text = (quoted.replace('""', '"') or column).lstrip("<>=")
                    yield from map(str.strip, text.split(",")) if is_list else [text]
                    if is_search and quoted[2:]:
                        yield f"*{text}*"
            for each in root.iter("{*}cacheField", "{*}s", "{*}filter", "{*}customFilter"):
                yield (each.get("name") or each.get("v") or each.get("val") or "").casefold()


def _stretch(item: Element) -> Stretch:
    """Takes a plain string, or one with runs. A phonetic guide is not part of the text."""
    runs = [Run(node, node.text or "") for node in item.iterfind("{*}t")]
    for run in item.iterfind("{*}r"):
        look = look_of(run.find("{*}rPr"), frozenset())
        runs += [Run(node, node.text or "", look) for node in run.iterfind("{*}t")]
    return Stretch("\n", runs)
