"""Tables as people keep them, and the query that runs on them."""

from collections import defaultdict
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.documents.datasets.building import datasets_of
from hearthside.documents.datasets.dataset import Column, Dataset
from hearthside.documents.datasets.query import Condition, Key, Query, Relation, run
from hearthside.documents.document import Document
from hearthside.documents.money import written
from hearthside.documents.readers.plain import read_csv


def dataset(text):
    [found] = datasets_of(Document("sheet.csv", tuple(read_csv(text))))
    return found


def total(text):
    found = dataset(text)
    return run(found, Query("sum", (found.main_measure,)))[0].figure


@pytest.mark.parametrize(
    "text",
    [
        "Who,Team,Amount\nA,X,10\nB,X,20\nC,Y,5\nTotal,,35",
        "Who,Team,Amount\nA,X,10\nB,X,20\nX subtotal,,30\nC,Y,5\nY subtotal,,5\nGrand total,,35",
        "Who,Team,Amount\nA,X,10\nB,X,20\nC,Y,5\n,,35",
        "Who,Team,Amount\nTotal,,35\nA,X,10\nB,X,20\nC,Y,5",
        "Who,Team,Amount\nA,X,10\nB,X,20\nC,Y,5\nAverage,,11.67",
        "Who,Team,Amount\nTotal Energies,X,10\nB,X,20\nC,Y,5",
        "Who,Team,Amount\nA,X,10\nB,X,10\nC,Y,20\nD,Y,(5)",
        "Claims\nAs at May\n\nWho,Team,Amount\nA,X,10\nB,,\nC,Y,25\n\nPrepared by Finance",
        "Who;Team;Amount\nA;X;1.010,50\nB;X;-975,50",
        "Who,Amount\nA,10\nB,20\nC,5\nAverage,11.67",
        "Who,Team,Amount\nA,X,10\nB,X,20\nC,Y,5\nMax,,20\nMin,,5",
        "Who,Amount\nA,10\nB,25\nTotal for March,40",
        "What,Qty,Amount\nPens,1,5\nInk,1,10\nToner,2,15\nDesk,1,5",
        "Day,Who,Amount\n2026-01-05,A,10\n2026-01-06,,10\n2026-01-07,Total,15",
        "Who,What,Amount\nA,Fee,10\nB,Fee,20\n,Lump sum,5",
        "Who,Unit price,Qty,Amount\nA,5,2,10\nB,5,5,25",
        "Who,Team,Amount\nNorth,,\nA,X,10\nB,X,20\nSouth,,\nC,Y,5",
    ],
)
def test_each_amount_is_counted_once(text):
    assert total(text) == 35


def test_a_groups_name_is_repeated_down_its_rows():
    found = dataset("Team,Who,Amount\nX,A,1\n,B,2\n,C,3\nY,D,4\n,E,5")
    groups = run(found, Query("sum", (2,), keys=(Key(0),)))
    assert [(*each.keys, each.figure) for each in groups] == [("x", 6), ("y", 9)]


def test_what_could_be_read_two_ways_is_said_to_be():
    day, _, weight = dataset("Day,What,Weight\n03/04/2026,A,1.250\n05/06/2026,B,2.500").columns
    assert day.values[0] == date(2026, 4, 3) and "day first" in day.doubt
    assert weight.values[0] == Decimal("1.25") and "“1.250”" in weight.doubt


def test_a_first_row_that_looks_like_years_and_a_row_with_no_figure_are_data():
    found = dataset("Item,Budget,Actual\nRent,2000,2010\nPower,300,310\nInk,,\nPost,5,6")
    assert found.columns[1].name == "Budget" and len(found.data_rows) == 4


def test_one_amount_in_another_currency_is_noticed():
    rows = [f"R{at},X,£1.00" for at in range(4500)]
    assert dataset("\n".join(["Ref,Who,Amount", *rows, "Z,X,€1.00"])).currency_column == 3


def test_reference_numbers_are_no_figures():
    found = dataset("Invoice No,Year,Who,Fee\n1001,2025,A,7\n1002,2026,A,9")
    assert found.measures == [3]


@pytest.mark.parametrize(
    ("amount", "places", "unit", "text"),
    [
        ("1234.5", 2, "£", "£1,234.50"),
        ("-7", 0, "CHF", "-CHF 7"),
        ("2.675", 0, "%", "2.68%"),
        ("0.00042", 0, "", "0.00042"),
    ],
)
def test_an_amount_is_written_as_an_office_would(amount, places, unit, text):
    assert written(Decimal(amount), places, unit) == text


