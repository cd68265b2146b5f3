import io
import random

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import SimpleDocTemplate, Table

from documents.pdf.drawing import drawn, frame, grid
from hearthside.documents.outline import table_row
from hearthside.documents.tables import tables_of
from support.sample_documents import pdf

PAYEES = ("Oak Lettings", "City Water", "Harbour Print Room", "Card takings", "Ash Motors Ltd")
NOTES = ("for the month of May", "Order of 4 chairs", "Leeds branch", "as agreed by phone")
HEADER = ["Date", "Details", "Paid out", "Paid in", "Balance"]


def statement(chance, count, wraps):
    rows = []
    for _ in range(count):
        amounts = [f"{chance.uniform(1, 9000):,.2f}", ""]
        chance.shuffle(amounts)
        details = chance.choice(PAYEES) + f"\n{chance.choice(NOTES)}" * (chance.random() < wraps)
        balance = f"{chance.uniform(100, 20000):,.2f}" * (chance.random() < 0.7)
        rows.append([f"{chance.randint(1, 28):02} May", details, *amounts, balance])
    return rows


@pytest.mark.parametrize("seed", range(40))
def test_a_statement_keeps_each_amount_in_its_row_and_column_in_any_style(reader, seed):
    chance = random.Random(seed)
    rows = statement(chance, chance.choice((3, 12, 70)), wraps=chance.choice((0, 0.4, 1)))
    size, align = chance.choice((7, 9, 11)), chance.choice(("RIGHT", "CENTER", "LEFT"))
    style = [
        ("FONT", (0, 0), (-1, -1), chance.choice(("Helvetica", "Times-Roman", "Courier")), size),
        ("ALIGN", (2, 1), (-1, -1), align),
        ("ALIGN", (2, 0), (-1, 0), chance.choice((align, "CENTER", "LEFT"))),
        ("TOPPADDING", (0, 0), (-1, -1), chance.choice((1, 3, 8))),
        ("VALIGN", (0, 0), (-1, -1), chance.choice(("TOP", "MIDDLE", "BOTTOM"))),
        *chance.choice(
            (
                [],
                [("GRID", (0, 0), (-1, -1), 0.5, "black")],
                [("LINEBELOW", (0, 0), (-1, 0), 1, "black")],
                [("LINEBELOW", (0, 0), (-1, -1), 0.5, "grey")],
                [("LINEBEFORE", (0, 0), (-1, -1), 0.5, "black")],
                [("ROWBACKGROUNDS", (0, 0), (-1, -1), ("lightgrey", None))],
            )
        ),
    ]
    table = Table([HEADER, *rows], (55, 160, 75, 75, 75), style=style, repeatRows=seed % 2)
    SimpleDocTemplate(file := io.BytesIO()).build([table])

    [found] = tables_of(reader.read("a.pdf", file.getvalue()).parts)
    assert found.header == HEADER
    assert [table_row(row.texts) for row in found.rows()] == list(map(table_row, rows))


def test_the_order_of_drawing_does_not_matter(places):
    rows = [HEADER, *statement(random.Random(1), 8, wraps=0)]
    cells = grid(rows, (50, 110, -330, -410, -490))
    by_columns = sorted(cells, key=lambda cell: abs(cell[0]))
    for order in (cells[::-1], by_columns, random.Random(2).sample(cells, len(cells))):
        assert places("a.pdf", pdf(drawn(*order))) == {"p. 1": "\n".join(map(table_row, rows))}


def test_a_column_that_is_empty_on_the_next_page_is_kept(reader):
    xs = (50, 110, -330, -410, -490)
    first = [HEADER, ["02 May", "Rent", "900.00", "", "100.00"], ["03 May", "Fee", "", "5.00"]]
    second = [["04 May", "Refund", "", "20.00", "125.00"], ["05 May", "Gift", "", "9.00", "134.00"]]
    letterhead = grid([["Account", "Current"], ["Holder", "Oak Lettings"]], (380, 450), top=30)
    pages = drawn(*grid(first, xs)), drawn(*letterhead, *grid(second, xs, top=150))
    table, _ = tables_of(reader.read("a.pdf", pdf(*pages)).parts)
    assert [list(row.texts) for row in table.rows()[2:]] == second
    assert table.rows()[2].location.label == "p. 2"


