"""Finds a table's header, and which columns each of its names stands over."""

from collections.abc import Sequence
from itertools import combinations, dropwhile, takewhile

from hearthside.documents.readers.layout.geometry import (
    Column,
    Line,
    Phrase,
    Rules,
    columns_of,
    most_overlapped,
    overlap,
    phrases_of,
)
from hearthside.documents.readers.layout.table_columns import split_between
from hearthside.documents.readers.layout.wording import are_periods, is_figure, is_label, is_year

_MOST_LINES, _SAMPLED_LINES = 8, 12
_ANYWHERE = float("inf")


def is_header(line: Line) -> bool:
    """Tells whether a line could name columns: several phrases, and no figure but periods."""
    is_labelled = is_label(line.phrases[0].text) or any(": " in e.text for e in line.phrases)
    return len(line.phrases) > 1 and not has_figures(line) and not is_labelled


def has_figures(line: Line) -> bool:
    figures = [e.text for e in line.phrases if is_figure(e.text) and not is_year(e.text)]
    return bool(figures) and not are_periods(figures)


def names_the_figures(header: Sequence[Line], below: Sequence[Line], is_strict: bool) -> bool:
    """Tells whether some lines have words over most of the columns of figures below them.

    A row whose amounts are on its second line has not. Unless strict, no figures are needed.
    """
    rows = [line for line in below[:_SAMPLED_LINES] if len(line.phrases) > 1]
    if is_strict:
        rows = list(takewhile(has_figures, dropwhile(is_header, rows)))
    columns = columns_of(e for line in rows for e in line.phrases[1:] if is_figure(e.text))
    names = phrases_of(header)
    named = sum(any(overlap(column, e) > -2 * e.height for e in names) for column in columns)
    if not is_strict:
        return 2 * named >= len(columns)
    is_full = bool(rows) and len(names) > 0.6 * max(len(line.phrases) for line in rows)
    return is_full and 2 * named > len(columns) and (named > 1 or len(names) > 2)


def header_lines(lines: Sequence[Line], rules: Rules) -> int:
    """Counts the lines of a table's header. It is 0 if the first row has figures."""
    top = list(takewhile(lambda line: not has_figures(line), lines))
    if not is_header(next((line for line in top if len(line.phrases) > 1), lines[-1])) or not top:
        return 0
    if not names_the_figures(top[:_MOST_LINES], lines[len(top) :], is_strict=False):
        return 0
    first = min(phrase.left for phrase in phrases_of(lines))
    centre = (first + max(phrase.right for phrase in phrases_of(lines))) / 2
    most = max(len(line.phrases) for line in lines)
    count = 1
    for at, line in enumerate(top[1:_MOST_LINES], 1):
        is_named = any(2 * len(each.phrases) > most for each in top[:at])
        between = top[at - 1].middle, line.middle
        if is_named and rules.crosses(first + 1, *between) and rules.crosses(centre, *between):
            return at
        if len(top) == len(lines):
            if at == 1 and len(line.phrases) == 1 and line.phrases[0].text[0].islower():
                return 0  # The first line is that of a row, which goes on here.
            continue  # With only text below it, nothing but a rule shows that a header goes on.
        is_in_first_column = line.phrases[0].left < first + 2 * line.height
        could_be_a_row = is_in_first_column and len(line.phrases) <= len(top[at - 1].phrases)
        # The first row's own first line is nearer to the rest of that row.
        most_space = min(0.3 if could_be_a_row else 0.8, line.space_to(lines[at + 1]) + 0.15)
        if is_named and line.space_to(top[at - 1]) > most_space:
            break
        if len(line.phrases) > 1 or not is_in_first_column:
            count = at + 1
    return count


def header_rows(
    lines: Sequence[Line], columns: Sequence[Column], rules: Rules
) -> list[dict[int, list[Phrase]]]:
    """Gives a row for each line with names of groups of columns, then one of the columns' names.

    Each maps a column's number to its cell's lines. A group's name is in its first column.
    """
    groups: list[dict[int, list[Phrase]]] = []
    names: dict[int, list[Phrase]] = {}
    for at, line in enumerate(lines):
        groups.append({})
        below = lines[at + 1 :]
        # Groups come first, on lines of their own.
        may_have_groups = bool(below) and line.space_to(below[0]) > -0.3 and all(groups[:-1])
        pieces = (piece for each in line.phrases for piece in split_between(each, columns))
        for phrase in line.phrases if may_have_groups else pieces:
            is_a_group = may_have_groups and phrase.text[-1] not in ",-&/"
            span = _span(phrase, line, below, columns, rules) if is_a_group else []
            if len(span) > 1:
                groups[-1].setdefault(span[0], []).append(phrase)
            else:
                names.setdefault(most_overlapped(phrase, columns), []).append(phrase)
    return [row for row in (*groups, names) if row]


def _span(
    phrase: Phrase, line: Line, below: Sequence[Line], columns: Sequence[Column], rules: Rules
) -> list[int]:
    """Lists the columns that a phrase in one of a header's upper lines stands over."""

    def between(left: float, right: float) -> list[int]:
        return [at for at, each in enumerate(columns) if left < each.centre < right]

    def is_its_own(left: float, right: float) -> bool:
        is_alone = [each for each in line.phrases if left < each.centre < right] == [phrase]
        is_centred = abs((left + right) / 2 - phrase.centre) < 1.5 * phrase.height
        return is_alone and is_centred and len(between(left, right)) < len(columns)

    before = rules.upright(-_ANYWHERE, phrase.centre, phrase.middle)
    after = rules.upright(phrase.centre, _ANYWHERE, phrase.middle)
    underlines = rules.level(phrase.middle, below[0].middle)
    for left, right in (*zip(before[-1:], after[:1], strict=False), *underlines):
        if is_its_own(left, right):
            return between(left, right)
    touched = _touched(phrase, columns)
    # A name over the middle one of three columns looks like that column's own first line.
    names = [each.text for each in below[-1].phrases]
    is_ruled_off = any(left < phrase.centre < right for left, right in underlines)
    is_sparse = 2 * len(line.phrases) <= len(names)
    if not (is_sparse and (is_ruled_off or len(set(names)) < len(names))):
        return touched
    # It takes the widest run of columns that it is centred over, short of its neighbours' own.
    near = [
        at
        for at, column in enumerate(columns)
        if at and min(line.phrases, key=lambda each: abs(each.centre - column.centre)) is phrase
    ]
    centred = [
        list(range(first, last + 1))
        for first, last in combinations(near, 2)
        if is_its_own(columns[first].left, columns[last].right)
    ]
    return max([touched, *centred], key=len)


def _touched(phrase: Phrase, columns: Sequence[Column]) -> list[int]:
    """Lists the columns under a phrase, or the two on either side if it is over a gap."""
    if touched := [at for at, column in enumerate(columns) if overlap(phrase, column) > 0]:
        return touched
    after = sum(column.left < phrase.left for column in columns)
    return [at for at in (after - 1, after) if 0 <= at < len(columns)]
