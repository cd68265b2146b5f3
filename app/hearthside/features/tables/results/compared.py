"""Gives the difference, change, ratio or share between two figures."""

from decimal import Decimal

from hearthside.common.i18n import tr
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Group
from hearthside.documents.money import EXACT, written
from hearthside.features.tables import notes
from hearthside.features.tables.calculation import Compared
from hearthside.features.tables.results.describing import (
    describe,
)
from hearthside.features.tables.results.result import (
    Result,
    across_currencies,
    by_currency,
    cell_of,
    groups_of,
    is_nothing,
    refusal,
    unit_of,
)


def compared(dataset: Dataset, wanted: Compared) -> Result:
    queries = (wanted.first, wanted.second)
    found = [groups_of(dataset, by_currency(dataset, each), wanted.is_outgoing) for each in queries]
    if len({each.keys for groups in found for each in groups}) > 1:
        return across_currencies(dataset)
    groups = [each[0] if each else Group((), None, []) for each in found]
    for query, group in zip(queries, groups, strict=True):
        if group.figure is None and not is_nothing(dataset, query):
            return refusal(
                tr("There is no figure for this: {what}.", what=describe(dataset, query))
            )
    a, b = (each.figure or Decimal(0) for each in groups)
    remarks = []
    if (a < 0 and b <= 0) or (a <= 0 and b < 0) or (wanted.comparison == "share" and a * b < 0):
        a, b = abs(a), abs(b)
        remarks.append(tr("Amounts that the table has as negative were compared by their size."))
    unit, places = unit_of(dataset, wanted.first, groups[0])
    is_a_quotient = wanted.comparison not in ("difference", "change")
    base = abs(a) if wanted.comparison == "percent change" else b
    if is_a_quotient and not base:
        return refusal(notes.BY_ZERO)

    def amount(value: Decimal) -> str:
        if unit == "%":
            return tr("{amount} percentage points", amount=written(value, places))
        return written(value, places, unit)

    def percent(value: Decimal) -> str:
        return written(EXACT.divide(100 * value, abs(base)), 0, "%")

    rise = EXACT.subtract(b, a)
    first, second = (
        f"{describe(dataset, query)} ({cell_of(dataset, query, group).text})"
        for query, group in zip(queries, groups, strict=True)
    )
    match wanted.comparison:
        case "change" | "percent change":
            size = percent(abs(rise)) if is_a_quotient else amount(abs(rise))
            headline = tr("Up {size}", size=size) if rise > 0 else tr("Down {size}", size=size)
            headline = headline if rise else tr("No change: {size}", size=size)
            method = tr("The change from {first} to {second}.", first=first, second=second)
        case "difference" | "percent more":
            size = percent(abs(rise)) if is_a_quotient else amount(abs(rise))
            headline = tr("A difference of {size}", size=size)
            sides = {"first": first, "second": second, "size": size}
            if rise > 0:
                method = tr("{first} is {size} less than {second}.", **sides)
            else:
                method = tr("{first} is {size} more than {second}.", **sides)
        case _:
            ratio = written(EXACT.divide(a, b))
            share = written(EXACT.divide(100 * a, b), 0, "%")
            headline = f"{share} ({ratio})" if wanted.comparison == "share" else ratio
            headline = share if wanted.comparison == "share" and not wanted.first.rows else headline
            method = tr("{first}, divided by {second}.", first=first, second=second)
    rows = (
        groups[0].rows
        if wanted.comparison == "share" and not wanted.first.rows
        else sorted({*groups[0].rows, *groups[1].rows})
    )
    return Result(headline, method, rows=rows, remarks=remarks)
