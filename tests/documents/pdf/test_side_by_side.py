import io
import random
import re
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import simpleSplit
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph

from documents.pdf.drawing import drawn, frame, grid
from hearthside.documents.outline import text_of
from hearthside.documents.readers.layout.content import Rule, Word
from hearthside.documents.readers.layout.page import Layout
from support.prose import report
from support.sample_documents import pdf

FIRST = (
    "The car park will be closed for resurfacing from the second week of May, and staff who drive"
    " should use the spaces behind the library until the work is finished."
)
SECOND = (
    "Season tickets for the bus can now be bought through the payroll, and the first ten people to"
    " ask for one will get a month of travel without any charge at all."
)
SUPPLIER = ["Invoice to", "Ash Dental Ltd", "12 Mill Lane", "Leeds LS1 4AB"]
CUSTOMER = ["Deliver to", "Nordhaus GmbH", "Hafenweg 3", "20457 Hamburg"]


def wrapped(text):
    return simpleSplit(text, "Helvetica", 10, 170)


def read(places, *texts, **options):
    """Reads a page that is drawn in no order, so that only its geometry can help."""
    shuffled = random.Random(1).sample(texts, len(texts))
    return places("a.pdf", pdf(drawn(*shuffled, **options)))["p. 1"].split("\n")


def test_columns_are_read_downwards_between_a_title_and_a_footer(places):
    columns = grid(zip_longest(wrapped(FIRST), wrapped(SECOND)), (50, 240), pitch=12)
    title = "News for all the staff of the head office and the branches"
    lines = read(places, (50, 70, title), *columns, (50, 700, "Page 1"))
    assert " ".join(lines) == f"{title} {FIRST} {SECOND} Page 1"


@pytest.mark.parametrize("seed", range(8))
def test_running_text_keeps_its_order_in_any_columns(reader, seed):
    chance = random.Random(seed)
    count, size = chance.choice((2, 3)), chance.choice((8, 9.5, 11))
    width = 500 / count
    frames = [Frame(45 + at * width, 400, width, 380) for at in range(count)]
    style = ParagraphStyle(
        "body",
        fontName=chance.choice(("Helvetica", "Times-Roman")),
        fontSize=size,
        leading=size * chance.choice((1.15, 1.5)),
        alignment=chance.choice((0, 4)),
        spaceAfter=chance.choice((0, size)),
        firstLineIndent=chance.choice((0, 12)),
    )
    paragraphs = [" ".join(report(chance.randint(25, 80), seed + at).split()) for at in range(16)]
    file = io.BytesIO()
    template = BaseDocTemplate(file, pageTemplates=[PageTemplate(frames=frames)])
    template.build([Paragraph(text, style) for text in paragraphs])
    found = " ".join(part.text for part in reader.read("a.pdf", file.getvalue()).parts)
    assert found.split() == " ".join(paragraphs).split()


def test_addresses_side_by_side_are_read_one_after_the_other(places):
    blocks = grid(zip(SUPPLIER, CUSTOMER, strict=True), (50, 300), pitch=12)
    assert read(places, *blocks) == SUPPLIER + CUSTOMER


def test_labels_stay_with_their_values_beside_an_address_and_beside_other_labels(places):
    left = [["Invoice:", "4471"], ["Date:", "2 May 2026"], ["Due:", "1 June 2026"]]
    right = [["Account:", "903"], ["Order:", "A-17"], ["Terms:", "30 days"]]
    beside = grid(left, (300, 380), pitch=12)
    address = grid([[line] for line in SUPPLIER], (50,), pitch=12)
    assert read(places, *address, *beside) == SUPPLIER + list(map(" ".join, left))
    both = grid(left, (50, 130)) + grid(right, (300, 380))
    assert read(places, *both) == list(map(" ".join, left + right))


def test_a_table_of_words_is_read_across(places):
    rows = [["Name", "Role"], ["Ana Díaz", "Chair"], ["Luc Roy", "Treasurer"], ["Mei Lin", "Clerk"]]
    assert read(places, *grid(rows, (50, 300), pitch=12)) == list(map(" | ".join, rows))


def test_a_term_stays_beside_its_paragraph(places):
    texts = grid([[line] for line in wrapped(FIRST)], (200,), pitch=12)
    texts += grid([[line] for line in wrapped(SECOND)], (200,), top=180, pitch=12)
    lines = read(places, (50, 100, "Parking"), (50, 180, "Travel"), *texts)
    assert lines == [f"Parking | {FIRST}", f"Travel | {SECOND}"]


