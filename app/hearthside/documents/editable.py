"""Describes the text of an Office file that can be reworded in place, and edits to that text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

# "styled" words are set apart, as by bold. A "locked" stretch, such as a field, must not change. An
# "anchor" has no text: it is where a footnote's mark or a picture stands.
MarkKind = Literal["styled", "link", "locked", "anchor"]
# Office opens a file only if its suffix fits the root and the content type of its main part.
SUFFIXES = {
    "document": {"": ".docx", "macro": ".docm", "template": ".dotx", "macrotemplate": ".dotm"},
    "presentation": {
        "": ".pptx",
        "macro": ".pptm",
        "template": ".potx",
        "macrotemplate": ".potm",
        "slideshow": ".ppsx",
        "macroslideshow": ".ppsm",
    },
    "workbook": {"": ".xlsx", "macro": ".xlsm", "template": ".xltx", "macrotemplate": ".xltm"},
}
REVISION_AUTHOR = "Hearthside"
OFFICE_SUFFIXES = frozenset(suffix for each in SUFFIXES.values() for suffix in each.values())


@dataclass(frozen=True)
class Mark:
    """A stretch of a segment that new wording has to respect."""

    start: int
    end: int
    kind: MarkKind


@dataclass(frozen=True)
class Segment:
    """Running text between two breaks: a paragraph, a line of one, or a cell."""

    # What stands in front of it when the file is shown as text: a break, and any list number.
    lead: str
    text: str
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Edit:
    """The replacement of one span of a text. An empty span is an insertion."""

    start: int
    end: int
    new: str

    def shifted(self, offset: int) -> "Edit":
        return Edit(self.start + offset, self.end + offset, self.new)


@dataclass(frozen=True)
class EditableText:
    # The suffix that the file's content calls for, such as ".docx" or ".xlsm".
    suffix: str
    segments: tuple[Segment, ...]
    # Names the text that is in no segment, such as "charts".
    left_out: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "".join(segment.lead + segment.text for segment in self.segments)

    @classmethod
    def from_json(cls, data: Sequence[Any]) -> Self:
        """Reads what `dataclasses.astuple` made of one."""
        suffix, segments, left_out = data
        built = (
            Segment(lead, text, tuple(Mark(*mark) for mark in marks))
            for lead, text, marks in segments
        )
        return cls(suffix, tuple(built), tuple(left_out))


def applied(text: str, edits: Sequence[Edit]) -> str:
    """Makes edits, which are in order and do not overlap."""
    pieces, done = [], 0
    for edit in edits:
        pieces += [text[done : edit.start], edit.new]
        done = edit.end
    return "".join([*pieces, text[done:]])