def test_a_row_with_its_amounts_on_its_last_line_is_one_row(places):
    lines = [
        ["Date", "Type", "Details", "Out", "In"],
        ["02 Sep", "DD", "CITY WATER", "58.64"],
        ["", "VIS", "ASH STATIONERS"],
        ["", "", "LEEDS", "57.43"],
        ["", "CR", "OAK LETTINGS"],
        ["", "", "INV 2281", "", "168.24"],
        ["04 Sep", "BP", "WAGES"],
        ["", "", "WEEK 35", "80.02"],
    ]
    text = places("a.pdf", pdf(drawn(*grid(lines, (50, 100, 130, -380, -460), pitch=13))))["p. 1"]
    assert text.split("\n")[2:] == [
        " | VIS | ASH STATIONERS LEEDS | 57.43",
        " | CR | OAK LETTINGS INV 2281 |  | 168.24",
        "04 Sep | BP | WAGES WEEK 35 | 80.02",
    ]


def test_a_group_names_each_of_its_columns(reader):
    names = ["Region", "Rate", "Charge", "Day", "Night", "Charge"]
    rows = [names, ["North", "26.1", "57.8", "26.7", "19.6", "58.3"], ["South", *"12345"]]
    groups = [(165, 80, "Standard"), (338, 80, "Economy")]
    page = drawn(*groups, *grid(rows, (50, -165, -230, -305, -370, -435)))
    [table] = tables_of(reader.read("a.pdf", pdf(page)).parts)
    assert table.header == [
        "Region",
        *(f"Standard {name}" for name in names[1:3]),
        *(f"Economy {name}" for name in names[3:]),
    ]


def test_a_heading_inside_a_table_and_its_totals_are_rows_of_their_own(places):
    rows = [
        ["", "2026", "2025"],
        ["Fixed assets"],
        ["Vehicles", "4,100", "5,200"],
        ["Current assets"],
        ["Debtors due within one year of the", "", ""],
        ["balance sheet date", "(300)", "-"],
        ["Total", "3,800", "5,200"],
    ]
    assert places("a.pdf", pdf(drawn(*grid(rows, (50, -350, -430)))))["p. 1"].split("\n") == [
        " | 2026 | 2025",
        "Fixed assets",
        "Vehicles | 4,100 | 5,200",
        "Current assets",
        "Debtors due within one year of the balance sheet date | (300) | -",
        "Total | 3,800 | 5,200",
    ]


def test_leaders_and_a_currency_sign_at_the_far_left_of_its_cell_are_not_columns(places):
    dots = "." * round((200 - stringWidth("Soup", "Helvetica", 10)) / 2.78)
    lines = [(50, 100, f"Soup{dots}5.80"), (50, 116, f"Cake{dots}3.60")]
    lines += grid(
        [["Rent", "$", "1,200", "$", "90"], ["Heat", "$", "80", "$", "7"]],
        (50, 200, -280, 290, -370),
        top=300,
    )
    assert places("a.pdf", pdf(drawn(*lines)))["p. 1"].split("\n") == [
        "Soup | 5.80",
        "Cake | 3.60",
        "Rent | $ 1,200 | $ 90",
        "Heat | $ 80 | $ 7",
    ]


def test_a_price_that_is_struck_out_says_so_and_one_that_is_underlined_does_not(places):
    rules = [(199, 96.5, 231, 96.5), (299, 101.5, 331, 101.5)]
    page = drawn((50, 100, "Desk"), (200, 100, "900.00"), (300, 100, "750.00"), rules=rules)
    assert places("a.pdf", pdf(page)) == {"p. 1": "Desk | [struck out: 900.00] | 750.00"}


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_table_that_is_drawn_sideways_is_read_upright(places, angle):
    rows = [HEADER, *statement(random.Random(3), 4, wraps=0)]

    def turned(canvas):
        canvas.translate(300, 400)
        canvas.rotate(angle)
        canvas.translate(-280, -680)
        drawn(*grid(rows, (50, 110, -330, -410, -490)))(canvas)

    assert places("a.pdf", pdf(turned)) == {"p. 1": "\n".join(map(table_row, rows))}