AMOUNTS = (
    st.none()
    | st.decimals(-(10**17), 10**17, places=2)
    | st.sampled_from([*map(Decimal, ("1", "1.0", "10", "9"))])
)
TEAMS = st.sampled_from([None, "hr", "it", "o'neil; drop table cells", "1", "1.0"])
DAYS = st.none() | st.dates(date(2025, 11, 1), date(2026, 2, 28))
ROWS = st.lists(
    st.tuples(AMOUNTS, AMOUNTS, TEAMS, DAYS, st.sampled_from(["data"] * 4 + ["total"])), min_size=1
)
SIGNS = st.sampled_from(["<", "<=", ">", ">="])
NO = st.none()
CONDITIONS = st.one_of(
    st.builds(Condition, st.just(0), SIGNS, st.tuples(AMOUNTS.filter(bool)), NO, st.booleans()),
    st.builds(Condition, st.just(0), SIGNS, st.just(()), st.just(1), st.booleans()),
    st.builds(
        Condition, st.just(0), st.just("in"), st.tuples(AMOUNTS.filter(bool)), NO, st.booleans()
    ),
    st.builds(
        Condition,
        st.just(2),
        st.just("in"),
        st.tuples(*[TEAMS.filter(bool)] * 2),
        NO,
        st.booleans(),
    ),
    st.builds(
        Condition,
        st.just(3),
        st.just("between"),
        st.tuples(*[DAYS.filter(bool)] * 4),
        NO,
        st.booleans(),
    ),
    st.builds(Condition, st.integers(0, 3), st.just("empty"), st.just(()), NO, st.booleans()),
)
KEYS = st.sampled_from([Key(2), Key(3, "month"), Key(3, "year"), Key(0, "row"), Key(0, "column")])
QUERIES = st.builds(
    Query,
    st.sampled_from(["sum", "count", "distinct", "average", "largest", "smallest"]),
    st.sampled_from([(0,), (1,), (0, 1)]),
    st.lists(CONDITIONS, max_size=2).map(tuple),
    st.lists(KEYS, max_size=2).map(tuple),
)


def holds(condition, row):
    value, given = row[condition.column], condition.values
    bound = row[condition.other] if condition.other is not None else next(iter(given), None)
    if condition.test == "empty" or value is None or bound is None:
        is_so = condition.test == "empty" and value is None
    elif condition.test == "between":
        is_so = given[0] <= value <= given[1] or given[2] <= value <= given[3]
    elif condition.test == "in":
        is_so = value in given
    else:
        is_so = {
            "<": value < bound,
            "<=": value <= bound,
            ">": value > bound,
            ">=": value >= bound,
        }[condition.test]
    return is_so != condition.is_negated


def plainly(rows, query):
    groups = defaultdict(list)
    for number, row in enumerate(rows):
        if row[4] == "data" and all(holds(each, row) for each in query.conditions):
            for column in query.columns:
                day = row[3] and row[3].isoformat()
                keys = {"value": row[2], "month": day and day[:7], "year": day and day[:4]}
                keys |= {"row": str(number), "column": str(column)}
                groups[tuple(keys[each.grain] for each in query.keys)].append((number, row[column]))
    for keys, cells in groups.items():
        figures = [Fraction(value) for _, value in cells if value is not None]
        results = {"count": len(cells), "distinct": len(set(figures))}
        if figures:
            results |= {"sum": sum(figures), "average": sum(figures) / len(figures)}
            results |= {"largest": max(figures), "smallest": min(figures)}
        yield keys, results.get(query.function), sorted({number for number, _ in cells})


def dataset_from(rows):
    *cells, roles = zip(*rows, strict=True)
    pairs = zip(("number", "number", "text", "date"), cells, strict=True)
    columns = [Column("", "", kind, [""] * len(rows), own) for kind, own in pairs]
    return Dataset("", "", columns, roles, [""] * len(rows))


@settings(max_examples=300)
@given(ROWS, QUERIES)
def test_any_query_gives_what_plain_python_does(rows, query):
    found = run(dataset_from(rows), query)
    wanted = list(plainly(rows, query))
    assert [(each.keys, each.rows) for each in found] == [(keys, own) for keys, _, own in wanted]
    for group, (_, figure, _) in zip(found, wanted, strict=True):
        # A third has no end in decimals.
        slack = Fraction(1, 10**50) if query.function == "average" else 0
        assert figure is group.figure is None or abs(Fraction(group.figure) - figure) <= slack


@given(ROWS, st.sampled_from(["per", "less"]))
def test_a_sum_related_to_another_is_what_plain_python_gives(rows, kind):
    data = [row[:2] for row in rows if row[4] == "data" and (kind == "less" or None not in row[:2])]
    first, second = (sum(Fraction(row[at] or 0) for row in data) for at in (0, 1))
    wanted = first - second if kind == "less" else first / second if second else None
    found = run(dataset_from(rows), Query("sum", (0,), relation=Relation(kind, 1)))
    assert len(found) == bool(data)
    for group in found:
        assert wanted is group.figure is None or abs(Fraction(group.figure) - wanted) < 1e-40
