"""Loads the objects of an iWork file: Protocol Buffers messages, in Snappy-compressed members.

Apple publishes no schema, so fields are taken by number, and named where they are used.
"""

import io
import struct
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import cramjam
from google.protobuf.empty_pb2 import Empty
from google.protobuf.proto import parse_length_prefixed
from google.protobuf.unknown_fields import UnknownFieldSet


class Message:
    """Gives the fields of one message. A field that is absent reads as zero or as empty."""

    def __init__(self, objects: dict[int, "Message"], data: bytes = b"", kind: int = 0) -> None:
        self._objects, self._data = objects, data
        # The number of an object's type. A message inside an object has none.
        self.kind = kind

    def __bool__(self) -> bool:
        return bool(self._data or self.kind)

    @cached_property
    def _fields(self) -> dict[int, list[Any]]:
        fields = defaultdict(list)
        for field in UnknownFieldSet(Empty.FromString(self._data)):
            fields[field.field_number].append(field.data)
        return dict(fields)

    def has(self, field: int) -> bool:
        return field in self._fields

    def all(self, field: int) -> list[Any]:
        return self._fields.get(field, [])

    def number(self, field: int, default: int = 0) -> int:
        return int(self.all(field)[-1]) if self.has(field) else default

    def real(self, field: int) -> float:
        return float(struct.unpack("<f", struct.pack("<I", self.number(field)))[0])

    def raw(self, field: int) -> bytes:
        return b"".join(self.all(field))

    def text(self, field: int) -> str:
        return self.raw(field).decode(errors="replace")

    def inner(self, *path: int) -> "Message":
        """Returns the message in a field, or in a field of that, and so on."""
        return Message(self._objects, self.raw(path[0])).inner(*path[1:]) if path else self

    def inners(self, field: int) -> list["Message"]:
        return [Message(self._objects, data) for data in self.all(field)]

    def targets(self, field: int) -> list["Message"]:
        """Returns the objects that a field refers to. One that is missing raises `KeyError`."""
        keys = (reference.number(1) for reference in self.inners(field))
        return [self._objects[key] for key in keys if key]

    def target(self, field: int) -> "Message":
        return next(iter(self.targets(field)), Message(self._objects))


def load_root(archive: zipfile.ZipFile) -> Message:
    """Returns the document's own object, from which all the others are reached."""
    objects: dict[int, Message] = {}
    for name in archive.namelist():
        # A shared document's log of edits is compressed otherwise, and holds none of its text.
        if name.endswith(".iwa") and "OperationStorage" not in name and "__MACOSX" not in name:
            stream = io.BytesIO(b"".join(_blocks(archive.read(name))))
            while (prefix := parse_length_prefixed(Empty, stream)) is not None:
                header = Message(objects, prefix.SerializeToString())
                # The messages after the first are for older versions of the program.
                for each in header.inners(2):
                    found = Message(objects, stream.read(each.number(3)), each.number(1))
                    objects.setdefault(header.number(1), found)
    return objects[1]


def _blocks(data: bytes) -> Iterator[bytes]:
    at = 0
    while at < len(data):
        start = at + 4
        at = start + int.from_bytes(data[at + 1 : start], "little")
        yield bytes(cramjam.snappy.decompress_raw(data[start:at]))
