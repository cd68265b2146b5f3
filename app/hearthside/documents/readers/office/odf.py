"""Reads OpenDocument text and slides by walking their XML. Tracked changes are accepted."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from hearthside.documents.document import Finding, damaged
from hearthside.documents.readers.office.content import (
    MOST_COLUMNS,
    Content,
    Fill,
    Item,
    Missed,
    Picture,
    Table,
    aside,
    coloured_shape,
    comment,
)
from hearthside.documents.readers.office.findings import findings
from hearthside.documents.readers.office.lists import Count
from hearthside.documents.readers.office.odf_styles import Styles
from hearthside.documents.readers.office.package import (
    NOTHING,
    Package,
    centimetres,
    child,
    integer,
)
from hearthside.documents.readers.office.runs import PLAIN, Look, Runs, box
from hearthside.documents.readers.office.slide_order import Shape, in_reading_order
from hearthside.documents.source_file import SourceFile

_LEFT_OUT = re.compile(r"tracked-changes|forms|number|ruby-text|notes|script|.*-source|.*-decls")
_SHAPES = {"frame", "g", "custom-shape", "rect", "ellipse", "circle", "line", "connector"} | {
    *("polygon", "polyline", "path", "caption", "measure")
}
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_SPACES = re.compile(r"[ \t\r\n]+")


def read_odf(file: SourceFile) -> Iterator[Finding]:
    package, content = Package(file.data), Content()
    document, shared = package.xml("content.xml"), package.xml("styles.xml")
    if (body := document.find("body/*")) is None:
        raise damaged(file.name)

    def walker(root: Element) -> _Walker:
        groups = child(root, "font-face-decls"), child(root, "automatic-styles")
        controls = {each.get("id"): each for form in root.iter("form") for each in form}
        return _Walker(package, content, Styles([child(shared, "styles"), *groups]), controls)

    faces = document.findall(".//font-face[@font-charset='x-symbol']")
    content.symbol_fonts = {each.get("font-family", "") for each in faces}
    content.has_tracked_changes = body.find("tracked-changes/*") is not None
    main = walker(document)
    if file.format == "odp":
        file.check_pages(len(pages := body.findall("page")))
        content.slides = list(map(main.slide, pages))
        used = {page.get("master-page-name") for page in pages}
        masters = (each for each in shared.iter("master-page") if each.get("name") in used)
        fixed = (shape for each in masters for shape in each if "class" not in shape.attrib)
        footers: list[Item] = [each.text or "" for each in body.findall("footer-decl")]
        content.margins = [list(walker(shared).blocks(fixed)), footers]
    else:
        content.body = list(main.blocks(body))
        content.margins = list(map(list, map(walker(shared).blocks, _margins(main, body, shared))))
    return findings(content)


def _margins(main: "_Walker", body: Element, shared: Element) -> Iterator[Element]:
    """Finds the headers and footers of the page styles that are in use."""
    pages = {each.get("name", ""): each for each in shared.iter("master-page")}
    named = [
        main.styles.properties(family, each.get("style-name", "")).get("master-page-name", "")
        for each in body.iter()
        if (family := {"p": "paragraph", "h": "paragraph", "table": "table"}.get(each.tag))
    ]
    used = list(filter(None, [*named, *([] if any(named[:1]) else ["Standard", *pages][:2])]))
    while used:
        page = pages.pop(used.pop(0), NOTHING)
        used += filter(None, [page.get("next-style-name")])
        for each in page:
            if each.tag.startswith(("header", "footer")) and each.get("display") != "false":
                yield each


@dataclass
class _List:
    style: str
    count: Count
    depth: int = 0
    # Whether the next paragraph opens an item, and the number that it is set to.
    is_due: bool = False
    start: int | None = None


@dataclass
class _Walker:
    package: Package
    content: Content
    styles: Styles
    controls: dict[str | None, Element]
    # The counts of lists so far, by their id and by their style.
    counts: dict[tuple[str, str], Count] = field(default_factory=dict)
    is_slide: bool = False

    def slide(self, page: Element) -> tuple[list[Item], list[Item]]:
        self.is_slide = True
        style = self.styles.properties("drawing-page", page.get("style-name", ""))
        shown: list[Item] = ["[hidden slide]"] if style.get("visibility") == "hidden" else []
        shown += self.blocks(page.findall("*[@class='title']"))
        shown += in_reading_order(self._placed(e) for e in page if e.get("class") != "title")
        return shown, list(self.blocks(child(page, "notes")))

    def _placed(self, shape: Element) -> Shape:
        # A group has no position of its own, and stands where its first member does.
        frame = next((each for each in shape.iter() if "x" in each.attrib), NOTHING)
        sides = [centimetres(frame.get(side, "0cm")) for side in ("x", "y", "width", "height")]
        return Shape(list(self._block(shape)), sides[:2], sides[2:])

    def blocks(self, parent: Iterable[Element], inside: _List | None = None) -> Iterator[Item]:
        for node in parent:
            yield from self._block(node, inside)

    def _block(self, node: Element, inside: _List | None = None) -> Iterator[Item]:
        if node.tag in ("p", "h"):
            yield from self._paragraph(node, inside)
        elif node.tag in ("list", "numbered-paragraph"):
            yield from self._list(node, inside)
        elif node.tag == "table":
            yield Table(list(self._rows(node)))
        elif node.tag == "section" and _is_hidden(node):
            self.content.missed[Missed.HIDDEN] += 1
        elif node.tag == "annotation":
            yield comment(node.findtext("creator", ""), self.blocks(node))
        elif node.tag == "control":
            yield self._control(node)
        elif node.tag in _SHAPES:
            yield from aside(self._shape(node))
        elif node.tag == "index-body":
            yield from aside(self.blocks(node))
        elif not _LEFT_OUT.fullmatch(node.tag):
            yield from self.blocks(node, inside)

    def _list(self, node: Element, outer: _List | None) -> Iterator[Item]:
        style = node.get("style-name", outer.style if outer else "")
        if outer:
            outer.is_due = False
            this = _List(style, outer.count, outer.depth + 1)
        else:
            first = self.styles.properties("paragraph", child(node, ".//p").get("style-name", ""))
            style = style or first.get("list-style-name", "?")
            key = "id", node.get("continue-list") or node.get("list-id", "")
            if not key[1] and node.get("continue-numbering") == "true":
                key = "style", style
            this = _List(style, self.counts.get(key) or Count(self.content))
            this.depth = min(integer(node.get("level"), 1), 10) - 1
            self.counts["style", style] = this.count
            if name := node.get("id") or node.get("list-id"):
                self.counts["id", name] = this.count
        for item in node if node.tag == "list" else [node]:
            start = integer(item.get("start-value")) if "start-value" in item.attrib else None
            opened = replace(this, is_due=item.tag != "list-header", start=start)
            opened.style = item.get("style-override", style)
            yield from self.blocks(item, opened)

    def _paragraph(self, node: Element, inside: _List | None) -> list[Item]:
        name, runs = node.get("style-name", ""), Runs(self.content)
        style, look = (
            self.styles.properties("paragraph", name),
            self.styles.look(PLAIN, "paragraph", name),
        )
        if any(map(_is_hidden, node.iter("hidden-paragraph"))):
            look = look._replace(is_hidden=True)
        self._inline(node, look, runs)
        level = integer(node.get("outline-level"), 1) - 1 if node.tag == "h" else None
        label, depth = "", 0
        is_numbered = node.get("is-list-header") != "true" and style.get("list-style-name") != ""
        if runs.is_empty and (look.is_hidden or self.is_slide):
            pass
        elif inside:
            if inside.is_due:
                levels, depth = self.styles.levels(inside.style), inside.depth
                label = inside.count.next_label(levels, depth, inside.start) if levels else "-"
            inside.is_due = False
        elif level is not None and is_numbered:
            count = self.counts.setdefault(("outline", ""), Count(self.content))
            is_restarted = node.get("restart-numbering") == "true"
            start = integer(node.get("start-value"), 1) if is_restarted else None
            label = count.next_label(self.styles.levels(""), level, start)
        return runs.end_paragraph(label, depth, level, style.get("display-name", ""))

    def _inline(self, parent: Element, look: Look, runs: Runs) -> None:
        runs.add(_SPACES.sub(" ", parent.text or ""), look)
        for node in parent:
            if node.tag in _CHARACTERS:
                runs.add(_CHARACTERS[node.tag], look)
            elif node.tag == "note":
                kind = "endnote" if node.get("note-class") == "endnote" else "note"
                runs.add(self.content.add_note(kind, self.blocks(child(node, "note-body"))))
            elif node.tag == "annotation":
                said = " ".join("".join(each.itertext()) for each in node.iter("p"))
                runs.add(f" [comment: {said}] ")
            elif node.tag == "control":
                runs.add(self._control(node))
            elif node.tag == "a":
                address = node.get("href", "")
                with runs.link("" if address.startswith("#") else address):
                    self._inline(node, look, runs)
            elif node.tag == "fieldmark":
                runs.add(_form_value(node))
            elif node.tag == "frame" and (formula := self._formula(node)):
                runs.add(formula)
            elif node.tag in _SHAPES and node.get("anchor-type") == "as-char":
                runs.add_in_line(aside(self._shape(node)))
            elif node.get("showing-place-holder") == "true" or node.tag == "placeholder":
                self._inline(node, look._replace(is_placeholder=True), runs)
            elif node.tag in _SHAPES:
                runs.anchored += aside(self._shape(node))
            elif node.tag == "hidden-text":
                runs.add(node.get("string-value", ""), look._replace(is_hidden=_is_hidden(node)))
            elif not (
                _LEFT_OUT.fullmatch(node.tag) or (self.is_slide and node.tag == "page-number")
            ):
                self._inline(node, self.styles.look(look, "text", node.get("style-name", "")), runs)
            runs.add(_SPACES.sub(" ", node.tail or ""), look)

    def _rows(self, parent: Element) -> Iterator[list[list[Item]]]:
        for node in parent:
            if node.tag != "table-row":
                yield from self._rows(node)
                continue
            row: list[list[Item]] = []
            for cell in node:
                style = cell.get("style-name") or node.get("default-cell-style-name", "")
                fill = Fill(self.styles.fill("table-cell", style))
                items = [*self.blocks(cell), fill] if cell.tag == "table-cell" else []
                repeats = integer(cell.get("number-columns-repeated"), 1)
                row += [items] * min(repeats, MOST_COLUMNS - len(row))
            yield from [row] * min(integer(node.get("number-rows-repeated"), 1), MOST_COLUMNS)

    def _shape(self, node: Element) -> Iterator[Item]:
        image = child(node, "image")
        width, height = (centimetres(node.get(side, "")) for side in ("width", "height"))
        if formula := self._formula(node):
            yield formula
        elif node.find("object") is not None or node.find("object-ole") is not None:
            is_chart = self._object(node).find("body/chart") is not None
            self.content.missed[Missed.CHART if is_chart else Missed.OBJECT] += 1
        else:
            # A table comes with a picture of itself.
            if image is not NOTHING and node.find("table") is None:
                description = node.findtext("desc") or node.findtext("title", "")
                yield Picture(self.package.read(image.get("href", "")), width, height, description)
            elif node.tag == "connector":
                self.content.missed[Missed.ARROW] += 1
            elif not "".join(node.itertext()).strip():
                colour = self.styles.fill("graphic", node.get("style-name", ""))
                yield from coloured_shape(colour, width, height)
            yield from self.blocks(node)

    def _object(self, frame: Element) -> Element:
        path = child(frame, "object").get("href")
        return self.package.xml(f"{path}/content.xml") if path else child(frame, "object/*")

    def _formula(self, frame: Element) -> str:
        """Returns an equation as it was typed, such as "sqrt {a over b}"."""
        found = self._object(frame)
        return " ".join(found.findtext(".//annotation", "").split()) if found.tag == "math" else ""

    def _control(self, node: Element) -> str:
        control = self.controls.get(node.get("control"), NOTHING)
        label = control.get("label", "")
        if control.tag in ("checkbox", "radio"):
            state = control.get("current-state") or control.get("current-selected")
            return f"{box(state in ('checked', 'true'))} {label}".strip()
        if control.tag == "listbox":
            options = control.findall("option[@current-selected='true']")
            return ", ".join(each.get("label", "") for each in options)
        if control is NOTHING or control.tag in ("grid", "generic-control"):
            self.content.missed[Missed.CONTROL] += 1
        typed = "\n".join("".join(each.itertext()) for each in control.findall("p"))
        return typed or control.get("current-value") or control.get("value") or label


def _is_hidden(node: Element) -> bool:
    return node.get("display") == "none" or node.get("is-hidden") == "true"


def _form_value(mark: Element) -> str:
    """Reads a form field that came from Word."""
    settings = {each.get("name"): each.get("value") for each in mark}
    if mark.get("type", "").endswith("CHECKBOX"):
        return box(settings.get("Checkbox_Checked") == "true")
    entries = [e.get("value", "") for e in mark if e.get("name") == "Dropdown_ListEntry"]
    at = integer(settings.get("Dropdown_Selected"))
    return "".join(entries[at : at + 1])
