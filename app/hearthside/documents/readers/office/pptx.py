"""Reads the slides of a pptx file by walking their XML."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from xml.etree.ElementTree import Element

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Unread, damaged
from hearthside.documents.readers.colours import colour_name
from hearthside.documents.readers.office import equations
from hearthside.documents.readers.office.content import (
    Content,
    Fill,
    Item,
    Missed,
    Table,
    comment,
    link_lines,
    plain_text,
)
from hearthside.documents.readers.office.drawings import (
    drawn,
    solid_colour,
    theme_colours,
    wordless,
)
from hearthside.documents.readers.office.findings import findings
from hearthside.documents.readers.office.lists import SlideCount, bullet
from hearthside.documents.readers.office.package import (
    NOTHING,
    Package,
    child,
    chosen,
    integer,
    value,
)
from hearthside.documents.readers.office.runs import Look, Runs
from hearthside.documents.readers.office.slide_order import Shape, in_reading_order
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Slide

_TITLES = ("title", "ctrTitle")


def read_pptx(file: SourceFile) -> Iterator[Finding]:
    package, content = Package(file.data), Content()
    main = package.related("", "officeDocument") or "ppt/presentation.xml"
    if (deck := package.xml(main)) is NOTHING:
        raise damaged(file.name)
    parts = [package.target(main, each.get("r:id")) for each in deck.findall("sldIdLst/sldId")]
    file.check_pages(len(parts))
    authors = {
        each.get("id"): each.get("name", "")
        for kind in ("commentAuthors", "authors")
        for each in package.xml(package.related(main, kind))
    }
    template = cache(package.xml)
    theme = theme_colours(package.xml(package.related(main, "theme")))
    walker = partial(_Sheet, package, content, template, theme)
    for number, part in enumerate(parts, 1):
        if (slide := package.xml(part)) is NOTHING:
            yield Unread(Slide(number), tr("It is missing from the file."))
        shown: list[Item] = ["[hidden slide]"] if slide.get("show") in ("0", "false") else []
        shown += walker(part).shapes(child(slide, "cSld/spTree"))
        if (background := slide.find("cSld/bg/bgPr/blipFill")) is not None:
            shown += drawn(package, part, background, content)
        if count := len(slide.findall("cSld/controls/*")):
            content.missed[Missed.CONTROL] += count
        sheet = walker(package.related(part, "notesSlide"))
        notes = list(sheet.shapes(child(package.xml(sheet.part), "cSld/spTree"), is_notes=True))
        for each in package.xml(package.related(part, "comments")).iter():
            if each.tag in ("cm", "reply"):
                text = [each.findtext("text", ""), *sheet.text(child(each, "txBody"))]
                notes.append(comment(authors.get(each.get("authorId"), ""), text))
        content.slides.append((shown, notes))
    # What a layout or a master puts on its slides, such as "All figures in thousands".
    layouts = dict.fromkeys(package.related(part, "slideLayout") for part in parts)
    masters = dict.fromkeys(package.related(part, "slideMaster") for part in layouts)
    for part in filter(None, (*layouts, *masters)):
        fixed = (s for s in template(part).iter("sp") if _role(s) is NOTHING)
        content.margins += [list(walker(part).shapes(fixed))]
    yield from findings(content)


@dataclass
class _Sheet:
    """Walks one slide, or its page of notes."""

    package: Package
    content: Content
    template: Callable[[str], Element]
    theme: dict[str, str]
    part: str

    def shapes(self, parent: Iterable[Element], is_notes: bool = False) -> Iterator[Item]:
        skipped = ("sldNum", "hdr", "ftr", "dt") if is_notes else ("sldNum",)
        placed = []
        for node in _members(parent):
            if (kind := _role(node).get("type")) in _TITLES:
                yield from self._shape(node)
            elif kind not in skipped and (items := list(self._shape(node))):
                frames = (_frame(each) for each in (node, *self._models(_role(node))))
                frame = next((each for each in frames if each is not NOTHING), NOTHING)
                corner = [integer(child(frame, "off").get(name)) for name in ("x", "y")]
                size = [integer(child(frame, "ext").get(name)) for name in ("cx", "cy")]
                placed.append(Shape(items, corner, size))
        yield from in_reading_order(placed)

    def _shape(self, node: Element) -> Iterator[Item]:
        if child(node, "*/cNvPr").get("hidden") in ("1", "true"):
            if any(each.text for each in node.iter("t")):
                self.content.missed[Missed.HIDDEN] += 1
        elif node.tag in ("sp", "cxnSp"):
            if node.find("spPr/blipFill") is not None:
                yield from drawn(self.package, self.part, node, self.content)
            said = list(self.text(child(node, "txBody"), self._inherited(_role(node))))
            self.content.links += link_lines(plain_text(said), self._address(node, "*/cNvPr"))
            yield from said or wordless(node, self.theme, self.content)
        elif node.tag == "tbl":
            yield Table([list(map(self._cell, row.findall("tc"))) for row in node.iter("tr")])
        elif node.tag in ("pic", "chart", "relIds"):
            yield from drawn(self.package, self.part, node, self.content)
        elif node.tag == "oleObj":
            self.content.miss_object(node.get("progId", ""))
        else:
            yield from self.shapes(node)

    def text(self, body: Element, inherited: Sequence[Element] = ()) -> Iterator[Item]:
        runs, count = Runs(self.content), SlideCount()
        for paragraph in body.findall("p"):
            own = child(paragraph, "pPr")
            depth = min(max(integer(own.get("lvl")), 0), 8)
            lists = (child(body, "lstStyle"), *inherited)
            levels = [own, *(child(each, f"lvl{depth + 1}pPr") for each in lists)]
            self._add_runs(runs, paragraph, [child(each, "defRPr") for each in levels[1:]])
            if runs.is_empty:
                continue
            marks = (each for level in levels for each in level if _is_bullet(each))
            mark = next(marks, NOTHING)
            numbering = mark.get("type", ""), integer(mark.get("startAt"), 1)
            label = count.next_label(depth, numbering if mark.tag == "buAutoNum" else None)
            if mark.tag in ("buChar", "buBlip"):
                label = bullet(_typeface(levels, "buFont"), mark.get("char", "-"))
            yield from runs.end_paragraph(label, depth)

    def _add_runs(self, runs: Runs, parent: Element, defaults: Sequence[Element]) -> None:
        for address, nodes in groupby(parent, lambda node: self._address(node, "rPr")):
            with runs.link(address):
                for node in nodes:
                    if node.tag == "br":
                        runs.add("\n")
                    elif node.tag in ("oMath", "oMathPara"):
                        runs.add(equations.linear(node))
                    elif node.tag in ("r", "fld"):
                        self._add_run(runs, node, defaults)
                    else:
                        self._add_runs(runs, chosen(node), defaults)

    def _add_run(self, runs: Runs, run: Element, defaults: Sequence[Element]) -> None:
        looks = [own := child(run, "rPr"), *defaults]
        font = _typeface(looks, "latin")
        if child(own, "latin").get("charset") == "2":
            self.content.symbol_fonts.add(font)
        is_struck = own.get("strike", "noStrike") != "noStrike"
        shift = integer(own.get("baseline", "").partition("%")[0])
        look = Look(
            font,
            is_bold=own.get("b") == "1",
            is_italic=own.get("i") == "1",
            is_struck=is_struck,
            shift=(shift > 0) - (shift < 0),
            colour=solid_colour(own, self.theme),
            highlight=colour_name(value(own, "highlight/srgbClr")),
        )
        # The font for symbols applies only to the characters in their private range.
        for at, text in enumerate(re.split("([\uf000-\uf0ff]+)", run.findtext("t", ""))):
            runs.add(text, look._replace(font=(at % 2 and _typeface(looks, "sym")) or font))

    def _address(self, node: Element, properties: str) -> str:
        return self.package.address(self.part, child(node, f"{properties}/hlinkClick"))

    def _cell(self, cell: Element) -> list[Item]:
        is_covered = {cell.get("hMerge"), cell.get("vMerge")} & {"1", "true"}
        fill = Fill(solid_colour(child(cell, "tcPr"), self.theme))
        return [] if is_covered else [*self.text(child(cell, "txBody")), fill]

    def _inherited(self, role: Element) -> list[Element]:
        """Returns the list styles that a placeholder takes from its layout and its master."""
        if role is NOTHING:
            return []
        styles = [child(shape, "txBody/lstStyle") for shape in self._models(role)]
        return [*styles, child(self._templates[1], f"txStyles/{_family(role)}Style")]

    def _models(self, role: Element) -> list[Element]:
        """Returns the shapes of the layout and of the master that a placeholder follows."""
        if role is NOTHING:
            return []
        layout, master = self._templates
        return [
            *(s for s in layout.iter("sp") if _is_same(_role(s), role)),
            *(s for s in master.iter("sp") if _role(s).get("type") == _family(role)),
        ]

    @property
    def _templates(self) -> tuple[Element, Element]:
        layout = self.package.related(self.part, "slideLayout")
        return self.template(layout), self.template(self.package.related(layout, "slideMaster"))


def _members(parent: Iterable[Element]) -> Iterator[Element]:
    for node in parent:
        yield from chosen(node) if node.tag == "AlternateContent" else [node]


def _frame(shape: Element) -> Element:
    return child(shape, "xfrm" if shape.tag == "graphicFrame" else "*/xfrm")


def _family(role: Element) -> str:
    kind = role.get("type", "body")
    return "title" if kind in _TITLES else kind if kind in ("dt", "ftr") else "body"


def _typeface(properties: Sequence[Element], tag: str) -> str:
    return next(filter(None, (child(each, tag).get("typeface") for each in properties)), "")


def _is_bullet(node: Element) -> bool:
    return node.tag in ("buNone", "buAutoNum", "buChar", "buBlip")


def _role(shape: Element) -> Element:
    return child(shape, "*/nvPr/ph")


def _is_same(one: Element, other: Element) -> bool:
    return one is not NOTHING and one.get("idx", "0") == other.get("idx", "0")
