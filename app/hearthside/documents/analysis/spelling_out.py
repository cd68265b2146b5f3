"""Puts into words what a page says by position or by a mark, which a small model misreads.

Given bare rows and boxes, the model quotes the wrong column and picks a form's first option.
"""

import re
from collections.abc import Sequence
from itertools import zip_longest

from hearthside.documents.cell_values import is_amount, is_date
from hearthside.documents.outline import TICKED

_BOX = re.compile("[☐☒]")
_BOX_THEN_LABEL = re.compile(r"(?P<box>[☐☒]) (?P<label>[^☐☒|\]]*[^☐☒|\] ])")
_LABEL_THEN_BOX = re.compile(r"(?P<label>[^☐☒|:? ][^☐☒|:?]*?)(?: \|)? (?P<box>[☐☒])")
# What is left between cells when an option has gone.
_LEFT_OVER = re.compile(r",(?= \|)| \|(?= \|)")
_MOST_CELLS_IN_A_FORM = 6


def has_named_columns(names: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Tells a header, which is wide or stands over figures, from the first line of a form."""
    if len(names) < 3 or any(cell.endswith(":") for row in (names, *rows) for cell in row[:1]):
        return False
    if len(names) > _MOST_CELLS_IN_A_FORM and all(names[1:]):
        return True
    columns = ([row[at] for row in rows if at < len(row) and row[at]] for at in range(len(names)))
    return any(len(each) > 1 and 3 * sum(map(_is_value, each)) > 2 * len(each) for each in columns)


def labelled_row(names: Sequence[str], cells: Sequence[str]) -> str:
    """Writes each cell that is not empty after its column's name."""
    filled = [cell for cell in cells if cell]
    # A section's name or a total stands under a column only by chance.
    if len(filled) == 1 or (len(filled) == 2 < len(names) - 1 and not cells[0]):
        return ": ".join(map(ticks_in_words, filled))
    pairs = zip_longest(names, map(ticks_in_words, cells), fillvalue="")
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)


def ticks_in_words(line: str) -> str:
    """Writes "☐ Card ☒ Cash" as "Cash (not: Card)", and a lone "☐ Paid" as "Paid: no"."""
    if not _BOX.search(line):
        return line
    is_box_last = bool(_BOX.match(line[-1])) and not _BOX.match(line)
    pattern = _LABEL_THEN_BOX if is_box_last else _BOX_THEN_LABEL
    options = list(pattern.finditer(line))
    passed_over = [each["label"] for each in options if each["box"] != TICKED]
    # With a colon or a question mark in a label, the line holds more than one question.
    if len(options) > 1 and any(re.search("[:?]", each["label"]) for each in options):
        return _BOX.sub(lambda box: "[ticked]" if box[0] == TICKED else "[not ticked]", line)
    if len(options) < 2:
        line = pattern.sub(lambda e: f"{e['label']}: {e['box']}", line)
    else:
        line = pattern.sub(lambda e: f"{e['label']}," if e["box"] == TICKED else "", line)
        line = _LEFT_OVER.sub("", " ".join(line.split())).strip(" |,")
        if len(passed_over) == len(options):
            line += f" (none of these is ticked: {', '.join(passed_over)})"
        elif others := [each for each in passed_over if each.lower() not in ("yes", "no")]:
            line += f" (not: {', '.join(others)})"
    return _BOX.sub(lambda box: "yes" if box[0] == TICKED else "no", line)


def _is_value(cell: str) -> bool:
    return is_amount(cell) or is_date(cell) or bool(_BOX.fullmatch(cell))
