"""Unpacks Outlook's items from .msg files ([MS-OXMSG]) and winmail.dat ([MS-OXTNEF])."""

import codecs
import io
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from olefile import STGTY_STORAGE, OleFileIO

# Properties, by their ids in [MS-OXPROPS].
CLASS, SUBJECT, SENT, SENDER_NAME, SENDER_ADDRESS = 0x001A, 0x0037, 0x0039, 0x0C1A, 0x0C1F
BODY, RTF, HTML = 0x1000, 0x1009, 0x1013
NAME, ATTACHED, METHOD, FILE_NAME = 0x3001, 0x3701, 0x3705, 0x3707
INTERNET_CODE_PAGE, _CODE_PAGE, MEMBERS = 0x3FDE, 0x3FFD, 0x8054

_OBJECT, _ANSI, _UNICODE, _TIME, _BINARY, _MANY = 0x0D, 0x1E, 0x1F, 0x40, 0x102, 0x1000
_NUMBERS = {0x02: "<h", 0x03: "<i", 0x05: "<d", 0x0B: "<?", _TIME: "<q"}
_PROPERTIES = "__properties_version1.0"
# How the GUIDs of Outlook's own sets of named properties end, after their first byte. Their
# numbers are all 0x8000 or more and differ between sets, so they serve as ids.
_OUTLOOK_SET = bytes.fromhex("20060000000000c000000000000046")
# The code pages that Python does not know as "cp" and their number.
_CHARSETS = {28590 + part: f"iso8859-{part}" for part in (*range(2, 10), 13, 15)} | {
    20127: "cp1252",
    28591: "cp1252",
    20866: "koi8-r",
    21866: "koi8-u",
    54936: "gb18030",
    50220: "iso-2022-jp",
    51932: "euc-jp",
    51949: "euc-kr",
}
# Windows' own code page for the script of each charset that mail travels in.
_WINDOWS_PAGES = {28592: 1250, 28595: 1251, 20866: 1251, 21866: 1251, 28597: 1253, 28599: 1254} | {
    50220: 932,
    51932: 932,
    51949: 949,
    54936: 936,
    65001: 1252,
    28605: 1252,
}


@dataclass
class Item:
    """Holds an Outlook item, or one of its recipients or attachments."""

    # An attached item is an `Item` too, under `ATTACHED`.
    properties: dict[int, Any]
    recipients: list["Item"] = field(default_factory=list)
    attachments: list["Item"] = field(default_factory=list)

    def get(self, *ids: int) -> Any:
        """Returns the first of these properties that has a value."""
        return next(filter(None, map(self.properties.get, ids)), None)

    def text(self, *ids: int) -> str:
        values = (self.properties.get(each) for each in ids)
        return next(filter(None, (v.strip("\0 \r\n") for v in values if isinstance(v, str))), "")

    def time(self, *ids: int) -> datetime | None:
        """Returns a time in UTC. Outlook stores the year 4501 for none."""
        value = self.get(*ids)
        is_set = isinstance(value, datetime) and 1601 < value.year < 4500
        return value.replace(tzinfo=UTC) if is_set else None


def charset_of(code_page: int | None) -> str | None:
    try:
        return codecs.lookup(_CHARSETS.get(code_page or 0, f"cp{code_page}")).name
    except LookupError:
        return None


def unpack_msg(data: bytes) -> Item:
    with OleFileIO(io.BytesIO(data)) as container:
        root = _storage(container, container.root)
    return _item(root, 32, _named_ids(root.get("__nameid_version1.0", {})), None)


def _storage(container: Any, entry: Any) -> dict[str, Any]:
    # Opening a stream by its path would search each folder again, for every stream in it.
    return {
        kid.name: _storage(container, kid)
        if kid.entry_type == STGTY_STORAGE
        else container._open(kid.isectStart, kid.size).read()
        for kid in entry.kids
    }


