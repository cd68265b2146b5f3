"""Maps a segment's text to the runs that hold it, and shares edits out among those runs."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from typing import Literal

from hearthside.documents.editable import Edit, Mark, MarkKind, Segment
from hearthside.documents.editing.container import Element, name_of, named_like

_PRESERVE_SPACE = "{http://www.w3.org/XML/1998/namespace}space"

# What becomes of a run's text, from its start to its end.
Steps = list[tuple[Literal["keep", "delete", "insert"], str]]


@dataclass(eq=False)
class Run:
    # The element that holds the text, such as <w:t>.
    node: Element
    text: str
    # Equal for runs that are formatted alike.
    look: Hashable = None
    kind: MarkKind | None = None

    @property
    def is_editable(self) -> bool:
        return bool(self.text) and self.kind != "locked"


@dataclass(eq=False)
class Stretch:
    """The runs of one segment."""

    lead: str
    runs: list[Run] = field(default_factory=list)
    # Office stores a text box or a diagram twice, and both copies must say the same.
    twins: list["Stretch"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    def segment(self) -> Segment:
        return Segment(self.lead, self.text, tuple(self._marks()))

    def steps(self, edits: Sequence[Edit]) -> dict[Run, Steps]:
        """Says what the edits do to each run that they reach."""
        starts = [0, *accumulate(len(run.text) for run in self.runs)]
        placed = [each for each in zip(self.runs, starts, strict=False) if each[0].text]
        local: defaultdict[Run, list[Edit]] = defaultdict(list)
        usual = _commonest_look([(run, run.text) for run in self.runs])
        for edit in edits:
            reached = [
                (run, max(0, edit.start - at), min(len(run.text), edit.end - at))
                for run, at in placed
                if at <= edit.end and edit.start <= at + len(run.text)
            ]
            if edit.start < edit.end:
                reached = [each for each in reached if each[1] < each[2]]
                if not all(run.is_editable for run, _, _ in reached):
                    raise ValueError("an edit reaches into locked text")
                look = _commonest_look([(run, run.text[a:b]) for run, a, b in reached])
                # The last, so that the new words follow the old ones.
                host = next(run for run, _, _ in reversed(reached) if run.look == look)
            else:
                beside = (run for run, _, _ in reached if run.is_editable)
                host = min(beside, key=lambda run: run.look != usual)
                reached = [each for each in reached if each[0] is host]
            for run, start, end in reached:
                local[run].append(Edit(start, end, edit.new if run is host else ""))
        return {run: _steps(run.text, its_edits) for run, its_edits in local.items()}

    def _marks(self) -> Iterator[Mark]:
        usual = _commonest_look([(run, run.text) for run in self.runs if not run.kind])

        def set_apart_by(run: Run) -> tuple[MarkKind | None, Hashable]:
            if run.kind in ("locked", "anchor"):
                return run.kind, None
            return (run.kind or ("styled" if run.look != usual else None)), run.look

        end = 0
        for (kind, _), runs in groupby(self.runs, set_apart_by):
            text = "".join(run.text for run in runs)
            start, end = end, end + len(text)
            if kind in ("locked", "anchor"):
                yield Mark(start, end, kind)
            elif kind and any(map(str.isalnum, text)):
                yield Mark(end - len(text.lstrip()), start + len(text.rstrip()), kind)


def look_of(properties: Element | None, ignored: frozenset[str]) -> Hashable:
    """Sums up a run's formatting, without the settings that do not show."""
    if properties is None:
        return (), ()
    return (
        tuple(sorted(each for each in properties.items() if each[0] not in ignored)),
        tuple(
            (name_of(each), look_of(each, ignored))
            for each in properties
            if name_of(each) not in ignored
        ),
    )


def retype(run: Run, steps: Steps) -> None:
    """Gives a run its new text, and leaves no trace of the old."""
    node, text = run.node, "".join(text for step, text in steps if step != "delete")
    node.tag = named_like(node, "t")
    set_text(node, text)
    holder = node.getparent()
    if not text and holder is not None and name_of(holder) == "r":
        holder.remove(node)
        parent = holder.getparent()
        if parent is not None and all(name_of(each) == "rPr" for each in holder):
            parent.remove(holder)


def set_text(node: Element, text: str) -> None:
    node.text = text
    # A slide's text keeps its spaces anyway, and may not have this attribute.
    if text != text.strip() and "drawingml" not in node.tag:
        node.set(_PRESERVE_SPACE, "preserve")


def _commonest_look(texts: Sequence[tuple[Run, str]]) -> Hashable:
    sizes: Counter[Hashable] = Counter()
    for run, text in texts:
        sizes[run.look] += sum(map(str.isalnum, text))
    return max(sizes, key=sizes.__getitem__, default=None)


def _steps(text: str, edits: Sequence[Edit]) -> Steps:
    steps: Steps = []
    done = 0
    for edit in edits:
        steps += [("keep", text[done : edit.start]), ("delete", text[edit.start : edit.end])]
        steps.append(("insert", edit.new))
        done = edit.end
    steps.append(("keep", text[done:]))
    return [step for step in steps if step[1]]
