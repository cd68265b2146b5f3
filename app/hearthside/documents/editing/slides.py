"""Finds the running text of a presentation: its slides, notes, diagrams and charts' titles."""

from collections.abc import Iterator

from hearthside.common.i18n import tr
from hearthside.documents.editing.container import Container, name_of
from hearthside.documents.editing.stretches import Run, Stretch, look_of
from hearthside.domain.locations import Region

_UNSEEN = frozenset({"lang", "altLang", "dirty", "err", "noProof", "smtClean", "kern", "spc"})


def slide_stretches(file: Container) -> tuple[list[Stretch], list[str]]:
    """Returns the stretches, and names what is left out."""
    package, main = file.package, file.main
    slides = [package.target(main, each.get("r:id")) for each in package.xml(main).iter("sldId")]
    parts = [part for slide in slides for part in (slide, package.related(slide, "notesSlide"))]
    stretches: list[Stretch] = []
    for part in (*parts, *file.parts_in("charts")):
        if package.member_name(part):
            stretches += _stretches(file, part)
    # A diagram's text is in its data, and again in the drawing that was made from that.
    in_diagrams: dict[str, Stretch] = {}
    for part in file.parts_in("diagrams"):
        for stretch in _stretches(file, part):
            if (first := in_diagrams.setdefault(stretch.text, stretch)) is not stretch:
                first.twins.append(stretch)
    left_out = [tr("the labels of charts' data")] * bool(file.parts_in("charts"))
    left_out += [Region("comments").label] * bool(file.parts_in("comments"))
    return [*stretches, *in_diagrams.values()], left_out


def _stretches(file: Container, part: str) -> Iterator[Stretch]:
    stretch = Stretch("\n\n")
    for paragraph in file.root(part).iter("{*}p"):
        for node in (*paragraph, None):
            if node is not None and (holder := node.find("{*}t")) is not None:
                properties = node.find("{*}rPr")
                run = Run(holder, holder.text or "", look_of(properties, _UNSEEN))
                if name_of(node) == "fld":
                    run.kind = "locked"
                elif node.find("{*}rPr/{*}hlinkClick") is not None:
                    run.kind = "link"
                stretch.runs.append(run)
            elif node is None or name_of(node) == "br":
                is_wanted = any(run.is_editable for run in stretch.runs)
                if is_wanted:
                    yield stretch
                stretch = Stretch("\n" if is_wanted else stretch.lead)
