import io
import random

import docx
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.shared import Cm
from PIL import Image

from hearthside.documents.readers.office.pictures import MOST_PICTURES
from support.sample_documents import edited, saved, scan

PROSE = "The supplier shall do all that is needed, and shall do it with care and in good time."


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if '<' in content else run(content)}</w:p>"


def bold(text):
    return para(run(text, "<w:b/>"))


def numbered(depth, list_id=1):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'


def lists(*levels, more=""):
    """Defines list 1, and list 2 which shares its levels but starts again."""
    defined = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="{pattern}"/>{more if depth else ""}</w:lvl>'
        for depth, (style, pattern) in enumerate(levels)
    )
    return (
        f'<w:abstractNum w:abstractNumId="0">{defined}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )


CLAUSES = lists(("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"))


def word(*body, numbering=CLAUSES, styles=""):
    data = edited(
        saved(docx.Document()),
        "word/numbering.xml",
        lambda xml: (
            f"{xml[: xml.index('>', xml.index('<w:numbering')) + 1]}{numbering}</w:numbering>"
        ),
    )
    data = edited(
        data, "word/styles.xml", lambda x: x.replace("</w:styles>", f"{styles}</w:styles>")
    )
    return edited(
        data, "word/document.xml", lambda x: x.replace("<w:body>", f"<w:body>{''.join(body)}")
    )


@pytest.fixture
def lines(reader):
    return lambda data: [
        line.strip() for part in reader.read("a.docx", data).parts for line in part.text.split("\n")
    ]


def field(code, form):
    return (
        f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{form}</w:ffData></w:fldChar></w:r>'
        f'<w:r><w:instrText>{code}</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )


def math(tag, **parts):
    inner = (
        f"<m:{k}>{v if '<' in v else f'<m:r><m:t>{v}</m:t></m:r>'}</m:{k}>"
        for k, v in parts.items()
    )
    return f"<m:{tag}>{''.join(inner)}</m:{tag}>"


UP, DOWN = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'
CHOICES = (
    '<w:ddList><w:result w:val="1"/><w:listEntry w:val="No"/><w:listEntry w:val="Yes"/></w:ddList>'
)
SHOWN = {
    "10 µg": run("10 ") + '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + run("g"),
    "≤ 5 µm": run("£ 5 m", '<w:rStyle w:val="Greek"/>') + run("m"),
    "☒ Fire": run("R", '<w:rFonts w:ascii="Wingdings 2"/>') + run(" Fire"),
    "10^-3 on the 1st": run("10") + run("-", UP) + run("3", UP) + run(" on the 1") + run("st", UP),
    "101_2 of CO2": run("101") + run("2", DOWN) + run(" of CO") + run("2", DOWN),
    "10^6": run("10") + run("6", '<w:position w:val="6"/>'),
    "3 1/2": run("3") + run("1", UP) + run("/") + run("2", DOWN),
    "[struck out: 900]750": run("900", "<w:strike/>") + run("750"),
    "☒☐": field("FORMCHECKBOX", "<w:checkBox><w:checked/></w:checkBox>")
    + field(
        "FORMCHECKBOX", '<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>'
    ),
    "Yes": field("FORMDROPDOWN", CHOICES),
    "√((2DS)/H)": f"<m:oMath>{math('rad', e=math('f', num='2DS', den='H'))}</m:oMath>",
    "root(3, 27)": f"<m:oMath>{math('rad', deg='3', e='27')}</m:oMath>",
    "∫_0^(n+1) x": f"<m:oMath>{math('nary', sub='0', sup='n+1', e='x')}</m:oMath>",
    "(1/2)x^2": f"<m:oMath>{math('f', num='1', den='2')}{math('sSup', e='x', sup='2')}</m:oMath>",
    "(1+r)^n": f"<m:oMath>{math('sSup', e=math('d', e='1+r'), sup='n')}</m:oMath>",
    "[1; 2]": f"<m:oMath><m:m>{math('mr', e='1')}{math('mr', e='2')}</m:m></m:oMath>",
}


@pytest.mark.parametrize("shown", SHOWN)
def test_a_line_means_what_the_page_shows(lines, shown):
    greek = '<w:style w:styleId="Greek"><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr></w:style>'
    assert lines(word(para(SHOWN[shown]), styles=greek)) == [shown]


def test_what_is_left_out_is_named(reader):
    old_equation = '<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>'
    text = run("Pay 5") + run("00", "<w:vanish/>") + run("\uf041", '<w:rFonts w:ascii="Odd"/>')
    document = reader.read("a.docx", word(para(text + old_equation)))
    assert document.parts[0].text == "Pay 5�"
    assert {each.place for each in document.unread} == {"equations", "hidden text", "symbols"}


def test_numbers_hold_across_plain_paragraphs_tables_and_restarts(lines):
    deleted = numbered(1) + '<w:rPr><w:del w:id="1"/></w:rPr>'
    cells = f"<w:tc>{para('', numbered(1))}</w:tc><w:tc>{para('x')}</w:tc>"
    body = [para("x", "" if depth is None else numbered(depth)) for depth in (0, 1, 2, None, 2)]
    body += [para("", deleted), f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>", para("x", numbered(0))]
    assert lines(word(*body, para("x", numbered(0, 2)))) == (
        ["1. x", "1.1 x", "(a) x", "x", "(b) x", "1.2 | x", "2. x", "1. x"]
    )


def test_legal_numbers_come_through_a_chain_of_styles(lines):
    styles = (
        f'<w:style w:styleId="A"><w:pPr>{numbered(0)}</w:pPr></w:style><w:style w:styleId="B">'
        '<w:basedOn w:val="A"/><w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr></w:pPr></w:style>'
        '<w:style w:styleId="C"><w:basedOn w:val="B"/></w:style>'
    )
    numbering = lists(("upperRoman", "Article %1"), ("decimalZero", "%1.%2"), more="<w:isLgl/>")
    body = (para("x", f'<w:pStyle w:val="{style}"/>') for style in "AABC")
    assert lines(word(*body, numbering=numbering, styles=styles)) == (
        ["Article I x", "Article II x", "2.01 x", "2.02 x"]
    )


HEADING_1, HEADING_2 = '<w:pStyle w:val="Heading1"/>', '<w:pStyle w:val="Heading2"/>'
WAYS = {
    "styles": lambda n, title, list_id: [
        para(title, HEADING_1 + numbered(0, list_id)),
        para(PROSE, HEADING_2 + numbered(1, list_id)),
    ],
    "automatic": lambda n, title, list_id: [
        para(title, numbered(0, list_id)),
        para(PROSE, numbered(1, list_id)),
    ],
    "typed": lambda n, title, _: [para(f"{n}. {title}"), para(f"{n}.1 {PROSE}")],
    "bold, with a list": lambda n, title, _: [
        bold(f"{n}. {title}"),
        *(para(f"{at}. {PROSE}") for at in (1, 2)),
    ],
    "run in": lambda n, title, _: [para(run(f"{n}. {title}.", "<w:b/>") + run(f" {PROSE}"))],
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("page", ["", "\t4"], ids=["bare contents", "contents with pages"])
def test_each_clause_is_under_its_own_number_and_heading(reader, way, page):
    titles = list(enumerate(("Term", "Charges", "Notices"), 1))
    body = [para(f"{n}. {title}{page}") for n, title in titles]
    body += (each for n, title in titles for each in WAYS[way](n, title, 1))
    body.append(bold("Schedule 1"))
    body += (
        each for n, t in enumerate(("Goods", "Prices", "Sites"), 1) for each in WAYS[way](n, t, 2)
    )
    assert [part.place for part in reader.read("a.docx", word(*body)).parts] == [
        *("paragraphs 1–3", "1. Term", "2. Charges", "3. Notices", "Schedule 1"),
        *("Schedule 1, 1. Goods", "Schedule 1, 2. Prices", "Schedule 1, 3. Sites"),
    ]


def test_bold_lines_head_prose_but_a_total_or_a_list_does_not(places):
    body = [bold("Leave"), para(PROSE), para("1. Ask"), para("2. Wait"), bold("Total: £500")]
    data = word(*body, para(PROSE), bold("Sickness"), para(PROSE))
    assert list(places("a.docx", data)) == ["Leave", "Sickness"]


def test_a_figure_that_opens_a_sentence_is_no_clause(places):
    data = word(para("1. Sales", HEADING_1), para("2.1 million were sold."), para(f"2.1 {PROSE}"))
    assert list(places("a.docx", data)) == ["1. Sales", f"2.1 {PROSE[:45]}…"]


def test_a_long_clause_is_placed_by_its_subclauses(places):
    body = [para("Fees", HEADING_1 + numbered(0)), *[para(PROSE * 10, numbered(1))] * 5]
    assert list(places("a.docx", word(*body))) == [
        "1. Fees, 1.1–1.2",
        "1. Fees, 1.3–1.4",
        "1. Fees, 1.5",
    ]


def test_a_table_is_marked_and_a_frame_is_not(reader):
    report = docx.Document()
    report.add_table(1, 1).cell(0, 0).text = "Framed"
    for cell in report.add_table(2, 2)._cells:
        cell.text = "7"
    (part,) = reader.read("a.docx", saved(report)).parts
    assert part.text == "Framed\n7 | 7\n7 | 7"
    assert [(each.first, each.count) for each in part.tables] == [(1, 2)]


def test_a_pasted_scan_is_read_where_it_stands_and_a_logo_gets_only_a_note(reader):
    report, page = docx.Document(), scan("Signed on the ninth of May", size=(900, 300))
    report.add_picture(io.BytesIO(saved(page, format="PNG")), Cm(15))
    (only,) = reader.read("scan.docx", saved(report)).parts
    assert (only.place, only.text) == ("picture 1", "Signed on the ninth of May")
    report.add_heading("Later")
    report.add_paragraph(PROSE * 3)
    report.add_picture(io.BytesIO(saved(scan("Logo"), format="JPEG")), Cm(2))
    document = reader.read("report.docx", saved(report))
    assert "logos and stamps" in document.notes[0].text
    assert [(part.place, part.text) for part in document.parts[:2]] == [
        ("paragraph 1", "[picture 1]"),
        ("paragraph 1, picture 1", "Signed on the ninth of May"),
    ]
    assert document.unread == ()


def test_of_many_photos_only_some_are_tried_and_the_screenshot_is_among_them(reader):
    album = docx.Document()
    album.add_paragraph(PROSE * 3)
    for seed in range(30):
        photo = Image.frombytes("L", (4, 4), random.Random(seed).randbytes(16)).resize((64, 64))
        album.add_picture(io.BytesIO(saved(photo, format="PNG")), Cm(10))
    album.add_picture(io.BytesIO(saved(scan("Total 4,500", size=(500, 200)), format="PNG")), Cm(15))
    document = reader.read("a.docx", saved(album))
    assert document.parts[0].text.count("[picture") == MOST_PICTURES
    assert document.parts[-1].text == "Total 4,500"
    assert [each.place for each in document.unread] == ["pictures"]


def test_links_comments_and_tracked_changes_keep_what_they_are_about(reader):
    letter = docx.Document()
    paragraph = letter.add_paragraph("The rent is £400")
    letter.add_comment(paragraph.runs, "Should be 500.", "Jo")
    link = letter.part.relate_to("https://pay.example/a//7", RELATIONSHIP_TYPE.HYPERLINK, True)
    more = para(
        run("Pay ")
        + f'<w:hyperlink r:id="{link}">{run("here")}</w:hyperlink>'
        + f'<w:ins w:id="9">{run(" or at ")}</w:ins>'
        + f'<w:hyperlink r:id="{link}">{run("pay.example/a//7")}</w:hyperlink>'
    )
    data = edited(
        saved(letter), "word/document.xml", lambda x: x.replace("<w:sectPr", more + "<w:sectPr")
    )
    document = reader.read("a.docx", data)
    assert {part.place: part.text for part in document.parts} == {
        "paragraphs 1–2": "The rent is £400\nPay here or at pay.example/a//7",
        "notes and comments": "[comment by Jo at “The rent is £400”] Should be 500.",
        "link addresses": "here: https://pay.example/a//7",
    }
    assert ["tracked changes" in note.text for note in document.notes] == [True]


def test_a_reference_to_a_clause_that_has_no_number_yet_is_named(reader):
    document = reader.read("a.docx", word(para(run("See ") + field(r"REF _Ref1 \r \h", ""))))
    assert [each.place for each in document.unread] == ["automatic numbers"]


def test_a_subclause_is_not_placed_under_the_title_of_the_one_before(places):
    body = [para("Pay", HEADING_1 + numbered(0)), para("Bonus", HEADING_2 + numbered(1))]
    body += [para(PROSE, numbered(2)), para(run("Tax.", "<w:b/>") + run(f" {PROSE}"), numbered(1))]
    assert list(places("a.docx", word(*body))) == ["1. Pay", "1.1 Bonus", "1.2 Tax"]


def test_signatures_and_the_parts_of_a_schedule_have_their_own_places(places):
    def clauses(*titles):
        return (each for n, t in enumerate(titles, 1) for each in WAYS["typed"](n, t, 0))

    first, second = para("Signed by both sides, it binds them."), para("Signed by Jo Bloggs")
    body = [*clauses("Term"), first, *list(clauses("Term", "Fees"))[2:], second, bold("Schedule 1")]
    body += [bold("Part A – Goods"), *clauses("Scope"), bold("Part B"), *clauses("Scope")]
    assert list(places("a.docx", word(*body))) == [
        *("1. Term", "2. Fees", "signatures", "Schedule 1", "Schedule 1, Part A – Goods"),
        *("Schedule 1, Part A, 1. Scope", "Schedule 1, Part B", "Schedule 1, Part B, 1. Scope"),
    ]


def test_a_heading_that_comes_twice_has_the_one_above_it(places):
    body = (para(top, HEADING_1) + para("Staff", HEADING_2) for top in ("Leave", "Pay"))
    assert list(places("a.docx", word(*body))) == ["Leave", "Leave, Staff", "Pay", "Pay, Staff"]


@pytest.mark.parametrize(
    "rows",
    [
        lambda n, title: [(para(f"{n}."), bold(title)), (para(f"{n}.1"), para(PROSE))],
        lambda _, title: [
            (para("", numbered(0)), bold(title)),
            (para("", numbered(1)), para(PROSE)),
        ],
        lambda _, title: [(para(title, HEADING_1 + numbered(0)), para(PROSE))],
    ],
    ids=["typed numbers", "automatic numbers", "side headings"],
)
def test_a_contract_that_is_laid_out_as_a_table_has_its_clauses(places, rows):
    cells = (row for n, title in enumerate(("Rent", "Repairs"), 1) for row in rows(n, title))
    table = "".join(
        f"<w:tr><w:tc>{left}</w:tc><w:tc>{right}</w:tc></w:tr>" for left, right in cells
    )
    assert list(places("a.docx", word(f"<w:tbl>{table}</w:tbl>"))) == ["1. Rent", "2. Repairs"]


def test_a_clause_may_say_something_before_its_first_subclause(places):
    body = [para("1. Meanings"), para("In this lease:"), para(f"1.1 {PROSE}"), bold("Annex A-2")]
    data = word(*body, para("1. Rooms"), para(f"1.1 {PROSE}"))
    assert list(places("a.docx", data)) == ["1. Meanings", "Annex A-2", "Annex A-2, 1. Rooms"]
