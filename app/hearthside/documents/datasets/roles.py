"""Tells a table's data from the totals and headings among it, so that nothing counts twice."""

import re
from collections.abc import Sequence
from decimal import Decimal

from hearthside.common.cancellation import cancellable
from hearthside.documents.datasets.dataset import Column, Role

_TOTAL = (
    r"(?:grand |sub[- ]?|sous[- ])?total[se]?|totaal|subtotaal|(?:zwischen|gesamt|end)?summe|gesamt"
    r"|gesamtergebnis|sum|合计|合計|итого"
)
_ONLY_A_TOTAL = re.compile(rf"\W*(?:{_TOTAL})\W*", re.I)
_NAMES_A_TOTAL = re.compile(rf"^\W*(?:{_TOTAL})\b|\b(?:{_TOTAL})\W*$", re.I)
_DERIVED = re.compile(
    r"\W*(?:average|mean|count|overall|all \w+|net|(?:opening|closing) balance"
    r"|(?:balance )?(?:brought|carried) forward|balance [bc]/f)\b",
    re.I,
)
# The rows of a statement, where sums that have no such name are looked for.
_LONGEST_RUN = 40
_LONGEST_BLANK = 9


def roles_of(columns: Sequence[Column]) -> list[Role]:
    count = len(columns[0].texts)
    measures = [each for each in columns if each.is_measure]
    labels = [each for each in columns if not each.is_measure]
    # A total leaves empty what the data fills.
    usual = [each for each in labels if sum(map(bool, each.texts)) > 0.6 * count]
    roles: list[Role] = []
    for row in cancellable(range(count)):
        words = [text for each in labels if (text := each.texts[row])]
        has_figures = any(each.values[row] is not None for each in measures)
        blanks = sum(not each.texts[row] for each in usual)
        if not has_figures:
            is_heading = len(words) <= 1 < len(columns) and (len(usual) > 2 or bool(measures))
            # "TBC" or a dash stands for a figure, and "(in thousands)" does not.
            is_nil = bool(words) and any(
                0 < len(each.texts[row]) <= _LONGEST_BLANK for each in measures
            )
            roles.append("heading" if is_heading and not is_nil else "data")
        elif not usual:
            roles.append("total" if any(map(_ONLY_A_TOTAL.fullmatch, words)) else "data")
        else:
            is_total = _is_total(words, blanks, measures, roles, count <= _LONGEST_RUN)
            roles.append("total" if is_total else "data")
    return roles


def _is_total(
    words: Sequence[str],
    blanks: int,
    measures: Sequence[Column],
    above: Sequence[Role],
    is_short: bool,
) -> bool:
    is_sparse = blanks > 0
    if any(map(_NAMES_A_TOTAL.search, words[:2])):
        # "Total Energies" is a supplier, in a row as full as the others.
        is_plain = any(map(_ONLY_A_TOTAL.fullmatch, words)) and (is_sparse or len(words) < 3)
        return is_plain or blanks >= len(words) or _adds_up(measures, above)
    if is_sparse and len(words) <= 1:
        return any(map(_DERIVED.match, words)) or _adds_up(measures, above)
    # Such as "Gross profit". One figure may be the sum of those above it by chance, but not two.
    return is_short and len(words) == 1 and _adds_up(measures, above, least_columns=2)


def _adds_up(measures: Sequence[Column], above: Sequence[Role], least_columns: int = 1) -> bool:
    """Tells whether the next row is the sum of the data above it, or of the last of that."""
    row = len(above)
    own = [each for each in measures if each.values[row] and not each.is_rate]
    if len(own) < least_columns:
        return False
    wanted = [_figure(each, row) for each in own]
    sums, added = [Decimal(0)] * len(own), 0
    for at in range(row - 1, -1, -1):
        if above[at] != "data":
            continue
        added += 1
        sums = [total + _figure(each, at) for total, each in zip(sums, own, strict=True)]
        is_run = added > 1 or least_columns == 1
        if is_run and all(abs(a - b) < Decimal("0.006") for a, b in zip(sums, wanted, strict=True)):
            return added > 1 or at == 0 or above[at - 1] != "data"
        # A long sheet must not be added up again for each row that is no total.
        if added > _LONGEST_RUN and abs(sums[0]) > 2 * abs(wanted[0]):
            break
    return False


def _figure(column: Column, row: int) -> Decimal:
    value = column.values[row]
    return value if isinstance(value, Decimal) else Decimal(0)
