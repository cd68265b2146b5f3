import io
import zipfile
from datetime import date, datetime, timedelta
from decimal import Decimal

import openpyxl
import pytest
import xlsxwriter

from hearthside.documents.cell_values import unpack_values
from hearthside.documents.tables import tables_of

TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
LINKS = "xl/worksheets/_rels/sheet1.xml.rels"


class Book(xlsxwriter.Workbook):
    def __init__(self, **options):
        self.file = io.BytesIO()
        super().__init__(self.file, {"in_memory": True, **options})
        self.sheet = self.add_worksheet("Bills")

    def shown_as(self, code):
        return self.add_format({"num_format": code})

    def saved(self, replacements=(), linked=()):
        """Saves the book with some bytes replaced, and with parts that its sheet links to."""
        self.close()
        with zipfile.ZipFile(self.file) as archive:
            parts = {name: archive.read(name).decode() for name in archive.namelist()}
        for name, old, new in replacements:
            assert old in parts[name]
            parts[name] = parts[name].replace(old, new)
        for number, (kind, xml) in enumerate(linked):
            parts[f"xl/more{number}.xml"] = xml
            name = "xl/_rels/workbook.xml.rels" if kind == "person" else LINKS
            link = f'<R Id="x{number}" Type="{TYPES}/{kind}" Target="/xl/more{number}.xml"/>'
            listing = parts.get(name, "<Relationships></Relationships>")
            parts[name] = listing.replace("</Relationships>", link + "</Relationships>")
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name, text in parts.items():
                archive.writestr(name, text)
        return "a.xlsx", file.getvalue()


@pytest.mark.parametrize("is_1904", [False, True])
def test_cells_are_as_shown_and_keep_their_exact_values(reader, is_1904):
    book = Book(date_1904=is_1904)
    book.sheet.write("A1", 1234.567, book.shown_as("£#,##0"))
    book.sheet.write("B1", 0.075, book.add_format({"num_format": 10}))
    book.sheet.write("C1", datetime(2026, 3, 4), book.shown_as("mmm-yy"))
    book.sheet.write("D1", 1.5625, book.shown_as("[h]:mm"))
    book.sheet.write("E1", False)
    book.sheet.write_formula("G1", "=1/0", None, "#DIV/0!")
    book.sheet.write("H1", "a\x0bb _x0041_")
    (part,) = reader.read(*book.saved()).parts
    assert part.text == "£1,235 | 7.50% | 2026-03 | 37:30 | FALSE |  | #DIV/0! | a b _x0041_"
    assert unpack_values(part.tables[0].values) == [
        [Decimal("1234.567"), Decimal("0.075"), date(2026, 3, 4), timedelta(hours=37.5), False]
    ]


def test_dates_that_are_spelled_out_are_read(places):
    book = openpyxl.Workbook(iso_dates=True)
    book.active.append([date(2026, 3, 4), datetime(2026, 3, 4, 9, 30).time()])
    book.save(file := io.BytesIO())
    assert places("a.xlsx", file.getvalue()) == {"Sheet!A1:B1": "2026-03-04 | 09:30:00"}


def test_crossed_out_and_raised_figures_are_marked(places):
    book = Book()
    struck, raised = book.add_format({"font_strikeout": 1}), book.add_format({"font_script": 1})
    book.sheet.write("A1", 900, struck)
    book.sheet.write_rich_string("B1", struck, "900", "750", raised, "2")
    assert places(*book.saved()) == {"Bills!A1:B1": "[struck out: 900] | [struck out: 900]750^2"}


def test_symbol_fonts_show_their_signs(places):
    book = Book()
    book.sheet.write("A1", "ü", book.add_format({"font_name": "Wingdings"}))
    book.sheet.write_rich_string("B1", "10 ", book.add_format({"font_name": "Symbol"}), "m", "g")
    assert places(*book.saved()) == {"Bills!A1:B1": "✓ | 10 µg"}


def test_a_note_is_in_its_row_and_under_no_heading(places):
    book = Book()
    book.sheet.merge_range("A1:B1", "Bill")
    book.sheet.write("C1", "Paid")
    book.sheet.write_row("A2", ["Birch", 620])
    book.sheet.write_comment("B2", "Do not\npay")
    book.sheet.write_comment("A9", "Ask Ann")
    assert places(*book.saved())["Bills!A1:C9"].split("\n") == [
        "Bill |  | Paid",
        "Birch | 620 |  | [note on B2 (620): Do not pay]",
        " |  |  | [note on A9: Ask Ann]",
    ]


