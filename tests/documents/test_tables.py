from datetime import date, datetime, time, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.analysis.text import Text
from hearthside.documents.cell_values import pack_values, unpack_values
from hearthside.documents.document import Document
from hearthside.documents.outline import Grid, TableRow, by_rows, part_of
from hearthside.documents.table_headers import column_names
from hearthside.documents.tables import tables_of
from hearthside.domain.locations import Cells, InPicture, Page, Rows
from hearthside.domain.parts import Part


def table_of(*rows):
    [table] = tables_of([part_of(Page(1), ["Before it.", Grid(rows), "After it."])])
    return table


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        (["£1,250.50", "(300)", "-", "12.5%", "40.00-"], ["1250.50", "-300", None, "0.125", "-40"]),
        (["1.250,50 €", "2.400", "1 200"], ["1250.50", "2400", "1200"]),
        (["1,314,000", "2,400", "1,00,000"], ["1314000", "2400", "100000"]),
        # Thousands, or three decimals? And a postcode is no number.
        (["1,250", "2,400", "02134", "7"], [None, None, None, "7"]),
    ],
)
def test_a_column_of_amounts_is_typed_unless_it_could_mean_two_things(texts, values):
    rows = table_of(["Item", "Amount"], *(["Chairs", text] for text in texts)).rows()
    expected = [
        Decimal(value) if value else text for text, value in zip(texts, values, strict=True)
    ]
    assert [row.values[1] for row in rows] == expected


def test_one_column_shows_what_the_marks_of_another_mean_and_an_unsure_date_stays_text():
    [row] = table_of(
        ["Count", "Price", "On", "Due"], ["1.250", "3,50", "2026-03-04", "03/04/2026"]
    ).rows()
    assert row.values == [1250, Decimal("3.5"), date(2026, 3, 4), "03/04/2026"]


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        (["13/04/2026", "03/04/26"], [date(2026, 4, 13), date(2026, 4, 3)]),
        (["4/13/2026", "3/4/2026 9:30 PM"], [date(2026, 4, 13), datetime(2026, 3, 4, 21, 30)]),
        (["03.04.2026", "03.04.26", "3-Apr-26", "April 3rd, 2026"], [date(2026, 4, 3)] * 4),
        (["13/04/2026", "04/13/2026", "03/04/2026"], [date(2026, 4, 13)] * 2 + ["03/04/2026"]),
        (["20-12-45", "1.2.10", "10.01.100", "31/02/2026", "May June 2026"], None),
    ],
)
def test_a_column_of_dates_shows_whether_the_day_comes_first(texts, values):
    rows = table_of(["Qty", "On"], *(["1", text] for text in texts)).rows()
    assert [row.values[1] for row in rows] == (values or texts)


def sheet(text):
    """Gives each table's header and its count of rows. In `text`, a slash ends a row."""
    rows = [TableRow(at, row.split(",")) for at, row in enumerate(text.split("/"), 1)]
    parts = list(by_rows(rows, lambda its: Rows(its[0].number, its[-1].number)))
    return [(",".join(table.header), len(table.rows())) for table in tables_of(parts)]


@pytest.mark.parametrize(
    ("text", "header", "count"),
    [
        (",Costs/,Item,Cost/,Rent,90", ",Item,Cost", 1),
        ("Client,Acme/Item,Qty,Cost/Pens,2,9", "Item,Qty,Cost", 1),
        ("Account,40127/From,2026-03-01/On,For,Sum/2026-03-02,Rent,9", "On,For,Sum", 1),
        ("Area,Q1,,Q2/,Plan,Real,Plan,Real/N,1,2,3,4", "Area,Q1 Plan,Q1 Real,Q2 Plan,Q2 Real", 1),
        ("Area,Q1,,All/Area,Plan,Real,All/N,1,2,3", "Area,Q1 Plan,Q1 Real,All", 1),
        (",Note,2026,2025/,,£m,£m/Assets/Cash,4,10,12", ",Note,2026 £m,2025 £m", 2),
        ("Item,Plan,Real/Rent,2000,1950/Pay,5,6", "Item,Plan,Real", 2),
        ("Item,Plan,Real/Rent,TBC,TBC/Pay,5,6", "Item,Plan,Real", 2),
        ("Name,2026-03-02,2026-03-03/Ann,8,7", "Name,2026-03-02,2026-03-03", 1),
        ("Name,1,2,3,4,5/Ann,8,7,8,8,8", "Name,1,2,3,4,5", 1),
        (",Mon,Tue/Ann,Early,Late/Bo,Late,Off", ",Mon,Tue", 2),
        ("Name,Team/Ann,HR,left/Bo,IT", "Name,Team", 2),
        ("Birch,,Yard//Item,Qty,Price,Sum/Pens,2,3,6", "Item,Qty,Price,Sum", 1),
        ("Takings/Amount/12/15", "Amount", 2),
        ("Item,Cost/Rent,9//Rates,n.a//Pay,TBC/Tax,4//Costs/Pens,2", "Item,Cost", 6),
    ],
)
def test_a_header_is_found_as_people_write_it(text, header, count):
    assert sheet(text) == [(header, count)]


