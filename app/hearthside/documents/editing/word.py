"""Finds the running text of a Word file, and what in it must stay as it is."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hearthside.common.i18n import tr
from hearthside.documents.cell_values import CELL_SEPARATOR
from hearthside.documents.editable import MarkKind
from hearthside.documents.editing.container import Container, Element, ancestor, name_of
from hearthside.documents.editing.stretches import Run, Stretch, look_of
from hearthside.documents.readers.office import equations
from hearthside.documents.readers.office.content import Content
from hearthside.documents.readers.office.docx import margins_of
from hearthside.documents.readers.office.docx_styles import Numbering, Styles
from hearthside.documents.readers.office.package import child
from hearthside.documents.readers.office.runs import Look
from hearthside.documents.readers.symbol_fonts import is_symbol_font, to_unicode
from hearthside.domain.locations import Region

_UNSEEN = frozenset({"lang", "noProof", "kern", "spacing", "bCs", "iCs", "szCs", "rPrChange"})
_BREAKS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n"}
_ANCHORS = {
    *("footnoteReference", "endnoteReference", "drawing", "pict", "object", "AlternateContent"),
    *("commentRangeStart", "commentRangeEnd"),
}
_SKIPPED = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sdtEndPr", "rt"}
# Word fills these content controls in itself, or does not let their text be changed.
_FILLED_IN = {
    *("showingPlcHdr", "dataBinding", "date", "dropDownList", "checkbox"),
    *("citation", "bibliography"),
}
# A shorter paragraph is a heading or a line of an address, and is shown with no gap under it.
_SHORT_LINE = 60


def word_stretches(file: Container, with_margins: bool) -> tuple[list[Stretch], list[str]]:
    """Returns the stretches, and names what is left out. Margins are notes, headers and footers."""
    package, main = file.package, file.main
    notes = list(filter(None, (package.related(main, f"{kind}notes") for kind in ("foot", "end"))))
    others = {
        "notes": notes,
        "headers and footers": list(margins_of(package, main, child(package.xml(main), "body"))),
        "comments": list(filter(None, [package.related(main, "comments")])),
    }
    walker = _Walker(file)
    stretches = walker.story(main)
    left_out = [tr("the table of contents")] * walker.has_contents
    for name, parts in others.items():
        found = [each for part in parts if package.member_name(part) for each in walker.story(part)]
        if with_margins and name != "comments":
            stretches += found
        elif any(run.is_editable and run.text.strip() for each in found for run in each.runs):
            left_out.append(Region(name).label)
    left_out += [Region(name).label for name in ("charts", "diagrams") if file.parts_in(name)]
    return stretches, left_out + [tr("inserted files")] * bool(package.related(main, "aFChunk"))


@dataclass
class _Field:
    code: str = ""
    is_in_result: bool = False

    @property
    def kind(self) -> MarkKind:
        return "link" if self.code.lstrip().startswith("HYPERLINK") else "locked"


@dataclass(frozen=True)
class _Within:
    """What the elements around a run mean for it."""

    look: Look
    kind: MarkKind | None = None
    # The link or the tracked insertion that it is in.
    owner: Element | None = None


class _Walker:
    def __init__(self, file: Container) -> None:
        self._file = file
        package, main = file.package, file.main
        self._styles = Styles(package.xml(package.related(main, "styles")))
        numbering = package.xml(package.related(main, "numbering"))
        self._numbering = Numbering(numbering, self._styles, Content())
        self.has_contents = False

    def story(self, part: str) -> list[Stretch]:
        root = self._file.root(part)
        # The readers' styles and numbering work on their own kind of tree.
        self._plain = dict(zip(root.iter("{*}*"), self._file.package.xml(part).iter(), strict=True))
        # A field may reach across paragraphs, but not into a text box.
        fields: defaultdict[Element | None, list[_Field]] = defaultdict(list)
        copies: defaultdict[tuple[Element | None, str], list[Stretch]] = defaultdict(list)
        stretches: list[Stretch] = []
        previous, previous_text = None, ""
        for paragraph in root.iter(root.tag.rpartition("}")[0] + "}p"):
            self._fields = fields[ancestor(paragraph, "txbxContent")]
            is_fallback = ancestor(paragraph, "Fallback") is not None
            found = self._paragraph(paragraph, part, is_counted=not is_fallback)
            for stretch in found:
                originals = copies[ancestor(paragraph, "AlternateContent"), stretch.text]
                if is_fallback and originals:
                    originals.pop(0).twins.append(stretch)
                    continue
                if ancestor(paragraph, "Choice") is not None:
                    originals.append(stretch)
                if stretch is found[0]:
                    stretch.lead = _gap(previous, previous_text, paragraph) + stretch.lead
                stretches.append(stretch)
                previous, previous_text = paragraph, stretch.text
        return stretches

    def _paragraph(self, paragraph: Element, part: str, is_counted: bool) -> list[Stretch]:
        style = self._styles.of_paragraph(child(self._plain[paragraph], "pPr"))
        label, depth = self._numbering.next_label(style, part) if is_counted else ("", 0)
        is_filled_in = any(map(_is_filled_in, paragraph.iterancestors("{*}sdt")))
        stretches = [Stretch(f"{'  ' * depth}{label} " if label else "")]
        for found in self._runs(paragraph, _Within(style.look, "locked" if is_filled_in else None)):
            if isinstance(found, Run):
                stretches[-1].runs.append(found)
            elif stretches[-1].text:
                stretches.append(Stretch(found))
        return [each for each in stretches if each.text]

    def _runs(self, parent: Element, within: _Within) -> Iterator[Run | str]:
        """Yields the runs, and the breaks between them."""
        for node in parent.iterchildren("{*}*"):
            plain = self._plain[node]
            match name := name_of(node):
                case _ if name in _SKIPPED:
                    pass
                case "r":
                    look = self._styles.look(within.look, child(plain, "rPr"))
                    yield from self._runs(node, replace(within, look=look))
                case "t" | "noBreakHyphen" | "sym":
                    if all(each.is_in_result for each in self._fields):
                        yield self._run(node, within)
                case _ if name in _BREAKS:
                    yield _BREAKS[name]
                case _ if name in _ANCHORS:
                    yield Run(node, "", kind="anchor")
                case "instrText" | "fldChar":
                    self._follow_field(plain.get("fldCharType"), plain.text or "")
                case "oMath" | "oMathPara":
                    yield Run(node, equations.linear(plain), kind="locked")
                case "hyperlink":
                    yield from self._runs(node, _Within(within.look, within.kind or "link", node))
                case "ins" | "moveTo":
                    yield from self._runs(node, replace(within, owner=node))
                case _ if name in ("fldSimple", "ruby") or _is_filled_in(node):
                    yield from self._runs(node, replace(within, kind="locked"))
                case _:
                    yield from self._runs(node, within)

    def _follow_field(self, step: str | None, code: str) -> None:
        if step == "begin":
            self._fields.append(_Field())
        elif self._fields and step == "end":
            self.has_contents |= self._fields.pop().code.lstrip().startswith("TOC")
        elif self._fields:
            self._fields[-1].code += code
            self._fields[-1].is_in_result |= step == "separate"

    def _run(self, node: Element, within: _Within) -> Run:
        look, plain = within.look, self._plain[node]
        if look.is_hidden:
            return Run(node, "", kind="anchor")
        if plain.tag == "sym":
            symbol = chr(int(plain.get("char", "20"), 16))
            return Run(node, to_unicode(plain.get("font", look.font), symbol), kind="locked")
        text = "\u2011" if plain.tag == "noBreakHyphen" else plain.text or ""
        kinds = {within.kind, *(each.kind for each in self._fields)}
        holder, insertion = node.getparent(), ancestor(node, "ins")
        # A tracked change cannot be lifted out of an insertion that is further up.
        is_nested = holder is None or insertion not in (None, holder.getparent())
        if "locked" in kinds or look.is_struck or is_nested or is_symbol_font(look.font):
            return Run(node, to_unicode(look.font, text), kind="locked")
        assert holder is not None
        kind: MarkKind | None = "link" if "link" in kinds else None
        return Run(node, text, (look_of(holder.find("{*}rPr"), _UNSEEN), within.owner, kind), kind)


def _is_filled_in(control: Element) -> bool:
    return any(
        name_of(each) in _FILLED_IN
        or (name_of(each) == "lock" and any("ontentLocked" in value for value in each.values()))
        for each in control.iterfind("{*}sdtPr/*")
    )


def _gap(previous: Element | None, previous_text: str, paragraph: Element) -> str:
    """Chooses what parts two paragraphs when they are shown as text."""
    if previous is None:
        return "\n\n"
    row, previous_row = ancestor(paragraph, "tr"), ancestor(previous, "tr")
    if row is not None and row is previous_row:
        is_one_cell = ancestor(paragraph, "tc") is ancestor(previous, "tc")
        return "\n" if is_one_cell else CELL_SEPARATOR
    if (row is None) != (previous_row is None):
        return "\n\n"
    return "\n" if row is not None or len(previous_text) < _SHORT_LINE else "\n\n"