def test_notes_are_no_column_of_the_table(reader):
    book = Book()
    for at, row in enumerate([["Bill", "Sum"], ["Birch", 620], ["Oak", "(1,200.50)"]]):
        book.sheet.write_row(at, 0, row)
    for cell in ("B1", "B2", "A9"):
        book.sheet.write_comment(cell, "Ask")
    book.sheet.set_row(2, None, None, {"hidden": True})
    [table] = tables_of(reader.read(*book.saved()).parts)
    assert table.header == ["Bill", "Sum"]
    assert [(row.values, row.remarks) for row in table.rows()] == [
        (["Birch", 620], "[note on B2 (620): Ask]"),
        (["Oak", -1200.5], "[hidden row]"),
    ]


def test_a_merged_label_is_in_each_cell_of_a_table_that_it_covers(places):
    book = Book()
    plain = book.add_format()
    book.sheet.merge_range("A1:E1", "Rota", plain)
    book.sheet.write_row("A2", ["Team", "Name", "Mon", "Tue", "Bonus"])
    book.sheet.write_row("B3", ["Ann", 8, 7])
    book.sheet.write("B4", "Bo")
    for area, value in {"A3:A4": "HR", "C4:D4": "Leave", "E3:E4": 50, "A5:D5": "Total"}.items():
        book.sheet.merge_range(area, value, plain)
    assert places(*book.saved())["Bills!A1:E5"].split("\n") == [
        "Rota",
        "Team | Name | Mon | Tue | Bonus",
        "HR | Ann | 8 | 7 | 50",
        "HR | Bo | Leave | Leave | [merged: 50]",
        "Total",
    ]


def test_a_links_address_is_read_unless_its_cell_shows_it(places):
    book = Book()
    book.sheet.write_url("A1", "https://example.org/Pay?a=1&b=2", string="Portal")
    book.sheet.write_url("B1", "mailto:ann@example.org")
    book.sheet.write_url("C1", "internal:Bills!A1", string="Top")
    assert places(*book.saved()) == {
        "Bills!A1:C1": "Portal | ann@example.org | Top",
        "Bills, links": "[link at A1 (Portal): https://example.org/Pay?a=1&b=2]",
    }


def test_a_thread_is_read_once_with_its_authors(places):
    book = Book()
    book.sheet.write_row("A1", [1, 2])
    stand_in = "[Threaded comment]\n\nYour version… fwlink/?linkid=870924\n\nComment:\n    "
    book.sheet.write_comment("A1", stand_in + "Too high")
    book.sheet.write_comment("B1", stand_in + "Only a stand-in")
    thread = """<ThreadedComments>
    <threadedComment ref="A1" personId="a" done="1"><text>Too high</text></threadedComment>
    <threadedComment ref="A1" personId="b"><text>Agreed</text></threadedComment>
    </ThreadedComments>"""
    people = '<all><person id="a" displayName="Ann"/><person id="b" displayName="Bo"/></all>'
    (text,) = places(*book.saved(linked=[("threadedComment", thread), ("person", people)])).values()
    assert text == (
        "1 | 2 | [note on A1 (1): (resolved) Ann: Too high Reply from Bo: Agreed]"
        " [note on B1 (2): Only a stand-in]"
    )


@pytest.mark.parametrize("is_from_excel", [True, False])
def test_a_tick_box_is_in_the_row_that_it_stands_in(reader, is_from_excel):
    book = Book()
    book.sheet.write_column("A1", ["Rent", "Rates"])
    shape = """<v:shape id="s"><v:textbox><div>Paid<br></div></v:textbox>
    <x:ClientData ObjectType="{}"><x:Anchor>1, 0, 0, {}, 2, 0, {}, 2</x:Anchor>{}</x:ClientData>"""
    shapes = shape.format("Checkbox", 0, 1, "") + shape.format("Drop", 0, 1, "")
    shapes += shape.format("Checkbox", 18, 2, "<x:Checked>1</x:Checked>" * is_from_excel)
    settings = ('<c objectType="CheckBox"/>', '<c objectType="CheckBox" checked="Checked"/>')
    linked = [("vmlDrawing", shapes), *(("ctrlProp", xml) for xml in settings if not is_from_excel)]
    document = reader.read(*book.saved(linked=linked))
    rows = ["Rent |  | [box at B1: ☐ Paid]", "Rates |  | [box at B2: ☒ Paid]"]
    assert document.parts[0].text.split("\n") == rows
    assert [each.place for each in document.unread] == ["form controls"]


