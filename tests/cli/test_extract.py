import openpyxl
import pytest

from support.commands import as_json, run
from support.tables import BILLS, CLAIMS, invoice

pytestmark = pytest.mark.usefixtures("installed")


@pytest.fixture
def bills(tmp_path):
    (folder := tmp_path / "bills").mkdir()
    for name, text in BILLS:
        (folder / name).write_text(text, "utf-8")
    return folder


def test_a_folder_becomes_a_table(bills, tmp_path):
    fields = (
        "--field",
        "supplier",
        "--field",
        "date:date",
        "--field",
        "total:money",
        "--field",
        "due date",
    )
    result = as_json("extract", bills, *fields, "--output", tmp_path / "out.xlsx")
    assert result["fields"] == ["supplier", "date", "total", "due date"]
    cells = result["rows"][1]["cells"]
    assert [each["value"] for each in cells.values()] == [
        "Harbour Couriers",
        "2026-11-09",
        1500.6,
        None,
    ]
    assert cells["total"]["sources"][0]["quote"] == "Total due | £1,500.60"
    assert (result["totals"], result["unread"]) == ({"total": 1668.6}, [])
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["D5"].value == 1668.6
    assert (
        "£1,500.60" in as_json("ask", "which was the largest?", "--chat", result["chat"])["answer"]
    )


def test_a_column_in_two_currencies_has_no_total(bills):
    (bills / "d.txt").write_text(invoice("Roux", 5, 10, "€"), "utf-8")
    assert as_json("extract", bills, "--field", "total")["totals"] == {}


@pytest.mark.parametrize(
    ("flags", "status", "reason"),
    [
        (("--field", "total:cash"), 2, "not text, date, money or number"),
        (("--field", "total", "--field", "Total"), 3, "named twice"),
        (("--field", "total", "--output", "out.docx"), 3, ".xlsx or .csv"),
    ],
)
def test_a_bad_request_is_refused_before_any_reading(bills, flags, status, reason):
    assert reason in run("extract", bills, *flags, status=status)[1]


def test_ask_computes_from_a_sheet_or_gives_choices(tmp_path):
    (sheet := tmp_path / "claims.csv").write_text(CLAIMS, "utf-8")
    result = as_json("ask", "How much did Finance spend?", "--file", sheet)
    assert result["answer"].startswith("455.30") and (result["found"], result["warnings"]) == (
        True,
        [],
    )
    result = as_json("ask", "total by country", "--chat", result["chat"])
    assert result["found"] is False and "By Department" in result["choices"]
