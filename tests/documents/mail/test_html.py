"""HTML, as web pages and emails have it."""

import pytest

from hearthside.documents.outline import Grid
from hearthside.documents.readers.html import mail_lines

ITEMS = [["Item", "Qty", "Price"], ["Toner", "2", "80.00"], ["Delivery", "", "5.00"]]


def blocks(html):
    found = (line.block for line in mail_lines(html))
    return [each.rows if isinstance(each, Grid) else each for each in found]


def table(*rows, gap=""):
    inside = "".join("<tr>" + gap.join(f"<td>{cell}" for cell in row) for row in rows)
    return f"<table>{inside}</table>"


@pytest.mark.parametrize(
    "items",
    [
        table(*ITEMS),
        table(*ITEMS, gap="<td width=10>&nbsp;"),
        table(*([table([cell]) for cell in row] for row in ITEMS)),
        table(ITEMS[0]) + table(*ITEMS[1:]),
    ],
    ids=["plain", "spacers", "tables in cells", "separate header"],
)
def test_an_invoices_items_are_a_table_inside_any_layout(items):
    page = table(["", table(["Invoice 7"], [items], ["Thank you."]), "&nbsp;"])
    assert blocks(table([page])) == ["Invoice 7", ITEMS, "Thank you."]


def test_a_table_for_each_row_is_one_table():
    assert blocks(table(*([table(row)] for row in ITEMS[:2]))) == [ITEMS[:2]]


def test_a_long_description_stays_in_its_row_and_a_title_outside():
    row = ["word " * 99 + "end", "1", "9.00"]
    page = table(*ITEMS, row).replace("<tr>", "<tr><td colspan=3>Order 7<tr>", 1)
    assert blocks(page) == ["Order 7", [*ITEMS, row]]


def test_blocks_side_by_side_are_read_one_after_the_other():
    page = table(["Bill to<br>Ann", "Ship to<br>Bo"]) + table(["Menu", table(*ITEMS)])
    assert blocks(page) == ["Bill to", "Ann", "Ship to", "Bo", "Menu", ITEMS]


def test_a_picture_that_is_a_cells_value_is_read_by_its_description():
    rows = [["Plan", "Support"], ["Basic", "<img alt=No>"], ["Full", "<img alt=Yes>"]]
    assert blocks(table(*rows)) == [[rows[0], ["Basic", "No"], ["Full", "Yes"]]]


def test_hidden_text_is_left_out_unless_a_script_could_show_it(places):
    page = (
        "<style>.pre{display:none!important} .tab{display:none} .tab.on{display:block}"
        "@media (max-width:600px){.pre{display:block} .wide{display:none}}</style>"
        "<div style='DISPLAY: none'><div>Was</div> 900</div><p class=pre>Save<p hidden>now"
        "<p style='max-height:0;overflow:hidden'>Hurry<p class='tab on wide'>It is 750."
    )
    assert blocks(page) == ["It is 750."]
    assert places("a.html", page.encode()) == {"paragraph 1": "It is 750."}
    scripted = places("a.html", f"{page}<script>show()</script>".encode())
    assert scripted["hidden text"] == "Was\n900\nSave\nnow\nHurry"


def test_a_price_that_a_style_strikes_out_is_marked():
    page = "<style>.old{text-decoration:line-through}</style><i class=old>9<b>00</b></i>750"
    assert blocks(page) == ["[struck out: 900]750"]


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        (
            "22<sup>nd</sup>, 1<sup>er</sup>, 10<sup>2</sup>, 2<sup>n</sup>",
            ["22nd, 1er, 10^2, 2^n"],
        ),
        ("<p style='display:flex'><span>12</span><span>5<b>0</b></span>", ["12 50"]),
        ("<button>1</button><button>2</button>", ["1 2"]),
        ("<svg><text>10</text><text>20</text></svg>", ["10", "20"]),
        ("<ol style='list-style-type: lower-alpha'><li>Buy<li>Rent", ["a. Buy", "b. Rent"]),
    ],
)
def test_figures_and_list_marks_read_as_they_show(page, shown):
    assert blocks(page) == shown


def test_symbol_fonts_are_read_as_they_show():
    page = (
        "10 <span style='font-family:Symbol'>m</span>g <font face=Wingdings>J"
        "<span style='font:7pt \"Times New Roman\"'> J</span></font>"
    )
    assert blocks(page) in (["10 µg ☺ J"], ["10 μg ☺ J"])


def test_nothing_is_lost_to_tags_that_are_never_closed_or_closed_too_soon():
    assert blocks("<title/>" + "<font>" * 3000 + "Deep</html><p>After") == ["Deep", "After"]


def test_a_large_picture_inside_a_page_is_named(reader):
    page = f'<p>See:<img src="data:image/png;base64,{"A" * 20_000}">'
    assert [each.place for each in reader.read("a.html", page.encode()).unread] == ["pictures"]