def test_tables_on_one_sheet_are_told_apart_however_long_they_are():
    text = "Item,Cost" + "/Pens,2/" * 2000 + "/Staff//Name,Days,Rate/Ann,5,90"
    assert sheet(text) == [("Item,Cost", 2000), ("Name,Days,Rate", 1)]


def test_markdowns_rule_is_no_row():
    [table] = tables_of([Part(Rows(1, 3), "| Item | Cost |\n| --- | ---: |\n| Pens | 2 |")])
    assert (table.header, [row.values for row in table.rows()]) == (["Item", "Cost"], [["Pens", 2]])


def test_a_header_is_found_under_a_title_and_a_list_of_values_has_none():
    titled = table_of(["Costs to 2026-03-31"], ["Item", "2025", "2026"], ["Rent", "90", "95"])
    assert (titled.header, len(titled.rows())) == (["Item", "2025", "2026"], 1)
    listed = table_of(["Net", "100.00"], ["VAT", "20.00"])
    assert (listed.header, len(listed.rows())) == ([], 2)


@given(st.lists(st.lists(st.text("ab |\n", max_size=5), min_size=3, max_size=3), min_size=1))
def test_a_bar_or_a_line_break_in_a_cell_moves_no_other_cell(rows):
    table = table_of(["A", "B", "C", "D"], *([*row, "7"] for row in rows))
    assert [row.values[3] for row in table.rows()] == [7] * len(rows)


VALUES = (
    st.decimals(allow_nan=False, allow_infinity=False)
    | st.booleans()
    | st.dates()
    | st.datetimes()
    | st.times()
    | st.integers(-(10**8), 10**8).map(lambda seconds: timedelta(seconds=seconds))
)


@given(st.lists(st.lists(VALUES, min_size=1, max_size=4), max_size=4))
def test_exact_values_come_back_as_they_were_stored(rows):
    assert unpack_values(pack_values(rows)) == rows


def test_a_long_sheet_is_one_table_with_its_exact_values_after_it_was_stored():
    stamp = datetime(2026, 3, 4, 9, 30)
    rows = [TableRow(1, ["Code", "Rate", "At", "From"], ["Code", "Rate", "At", "From"])]
    shown, exact = ["123", "7%", "2026-03", "09:30"], [123, Decimal("0.0725"), stamp, time(9, 30)]
    rows += [TableRow(number, shown, ["123", *exact[1:]]) for number in range(2, 900)]
    parts = list(by_rows(rows, lambda its: Cells("Rates", its[0].number, its[-1].number, "D")))
    [table] = tables_of([Part.from_json(part.to_json()) for part in parts])
    assert len(parts) > 2 and [row.values for row in table.rows()] == [exact] * 898
    assert table.rows()[-1].location == parts[-1].location


def test_a_row_on_a_later_page_is_read_with_its_own_tables_header():
    header = ["Date", "Paid out", "Paid in"]
    parts = (
        part_of(
            Page(1),
            [Grid([header, ["2 May", "9.00"]]), Grid([["Key", "Meaning"], ["DD", "Debit"]])],
        ),
        part_of(InPicture(within=Page(1)), [Grid([["Year", "Sales"], ["2025", "4.1"]])]),
        part_of(Page(2), [Grid([["3 May", "", "20.00"]], continues=2)]),
    )
    text = Text(Document("a.pdf", parts))
    assert text.wording([len(text.sentences) - 1]) == "Date | Paid out | Paid in\n3 May | | 20.00"


def test_a_table_that_was_stored_without_marks_is_still_found():
    parts = [Part(Rows(1, 2), "Item | Cost\nPaper | 4.50"), Part(Rows(3, 3), "Toner | 89.00")]
    [table] = tables_of(parts)
    assert (table.header, [row.values[1] for row in table.rows()]) == (["Item", "Cost"], [4.5, 89])


def test_a_column_after_the_last_group_is_not_in_it():
    names = column_names([["", "Q1", "", "Q2"], ["Team", "Plan", "Spent", "Plan", "Spent", "Rise"]])
    assert names == ["Team", "Q1 Plan", "Q1 Spent", "Q2 Plan", "Q2 Spent", "Rise"]
