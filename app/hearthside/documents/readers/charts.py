"""Reads a chart of Word, PowerPoint or Excel from the figures that it keeps of its series."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from xml.etree.ElementTree import Element, fromstring

from hearthside.documents.outline import Block, Grid
from hearthside.documents.readers.number_formats.codes import formatter, stored_number

# What stands at each of a series' positions. A gap has no entry.
_Column = dict[int, str]

_AXES = ("catAx", "dateAx", "valAx", "serAx", "axis")
_KINDS = {"ofPie": "pie", "clusteredColumn": "histogram", "boxWhisker": "box", "regionMap": "map"}
_SIDES = {"l": "left", "r": "right", "t": "top", "b": "bottom"}
_STACKINGS = {"stacked": "stacked ", "percentStacked": "100% stacked "}


@dataclass
class _Series:
    # The categories, with the outermost level first, or a scatter chart's x values.
    keys: list[_Column]
    columns: list[tuple[str, _Column]]
    key_name: str = "Category"


def chart_blocks(xml: bytes) -> list[Block]:
    """Reads one chart part, of the usual kind or the newer ones (chartEx), such as a waterfall.

    It raises `xml.etree.ElementTree.ParseError` if the part is damaged.
    """
    root = fromstring(xml)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    plots = [plot for plot in root.iterfind("chart/plotArea/*") if plot.find("ser") is not None]
    newer = root.findall("chart/plotArea/plotAreaRegion/series")
    kinds = ", ".join(dict.fromkeys(map(_kind, plots + newer)))
    title = _words(root.find("chart/title"))
    blocks: list[Block] = ["Chart" + f" ({kinds})" * bool(kinds) + f": {title}" * bool(title)]
    for axis in root.iterfind("chart/plotArea/*"):
        if axis.tag in _AXES:
            blocks += _axis_lines(axis)
    series = [_series(root, plot, each) for plot in plots for each in plot.iterfind("ser")]
    series += (_newer_series(root, each) for each in newer if each.find("dataId") is not None)
    series = [each for each in series if any(column for _, column in each.columns)]
    blocks += (_grid(list(group)) for _, group in groupby(series, lambda each: each.keys))
    blocks += (line for plot in plots for each in plot.iterfind("ser") for line in _extras(each))
    # Programs that do not calculate save only where the figures are.
    sources = (each for each in root.iterfind(".//numRef") if each.find(".//pt") is None)
    if cells := ", ".join(dict.fromkeys(each.findtext("f", "") for each in sources)):
        blocks.append(f"Drawn from the cells {cells.replace('$', '')}")
    return blocks


def _setting(element: Element | None, path: str, name: str = "val") -> str:
    found = None if element is None else element.find(path)
    return "" if found is None else found.get(name, "")


def _is_on(element: Element | None, path: str) -> bool:
    found = None if element is None else element.find(path)
    return found is not None and found.get("val", "1") in ("1", "true")


def _words(element: Element | None) -> str:
    """Reads a title or a name, whether it was typed or comes from a cell."""
    if element is None:
        return ""
    typed = (
        "".join(" " if each.tag == "br" else each.findtext("t", "") for each in paragraph)
        for paragraph in element.iterfind(".//rich/p")
    )
    text = " ".join(typed) or " ".join(each.text or "" for each in element.iter("v"))
    return " ".join(text.split())


def _kind(plot: Element) -> str:
    name = plot.get("layoutId") or re.sub("(3D)?Chart$|Line$", "", plot.tag)
    if name == "bar" and _setting(plot, "barDir") != "bar":
        name = "column"
    return _STACKINGS.get(_setting(plot, "grouping"), "") + _KINDS.get(name, name)


def _axis_lines(axis: Element) -> Iterator[str]:
    is_values = axis.tag == "valAx" or axis.find("valScaling") is not None
    name = "Value axis" if is_values else "Category axis"
    if axis.tag == "valAx" and (side := _setting(axis, "axPos")):
        name += f" ({_SIDES.get(side, side)})"
    if title := _words(axis.find("title")):
        yield f"{name}: {title}"
    unit = _setting(axis, "dispUnits/builtInUnit") or _setting(axis, "units", "unit")
    if size := _setting(axis, "dispUnits/custUnit"):
        unit = f"units of {size}"
    if unit:
        words = re.sub("(?=[A-Z])", " ", unit).lower()
        label = _words(axis.find("dispUnits/dispUnitsLbl"))
        yield f"{name} is marked in {label or words}; the figures below are in full."


def _name(series: Element) -> str:
    return _words(series.find("tx")) or f"Series {int(_setting(series, 'idx') or 0) + 1}"


def _extras(series: Element) -> Iterator[str]:
    """Names what is drawn from a series, but whose figures the file does not keep."""
    for trend in series.iterfind("trendline"):
        title = f" “{name}”" if (name := trend.findtext("name")) else ""
        yield f"{_name(series)} has a trend line{title}, whose figures were not read."
    if series.find("errBars") is not None:
        yield f"{_name(series)} has error bars, whose figures were not read."


def _series(root: Element, plot: Element, series: Element) -> _Series:
    is_1904 = _is_on(root, "date1904")
    axes = {_setting(axis, "axId"): axis for axis in root.iterfind("chart/plotArea/*")}
    across, up, *_ = [
        *(axes.get(each.get("val", "")) for each in plot.iterfind("axId")),
        None,
        None,
    ]
    labels = _first(series if series.find("dLbls") is not None else plot, "dLbls")
    name = _name(series)
    keys = _first(series, "cat", "xVal")
    values = _first(series, "val", "yVal")

    label_format, axis_format = _own_format(labels), _own_format(up)
    shows_shares = _is_on(labels, "showPercent") and re.search("[pP]ie|doughnut", plot.tag)
    share_format = label_format if "%" in label_format else "0%"
    if not _is_on(labels, "showVal") or (shows_shares and "%" in label_format):
        label_format = ""
    if _setting(plot, "grouping") == "percentStacked":
        axis_format = ""
    if up is not None and up.find("dispUnits") is not None:
        # These formats are for figures that have been divided by the unit.
        label_format = axis_format = ""
    columns = [(name, _points(values, is_1904, label_format, axis_format))]
    if shows_shares:
        columns.append((f"{name}, share", _shares(values, share_format)))
    if sizes := _points(_first(series, "bubbleSize"), is_1904):
        columns.append((f"{name}, size", sizes))
    if own_labels := _own_labels(series):
        columns.append((f"{name}, label", own_labels))

    if levels := keys.findall(".//lvl"):
        inner, *outer = (_points(level, is_1904) for level in levels)
        return _Series([*(_carried(each, inner) for each in outer[::-1]), inner], columns)
    key_name = "X" if keys.tag == "xVal" else "Category"
    is_dates = across is not None and across.tag == "dateAx"
    key_format = _own_format(across) or ("yyyy-mm-dd" if is_dates else "")
    return _Series([_points(keys, is_1904, fallback=key_format)], columns, key_name)


def _newer_series(root: Element, series: Element) -> _Series:
    wanted = _setting(series, "dataId")
    keys, values = list[_Column](), _Column()
    for data in root.iterfind("chartData/data"):
        for dimension in data if data.get("id") == wanted else ():
            levels = [_points(level, False) for level in dimension.iterfind("lvl")]
            if dimension.get("type") == "cat":
                keys = levels[::-1]
            elif dimension.tag == "numDim" and levels:
                values = levels[0]
    return _Series(keys, [(_words(series.find("tx")) or "Value", values)])


def _first(series: Element, *tags: str) -> Element:
    return next((each for each in series if each.tag in tags), Element(""))


def _own_format(element: Element | None) -> str:
    """Returns the format of an axis or of labels, unless they take that of their cells."""
    code = _setting(element, "numFmt", "formatCode")
    is_linked = _setting(element, "numFmt", "sourceLinked") in ("1", "true")
    return "" if is_linked or code.lower() == "general" else code


def _stored(source: Element) -> Iterator[tuple[int, str, Element]]:
    """Yields each point's position, text and element."""
    for point in source.iter("pt"):
        if text := point.findtext("v", point.text or "").strip():
            yield int(point.get("idx", 0)), text, point


