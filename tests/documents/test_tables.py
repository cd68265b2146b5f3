from datetime import date, datetime, time, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.analysis.text import Text
from hearthside.documents.cell_values import pack_values, unpack_values
from hearthside.documents.document import Document
from hearthside.documents.outline import Grid, TableRow, by_rows, part_of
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


def test_one_column_shows_what_the_marks_of_another_mean_and_only_iso_dates_are_sure():
    [row] = table_of(
        ["Count", "Price", "On", "Due"], ["1.250", "3,50", "2026-03-04", "03/04/2026"]
    ).rows()
    assert row.values == [1250, Decimal("3.5"), date(2026, 3, 4), "03/04/2026"]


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
    shown, exact = ["123", "7%", "2026-03", "09:30"], ["123", Decimal("0.0725"), stamp, time(9, 30)]
    rows += [TableRow(number, shown, exact) for number in range(2, 900)]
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
