"""Reads the RTF in which Outlook keeps a body. It may only wrap HTML or text ([MS-OXRTFEX])."""

import re
from collections.abc import Iterator
from itertools import groupby

from hearthside.documents.cell_values import CELL_SEPARATOR
from hearthside.documents.outline import Grid
from hearthside.documents.readers.html_tables import Line
from hearthside.documents.readers.mail.letters import Email, plain_lines
from hearthside.documents.readers.mail.mapi import charset_of
from hearthside.documents.source_file import SourceFile
from hearthside.domain.parts import Part

_TOKEN = re.compile(
    rb"\\([a-zA-Z]+)(-?\d{1,9})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)", re.S
)
_FONT = re.compile(rb"\{\\f(\d+)[^{};]{0,80}?\\fcharset(\d+)")
_FONT_CODE_PAGES = {128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258} | {
    177: 1255,
    178: 1256,
    186: 1257,
    204: 1251,
    222: 874,
    238: 1250,
    0: 1252,
}
_CHARACTERS = {
    b"par": "\n",
    b"line": "\n",
    b"tab": "\t",
    b"lquote": "‘",
    b"rquote": "’",
    b"bullet": "•",
    b"ldblquote": "“",
    b"rdblquote": "”",
    b"endash": "–",
    b"emdash": "—",
    b"~": "\xa0",
    b"_": "-",
    b"{": "{",
    b"}": "}",
    b"\\": "\\",
    b"\n": "\n",
    b"\r": "\n",
}
_NOT_TEXT = (b"*", b"fonttbl", b"colortbl", b"stylesheet", b"info", b"pict")


def add_rtf(email: Email, rtf: bytes, file: SourceFile) -> None:
    if b"\\fromhtml" in rtf[:200]:
        email.add_html(_unwrapped(rtf))
    elif b"\\fromtext" in rtf[:200]:
        email.body += plain_lines(_unwrapped(rtf))
    else:
        for finding in list(file.read_inner("message.rtf", rtf)):
            if isinstance(finding, Part):
                email.body += _lines(finding)
            else:
                email.remarks.append(finding)


def _lines(part: Part) -> Iterator[Line]:
    lines, at = part.text.split("\n"), 0
    for table in part.tables:
        yield from plain_lines("\n".join(lines[at : table.first]))
        at = table.first + table.count
        yield Line(0, Grid([row.split(CELL_SEPARATOR) for row in lines[table.first : at]]))
    yield from plain_lines("\n".join(lines[at:]))


def _unwrapped(rtf: bytes) -> str:
    runs = groupby(_pieces(rtf), key=lambda piece: piece[0])
    return "".join(b"".join(data for _, data in run).decode(name, "replace") for name, run in runs)


def _pieces(rtf: bytes) -> Iterator[tuple[str, bytes]]:
    """Yields the bytes of what was wrapped, each with its charset."""
    declared = re.search(rb"\\ansicpg(\d+)", rtf[:200])
    usual = charset_of(int(declared[1]) if declared else None) or "cp1252"
    fonts = {int(n): charset_of(_FONT_CODE_PAGES.get(int(kind))) for n, kind in _FONT.findall(rtf)}
    # Whether the group is no text, whether it is only for RTF's readers, its charset, and how many
    # characters stand in for each that is given by its number.
    is_skipped, is_only_rtf, charset, stand_ins = False, False, usual, 1
    outer, to_drop = [], 0
    for word, digits, code, symbol, brace, text in map(re.Match.groups, _TOKEN.finditer(rtf)):
        number, control = int(digits or 1), word or symbol
        if brace == b"{":
            outer.append((is_skipped, is_only_rtf, charset, stand_ins))
        elif brace and outer:
            (is_skipped, is_only_rtf, charset, stand_ins), to_drop = outer.pop(), 0
        elif control in _NOT_TEXT:
            is_skipped = True
        elif word == b"htmltag":
            is_skipped, is_only_rtf, charset = False, False, usual
        elif word == b"htmlrtf":
            is_only_rtf = bool(number)
        elif word == b"f":
            charset = fonts.get(number) or usual
        elif word == b"uc":
            stand_ins = number
        elif is_skipped or is_only_rtf:
            continue
        elif word == b"u":
            yield "utf-16-le", (number % 0x10000).to_bytes(2, "little")
            to_drop = stand_ins
        elif control in _CHARACTERS:
            yield "utf-8", _CHARACTERS[control].encode()
        elif data := bytes.fromhex(code.decode()) if code else text:
            if len(data) > to_drop:
                yield charset, data[to_drop:]
            to_drop = max(0, to_drop - len(data))
