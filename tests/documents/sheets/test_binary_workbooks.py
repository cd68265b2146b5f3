import io
from datetime import date
from struct import pack

import pytest
import xlwt

from hearthside.common.errors import DocumentError
from support.sample_documents import package

TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def record(kind, data=b""):
    return pack("<2H", kind, len(data)) + data


def xls(book, *more):
    """Saves a workbook, with more records at the end of its first sheet."""
    sheet = book.get_sheet(0)
    records = sheet.get_biff_data()
    sheet.get_biff_data = lambda: records[:-4] + b"".join(more) + records[-4:]
    book.save(file := io.BytesIO())
    return "a.xls", file.getvalue()


def shape(kind, number, text, fields=b"", row=0):
    anchor = pack("<HHI9H", 0, 0xF010, 18, 0, 1, 0, row, 0, 2, 0, row, 200)
    common = record(0x15, pack("<3H12x", kind, number, 0))
    # The text is in two pieces, which may differ in their encoding.
    pieces = b"\0" + text[:2].encode("latin-1"), b"\1" + text[2:].encode("utf-16-le"), bytes(16)
    return (
        record(0xEC, anchor)
        + record(0x5D, common + fields + record(0))
        + record(0x1B6, pack("<10x2H4x", len(text), 16))
        + b"".join(record(0x3C, piece) for piece in pieces)
    )


@pytest.fixture
def book():
    book = xlwt.Workbook()
    book.add_sheet("Bills").write(0, 0, "Birch")
    return book


def test_an_xls_has_its_formats_and_says_what_is_hidden(reader, book):
    book.dates_1904 = True
    sheet = book.get_sheet(0)
    cells = [(0.075, "0.0%"), (2134, "00000"), (date(2026, 3, 4), "dd/mm/yy"), (True, "General")]
    for at, (value, code) in enumerate(cells):
        sheet.write(1, at, value, xlwt.easyxf(num_format_str=code))
    sheet.row(1).set_cell_error(4, "#N/A!")
    sheet.write_rich_text(2, 0, [("900", xlwt.easyfont("struck_out on")), ("750", xlwt.Font())])
    sheet.row(2).hidden = sheet.col(1).hidden = True
    sheet.header_str = b"&CDraft"
    document = reader.read(*xls(book))
    assert [part.text for part in document.parts] == [
        "Birch\n7.5% | 02134 | 2026-03-04 | TRUE | #N/A\n"
        "[struck out: 900]750 |  |  |  |  | [hidden row]",
        "Draft",
    ]
    assert "row 3 of Bills; column B of Bills" in document.notes[0].text
    assert not document.unread


def test_an_xls_has_its_notes_boxes_and_ticks_and_names_its_charts(reader, book):
    word_art = pack("<HHIHI", 0x13, 0xF00B, 16, 0xC0C0, 10) + "VOID\0".encode("utf-16-le")
    file = xls(
        book,
        shape(25, 1, "Do not pay €5"),
        shape(6, 2, "Prices exclude VAT"),
        shape(11, 3, "Paid", record(0x12, pack("<H6x", 1)), row=1),
        shape(11, 4, "Sent", record(0x0A, pack("<H10x", 1)), row=2),
        shape(11, 5, "Filed", record(0x12, bytes(8)), row=3),
        record(0xEC, word_art),
        record(0x809, pack("<2H12x", 0x600, 0x20)) + record(0x0A),
        record(0x1C, pack("<5HB", 0, 0, 0, 1, 0, 0)),
    )
    document = reader.read(*file)
    assert "\n".join(part.text for part in document.parts).split("\n") == [
        "Birch | [note on A1 (Birch): Do not pay €5]",
        " |  | [box at B2: ☒ Paid]",
        " |  | [box at B3: ☒ Sent]",
        " |  | [box at B4: ☐ Filed]",
        "VOID",
        "Prices exclude VAT",
    ]
    assert [each.place for each in document.unread] == ["charts"]


def test_an_xls_has_its_merged_labels_and_links_and_names_its_colours(reader, book):
    sheet = book.get_sheet(0)
    sheet.write(0, 1, "Sum")
    sheet.write_merge(1, 2, 0, 0, "Rent")
    sheet.write(1, 1, 5)
    sheet.write(2, 1, 6, xlwt.easyxf("pattern: pattern solid, fore_colour red"))
    link = bytes(32) + b"\xe0\xc9\xea\x79" + bytes(16) + "http://a.org\0".encode("utf-16-le")
    document = reader.read(*xls(book, record(0x1B8, link)))
    assert document.parts[1].text == "[link at A1 (Birch): http://a.org]"
    assert document.parts[0].text == "Birch | Sum\nRent | 5\nRent | 6"
    assert "Bills!B3" in document.unread[0].reason