def test_a_note_beside_the_totals_is_not_mixed_into_them(places):
    note = ["Deliveries are taken on weekdays between", "eight and three at the back gate only."]
    totals = [["Goods", "396.00"], ["Carriage", "12.50"], ["Total", "408.50"]]
    lines = read(places, *grid([[line] for line in note], (50,)), *grid(totals, (380, -500)))
    assert lines == note + list(map(" | ".join, totals))


def test_the_axis_of_a_chart_is_not_a_column_of_the_table_beside_it(places):
    rows = [[f"Depot {letter}", f"{at}1.50", f"{at}2.75"] for at, letter in enumerate("ABCDEF", 1)]

    def page(canvas):
        drawn(*grid(rows, (50, -200, -280)))(canvas)
        drawn(*grid([[f"{at}0.00"] for at in range(8, 0, -1)], (-340,), 97, 11.3), size=6)(canvas)

    assert places("a.pdf", pdf(page))["p. 1"].split("\n")[:6] == list(map(" | ".join, rows))


def test_a_small_label_over_its_value_is_read_with_it(places):
    def page(canvas):
        drawn((50, 100, "Policy holder"), (300, 100, "Policy number"), size=7)(canvas)
        drawn((50, 114, "Nia Brook"), (300, 114, "HH-4471"), size=11)(canvas)

    assert places("a.pdf", pdf(page)) == {"p. 1": "Policy holder Nia Brook\nPolicy number HH-4471"}


def test_numbered_clauses_are_text_and_no_table(reader):
    rows = [["1.", "Rent"], ["1.1", "The rent is due monthly."], ["(a)", "It may rise yearly."]]
    [part] = reader.read("a.pdf", pdf(drawn(*grid(rows, (50, 85))))).parts
    assert (part.text.split("\n"), part.tables) == (list(map(" ".join, rows)), ())


def test_a_page_in_hebrew_is_read_from_the_right():
    rows = [["שם", "סכום"], ["דנה", "120"], ["יוסי", "75"]]
    words = [
        Word(text, right - 30, 20 * at, right, 20 * at + 12)
        for at, row in enumerate(rows)
        for right, text in zip((400, 200), row, strict=True)
    ]
    assert [block.rows for block in Layout().read(words)] == [rows]


SHAPES = ("w{}x", "W{}x:", "{}.50", "{} May", "a{}x and some more words", "({})", "{}:")
PLACES = st.tuples(st.integers(0, 40), st.integers(0, 60))


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(PLACES, st.sampled_from(SHAPES), st.sampled_from((6, 10, 10, 25))), max_size=60
    ),
    st.lists(st.tuples(PLACES, st.integers(1, 500), st.booleans()), max_size=12),
)
def test_no_word_is_lost_or_repeated_wherever_it_stands(texts, strokes):
    words = [
        Word(text, 12 * x, 4 * y, 12 * x + 0.45 * height * len(text), 4 * y + height, number)
        for number, ((x, y), shape, height) in enumerate(texts, 1000)
        if (text := shape.format(number))
    ]
    rules = [
        Rule(12 * x, 4 * y, 12 * x + length * is_level, 4 * y + length * (not is_level))
        for (x, y), length, is_level in strokes
    ]
    found = re.findall(r"\d{4}", "\n".join(map(text_of, Layout().read(words, rules))))
    assert sorted(map(int, found)) == [word.order for word in words]


@pytest.mark.parametrize(
    ("left", "right"),
    [
        (
            ["Signed by the Landlord", "", "Ana Díaz", "Trustee"],
            ["Signed by the Tenant", "", "Luc Roy", "Clerk"],
        ),
        (
            ["Oak Trust", "", "Name: Ana Díaz", "Title: Chair"],
            ["The Choir", "", "Name: Luc Roy", "Title: Clerk"],
        ),
        (
            ["VENDOR", "Coast Paper", "Nairobi", ""],
            ["SHIP TO", "Acme Stores", "Port Reitz", "Mombasa"],
        ),
    ],
)
def test_two_parties_without_a_digit_are_read_one_after_the_other(places, left, right):
    blocks = grid(zip(left, right, strict=True), (50, 300), pitch=14)
    assert read(places, *blocks) == list(filter(None, left + right))


def test_an_address_without_a_postcode_is_apart_from_labels_without_colons(places):
    address = ["Bright Sparks", "Mill Yard", "Stroud"]
    fields = [["Date", "2 Feb 2026"], ["Invoice no", "1088"], ["Customer", "C-204"]]
    lines = read(places, *grid([[line] for line in address], (50,)), *grid(fields, (300, 380)))
    assert lines == address + list(map(" | ".join, fields))


