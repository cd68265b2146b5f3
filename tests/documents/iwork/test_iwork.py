"""Pages, Numbers and Keynote files, written here message by message."""

import struct
from datetime import date
from decimal import Decimal

import cramjam
import pytest
from hypothesis import given, settings

from hearthside.attachments.input_files import InputFile, gather
from hearthside.common.errors import DocumentError
from hearthside.documents.cell_values import unpack_values
from support.fuzzing import damaged
from support.sample_documents import package, pdf


def varint(number):
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + varint(number // 128)


def message(fields):
    """Encodes fields by their numbers. A list is a repeated field, and a dict a message."""
    data = b""
    for field, values in fields.items():
        for value in values if isinstance(values, list) else [values]:
            if isinstance(value, int):
                data += varint(field * 8) + varint(value)
            elif isinstance(value, float):
                data += varint(field * 8 + 5) + struct.pack("<f", value)
            else:
                value = message(value) if isinstance(value, dict) else value
                value = value.encode() if isinstance(value, str) else value
                data += varint(field * 8 + 2) + varint(len(value)) + value
    return data


def stored(objects):
    # In two blocks, with the cut inside a message.
    halves = (bytes(cramjam.snappy.compress_raw(each)) for each in (objects[:9], objects[9:]))
    return package(
        {"Index/Document.iwa": b"".join(struct.pack("<I", len(h) << 8) + h for h in halves)}
    )


class Objects:
    def __init__(self):
        self.data, self.count = b"", 1

    def add(self, kind, fields, key=None):
        """Adds an object, and returns a reference to it."""
        self.count += 1
        body, key = message(fields), key or self.count
        header = message({1: key, 2: {1: kind, 3: len(body)}})
        self.data += varint(len(header)) + header + body
        return {1: key}

    def file(self, kind, fields):
        self.add(kind, fields, key=1)
        return stored(self.data)

    def text(self, words, tables=None):
        """`tables` has, for each table of attributes, the value from each piece of the words on."""
        fields = {3: words}
        for field, runs in (tables or {}).items():
            entries = []
            for piece, value in runs.items():
                start = len(words[: words.index(piece)].encode("utf-16-le")) // 2
                entries.append({1: start} | ({} if value is None else {2: value}))
            fields[field] = {1: entries}
        return self.add(2001, fields)

    def box(self, words, top=0.0):
        return self.add(2011, {1: {1: {1: {1: {1: 0.0, 2: top}}}}, 4: self.text(words)})

    def comment(self, words, replies=()):
        return self.add(3056, {1: words, 3: self.add(212, {1: "Ana"}), 4: list(replies)})

    def table(self, rows, lists, is_old=False, more=None):
        """`rows` has packed cells by row number, and `lists` each list's entries."""
        tiles = []
        for number, cells in rows.items():
            starts = [sum(map(len, cells[:at])) if cell else -1 for at, cell in enumerate(cells)]
            packed = (b"".join(cells), struct.pack(f"<{len(cells)}h", *starts))
            row = {1: number % 256} | dict(zip((3, 4) if is_old else (6, 7), packed, strict=True))
            tiles.append({1: number // 256, 2: self.add(6002, {5: row, 7: int(not is_old)})})
        store = {3: {1: tiles}}
        for field, entries in lists.items():
            store[field] = self.add(6005, {3: [{1: at} | e for at, e in enumerate(entries)]})
        model = self.add(6001, {4: store, 6: 999, 7: 9, 8: "Costs", 22: 1} | (more or {}))
        return self.add(6000, {1: {1: {1: {2: 100.0}}}, 2: model})


def cell(kind, flags, layout, *values):
    return struct.pack(f"<BB6xI{layout}", 5, kind, flags, *values)


def old_cell(kind, flags, layout, *values):
    return struct.pack(f"<BB2xI4x{layout}", 4, kind, flags, *values)


def decimal(text):
    sign, digits, exponent = Decimal(text).as_tuple()
    bits = sign << 127 | (exponent + 6176) << 113 | int("".join(map(str, digits)))
    return bits.to_bytes(16, "little")


def lease():
    o = Objects()
    heading = o.add(2022, {1: {3: o.add(2022, {12: {27: 0}})}})
    body = o.add(2022, {12: {27: 2**32 - 1}})
    numbers, no_list = o.add(2023, {11: [3, 3], 15: [0, 13]}), o.add(2023, {11: [0]})
    raised, struck = o.add(2021, {11: {10: 1}}), o.add(2021, {11: {12: 1}})
    table = o.table(
        {0: [cell(3, 0x8, "I", 0), b"", cell(3, 0x8, "I", 1)]}, {4: [{3: "A"}, {3: "C"}]}
    )
    comment = o.comment("Too high?", [o.comment("No.")])
    text = o.text(
        "Rent 🏠\nIt is £900£750 for 40 m2, not 55.\x0e\nPay\nmonthly\nearly\nLeave\n\ufffc\nEnd",
        {
            5: {"Rent": heading, "It is": body, "Pay": None},
            6: {"Rent": 0, "monthly": 1, "Leave": 0},
            7: {"Rent": no_list, "Pay": numbers, "\ufffc": no_list},
            8: {"2,": raised, ", not": None, "55": struck, ".\x0e": None},
            9: {"\ufffc": o.add(2003, {1: table})},
            16: {"\x0e": o.add(2008, {2: o.text("\ufffc Without tax.")})},
            17: {"Rent": o.add(10011, {25: o.add(10143, {1: o.text("Draft")})})},
            22: {"£900": o.add(2060, {1: 2}), "£750": None},
            23: {"£750": o.add(2013, {1: comment}), " for": None},
        },
    )
    boxes = [o.box("Lower", 500.0), o.add(3008, {2: o.box("Upper")}), o.add(3005, {})]
    floating = o.add(10010, {1: {1: 1, 4: [{1: each} for each in boxes]}})
    o.add(10000, {3: floating, 4: text, 20: o.add(10015, {1: [text, *boxes]})}, key=1)
    return o.data


def workbook(o, *drawables):
    return o.file(1, {1: o.add(2, {1: "March", 2: list(drawables)})})


def test_pages_gives_its_text_in_order_with_changes_accepted(reader):
    document = reader.read("Lease.pages", stored(lease()))
    assert {part.place: part.text for part in document.parts} == {
        "Rent 🏠": "Rent 🏠\nIt is £750 for 40 m^2, not [struck out: 55].[1]\n"
        "1. Pay\n(a) monthly\n(b) early\n2. Leave\nCosts\nA |  | C\nEnd",
        "boxes on p. 2": "Upper\nLower",
        "header and footer": "Draft",
        "notes": "[1] Without tax.",
        "comments": "Comment by Ana on “£750”: Too high?\nComment by Ana on “£750”: No.",
    }
    assert [(table.first, table.count) for table in document.parts[0].tables] == [(7, 1)]
    assert [each.place for each in document.unread] == ["pictures"]
    assert "counted again" in document.notes[0].text


def test_numbers_gives_values_as_they_are_shown_and_keeps_the_exact_ones(reader):
    o = Objects()
    formats = [{1: 257, 2: 2, 3: "GBP", 5: 1}, {1: 258, 2: 253}, {1: 261, 14: "d/M/y"}, {1: 270}]
    row = [
        # It still has the format from when it was a percentage.
        cell(10, 0x6001, "16sII", decimal("-1234.565"), 1, 0),
        cell(2, 0x82001, "16sII", decimal("0.075"), 1, 0),
        cell(5, 0x8004, "dI", 86400.0 * 31, 2),
        cell(7, 0x2, "d", 5400.0),
        cell(8, 0, ""),
        cell(2, 0x2001, "16sI", decimal("12"), 3),
    ]
    lists = {4: [{3: "Cost"}], 19: [{10: o.comment("Agreed")}], 22: [{6: f} for f in formats]}
    table = o.table({0: [cell(3, 0x8, "I", 0)], 300: row}, lists)
    document = reader.read("a.numbers", workbook(o, table, o.box("Budget"), o.add(5021, {})))
    assert {part.place: part.text for part in document.parts} == {
        "March": "Budget\nCosts",
        "March, Costs!A1:F301": "Cost\n-£1,234.57 | 7.5% | 2001-02-01 | 1:30:00 | #ERROR | 12",
        "comments": "Comment by Ana on March, Costs B301: Agreed",
    }
    values = unpack_values(document.parts[1].tables[1].values)[0]
    assert values[:3] == [Decimal("-1234.565"), Decimal("0.075"), date(2001, 2, 1)]
    assert [each.place for each in document.unread] == ["charts", "custom formats"]


def test_numbers_has_merged_and_struck_out_cells_and_names_colours_and_hidden_rows(reader):
    o = Objects()
    red, struck = o.add(6004, {11: {1: {1: {3: 1.0, 4: 0.0, 5: 0.0}}}}), o.add(2022, {11: {12: 1}})
    team, name, hr, ann = (cell(3, 0x8, "I", key) for key in range(4))
    rows = {0: [team, name], 1: [hr, ann], 2: [b"", cell(3, 0x68, "3I", 4, 0, 1)]}
    lists = {
        4: [{3: text} for text in ("Team", "Name", "HR", "Ann", "Bo")],
        5: [{4: red}, {4: struck}],
    }
    merged = {2: {3: {2: {1: {1: {40: {3: {1: 0}, 4: {1: 1, 2: 2}}}}}}}}
    table = o.table(rows, lists, more={47: merged, 40: 1})
    document = reader.read("a.numbers", workbook(o, table))
    assert document.parts[1].text == "Team | Name\nHR | Ann\nHR | [struck out: Bo]"
    assert "Costs!B3" in document.unread[0].reason and "filtered out" in document.notes[0].text


def test_an_older_cell_with_a_pop_up_menu_gives_the_choice_and_not_its_number(places):
    o = Objects()
    menu = o.add(6206, {2: [{1: 1}, {5: {1: "Home"}}, {5: {1: "Food"}}]})
    formats = [{1: 266, 39: 0}, {1: 257, 2: 2, 3: "CHF", 6: 1}]
    row = [old_cell(2, 0x26, "IId", 7, 0, 2.0), old_cell(2, 0x2C, "IId", 1, 7, -97.4)]
    table = o.table({0: row}, {11: [{6: f} for f in formats], 16: [{4: menu}]}, is_old=True)
    assert places("a.numbers", workbook(o, table))["March, Costs!A1:B1"] == "Food | (CHF 97.40)"


def test_keynote_gives_each_slide_with_its_notes(places):
    o = Objects()
    title, hidden = (o.add(7, {1: {4: o.text(words)}}) for words in ("Plans", "Not shown"))
    notes = o.add(15, {1: o.text("Smile")})
    first = o.add(5, {5: title, 6: hidden, 7: [o.box("Hire"), title], 27: notes})
    nodes = [o.add(4, {2: slide}) for slide in (first, o.add(5, {7: o.box("Move")}))]
    deck = o.file(1, {2: o.add(2, {3: {2: nodes}})})
    expected = {"slide 1": "Plans\nHire", "slide 1, notes": "Smile", "slide 2": "Move"}
    assert places("a.key", deck) == places("no suffix", deck) == expected


def test_a_document_that_is_a_folder_is_one_file_wherever_it_is(places, tmp_path):
    files = {"Index.zip": stored(lease()), "Metadata/Properties.plist": b"x", "preview.jpg": b"x"}
    for name, data in files.items():
        (path := tmp_path / "Lease.pages" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    in_a_zip = package({f"Lease.pages/{name}": data for name, data in files.items()})
    expected = places("Lease.pages", stored(lease()))
    folders = map(InputFile.from_path, (tmp_path, tmp_path / "Lease.pages"))
    for given_file in (*folders, InputFile("a.zip", in_a_zip), InputFile("Lease.pages", in_a_zip)):
        (file,) = gather([given_file])
        assert file.name == "Lease.pages" and places(file.name, file.load()) == expected


def test_a_file_from_iwork_09_is_read_from_its_preview(reader):
    data = package({"index.xml": "<document/>", "QuickLook/Preview.pdf": pdf("Rent is due")})
    document = reader.read("a.pages", data)
    assert [(part.place, part.text) for part in document.parts] == [("p. 1", "Rent is due")]
    assert "File › Export To › Word" in document.unread[0].reason


def with_cells_of_a_later_version():
    o = Objects()
    return o.file(10000, {20: o.add(10015, {1: o.table({0: [b"\6" + bytes(11)]}, {})})})


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.numbers", package({"index.xml": "<document/>"}), "no preview.*Export To › Excel"),
        ("a.key", package({".iwpv2": "x", "Index.zip": "x"}), "password.*Export To › PowerPoint"),
        ("a.pages", with_cells_of_a_later_version(), "version.*Export To › Word"),
        ("a.pages", Objects().file(10000, {4: {1: 99}}), "damaged.*Export To › Word"),
    ],
    ids=["old", "password", "new", "an object is missing"],
)
def test_a_refusal_says_how_to_export(reader, name, data, words):
    with pytest.raises(DocumentError, match=words):
        reader.read(name, data)


def test_damaged_objects_are_read_or_refused(reader):
    @settings(max_examples=40)
    @given(damaged(lease()))
    def check(objects):
        try:
            assert reader.read("a.pages", stored(objects)).parts
        except DocumentError as refusal:
            assert "Export To" in refusal.remedy or "No text" in refusal.happened

    check()
