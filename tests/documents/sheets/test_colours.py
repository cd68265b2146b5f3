"""Each sheet is drawn as rows of cells. A cell's first sign, if it is in `STYLES`, is its look."""

import io

import openpyxl
import pytest
from openpyxl.styles import Color, Font, PatternFill

STYLES = {
    "#": {"fill": PatternFill("solid", "1F4E78"), "font": Font(color="FFFFFF")},
    "~": {"fill": PatternFill("solid", Color(theme=4, tint=0.8))},
    "%": {"fill": PatternFill("solid", Color(theme=5, tint=0.8))},
    "+": {"fill": PatternFill("solid", Color(theme=6))},
    "?": {"fill": PatternFill("solid", Color(indexed=13))},
    "_": {"fill": PatternFill("solid", Color(theme=0))},
    "*": {"fill": PatternFill("solid", "FFFF00"), "font": Font(bold=True)},
    "!": {"font": Font(color="FF0000")},
    "@": {"font": Font(color="0563C1")},
}


@pytest.mark.parametrize(
    ("drawing", "marked"),
    [
        ("#Bill #Sum/%Ash %1/Oak 2/%Elm %3", None),
        ("Item Sum/Sales 5/Costs 2/~Profit ~3/Tax 1", None),
        ("Bill Sum/+Ash +1/Oak 2/+Elm +3/Fir 4/+Yew +5/Box 6", None),
        ("!Draft/#Bill #Sum/#name #£/_Ash ?1/@Oak ?2/Elm/+Total +3", None),
        ("Item Sum/+Income +/Fees 1/*Surplus *1/+Costs +/Rent 2/!Unaudited", None),
        ("Name Sat Mon/Ann + 8/Bo + 7/Cy + 8", None),
        ("Bill Sum/Ash +1/Oak +2//Name Days/Ann 1/Bo 2", None),
        ("Bill Sum/Ash 1/+Oak +2/Elm 3/+Fir +4", "A3"),
        ("Bill Sum/%Ash %1/Oak 2/Elm 3/Fir 4", "A2"),
        ("Bill Sum/Ash 1/Oak !2", "B3"),
        ("Bill Sum/Ash +1/Oak ?2/Elm +3", "B3"),
        ("Name Mon Tue/Ann _ ~/Bo/Cy ~ _", "C2"),
        ("#Task/Pack/+Call/Pay/Move", "A3"),
        ("Bill Sum/" + "Ash 1/" * 600 + "Oak !2/Elm 3//Name Days/Ann 1", "B602"),
    ],
    ids=lambda each: str(each)[:40],
)
def test_colour_is_named_only_where_it_marks_cells_out(reader, drawing, marked):
    book = openpyxl.Workbook()
    for row, line in enumerate(drawing.split("/"), 1):
        for column, word in enumerate(line.split(), 1):
            text = word.lstrip("".join(STYLES))
            cell = book.active.cell(row, column, int(text) if text.isdecimal() else text or None)
            for name, setting in STYLES.get(word[0], {}).items():
                setattr(cell, name, setting)
    book.save(file := io.BytesIO())
    unread = reader.read("a.xlsx", file.getvalue()).unread
    assert [(each.place, f"Sheet!{marked}." in each.reason) for each in unread] == (
        [("colours", True)] if marked else []
    )
