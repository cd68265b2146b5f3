"""Colours and small pictures: those that say something, and those that only decorate."""

import io

import docx
import pptx
import pytest
from docx.shared import Cm
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE

from documents.office.test_doc_and_ppt import doc
from documents.office.test_word import PROSE, para, run, word
from hearthside.documents.readers.colours import colour_name
from support.sample_documents import edited, open_document, saved, scan

RED, GREEN = '<w:color w:val="C00000"/>', '<w:color w:val="00B050"/>'


def table(*rows):
    """A cell is its text, and after a "#" its colour."""
    cell = '<w:tc><w:tcPr><w:shd w:fill="{2}"/></w:tcPr>{0}</w:tc>'.format
    cells = (
        "".join(cell(para(c.partition("#")[0]), *c.partition("#")[1:]) for c in r) for r in rows
    )
    return f"<w:tbl>{''.join(f'<w:tr>{each}</w:tr>' for each in cells)}</w:tbl>"


@pytest.mark.parametrize(
    ("code", "name"),
    [
        *(("FFC7CE", "red"), ("#ffc000", "orange"), ("FFFF00", "yellow"), ("C6EFCE", "green")),
        *(("1F4E79", "blue"), ("D9D9D9", "grey"), ("FFFFFF", ""), ("222222", ""), ("auto", "")),
    ],
)
def test_a_colour_has_its_everyday_name(code, name):
    assert colour_name(code) == name


CASES = {
    "explained": (
        para("Items in red are late.") + para(run("Pay ") + run("£4", RED)),
        "Pay [red: £4]",
    ),
    "a brand's colour": (para("The Red Cross thanks you.") + para(run("Acme", RED)), "Acme"),
    "red and green": (para(run("Roof", RED) + run(" Lift", GREEN)), "[red: Roof] [green: Lift]"),
    "italics": (para("Sums in italics are guesses.") + para(run("90", "<w:i/>")), "[italic: 90]"),
    "defined terms": (para("Words in bold are defined.") + para(run("Rent", "<w:b/>")), "Rent"),
    "highlighted": (
        para(run("Yes / ") + run("No", '<w:highlight w:val="yellow"/>')),
        "Yes / [highlighted yellow: No]",
    ),
    "an empty field": (
        para(f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{run('30 days')}</w:sdt>") + para(PROSE),
        f"[not filled in: 30 days]\n{PROSE}",
    ),
    "negative by its colour": (
        table(["May", run("400", RED)], ["June", "90"]),
        "May | [red: 400]\nJune | 90",
    ),
    "traffic lights": (
        para("Amber is at risk.") + table(["Job", "Risk"], ["A", "#FFC000"], ["B", "9#FF0000"]),
        "A | [shaded amber]\nB | 9 [shaded red]",
    ),
    "a planner": (
        table(["Job#5B9BD5", "May#5B9BD5"], ["A", "#5B9BD5"], ["B", ""]),
        "Job | May\nA | [shaded blue]\nB",
    ),
    "bands": (
        table(["Job#C00000", "Fee#C00000"], ["A#F2F2F2", "#F2F2F2"], ["", "9#DEEAF6"]),
        "Job | Fee\nA\n | 9",
    ),
    "a form": (table(*[[f"{each}#D9D9D9", "#FFF2CC"] for each in "ABC"]), "A\nB\nC"),
}


@pytest.mark.parametrize("case", CASES)
def test_only_what_says_something_is_written_out(reader, case):
    body, ending = CASES[case]
    document = reader.read("a.docx", word(body))
    assert f"\n{document.parts[0].text}".endswith(f"\n{ending}")
    assert document.unread == ()


def test_a_highlighted_clause_keeps_its_place(places):
    marked = para(run("2. Fees", '<w:highlight w:val="green"/>'))
    data = word(para("1. Term"), para(f"1.1 {PROSE}"), marked, para(f"2.1 {PROSE}"))
    assert list(places("a.docx", data)) == ["1. Term", "2. Fees"]


ODT_STYLES = """<office:automatic-styles xmlns:s="style"><s:style s:name="R" s:family="text">
<s:text-properties s:color="#ff0000"/></s:style></office:automatic-styles><office:body>"""


@pytest.mark.parametrize(
    "data",
    [
        doc(("Red is late: ", b"", b""), ("400", b"\x42\x2a\6", b""), ("\r", b"", b"")),
        rb"{\rtf1{\colortbl;\red0\green0\blue0;\red255\green0\blue0;}Red is late: {\cf2 400}}",
        edited(
            open_document(
                "text",
                '<text:p>Red is late: <text:span text:style-name="R">400</text:span></text:p>',
            ),
            "content.xml",
            lambda xml: xml.replace("<office:body>", ODT_STYLES),
        ),
    ],
    ids=["doc", "rtf", "odt"],
)
def test_other_formats_have_their_colours(places, data):
    assert places("a.txt", data) == {"paragraph 1": "Red is late: [red: 400]"}


def test_status_cells_on_a_slide_are_read_and_loose_lights_are_named(reader):
    deck = pptx.Presentation()
    shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
    grid = shapes.add_table(3, 2, 0, 0, Cm(9), Cm(3)).table
    for row, (name, code) in enumerate((("Roof", "FF0000"), ("Lift", "00B050")), 1):
        grid.cell(row, 0).text = name
        light = shapes.add_shape(MSO_SHAPE.OVAL, Cm(10), Cm(row), Cm(1), Cm(1))
        for fill in (grid.cell(row, 1).fill, light.fill):
            fill.solid()
            fill.fore_color.rgb = RGBColor.from_string(code)
    document = reader.read("a.pptx", saved(deck))
    assert document.parts[0].text == "Roof | [shaded red]\nLift | [shaded green]"
    assert [each.place for each in document.unread] == ["small pictures"]


def add_picture(paragraph, width, description=""):
    png = io.BytesIO(saved(scan("£1,250", size=(300, 150)), format="PNG"))
    paragraph.add_run().add_picture(png, Cm(width))._inline.docPr.set("descr", description)


@pytest.mark.parametrize(
    ("description", "shown", "unread"),
    [
        ("Tick", "[picture: Tick]", []),
        ("", "[picture]", ["small pictures"]),
        ("A logo\n\nDescription automatically generated", "[picture]", ["small pictures"]),
    ],
)
def test_an_icon_in_a_cell_is_described_or_named(reader, description, shown, unread):
    policy = docx.Document()
    fire = policy.add_table(2, 2).rows[1].cells
    fire[0].text = "Fire"
    add_picture(fire[1].paragraphs[0], 0.5, description)
    document = reader.read("a.docx", saved(policy))
    assert document.parts[0].text == f"Fire | {shown}"
    assert [each.place for each in document.unread] == unread


def test_a_figure_that_was_pasted_as_a_picture_is_read_or_named(reader):
    letter = docx.Document()
    add_picture(letter.add_paragraph("Acme Ltd\t"), 3)
    add_picture(sentence := letter.add_paragraph("The fee is "), 2)
    sentence.add_run(f" a month. {PROSE * 3}You owe:")
    add_picture(letter.add_paragraph(), 4)
    document = reader.read("a.docx", saved(letter))
    assert document.parts[0].text.startswith("Acme Ltd\nThe fee is [picture] a month.")
    assert "1,250" in document.parts[1].text
    assert [(each.place, each.reason[-11:]) for each in document.unread] == [
        ("small pictures", "(1 in all).")
    ]