def test_a_name_belongs_to_the_figures_on_its_right_though_those_on_its_left_are_nearer(places):
    rows = [["Rent", "90.00", "", "10.00"], ["Refund", "", "20.00", "30.00"], ["Fee", "5.00"]]
    names = grid([["Details", "Out", "In", "Balance"]], (50, 200, 300, 400), top=84)
    text = places("a.pdf", pdf(drawn(*names, *grid(rows, (50, -290, -390, -490)))))["p. 1"]
    assert text.split("\n") == ["Details | Out | In | Balance", *map(table_row, rows)]


def lines_of(places, *texts, **options):
    return places("a.pdf", pdf(drawn(*texts, **options)))["p. 1"].split("\n")


def test_a_minus_beside_the_currency_sign_stays_with_its_figure(places):
    rows = [["Fees", "£", "400", "£", "90"], ["Grants", "-£", "2,500", "-£", "7"]]
    assert lines_of(places, *grid(rows, (50, 200, -280, 290, -370))) == [
        "Fees | £ 400 | £ 90",
        "Grants | -£ 2,500 | -£ 7",
    ]


def test_a_heading_after_a_blank_line_is_not_joined_to_the_next_row(places):
    rows = [["", "2026", "2025"], ["Fees and charges", "4", "5"], [], ["Costs"], ["Pay", "3", "2"]]
    assert lines_of(places, *grid(rows, (50, -250, -330), pitch=13))[2:] == ["Costs", "Pay | 3 | 2"]


def test_the_last_row_before_a_gap_is_not_joined_to_the_one_above(places):
    rows = [["Account name", "Saver"], ["Sort code", "40-11-62"], ["Account number", "71204458"]]
    rows += [["Statement period", "1 to 31 March"], [], ["Money in", "9.00"], ["Money out", "4.00"]]
    assert lines_of(places, *grid(rows, (50, -250))) == [table_row(row) for row in rows if row]


@pytest.mark.parametrize("names", [["1-30", "31-60", "60+"], ["Q1", "Q2", "Q3"]])
def test_periods_name_their_columns(places, names):
    rows = [["Ash Ltd", "90.00", "", "10.00"], ["Birch", "", "20.00", "30.00"], ["Cole", "5.00"]]
    header = grid([["Customer", *names]], (50, 200, 300, 400), top=84)
    found = lines_of(places, *header, *grid(rows, (50, -290, -390, -490)))
    assert found == list(map(table_row, [["Customer", *names], *rows]))


def test_a_figure_that_nearly_touches_the_next_cell_keeps_its_column(places):
    rows = [["Desk", "220", "Yes"], ["Chair", "95"], ["Lamp", "18", "No"]]
    header = grid([["Item", "Cost", "Paid"]], (50, 150, 202), top=84)
    assert lines_of(places, *header, *grid(rows, (50, -200, 202)))[1:] == list(map(table_row, rows))


def test_amounts_a_space_apart_are_cells_but_spaced_thousands_are_not(places):
    rows = [[name, "2,753,438", "2,799,250", "1 040,00"] for name in ("North", "South", "West")]
    assert lines_of(places, *grid(rows, (50, -200, -248, -330))) == list(map(table_row, rows))


def test_totals_have_one_column_of_values_however_they_are_aligned(places):
    totals = grid([["Subtotal", "277.20"], ["Tax rate"], ["Total", "332.64"]], (300, -500))
    assert lines_of(places, *totals, (400, 116, "20%")) == [
        "Subtotal | 277.20",
        "Tax rate | 20%",
        "Total | 332.64",
    ]


def test_a_bill_with_one_item_and_a_small_header_is_a_table(places):
    rows = [["Description", "Price", "Amount"], ["Membership", "95.00", "95.00"]]

    def page(canvas):
        drawn(*grid(rows[:1], (50, -300, -400)), size=8)(canvas)
        drawn(*grid(rows[1:], (50, -300, -400), top=116))(canvas)

    assert places("a.pdf", pdf(page))["p. 1"].split("\n") == list(map(table_row, rows))


def test_a_grid_of_words_with_two_lines_in_a_cell_is_no_form(places):
    lines = [
        ["Day", "Morning", "Evening"],
        ["", "staff", "staff"],
        ["Monday", "Ana", "Mei"],
        ["", "Luc"],
    ]
    rules = frame((45, 145, 245, 345), 89, 2, 28)
    assert lines_of(places, *grid(lines, (50, 150, 250), pitch=14), rules=rules) == [
        "Day | Morning staff | Evening staff",
        "Monday | Ana Luc | Mei",
    ]


