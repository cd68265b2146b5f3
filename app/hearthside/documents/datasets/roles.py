"""Tells a table's data from the totals and headings among it, so that nothing counts twice."""

import re
from collections.abc import Sequence
from decimal import Decimal

from hearthside.common.cancellation import cancellable
from hearthside.documents.datasets.dataset import Column, Role

_TOTAL = (
    r"(?:grand |sub[- ]?|sous[- ])?total[se]?|totaal|subtotaal|(?:zwischen|gesamt|end)?summe|gesamt"
    r"|gesamtergebnis|合计|合計|итого"
)
NAMES_A_TOTAL = re.compile(rf"^\W*(?:{_TOTAL})\b|\b(?:{_TOTAL})\W*$", re.I)
_ONLY_A_TOTAL = re.compile(
    rf"\W*(?:(?:{_TOTAL})(?: (?:for|of|to date)\b.*)?|sum|average|mean|median|count|overall"
    r"|max(?:imum)?|min(?:imum)?|(?:amount|balance) due)\W*",
    re.I,
)
_DERIVED = re.compile(
    r"\W*(?:average|all \w+|net|(?:opening|closing) balance"
    r"|(?:balance )?(?:brought|carried) forward|balance [bc]/f)\b",
    re.I,
)
_A_RESULT = re.compile(
    r"\b(?:net|gross|profit|loss|income|surplus|deficit|balance|ebit\w*|closing|equity|funds|end)\b",
    re.I,
)
# How far up a total's run of rows is looked for, where it does not start at an earlier total.
_LONGEST_RUN = 40
# "TBC" or a dash stands for a figure, and "(in thousands)" does not. A name is no note.
_LONGEST_BLANK, _LONGEST_NAME = 9, 30


def roles_of(columns: Sequence[Column]) -> list[Role]:
    return _Classifier(columns).roles()


class _Classifier:
    def __init__(self, columns: Sequence[Column]) -> None:
        self._count = len(columns[0].texts)
        self._measures = [each for each in columns if each.is_measure]
        self._summed = [each for each in self._measures if not each.is_rate]
        self._labels = [each for each in columns if not each.is_measure]
        # A total leaves empty what the data fills.
        self._usual = [e for e in self._labels if sum(map(bool, e.texts)) > 0.6 * self._count]
        self._dates = [each for each in self._usual if each.kind == "date"]
        # For each summed column, its running sum after each row of data.
        self._sums = [[Decimal(0)] for _ in self._summed]
        # How many rows of data come before each total or heading.
        self._starts = [0]

    def roles(self) -> list[Role]:
        roles: list[Role] = []
        for row in cancellable(range(self._count)):
            words = [text for each in self._labels if (text := each.texts[row])]
            if any(each.values[row] is not None for each in self._measures):
                roles.append("total" if self._is_total(row, words) else "data")
            else:
                roles.append("heading" if self._is_heading(row, words) else "data")
            for sums, column in zip(self._sums, self._summed, strict=True):
                if roles[-1] == "data":
                    sums.append(sums[-1] + _figure(column, row))
            if roles[-1] != "data" and self._sums:
                self._starts.append(len(self._sums[0]) - 1)
        return self._without_false_headings(roles)

    def _is_heading(self, row: int, words: Sequence[str]) -> bool:
        is_nil = words and any(
            0 < len(each.texts[row]) <= _LONGEST_BLANK for each in self._measures
        )
        return len(words) <= 1 and not is_nil and (len(self._usual) > 2 or bool(self._measures))

    def _without_false_headings(self, roles: list[Role]) -> list[Role]:
        """In a plain list of names and figures, a name alone is only a row with no figure."""
        if (
            len(self._usual) > 2
            or roles[0] == "heading"
            or "total" in roles[:-1]
            or not self._labels
        ):
            return roles
        last = max((at for at, role in enumerate(roles) if role != "heading"), default=0)
        texts = self._labels[0].texts

        def is_a_name(row: int) -> bool:
            is_a_note = row > last and (roles[last] == "total" or len(texts[row]) > _LONGEST_NAME)
            return bool(texts[row]) and not (is_a_note or texts[row].endswith(":"))

        return [
            "data" if role == "heading" and is_a_name(at) else role for at, role in enumerate(roles)
        ]

    def _is_total(self, row: int, words: Sequence[str]) -> bool:
        blanks = sum(not each.texts[row] for each in self._usual)
        is_plain = any(map(_ONLY_A_TOTAL.fullmatch, words[:2]))
        if any(each.values[row] for each in self._dates) and not (is_plain and blanks):
            return False
        if is_plain and (blanks or len(words) < 2):
            return True
        if any(map(NAMES_A_TOTAL.search, words[:2])):
            # "Total Energies" is a supplier, in a row as full as the others.
            is_under_all = row == self._count - 1 and len(words) == 1
            return blanks >= len(words) or is_under_all or self._adds_up(row, least_rows=1)
        if blanks and len(words) <= 1:
            return any(map(_DERIVED.match, words)) or self._adds_up(row)
        if len(words) != 1 or self._count > _LONGEST_RUN:
            return False
        # Such as "Gross profit". A figure or two may be the sum of those above by chance.
        return self._adds_up(row, least_columns=2 if _A_RESULT.search(words[0]) else 3)

    def _adds_up(self, row: int, least_rows: int = 2, least_columns: int = 1) -> bool:
        """Tells whether a row is the sum of the data above it, or of the last of that."""
        pairs = zip(self._summed, self._sums, strict=True)
        own = [(sums[-1] - _figure(each, row), sums) for each, sums in pairs if each.values[row]]
        if len(own) < least_columns:
            return False
        count = len(own[0][1]) - 1
        starts = {0, *self._starts[-_LONGEST_RUN:], *range(max(0, count - _LONGEST_RUN), count)}
        return any(
            all(abs(sums[start] - before) < Decimal("0.006") for before, sums in own)
            for start in starts
            if count - start >= 2 or (count - start == least_rows and start in self._starts)
        )


def _figure(column: Column, row: int) -> Decimal:
    value = column.values[row]
    return value if isinstance(value, Decimal) else Decimal(0)