def test_blocks_half_a_line_out_of_step_are_not_shuffled(places):
    account = ["Account number", "8812 4471 09", "Bill date", "4 June 2026"]
    texts = grid([[line] for line in SUPPLIER], (50,), pitch=12)
    texts += grid([[line] for line in account], (400,), top=106, pitch=12)
    assert read(places, *texts) == SUPPLIER + account


def test_each_of_two_lists_keeps_its_heading(places):
    cuts = [["Dry cut", "£18"], ["Restyle", "£38"], ["Fringe", "£6"]]
    colour = [["Roots", "£42"], ["Full head", "£60"], ["Tint", "£9"]]
    lists = *grid(cuts, (50, -250)), *grid(colour, (320, -520))
    lines = places("a.pdf", pdf(drawn((50, 72, "Cuts"), (320, 72, "Colour"), *lists)))["p. 1"]
    assert lines.split("\n") == ["Cuts", *map(" | ".join, cuts), "Colour", *map(" | ".join, colour)]


def test_two_framed_tables_side_by_side_are_two(places):
    taxes = [["Rate", "Base", "Tax"], ["20%", "100.00", "20.00"]]
    totals = [["Goods", "100.00"], ["Levy", "20.00"], ["To pay", "120.00"]]
    rules = frame((45, 100, 170, 240), 86, 2, 22) + frame((345, 420, 500), 86, 3, 22)
    texts = *grid(taxes, (50, -165, -235), pitch=22), *grid(totals, (350, -495), pitch=22)
    assert read(places, *texts, rules=rules) == list(map(" | ".join, taxes + totals))


def test_justified_columns_a_space_apart_are_read_downwards(places):
    def page(canvas):
        for x, text in ((50, f"{FIRST} {SECOND}"), (223.5, f"{SECOND} {FIRST}")):
            paragraph = Paragraph(text, ParagraphStyle("body", alignment=4))
            paragraph.drawOn(canvas, x, 700 - paragraph.wrap(170, 400)[1])

    assert (
        places("a.pdf", pdf(page))["p. 1"].split() == f"{FIRST} {SECOND} {SECOND} {FIRST}".split()
    )


@pytest.mark.parametrize(
    ("initial", "rest", "x"), [("T", "he car park", 74), ("A", " car park", 77)]
)
def test_a_large_first_letter_opens_its_word_or_is_one(places, initial, rest, x):
    def page(canvas):
        drawn((50, 124, initial), size=36)(canvas)
        drawn((x, 100, rest.strip()), (74, 112, "will be closed"), (74, 124, "in May."))(canvas)

    assert places("a.pdf", pdf(page))["p. 1"] == f"{initial}{rest}\nwill be closed\nin May."


def test_a_boxed_form_may_have_empty_fields_and_values_of_two_lines(places):
    def page(canvas):
        drawn(
            *grid(
                [["Born", "Country", "Phone"], ["Address", "", "Postcode"]],
                (50, 200, 350),
                pitch=30,
            ),
            size=7,
        )(canvas)
        values = (50, 113, "04/11/1984"), (350, 113, "900123"), (50, 143, "4 Larch Close")
        drawn(*values, (50, 155, "Ripon"), (350, 143, "HG4 1AA"), rules=rules)(canvas)

    rules = frame((45, 195, 345, 500), 90, 1, 30) + frame((45, 345, 500), 120, 1, 42)
    assert places("a.pdf", pdf(page))["p. 1"].split("\n") == [
        "Born 04/11/1984",
        "Country",
        "Phone 900123",
        "Address 4 Larch Close Ripon",
        "Postcode HG4 1AA",
    ]


def test_a_table_whose_cells_sound_like_labels_is_read_across(places):
    rows = [["Customer", "Entry", "Amount"], ["Ash", "Invoice", "220.00"]]
    rows += [["Birch", "Discount", "12.00"], ["Cole", "Order", "78.00"]]
    assert read(places, *grid(rows, (50, 200, -400))) == list(map(" | ".join, rows))


def test_addresses_of_only_words_are_apart_if_each_is_drawn_whole(places):
    parties = ["From", "Fern Gardens", "Oak Farm", "Diss"], ["To", "Parish Council", "Eye"]
    texts = [
        text
        for x, party in zip((50, 300), parties, strict=True)
        for text in grid([[line] for line in party], (x,), pitch=12)
    ]
    assert places("a.pdf", pdf(drawn(*texts)))["p. 1"].split("\n") == [*parties[0], *parties[1]]
