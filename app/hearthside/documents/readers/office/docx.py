"""Reads a docx file by walking its XML. Tracked changes are accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from hearthside.common.errors import DocumentError
from hearthside.documents.document import Finding, Unread, damaged
from hearthside.documents.readers.colours import colour_name
from hearthside.documents.readers.office import equations
from hearthside.documents.readers.office.content import (
    MOST_COLUMNS,
    Content,
    Fill,
    Item,
    Missed,
    Paragraph,
    Picture,
    Table,
    aside,
    comment,
)
from hearthside.documents.readers.office.docx_styles import Numbering, Styles
from hearthside.documents.readers.office.drawings import drawn, theme_colours, wordless
from hearthside.documents.readers.office.findings import findings
from hearthside.documents.readers.office.package import (
    NOTHING,
    Package,
    centimetres,
    child,
    chosen,
    integer,
    is_on,
    value,
)
from hearthside.documents.readers.office.runs import Look, Runs, box
from hearthside.documents.source_file import SourceFile
from hearthside.domain.parts import Part

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_CHANGES = {"ins", "del", "moveTo"}
_LEFT_OUT = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sdtEndPr", "rt"}


def read_docx(file: SourceFile) -> Iterator[Finding]:
    package, content = Package(file.data), Content()
    main = package.related("", "officeDocument") or "word/document.xml"
    if (body := package.xml(main).find("body")) is None:
        raise damaged(file.name)
    fonts = package.xml(package.related(main, "fontTable"))
    content.symbol_fonts = {f.get("name", "") for f in fonts if integer(value(f, "charset")) == 2}
    styles = Styles(package.xml(package.related(main, "styles")))
    numbering = Numbering(package.xml(package.related(main, "numbering")), styles, content)
    notes = {
        (kind, note.get("id")): (part, note)
        for kind in ("footnote", "endnote")
        for part in [package.related(main, f"{kind}s")]
        for note in package.xml(part)
    }
    theme = theme_colours(package.xml(package.related(main, "theme")))
    story = _Story(file, package, content, styles, numbering, theme, notes, main, Runs(content))
    content.has_tracked_changes = any(each.tag in _CHANGES for each in body.iter())
    content.body = story.read(main, body)
    part = package.related(main, "comments")
    for each in package.xml(part):
        words = story.commented.get(each.get("id"), "")
        content.notes.append(comment(each.get("author", ""), story.read(part, each), words))
    for part in margins_of(package, main, body):
        content.margins.append(story.read(part, package.xml(part)))
    return findings(content)


def margins_of(package: Package, main: str, body: Element) -> dict[str, None]:
    """Lists the headers and footers that are shown. A file keeps those that were turned off."""
    sections = list(body.iter("sectPr"))
    is_shown = {
        "first": any(is_on(child(each, "titlePg")) for each in sections),
        "even": is_on(child(package.xml(package.related(main, "settings")), "evenAndOddHeaders")),
    }
    return dict.fromkeys(
        package.target(main, link.get("r:id"))
        for section in sections
        for tag in ("headerReference", "footerReference")
        for link in section.findall(tag)
        if is_shown.get(link.get("type", ""), True)
    )


@dataclass
class _Story:
    """Walks one flow of text: the body, a note, a header or a text box."""

    file: SourceFile
    package: Package
    content: Content
    styles: Styles
    numbering: Numbering
    theme: dict[str, str]
    notes: dict[tuple[str, str | None], tuple[str, Element]]
    part: str
    runs: Runs
    # The words that each comment stands at, by its id.
    commented: dict[str | None, str] = field(default_factory=dict)

    def read(self, part: str, root: Element) -> list[Item]:
        return replace(self, part=part, runs=Runs(self.content))._all_blocks(root)

    def _all_blocks(self, parent: Element, is_placeholder: bool = False) -> list[Item]:
        items = list(self._blocks(parent, is_placeholder))
        # What is left if the last paragraph's end was deleted.
        return items if self.runs.is_empty else items + self.runs.end_paragraph()

    def _blocks(self, parent: Element, is_placeholder: bool) -> Iterator[Item]:
        for node in parent:
            if node.tag == "p":
                yield from self._paragraph(node, is_placeholder)
            elif node.tag == "tbl":
                rows = (row for row in _within(node, "tr") if row.find("trPr/del") is None)
                yield Table(list(map(self._row, rows)))
            elif node.tag == "altChunk":
                yield from self._inserted_file(self.package.target(self.part, node.get("r:id")))
            elif node.tag in ("oMath", "oMathPara"):
                yield equations.linear(node)
            elif node.tag not in _LEFT_OUT:
                yield from self._blocks(chosen(node), is_placeholder or _is_empty_control(node))

    def _paragraph(self, paragraph: Element, is_placeholder: bool) -> list[Item]:
        properties = child(paragraph, "pPr")
        style, mark = self.styles.of_paragraph(properties), child(properties, "rPr")
        self._inline(paragraph, style.look._replace(is_placeholder=is_placeholder))
        if mark.find("del") is not None or mark.find("moveFrom") is not None:
            return []  # Any text that is left of it joins the next paragraph.
        is_unseen = self.runs.is_empty and (
            self.styles.look(style.look, mark).is_hidden or properties.find("sectPr") is not None
        )
        label, depth = ("", 0) if is_unseen else self.numbering.next_label(style, self.part)
        return self.runs.end_paragraph(label, depth, style.outline_level, style.name)

    def _row(self, row: Element) -> list[list[Item]]:
        skipped = min(integer(value(row, "trPr/gridBefore")), MOST_COLUMNS)
        cells: list[list[Item]] = [[] for _ in range(skipped)]
        unfilled = {c for each in row if _is_empty_control(each) for c in _within(each, "tc")}
        for cell in _within(row, "tc"):
            properties = child(cell, "tcPr")
            merge = child(properties, "vMerge")
            is_covered = merge is not NOTHING and merge.get("val") != "restart"
            span = min(integer(value(properties, "gridSpan"), 1), MOST_COLUMNS)
            fill = Fill(colour_name(child(properties, "shd").get("fill", "")))
            cells.append([] if is_covered else [*self._all_blocks(cell, cell in unfilled), fill])
            cells += ([] for _ in range(span - 1))
        return cells

    def _inline(self, parent: Element, look: Look) -> None:
        runs = self.runs
        for node in parent:
            match tag := node.tag:
                case "r":
                    self._inline(node, self.styles.look(look, child(node, "rPr")))
                case "t":
                    runs.add(node.text or "", look)
                case _ if tag in _LEFT_OUT:
                    pass
                case _ if tag in _CHARACTERS:
                    runs.add(_CHARACTERS[tag], look)
                case "instrText":
                    runs.add_code(node.text or "")
                case "sym" if re.fullmatch(r"[\da-fA-F]{1,4}", code := node.get("char", "")):
                    runs.add(chr(int(code, 16)), look._replace(font=node.get("font", look.font)))
                case "fldChar" if node.get("fldCharType") == "begin":
                    runs.begin_field(_form_value(child(node, "ffData")))
                case "fldChar" if node.get("fldCharType") == "separate":
                    runs.begin_result()
                case "fldChar":
                    runs.end_field(look)
                case "fldSimple":
                    runs.begin_field()
                    runs.add_code(node.get("instr", ""))
                    runs.begin_result()
                    self._inline(node, look)
                    runs.end_field(look)
                case "hyperlink":
                    with runs.link(self.package.address(self.part, node)):
                        self._inline(node, look)
                case "commentReference":
                    self.commented[node.get("id")] = runs.last_words
                case "footnoteReference" | "endnoteReference":
                    kind = tag.removesuffix("Reference")
                    if note := self.notes.pop((kind, node.get("id")), None):
                        runs.add(self.content.add_note(kind.removeprefix("foot"), self.read(*note)))
                case "oMath" | "oMathPara":
                    runs.add(equations.linear(node))
                case "sdt" if _is_empty_control(node):
                    self._inline(node, look._replace(is_placeholder=True))
                case "drawing" | "pict" | "object" if look.is_hidden:
                    pass
                case "drawing" | "pict" | "object":
                    shapes = aside(self._shapes(node, child(node, "*/docPr").get("descr", "")))
                    is_loose = "position:absolute" in child(node, "*[@style]").get("style", "")
                    if is_loose or node.find("anchor") is not None:
                        runs.anchored += shapes
                    else:
                        runs.add_in_line(shapes)
                case _:
                    self._inline(chosen(node), look)

    def _shapes(self, parent: Element, description: str) -> Iterator[Item]:
        if parent.find("control") is not None:
            self.content.missed[Missed.CONTROL] += 1
        elif (embedded := parent.find("OLEObject")) is not None:
            self.content.miss_object(embedded.get("ProgID", ""))
        else:
            for node in parent:
                if node.tag == "txbxContent":
                    yield from self.read(self.part, node)
                elif node.tag in ("pic", "chart", "relIds"):
                    yield from drawn(self.package, self.part, node, self.content, description)
                elif node.tag == "imagedata":
                    style = dict(re.findall(r"([\w-]+):([^;]*)", parent.get("style", "")))
                    width, height = (centimetres(style.get(s, "")) for s in ("width", "height"))
                    path = self.package.target(self.part, node.get("r:id"))
                    yield Picture(self.package.read(path), width, height, parent.get("alt", ""))
                elif node.tag == "textpath":  # WordArt, such as a watermark.
                    yield node.get("string", "")
                else:
                    if node.find("spPr/blipFill") is not None:
                        yield from drawn(self.package, self.part, node, self.content)
                    elif node.tag == "wsp":
                        yield from wordless(node, self.theme, self.content)
                    yield from self._shapes(chosen(node), description)

    def _inserted_file(self, path: str) -> Iterator[Item]:
        """Reads a web page or another document that Word merges in when it opens the file."""
        try:
            for found in self.file.read_inner(path, self.package.read(path)):
                if isinstance(found, Part):
                    yield from (Paragraph(line) for line in found.text.split("\n"))
                elif isinstance(found, Unread):
                    self.content.missed[Missed.OBJECT] += 1
        except DocumentError:
            self.content.missed[Missed.OBJECT] += 1


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Finds rows or cells, also those that are wrapped in content controls."""
    for node in parent:
        yield from [node] if node.tag == tag else _within(node, tag)


def _is_empty_control(node: Element) -> bool:
    return node.tag == "sdt" and is_on(child(node, "sdtPr/showingPlcHdr"))


def _form_value(form: Element) -> str:
    if (tick := form.find("checkBox")) is not None:
        return box(is_on(child(tick, "default" if tick.find("checked") is None else "checked")))
    entries = [each.get("val", "") for each in form.findall("ddList/listEntry")]
    at = integer(value(form, "ddList/result") or value(form, "ddList/default"))
    return "".join(entries[at : at + 1])
