"""Opens the XML inside a zipped document, with plain names in place of namespaces."""

import io
import posixpath
import re
import zipfile
from functools import lru_cache
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring

NOTHING = Element("")
UNKNOWN_CM = 10
_CM = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "px": 2.54 / 96}


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._names = {unquote(n).replace("\\", "/").lower(): n for n in self._archive.namelist()}
        self._read: dict[str, bytes] = {}
        self._links: dict[str, dict[str, tuple[str, str]]] = {}

    def member_name(self, path: str) -> str:
        """Returns the zip's own spelling of a path, or "" if it has no such member."""
        return self._names.get(posixpath.normpath(unquote(path)).lstrip("/").lower(), "")

    def read(self, path: str) -> bytes:
        """Returns a member, or nothing if it is missing. A logo on every slide is held once."""
        if path not in self._read:
            name = self.member_name(path)
            self._read[path] = self._archive.read(name) if name else b""
        return self._read[path]

    def xml(self, path: str) -> Element:
        data = self.read(path)
        del self._read[path]
        root = fromstring(data) if data else NOTHING
        for element in root.iter():
            element.tag = _plain(element.tag)
            if attributes := element.items():
                element.attrib = {_plain(name, True): value for name, value in attributes}
        return root

    def target(self, part: str, link_id: str | None) -> str:
        """Returns the path, or the address, that one of an Office part's relationships leads to."""
        return self._links_of(part).get(link_id or "", ("", ""))[1]

    def address(self, part: str, link: Element) -> str:
        """Returns where a hyperlink leads, if that is outside the document."""
        kind, target = self._links_of(part).get(link.get("r:id", ""), ("", ""))
        return target if kind == "hyperlink" and not target.startswith("#") else ""

    def related(self, part: str, kind: str) -> str:
        return next((path for each, path in self._links_of(part).values() if each == kind), "")

    def _links_of(self, part: str) -> dict[str, tuple[str, str]]:
        if part not in self._links:
            folder, name = posixpath.split(part)
            self._links[part] = {
                link.get("Id", ""): (
                    posixpath.basename(link.get("Type", "")),
                    link.get("Target", "")
                    if link.get("TargetMode") == "External"
                    else posixpath.normpath(posixpath.join(folder, link.get("Target", ""))),
                )
                for link in self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
            }
        return self._links[part]


def child(element: Element, path: str) -> Element:
    found = element.find(path)
    return NOTHING if found is None else found


def value(element: Element, path: str, default: str = "") -> str:
    return child(element, path).get("val", default)


def integer(text: str | None, default: int = 0) -> int:
    try:
        return int(text or "")
    except ValueError:
        return default


def centimetres(length: str) -> float:
    """Reads a length such as "12.5pt". Without one, a thing takes whatever room there is."""
    found = re.match(r"\s*(-?\d*\.?\d+)(cm|mm|in|pt|px)", length)
    return float(found[1]) * _CM[found[2]] if found else UNKNOWN_CM


def is_on(element: Element) -> bool:
    """Reads a switch such as <w:b/>, which is on unless it is missing or says otherwise."""
    return element is not NOTHING and element.get("val") not in ("0", "false", "off", "none")


def chosen(alternatives: Element) -> Element:
    """Picks one of the forms in which Office stores a thing twice. Any other element is kept."""
    if alternatives.tag != "AlternateContent":
        return alternatives
    first = child(alternatives, "Choice")
    # Of ink, models and other late additions, only the fallback can be read.
    known = {"wps", "wpg", "wpc", "w14", "a14", "v", "p14", "cx", "cx1", "cx2", "cx4"}
    is_known = first.get("Requires") in known or alternatives.find("Fallback") is None
    return first if is_known else child(alternatives, "Fallback")


@lru_cache(maxsize=4096)
def _plain(name: str, is_attribute: bool = False) -> str:
    space, _, local = name.rpartition("}")
    return f"r:{local}" if is_attribute and space.endswith("/relationships") else local