def _named_ids(names: dict[str, bytes]) -> dict[int, int]:
    """Maps the ids that this file gave to Outlook's named properties to their fixed numbers."""
    guids, entries = (names.get(f"__substg1.0_000{n}0102", b"") for n in (2, 3))
    ids = {}
    for number, kind, index in struct.iter_unpack("<IHH", entries[: len(entries) // 8 * 8]):
        at = (kind // 2 - 3) * 16
        if kind % 2 == 0 and at >= 0 and guids[at + 1 : at + 16] == _OUTLOOK_SET:
            ids[0x8000 + index] = number
    return ids


def _item(storage: dict[str, Any], header: int, ids: dict[int, int], charset: str | None) -> Item:
    table = storage.get(_PROPERTIES, b"")[header:]
    found: dict[int, Any] = {}
    for kind, tag, value in struct.iter_unpack("<HH4x8s", table[: len(table) // 16 * 16]):
        if kind in _NUMBERS:
            (number,) = struct.unpack_from(_NUMBERS[kind], value)
            found[tag] = since_1601(number // 10**7) if kind == _TIME else number
    travelled = found.get(INTERNET_CODE_PAGE, 1252)
    usual = charset_of(_WINDOWS_PAGES.get(travelled, travelled)) or "cp1252"
    charset = charset_of(found.get(_CODE_PAGE)) or charset or usual
    for name, content in sorted(storage.items()):
        if not name.startswith("__substg1.0_"):
            continue
        tag, kind = int(name[12:16], 16), int(name[16:20], 16)
        if kind == _OBJECT and _PROPERTIES in content:
            content = _item(content, 24, ids, charset)
        elif kind & ~_MANY in (_ANSI, _UNICODE):
            content = content.decode("utf-16-le" if kind & 1 else charset, "replace").rstrip("\0")
        if not kind & _MANY:
            found[tag] = content
        elif name[20:]:
            found.setdefault(tag, []).append(content)

    def children(prefix: str) -> list[Item]:
        names = sorted(name for name in storage if name.startswith(prefix))
        return [_item(storage[name], 8, ids, charset) for name in names]

    named = {ids[tag]: value for tag, value in found.items() if tag in ids}
    plain = {tag: value for tag, value in found.items() if tag < 0x8000}
    return Item(named | plain, children("__recip_"), children("__attach_"))


def since_1601(seconds: int) -> datetime:
    """Converts Windows' count of time. What is out of range becomes a year that stands for none."""
    return datetime(1601, 1, 1) + timedelta(seconds=min(max(seconds, 0), 10**11))


def unpack_tnef(data: bytes) -> tuple[Item, bool]:
    """Returns the item in a winmail.dat, and whether the file is whole."""
    from tnefparse import TNEF

    parsed = TNEF(data, do_checksum=False)
    # The library shortens the last attribute to what is there, and says nothing.
    at = 6
    for _ in parsed.objects:
        at += 11 + int.from_bytes(data[at + 5 : at + 9], "little")
    return _tnef_item(parsed), at <= len(data) and not data.startswith((b"\1", b"\2"), at)


def _tnef_item(parsed: Any) -> Item:
    old = {each.name: each.data for each in parsed.msgprops}
    body = parsed.body
    if isinstance(body, bytes):
        body = body.decode(parsed.codepage or "cp1252", "replace")
    item = Item({SUBJECT: old.get(parsed.ATTSUBJECT), BODY: body, HTML: parsed.htmlbody})
    # The library takes the zeros off its end, which are part of it.
    item.properties[RTF] = parsed._rtfbody and parsed._rtfbody + bytes(4)
    item.properties |= _tnef_properties(parsed.mapiprops)
    item.properties.setdefault(CLASS, old.get(parsed.ATTMESSAGECLASS))
    item.recipients = [Item(_tnef_properties(each)) for each in old.get(parsed.ATTRECIPTABLE, ())]
    for each in parsed.attachments:
        content = _tnef_item(each.embed) if hasattr(each, "embed") else each.data
        name = each._name
        if isinstance(name, bytes):
            name = name.decode(parsed.codepage or "cp1252", "replace")
        given = {FILE_NAME: name} | _tnef_properties(each.mapi_attrs) | {ATTACHED: content}
        item.attachments.append(Item(given))
    return item


def _tnef_properties(attributes: Iterable[Any]) -> dict[int, Any]:
    found: dict[int, Any] = {}
    for each in attributes:
        if each.name < 0x8000 or (each.guid_prop and each.guid.bytes_le[1:] == _OUTLOOK_SET):
            tag = each.guid_prop or each.name
            value = b"".join(each.raw_data) if each.attr_type == _BINARY else each.data
            if tag == MEMBERS:  # The library gives each value of a list by itself.
                found.setdefault(tag, []).append(value)
            else:
                found[tag] = value
    return found
