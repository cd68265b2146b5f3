"""Parses RTF into a tree of groups, control words and text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from hearthside.documents.readers.office.equations import linear

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\(.)|([{}])|([^\\{}]+)", re.S
)


class Word(NamedTuple):
    name: str
    number: int | None


@dataclass
class Group:
    # Bytes are text in the encoding of its font.
    nodes: list["Group | Word | bytes | str"] = field(default_factory=list)
    # Whether a reader that does not know it should skip it.
    is_optional: bool = False

    @property
    def name(self) -> str:
        return self.nodes[0].name if self.nodes and isinstance(self.nodes[0], Word) else ""

    @property
    def groups(self) -> list["Group"]:
        return [node for node in self.nodes if isinstance(node, Group)]

    def descendants(self) -> Iterator["Group"]:
        for group in self.groups:
            yield group
            yield from group.descendants()

    def find(self, name: str, deep: bool = False) -> "Group":
        groups = self.descendants() if deep else self.groups
        return next((group for group in groups if group.name == name), Group())

    def has(self, name: str) -> bool:
        return any(isinstance(node, Word) and node.name == name for node in self.nodes)

    def number(self, name: str, default: int = 0, deep: bool = False) -> int:
        """Returns the number after a control word."""
        groups = (self, *self.descendants()) if deep else (self,)
        words = (node for group in groups for node in group.nodes if isinstance(node, Word))
        return next((word.number or 0 for word in words if word.name == name), default)

    def text(self, encoding: str) -> str:
        return "".join(
            node if isinstance(node, str) else node.decode(encoding, "replace")
            for node in self.nodes
            if isinstance(node, str | bytes)
        )

    def entries(self) -> Iterator["Group"]:
        """Lists a table of fonts or styles, whose entries are groups or else end in semicolons."""
        entry = Group()
        for node in self.nodes:
            entry.nodes.append(node)
            if isinstance(node, Group) and not node.is_optional:
                yield node
            elif isinstance(node, bytes) and b";" in node:
                yield entry
                entry = Group()


def parse(data: bytes) -> tuple[Group, bool]:
    """Returns the document's group, and whether it was closed."""
    open_groups = [root := Group()]
    # How many characters stand in for each one in Unicode, and how many are still to be skipped.
    stand_ins, skipping = [1], 0
    pending = bytearray()
    at = data.find(b"{") + 1
    while token := _TOKEN.match(data, at):
        at = token.end()
        word, digits, code, symbol, brace, text = token.groups()
        if code or text or symbol in (b"\\", b"{", b"}"):
            text = bytes([int(code, 16)]) if code else symbol or text.translate(None, b"\r\n\0")
            pending += text[skipping:]
            skipping = max(0, skipping - len(text))
            continue
        nodes, skipping = open_groups[-1].nodes, 0
        if pending:
            nodes.append(bytes(pending))
            pending.clear()
        if brace == b"{":
            nodes.append(group := Group())
            open_groups.append(group)
            stand_ins.append(stand_ins[-1])
        elif brace and len(open_groups) > 1:
            del open_groups[-1], stand_ins[-1]
        elif brace:
            # Some writers close it too early.
            if not re.compile(rb"[^\\]*\\[a-z]").match(data, at, at + 200):
                return root, True
        elif symbol == b"*":
            open_groups[-1].is_optional |= not nodes
        elif word == b"u" and digits:
            character = chr(int(digits) % 2**16)
            if "\udc00" <= character <= "\udfff" and nodes and isinstance(last := nodes[-1], str):
                pair = (last + character).encode("utf-16", "surrogatepass")
                nodes[-1] = pair.decode("utf-16", "replace")
            else:
                nodes.append(character)
            skipping = stand_ins[-1]
        elif word == b"uc":
            stand_ins[-1] = max(0, int(digits or 0))
        else:
            nodes.append(Word((word or symbol).decode("latin-1"), int(digits) if digits else None))
            if word == b"bin":
                size = max(0, int(digits or 0))
                nodes.append(data[at : at + size])
                at += size
    root.nodes.append(bytes(pending))
    return root, len(open_groups) == 1 and data.rstrip(b"\0\r\n\t ").endswith(b"}")


def equation(group: Group, encoding: str) -> str:
    """Writes out an equation, whose groups are named like the elements of one in a docx file."""

    def fill(element: Element, group: Group) -> Element:
        for node in group.nodes:
            if not isinstance(node, Group):
                element.append(text := Element("t"))
                text.text = Group([node]).text(encoding)
            elif node.name == "mmathPict":
                continue
            elif names := [w.name for w in node.nodes if isinstance(w, Word) and w.name[0] == "m"]:
                inner = Element(names[0][1:], val=node.text(encoding).strip())
                element.append(fill(inner, node))
            elif not node.is_optional:
                fill(element, node)
        return element

    return linear(fill(Element("equation"), group))