def test_a_locked_xls_is_refused_as_that(reader, book):
    name, data = xls(book)
    with pytest.raises(DocumentError, match="password"):
        reader.read(name, data.replace(record(0xE1, b"\xb0\x04"), record(0x2F, bytes(2))))


def binary(*records):
    return b"".join(
        (bytes([kind]) if kind < 128 else bytes([kind & 127 | 128, kind >> 7]))
        + bytes([len(data) & 127 | 128, len(data) >> 7])
        + data
        for kind, data in records
    )


def wide(text):
    return pack("<I", len(text)) + text.encode("utf-16-le")


def links(**targets):
    each = (f'<R Id="{kind}" Type="{TYPES}/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f"<Relationships>{''.join(each)}</Relationships>"


def xlsb(members):
    parts = {
        "_rels/.rels": links(officeDocument="xl/workbook.bin"),
        "xl/workbook.bin": binary((153, b"\1"), (156, bytes(8) + wide("sheet") + wide("Bills"))),
        "xl/_rels/workbook.bin.rels": links(sheet="a.bin", styles="b.bin", sharedStrings="c.bin"),
    }
    return "a.xlsb", package(parts | members)


def test_an_xlsb_has_its_merged_labels_and_names_its_colours(reader):
    fills = [(45, pack("<IB3x3B", solid, 5, 255, 0, 0)) for solid in (0, 1)]
    styles = binary(*fills, *((47, pack("<4H8x", 0, 0, 0, fill)) for fill in (0, 1)))
    records = []
    for number, row in enumerate([("Team", "Name"), ("HR", "Ann"), ("", "Bo")]):
        records.append((0, pack("<I8x", number)))
        records += [(6, pack("<2I", at, text == "Bo") + wide(text)) for at, text in enumerate(row)]
    merged = b"\xb0\x01\x10" + pack("<4I", 1, 2, 0, 0)
    document = reader.read(*xlsb({"xl/a.bin": binary(*records) + merged, "xl/b.bin": styles}))
    assert document.parts[0].text == "Team | Name\nHR | Ann\nHR | Bo"
    assert "Bills!B3" in document.unread[0].reason


def test_an_xlsb_has_its_formats_errors_notes_and_margins(reader):
    styles = [(47, pack("<3H10x", 0, code, 0)) for code in (0, 164, 14)]
    parts = {
        "xl/_rels/a.bin.rels": links(comments="d.bin", hyperlink="http://a.org"),
        "xl/b.bin": binary(
            (44, pack("<H", 164) + wide("£0.00")),
            styles[2],
            (617, b""),
            *styles,
            (507, pack("<6x2HB", 0x1D, 5, 1)),
        ),
        "xl/c.bin": binary((19, b"\0" + wide("Birch" * 20))),
        "xl/d.bin": binary((635, pack("<5I", 0, 1, 1, 1, 1)), (637, b"\0" + wide("Do not pay"))),
        "xl/a.bin": binary(
            (0, pack("<I7xB", 1, 0x10)),
            (7, pack("<3I", 0, 0, 0)),
            (2, pack("<3I", 1, 1, 620 << 2 | 2)),
            (9, pack("<2Id", 2, 2, 43861)),
            (11, pack("<2IB", 3, 0, 7)),
            (463, bytes(12)),
            (494, pack("<4I", 1, 1, 1, 1) + wide("hyperlink")),
            (479, bytes(2) + wide("&CDraft") + b"\xff" * 4),
        ),
    }
    row = " | £620.00 | 2024-02-01 | #DIV/0! | [note on B2 (£620.00): Do not pay] [hidden row]"
    document = reader.read(*xlsb(parts))
    assert [each.place for each in document.unread] == ["conditional formats"]
    assert {part.place: part.text for part in document.parts} == {
        "Bills!A2:D2": "Birch" * 20 + row,
        "Bills, links": "[link at B2 (£620.00): http://a.org]",
        "Bills, header and footer": "Draft",
    }
