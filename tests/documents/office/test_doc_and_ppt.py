"""Writes the smallest doc and ppt files that hold each thing, since no library writes them."""

from itertools import accumulate
from struct import pack

from documents.mail.outlook_files import _compound_file

SYMBOL, HIDDEN, DELETED = b"\x4f\x4a\1\0", b"\x3c\x08\1", b"\x00\x08\1"
IN_TABLE, ROW_END, IN_LIST = b"\x16\x24\1", b"\x17\x24\1", b"\x0b\x46\1\0"


def format_page(offsets, formats, step):
    page = bytearray(pack(f"<{len(offsets)}I", *offsets).ljust(511, b"\0") + bytes([len(formats)]))
    for index, stored in enumerate(formats):
        at = 256 + 16 * index
        page[4 * len(offsets) + step * index], page[at : at + len(stored)] = at // 2, stored
    return bytes(page)


def doc(*runs):
    """Each run is its text, the properties of its characters and those of its paragraph."""
    text = "".join(each[0] for each in runs)
    offsets = list(accumulate((2 * len(each[0]) for each in runs), initial=2048))
    fonts = (bytes(39) + f"{name}\0".encode("utf-16-le") for name in ("Arial", "Symbol"))
    level = pack("<IB23xH", 1, 4, 3) + "(\0)".encode("utf-16-le")
    tables = {
        12: pack("<3I", offsets[0], offsets[-1], 2),
        13: pack("<3I", offsets[0], offsets[-1], 3),
        15: pack("<2H", 2, 0) + b"".join(bytes([len(each)]) + each for each in fonts),
        33: pack("<BI2IHIH", 2, 16, 0, len(text), 0, 2048, 0),
        73: pack("<HI22xBx", 1, 7, 1) + level,
        74: pack("<2I16x", 1, 7),
    }
    head = bytearray(pack("<2H72xI", 0xA5EC, 193, len(text)).ljust(1024, b"\0"))
    for at, index in zip(accumulate(map(len, tables.values()), initial=0), tables, strict=False):
        head[0x9A + 8 * index : 0xA2 + 8 * index] = pack("<2I", at, len(tables[index]))
    head += format_page(offsets, [bytes([len(each[1])]) + each[1] for each in runs], 1)
    head += format_page(offsets, [bytes([len(e[2]) // 2 + 2, 0, 0]) + e[2] for e in runs], 13)
    main = bytes(head) + text.encode("utf-16-le")
    return _compound_file({"WordDocument": main, "0Table": b"".join(tables.values())})


def test_a_doc_has_its_symbols_numbers_and_tables(reader):
    data = doc(
        *(("10 ", b"", b""), ("m", SYMBOL, b""), ("g\r", b"", IN_LIST)),
        *(("Old\r", DELETED, IN_LIST), ("00", HIDDEN, b""), ("New\r", b"", IN_LIST)),
        *(("\a5\a", b"", IN_TABLE), ("\a", b"", IN_TABLE + ROW_END)),
    )
    document = reader.read("a.doc", data)
    assert [part.text for part in document.parts] == ["(a) 10 µg\n(b) New\n | 5"]
    assert [each.place for each in document.unread] == ["hidden text"]


def record(kind, *inner, instance=0):
    """Bytes make an atom, and a list of records a container."""
    data = b"".join(inner[0]) if isinstance(inner[0], list) else b"".join(inner)
    return pack("<2HI", instance << 4 | 15 * isinstance(inner[0], list), kind, len(data)) + data


def shape(text, formats=b"", *more):
    atoms = [record(3999, pack("<I", 1)), record(4008, text), record(4001, formats)]
    return record(0xF004, [record(0xF00D, atoms), *more])


def cell(text, left, top):
    plain = pack("<IHIH", 99, 0, 1, 0)
    return shape(text, plain, record(0xF00F, pack("<4i", left, top, left + 100, top + 50)))


def test_a_ppt_has_its_symbols_numbers_and_tables(places):
    formats = pack("<IHI", 10, 0, 0) + pack("<2I", 7, 0) + pack("<2IH", 1, 0x10000, 1)
    numbers = record(4012, pack("<I3H2I", 0x3000000, 1, 3, 4, 0, 0))
    flag = record(0xF004, [record(0xF122, pack("<HI", 0x39F, 1), instance=1)])
    cells = [cell(b"9", 100, 50), cell(b"Item", 0, 0), cell(b"Cost", 100, 0)]
    shapes = [record(0xF004, []), shape(b"Mix\r10 mg", formats, numbers)]
    art = record(0xF00B, pack("<HI", 0xC0C0, 10), "VOID\0".encode("utf-16-le"), instance=1)
    shapes.append(record(0xF004, [art]))
    slide = record(1006, [record(0xF003, [*shapes, record(0xF003, [flag, *cells])])])
    font = record(4023, "Symbol\0".encode("utf-16-le"), instance=1)
    deck = record(1000, [font, record(4080, [record(1011, pack("<5I", 2, 0, 0, 256, 0))])])
    stream = deck + slide + record(6002, pack("<3I", 2 << 20 | 1, 0, len(deck)))
    edit = record(4085, pack("<7I", 0, 0, 0, len(deck + slide), 1, 2, 0))
    data = _compound_file(
        {"Current User": pack("<16xI", len(stream)), "PowerPoint Document": stream + edit}
    )
    assert places("a.ppt", data) == {"slide 1": "4. Mix\n5. 10 µg\nVOID\nItem | Cost\n | 9"}