def _points(source: Element, is_1904: bool, chosen: str = "", fallback: str = "") -> _Column:
    """Shows points in the chosen format, else in that of their cells, else in the fallback."""
    cell_format = source.get("formatCode") or source.findtext(".//formatCode", "")
    is_numbers = cell_format or any(each.tag in ("numRef", "numLit") for each in source)
    column = {}
    for at, text, point in _stored(source):
        code = chosen or point.get("formatCode") or cell_format
        is_own = code.lower() not in ("", "general")
        # An axis' format is for its round marks, and would round the figures.
        show = formatter(code if is_own else fallback, is_1904, rounds=is_own)
        column[at] = text
        with suppress(ArithmeticError, ValueError):
            column[at] = show(stored_number(text))[0] if is_numbers else text
    return column


def _shares(source: Element, code: str) -> _Column:
    sizes = {}
    for at, text, _ in _stored(source):
        with suppress(ArithmeticError, ValueError):
            sizes[at] = abs(stored_number(text))
    total = sum(sizes.values(), Decimal())
    return {at: formatter(code)(size / total)[0] for at, size in sizes.items() if total}


def _own_labels(series: Element) -> _Column:
    """Reads the labels that were typed over a point's figure, or taken from other cells."""
    labels = {at: text for cache in series.iter("dlblRangeCache") for at, text, _ in _stored(cache)}
    for label in series.iterfind("dLbls/dLbl"):
        # Fields, such as [VALUE], stand for what the other columns have.
        typed = " ".join(each.text or "" for each in label.iterfind("tx/rich/p/r/t")).strip(" ,;")
        if text := typed or label.findtext("tx//v"):
            labels[int(_setting(label, "idx") or 0)] = text
    return labels


def _carried(level: _Column, inner: _Column) -> _Column:
    """Repeats an outer category, such as a year, for each inner one that is under it."""
    carried, last = {}, ""
    for at in sorted(level.keys() | inner.keys()):
        carried[at] = last = level.get(at, last)
    return carried


def _grid(series: list[_Series]) -> Grid:
    """Makes a table of series that have the same categories."""
    names, columns = zip(*(column for each in series for column in each.columns), strict=True)
    positions = sorted({at for column in (*series[0].keys, *columns) for at in column})
    keys = [key for key in series[0].keys if key] or [{at: str(at + 1) for at in positions}]
    rows = ([column.get(at, "") for column in (*keys, *columns)] for at in positions)
    return Grid([[series[0].key_name] * len(keys) + list(names), *rows])
