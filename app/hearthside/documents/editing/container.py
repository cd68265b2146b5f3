"""Opens an Office file's parts for editing, and saves it with every other part byte for byte."""

import io
import posixpath
import zipfile
from copy import copy

from lxml import etree

from hearthside.documents.readers.office.package import Package

Element = etree._Element


class Container:
    """Uses lxml, which unlike the standard library writes namespace prefixes back as they were.

    Word refuses a file in which a prefix that `mc:Ignorable` names has been renamed.
    """

    def __init__(self, data: bytes) -> None:
        self.package = Package(data)
        self.main = self.package.related("", "officeDocument")
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._roots: dict[str, Element] = {}
        self._changed: set[Element] = set()

    @property
    def main_content_type(self) -> str:
        types = self.package.xml("[Content_Types].xml")
        main = self.main.lstrip("/").lower()
        named = (each for each in types if each.get("PartName", "").lstrip("/").lower() == main)
        return next((each.get("ContentType", "") for each in named), "")

    def parts_in(self, folder: str) -> list[str]:
        """Lists the XML parts in a folder beside the main part."""
        wanted = posixpath.join(posixpath.dirname(self.main.lstrip("/")), folder).lower()
        return [
            name
            for name in self._archive.namelist()
            if posixpath.dirname(name).lower() == wanted and name.lower().endswith(".xml")
        ]

    def root(self, path: str) -> Element:
        name = self.package.member_name(path)
        if name not in self._roots:
            parser = etree.XMLParser(resolve_entities=False, huge_tree=True)
            self._roots[name] = etree.fromstring(self._archive.read(name), parser)
        return self._roots[name]

    def touch(self, element: Element) -> None:
        """Notes that the part which holds this element is to be written anew."""
        self._changed.add(element.getroottree().getroot())

    def saved(self) -> bytes:
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for member in self._archive.infolist():
                root = self._roots.get(member.filename)
                if root is not None and root in self._changed:
                    data = etree.tostring(root.getroottree(), encoding="UTF-8", standalone=True)
                else:
                    data = self._archive.read(member)
                archive.writestr(copy(member), data)
        return buffer.getvalue()


def name_of(element: Element | None) -> str:
    """Returns a tag without its namespace, which differs between Office's two dialects."""
    is_tagged = element is not None and isinstance(element.tag, str)
    return element.tag.rpartition("}")[2] if element is not None and is_tagged else ""


def named_like(element: Element, name: str) -> str:
    """Qualifies a name with an element's namespace."""
    return f"{element.tag.rpartition('}')[0]}}}{name}"


def ancestor(element: Element, name: str) -> Element | None:
    return next(element.iterancestors(f"{{*}}{name}"), None)
