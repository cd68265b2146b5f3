"""Opens the zip file of an xlsx or xlsb workbook, and follows the links between its parts."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import IO, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring


class Link(NamedTuple):
    # The last word of the relationship's type, such as "drawing".
    kind: str
    part: str
    # As it is written, for what is outside the file.
    target: str


class Package:
    def __init__(self, data: bytes) -> None:
        self.archive = zipfile.ZipFile(io.BytesIO(data))
        # Programs differ in the case and the slashes of names.
        self._names = {_plain(name): name for name in self.archive.namelist()}

    def open(self, part: str) -> IO[bytes]:
        return self.archive.open(self._names[part])

    def read(self, part: str) -> bytes:
        return self.archive.read(self._names[part])

    def has(self, part: str) -> bool:
        return part in self._names

    def xml(self, part: str) -> Element:
        return parse(self.read(part))

    def links(self, part: str) -> dict[str, Link]:
        """Returns a part's links by their ids. The package's own are those of the part ""."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            each.get("Id", ""): Link(
                each.get("Type", "").rpartition("/")[2],
                _plain(posixpath.join("/", folder, each.get("Target", ""))),
                each.get("Target", ""),
            )
            for each in (self.xml(listing) if self.has(listing) else ())
        }

    def linked(self, part: str, kind: str) -> Iterator[str]:
        links = self.links(part).values()
        return (link.part for link in links if link.kind == kind and self.has(link.part))

    @property
    def workbook(self) -> str:
        return next(self.linked("", "officeDocument"), "xl/workbook.xml")


def parse(xml: bytes) -> Element:
    return without_namespaces(fromstring(xml))


def without_namespaces(root: Element) -> Element:
    """Drops the namespaces, which differ between the strict and the usual form of a format."""
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if element.attrib:
            element.attrib = {key.rpartition("}")[2]: text for key, text in element.items()}
    return root


def is_true(flag: str | None) -> bool:
    return flag in ("1", "true")


def _plain(name: str) -> str:
    return posixpath.normpath(unquote(name).replace("\\", "/")).lstrip("/").lower()
