"""Writes Outlook's .msg files, after Microsoft's [MS-OXMSG] and [MS-CFB]."""

import struct
from datetime import datetime

_SECTOR, _SMALL_SECTOR = 512, 64
_FREE, _END, _IS_TABLE = 0xFFFFFFFF, 0xFFFFFFFE, 0xFFFFFFFD
_APPOINTMENT_SET = bytes.fromhex("0220060000000000c000000000000046")
BY_VALUE, BY_REFERENCE, EMBEDDED, OLE_OBJECT, BY_WEB_LINK = 1, 2, 5, 6, 7


def item(subject, body, *attachments, codepage=None, more=None, recipients=()):
    """An Outlook message. With a code page, its texts are in Windows-1251 and not in UTF-16.

    `more` has other properties by id, and Outlook's named ones by their number from 0x8000 on.
    """
    values = {0x0037: subject, 0x1000: body, 0x0C1A: "Ann", 0x0C1F: "ann@example.com"}
    return values | ({0x3FFD: codepage} if codepage else {}) | (more or {}), attachments, recipients


def attached(name, content, method=None):
    """An attachment: a file's bytes, or an `item`."""
    method = method or (BY_VALUE if isinstance(content, bytes) else EMBEDDED)
    return {0x3705: method, 0x3707 if method == BY_VALUE else 0x3001: name, 0x3701: content}


def msg(message):
    named = []
    root = _message(message, 32, 0x3FFD in message[0], named)
    entries = b"".join(struct.pack("<IHH", number, 6, at) for at, number in enumerate(named))
    names = {"__substg1.0_00020102": _APPOINTMENT_SET, "__substg1.0_00030102": entries}
    return _compound_file(root | {"__nameid_version1.0": names})


def _message(message, header_bytes, is_ansi, named):
    values, attachments, recipients = message
    return _properties(values, header_bytes, is_ansi, named) | {
        f"__{kind}_version1.0_#{number:08X}": _properties(each, 8, is_ansi, named)
        for kind, children in (("attach", attachments), ("recip", recipients))
        for number, each in enumerate(children)
    }


def _properties(values, header_bytes, is_ansi, named):
    table, storage = bytes(header_bytes), {}
    for tag, value in values.items():
        if tag >= 0x8000:
            named.append(tag)
            tag = 0x7FFF + len(named)
        match value:
            case None:
                continue
            case datetime():
                ticks = int((value - datetime(1601, 1, 1)).total_seconds()) * 10**7
                table += struct.pack("<HHIQ", 0x0040, tag, 6, ticks)
                continue
            case int():
                table += struct.pack("<HHIQ", 0x000B if value is True else 0x0003, tag, 6, value)
                continue
            case str() if is_ansi:
                kind, content = 0x001E, value.encode("cp1251")
            case str():
                kind, content = 0x001F, value.encode("utf-16-le")
            case bytes():
                kind, content = 0x0102, value
            case _:
                kind, content = 0x000D, _message(value, 24, is_ansi, named)
        table += struct.pack("<HHIQ", kind, tag, 6, len(content))
        storage[f"__substg1.0_{tag:04X}{kind:04X}"] = content
    return storage | {"__properties_version1.0": table}


class _Sectors:
    def __init__(self, size):
        self.size, self.data, self.next = size, b"", []

    def add(self, data):
        """Appends a chain of sectors, and returns its first."""
        first, count = len(self.next), -(-len(data) // self.size)
        self.data += data.ljust(count * self.size, b"\0")
        self.next += [*range(first + 1, first + count), _END][:count]
        return first if count else _END

    def table(self):
        padded = self.next + [_FREE] * (-len(self.next) % 128)
        return struct.pack(f"<{len(padded)}I", *padded)


def _compound_file(root):
    """Packs a tree of dictionaries, whose leaves are bytes."""
    large, small, entries = _Sectors(_SECTOR), _Sectors(_SMALL_SECTOR), []

    def enter(name, content, sibling):
        child, start, size = _FREE, 0, 0
        if isinstance(content, dict):
            for inner in sorted(content, key=lambda name: (len(name), name.upper()), reverse=True):
                child = enter(inner, content[inner], child)
        else:
            start, size = (small if len(content) < 4096 else large).add(content), len(content)
        kind = 1 if isinstance(content, dict) else 2
        if content is root:
            kind, start, size = 5, large.add(small.data), len(small.data)
        fields = (2 * len(name) + 2, kind, 1, _FREE, sibling, child, start, size)
        entries.append(struct.pack("<64sHBB3I36xIQ", name.encode("utf-16-le"), *fields))
        return len(entries)  # The root, which is entered last, takes the place 0.

    enter("Root Entry", root, _FREE)
    directory = large.add(b"".join([entries[-1], *entries[:-1]]))
    small_table = large.add(small.table()), len(small.table()) // _SECTOR
    first, count = len(large.next), len(large.next) // 127 + 1
    large.next += [_IS_TABLE] * count
    tables = [*range(first, first + count), *[_FREE] * (109 - count)]
    fields = (0x3E, 3, 0xFFFE, 9, 6, count, directory, 0, 4096, *small_table, _END, 0, *tables)
    header = struct.pack("<8s16x5H10x117I", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", *fields)
    return header + large.data + large.table()