def test_two_grids_of_words_under_each_other_keep_their_own_columns(reader):
    upper = [["Item", "Matter", "Owner"], ["One", "Canteen", "Ana"]]
    lower = [["Risk", "Effect", "Control"], ["Wet floor", "Falls", "Signs"]]
    rules = frame((45, 95, 295, 400), 89, 2, 16) + frame((45, 195, 295, 400), 149, 2, 16)
    page = drawn(*grid(upper, (50, 100, 300)), *grid(lower, (50, 200, 300), top=160), rules=rules)
    found = tables_of(reader.read("a.pdf", pdf(page)).parts)
    assert [table.header for table in found] == [upper[0], lower[0]]


def test_digits_in_boxes_of_their_own_are_one_figure_but_a_narrow_grid_keeps_its_cells(places):
    xs = range(150, 215, 16)
    digits = grid([["Sort code", *"4011"]], (50, *(x + 5 for x in xs)))
    assert lines_of(places, *digits, rules=frame(xs, 88, 1, 16)) == ["Sort code | 4011"]
    hours = [["Ana", *"8878"], ["Luc", *"4448"]]
    cells = grid(hours, (50, *(x + 5 for x in xs)))
    assert lines_of(places, *cells, rules=frame(xs, 88, 2, 16)) == list(map(table_row, hours))


def test_a_centred_figure_in_a_grid_is_in_the_column_of_those_flush_right(places):
    rows = [["North", "10", "20"], ["South", "30", "40"], ["West", "50", "60"]]
    numbers = grid([["(1)", "(2)", "(3)"]], (50, 190, 290), top=84)
    rules = frame((45, 150, 250, 350), 72, 4, 16)
    found = lines_of(places, *numbers, *grid(rows, (50, -245, -345)), rules=rules)
    assert found == ["(1) | (2) | (3)", *map(table_row, rows)]


def test_a_payment_out_and_one_in_on_the_same_ruled_day_stay_apart(places):
    rows = [
        HEADER,
        ["2 May", "Oak Lettings", "312.40"],
        ["", "Card takings", "", "840.00", "937.80"],
        ["9 May", "City Water", "50.00", "", "887.80"],
        ["12 May", "Ash Motors Ltd", "", "12.20", "900.00"],
    ]
    rules = [(50, y, 500, y) for y in (105, 137, 153, 169)]
    page = drawn(*grid(rows, (50, 110, -340, -420, -500)), rules=rules)
    assert places("a.pdf", pdf(page))["p. 1"].split("\n") == list(map(table_row, rows))


def test_each_of_three_framed_lists_stays_under_its_heading(places):
    boxes = {
        "Payments": [["Basic pay", "2,650.00"], ["Overtime", "214.50"], ["Bonus", "80.00"]],
        "Deductions": [["Income tax", "363.40"], ["Insurance", "145.32"], ["Pension", "132.50"]],
        "Year to date": [["Gross", "22,410.00"], ["Income tax", "2,806.00"], ["Pension", "60.00"]],
    }
    texts, rules, expected = [], [], []
    for x, (heading, rows) in zip((50, 220, 390), boxes.items(), strict=True):
        texts += [(x + 5, 100, heading), *grid(rows, (x + 5, -x - 155), top=126)]
        rules += frame((x, x + 160), 110, 1, 60)
        expected += [heading, *map(table_row, rows)]
    assert places("a.pdf", pdf(drawn(*texts, rules=rules)))["p. 1"].split("\n") == expected


def test_a_boxed_value_stays_with_its_label_beside_an_empty_field(places):
    def form(canvas):
        drawn((50, 100, "Start date"), (300, 100, "Desk number"), size=8)(canvas)
        boxes = [*frame((50, 280), 105, 1, 20), *frame((300, 530), 105, 1, 20)]
        drawn((55, 119, "11 January 2027"), size=11, rules=boxes)(canvas)

    assert places("a.pdf", pdf(form))["p. 1"] == "Start date 11 January 2027\nDesk number"
