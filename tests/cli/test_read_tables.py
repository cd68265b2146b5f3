from datetime import date, time, timedelta

import openpyxl

from support.commands import as_json


def test_read_gives_tables_with_their_headers_and_exact_values_when_asked(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Hours in March"])
    book.active.append(["Name", "Day", "From", "Worked", "Owed", "Rate", "Days", "Paid", "Note"])
    worked, owed = timedelta(hours=400, seconds=1), timedelta(minutes=-90)
    book.active.append(["Ann", date(2026, 3, 4), time(9, 30), worked, owed, 12.345, 5, True])
    book.active["F3"].number_format = "£0.00"
    book.save(path := tmp_path / "hours.xlsx")
    assert "tables" not in as_json("read", path)
    assert as_json("read", path, "--tables")["tables"] == [
        {
            "place": "Sheet!A1:I3",
            "header": [cell.value for cell in book.active[2]],
            "rows": [
                ["Ann", "2026-03-04", "09:30:00", "PT1440001S", "-PT5400S", 12.345, 5, True, None]
            ],
        }
    ]
