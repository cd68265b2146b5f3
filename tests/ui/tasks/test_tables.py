"""Asking a sheet, and making a table of bills, in the window."""

from datetime import datetime

import openpyxl
import pytest

from support.tables import BILLS, CLAIMS

pytestmark = pytest.mark.usefixtures("summarizing")


def test_a_sheet_is_profiled_and_asked_and_its_rows_are_shown_and_saved(user, file, tmp_path):
    user.drop(file("claims.csv", CLAIMS))
    user.wait_for_task()
    assert "2,100.00 in all" in user.messages()[-1]
    user.click("Total Amount by month")
    user.wait(lambda: "March 2026" in user.messages()[-1] and user.sees_chart)
    user.ask("How much did Legal spend?")
    user.click("Answer without “legal”")
    user.wait(lambda: "2,100.00" in user.messages()[-1])
    assert "“legal”, so that played no part" in user.messages()[-1]
    user.ask("only those over 30")
    user.start().click("Show the 6 rows")
    assert [row[1] for row in user.grid.rows()] == [
        "C-101",
        "C-102",
        "C-103",
        "C-104",
        "C-106",
        "C-107",
    ]
    user.click("Save as…", user.dialog())
    user.save_as(tmp_path / "rows.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "rows.xlsx").active
    assert (sheet["A2"].value, sheet["F2"].value, sheet.max_row) == (datetime(2026, 1, 5), 120.1, 7)


def test_bills_become_a_table_whose_cells_are_cited_and_can_be_corrected(user, file, tmp_path):
    user.drop(*(file(*each) for each in BILLS))
    user.click("Make a table of supplier, date and total")
    user.wait(lambda: user.sees("3 files") and "£1,668.60" in user.messages()[-1])
    user.last_message.click_citation("£1,500.60")
    assert "£1,500.60" in user.document.marked_text()
    user.press("Esc")
    user.click("Correct a cell…")
    user.grid.type_into(0, 3, "lots")
    assert user.notice("is not a number")
    user.grid.type_into(0, 3, "20")
    user.close_dialog_with("Save")
    user.wait(lambda: "£1,568.60" in user.messages()[-1])
    user.start().click("Save as…")
    user.save_as(tmp_path / "bills.csv")
    assert "a.txt,Quill Stationers Ltd,2026-11-03,20" in (tmp_path / "bills.csv").read_text("utf-8")


def test_a_table_that_the_model_wrote_is_saved_as_a_workbook(user, tmp_path):
    user.ask("A table, please", "| Who | Fee | Tel |\n|---|---|---|\n| =A1 | £1,200 | 0161 496 |")
    user.click("Save as…")
    user.save_as(tmp_path / "out.xlsx")
    cells = openpyxl.load_workbook(tmp_path / "out.xlsx").active[2]
    assert [(each.value, each.data_type) for each in cells] == [
        ("=A1", "s"),
        (1200, "n"),
        ("0161 496", "s"),
    ]
