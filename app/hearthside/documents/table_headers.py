"""Finds a table's header among its first rows, which may have titles and details above it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, zip_longest

from hearthside.documents.cell_values import is_amount, is_date

_Cells = Sequence[str]

# How far down a header is looked for. A bank's export has a dozen rows about the account.
TOP_ROWS = 24
_NO_FIGURE = re.compile(r"\W*|n\W?a\.?|tb[acd]|nil|none", re.IGNORECASE)
_YEAR = re.compile(r"(19|20)\d\d")


def header_rows(rows: Sequence[_Cells]) -> range:
    """Returns where the header is. It has several rows if it names groups of columns, or units."""
    filled = [_columns(row) for row in rows]
    stub = min((min(each) for each in filled if len(each) > 1), default=None)
    if stub is None:
        # One column, which only the figures under it tell from a list.
        end = next((at for at, row in enumerate(rows) if _figures(row)), 0)
        return range(max(end - 1, 0), end)
    start = _after_details(rows)
    end = next((at for at in range(start, len(rows)) if _is_data_at(rows, at)), len(rows))
    # The corner over the rows' labels is often empty.
    widths = {at: len(filled[at] | {stub}) for at in range(start, end) if len(filled[at]) > 1}
    if 2 * max(widths.values(), default=0) < max(map(len, filled[start:])):
        return range(0)
    widest = max(widths.values())
    enough = max(widest * 2 / 3, min(widest, len(filled[end])) if end < len(rows) else 0)
    first = last = next(at for at, width in widths.items() if width >= enough)
    while first > start and _names_groups(rows[first - 1], rows[first], stub):
        first -= 1
    figures = _figures(rows[end]) if end < len(rows) else set()
    while last + 1 < end and _adds_names(rows[last], rows[last + 1], figures, stub):
        last += 1
    return range(first, last + 1)


def column_names(header: Sequence[_Cells]) -> list[str]:
    """Names each column, after the name of its group."""
    columns = [list(names) for names in zip_longest(*header, fillvalue="")]
    starts = [at for at, names in enumerate(columns) if len(names) > 1 and names[0]]
    width = _repeated_width([names[-1] for names in columns], starts)
    for at, (left, names) in enumerate(pairwise(columns), 1):
        # A group's name is only over its first column.
        own = next((level for level, name in enumerate(names) if name), 0)
        if any(left[own:]) and not (width and at >= starts[-1] + width):
            names[:own] = left[:own]
    return [" ".join(dict.fromkeys(filter(None, names))) for names in columns]


def _repeated_width(names: _Cells, starts: Sequence[int]) -> int:
    """Returns the last group's width if it repeats the names of the one before, or else 0."""
    if len(starts) < 2:
        return 0
    before = names[starts[-2] : starts[-1]]
    return len(before) if names[starts[-1] :][: len(before)] == before else 0


def opens_table(following: Iterator[_Cells]) -> bool:
    """Tells whether the rows after an empty one have a header of their own, over figures."""
    rows = list(islice(following, 4))
    # Most such rows are more of the same table, and a sheet may have thousands.
    if not rows or _is_data_at(rows, 0):
        return False
    rows += islice(following, TOP_ROWS - len(rows))
    if not (header := header_rows(rows)) or any(map(has_figures, rows[: header.start])):
        return False
    names = column_names(rows[header.start : header.stop])
    first = next((row for row in rows[header.stop :] if len(_columns(row)) > 1), ())
    figures = _figures(first)
    # Not a row of the same table that has only "n/a", or nothing, for its figures.
    named = {at for at, name in enumerate(names) if not _NO_FIGURE.fullmatch(name)}
    return bool(figures) and (figures - {min(_columns(first))} or figures) <= named


def has_figures(row: _Cells) -> bool:
    """Tells whether a row has figures beside another cell, other than a header's years or days."""
    figures = [row[at] for at in sorted(_figures(row))]
    are_days = len(figures) > 4 and figures == [str(day + 1) for day in range(len(figures))]
    return len(_columns(row)) > 1 and not are_days and not all(map(_YEAR.fullmatch, figures))


def _is_data_at(rows: Sequence[_Cells], at: int) -> bool:
    """Tells whether a row has figures. Dates with no dates under them may name their columns."""
    row, below = rows[at], rows[at + 1 : at + 4]
    if not has_figures(row):
        return False
    if (len(_columns(row)) == 2 and row[-2]) or not all(is_date(row[n]) for n in _figures(row)):
        return True
    return any(is_date(each[n]) for each in below for n in _figures(row) if n < len(each))


def _columns(row: _Cells) -> set[int]:
    return {at for at, cell in enumerate(row) if cell}


def _figures(row: _Cells) -> set[int]:
    return {at for at, cell in enumerate(row) if is_amount(cell) or is_date(cell)}


def _after_details(rows: Sequence[_Cells]) -> int:
    """Passes rows such as "Account | 40127", if a wider table follows under a header."""
    widest = 0
    for at, (row, below) in enumerate(pairwise(rows)):
        width = len(_columns(row))
        if width > widest and not _is_data_at(rows, at) and has_figures(below):
            is_wider = width > widest + 1 or len(_columns(below)) > widest
            if is_wider and width >= 1.5 * widest and any(_is_data_at(rows, n) for n in range(at)):
                return at
        widest = max(widest, width)
    return 0


def _names_groups(upper: _Cells, lower: _Cells, stub: int) -> bool:
    """Tells a row of groups' names from a title, and from a label with its value."""
    groups, last = _columns(upper) - {stub}, max(_columns(lower))
    if not groups or not stub < min(groups) <= last or len(lower) <= stub:
        return False
    if upper[stub] and lower[stub] not in ("", upper[stub]):
        return groups != {stub + 1} and max(groups) < last
    return min(groups) < last


def _adds_names(upper: _Cells, lower: _Cells, figures: set[int], stub: int) -> bool:
    """Tells more of a header from a first row that has no figures."""
    above, own = _columns(upper), _columns(lower) - {stub}
    # A cell that is merged downwards is repeated.
    has_label = stub in _columns(lower) and lower[stub] != upper[stub]
    fills_gap = any(at - 1 in above - {stub} and at not in above for at in own)
    if not own & figures:
        return fills_gap and not has_label
    if len(_columns(lower)) == 1 and _figures(lower):
        return False
    # Under names that are all different, 2000 is an amount.
    parts_group = len({upper[at] for at in own & above}) < len(own)
    return fills_gap or not has_label or (parts_group and len(_figures(lower)) > 1)