def test_text_boxes_charts_and_margins_are_read(reader):
    book = Book()
    book.sheet.write_column("A1", [3, 4])
    book.sheet.insert_textbox("C1", "Prices exclude VAT")
    book.sheet.set_header('&L&"Arial,Bold"&12R&&D draft&C&A&RPage &P of &N')
    book.sheet.set_footer("&CAll in £000")
    chart = book.add_chart({"type": "line"})
    chart.add_series({"name": "Cash", "values": "=Bills!$A$1:$A$2"})
    book.add_chartsheet("Trend").set_chart(chart)
    drawing = "xl/drawings/drawing1.xml"
    group = [
        (drawing, "<xdr:sp ", "<xdr:grpSp><xdr:sp "),
        (drawing, "</xdr:sp>", "</xdr:sp></xdr:grpSp>"),
    ]
    document = reader.read(*book.saved(group))
    assert {part.place: part.text for part in document.parts[1:]} == {
        "Bills, text boxes": "Prices exclude VAT",
        "Bills, header and footer": "R&D draft\nAll in £000",
        "Trend, chart 1": "Chart (line)\nCategory | Cash\n1 | 3\n2 | 4",
    }
    assert not document.unread and not document.notes


def test_a_damaged_drawing_does_not_cost_the_cells(reader):
    book = Book()
    book.sheet.write("A1", 1)
    document = reader.read(*book.saved(linked=[("drawing", "<cut")]))
    assert (document.parts[0].text, document.unread[0].place) == ("1", "drawings")


def test_what_is_hidden_is_read_and_said_to_be(reader):
    book = Book()
    for row in range(2):
        book.sheet.write_row(row, 0, ["a", row])
    book.sheet.set_row(1, None, None, {"hidden": True})
    book.sheet.set_column("B:F", None, None, {"hidden": True})
    for name, text in (("Old", "x"), ("Empty", "")):
        sheet = book.add_worksheet(name)
        sheet.write("A1", text)
        sheet.hide()
    document = reader.read(*book.saved())
    assert [part.text for part in document.parts] == ["a | 0\na | 1 | [hidden row]", "x"]
    assert document.notes[0].text.endswith(": row 2 of Bills; column B of Bills; the sheet Old.")


def test_the_zero_of_a_formula_that_was_never_calculated_is_not_a_figure(reader):
    book = Book()
    book.sheet.write_row("A1", [0, 5, "=A1+B1"])
    chart = book.add_chart({"type": "line"})
    chart.add_series({"values": "=Bills!$A$1:$C$1"})
    book.sheet.insert_chart("A3", chart)
    document = reader.read(*book.saved())
    assert [part.text for part in document.parts] == ["0 | 5"]
    assert {each.place for each in document.unread} == {"formulas", "charts"}


@pytest.mark.parametrize(("change", "unread"), [("bold", 0), ("font_strikeout", 1)])
def test_a_rule_is_named_only_if_it_changes_the_meaning(reader, change, unread):
    book = Book()
    book.sheet.write("A1", 1)
    book.sheet.conditional_format(
        "A1", {"type": "no_blanks", "format": book.add_format({change: 1})}
    )
    assert len(reader.read(*book.saved()).unread) == unread


def test_every_row_of_a_long_sheet_is_read_and_placed(reader):
    book = openpyxl.Workbook()
    book.active.title, book.active["B3"], book.active["D5"] = "Budget", "Title", "=1+1"
    long = book.create_sheet("Long")
    for number in range(1, 12_001):
        long.append([f"row {number}", None, number])
    book.save(file := io.BytesIO())
    document = reader.read("a.xlsx", file.getvalue())
    first, *rest = document.parts
    assert (first.place, first.text) == ("Budget!A3:B3", " | Title")
    assert sum(part.text.count("row ") for part in rest) == 12_000
    for part in rest:
        rows = [line.rpartition(" ")[2] for line in part.text.split("\n")]
        assert part.place == f"Long!A{rows[0]}:C{rows[-1]}"
        assert [str(row[2]) for row in unpack_values(part.tables[0].values)] == rows
    assert [each.place for each in document.unread] == ["formulas"]
