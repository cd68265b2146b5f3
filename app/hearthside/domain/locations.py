"""Says where in a document some text is. Each kind of location makes its own label."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from hearthside.common.i18n import tr
from hearthside.domain.region_names import region_name

_KINDS: dict[str, type["Location"]] = {}


class Location(ABC):
    """A place that a person could find in a document.

    Users' stores hold each kind's name and its fields in order, so add fields only at the end.
    """

    kind: ClassVar[str]
    # Whether it is a picture, of which only the words were read. A scanned page does not count.
    is_picture: bool = False
    # Whether it is mostly a chart or a diagram, whose words alone mislead.
    is_drawing: bool = False

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            _KINDS[cls.kind] = cls

    @property
    @abstractmethod
    def label(self) -> str:
        """Names the place in the window's language, such as "p. 4". No code should parse it."""

    @property
    def innermost(self) -> "Location":
        """Returns the location within the file that holds the text, which may be an attachment."""
        return self

    def to_json(self) -> list[Any]:
        values = vars(self).values()
        return [self.kind, *(v.to_json() if isinstance(v, Location) else v for v in values)]

    @staticmethod
    def from_json(data: Sequence[Any]) -> "Location":
        kind, *values = data
        return _KINDS[kind](*(Location.from_json(v) if isinstance(v, list) else v for v in values))


@dataclass(frozen=True)
class Numbered(Location):
    """One of the units that a document's length is counted in. Its `kind` is the unit's name."""

    number: int


@dataclass(frozen=True)
class Page(Numbered):
    kind = "page"
    # The page's tick boxes and comments, as opposed to its own text.
    is_annotations: bool = False
    is_picture: bool = False
    is_drawing: bool = False

    @property
    def label(self) -> str:
        if self.is_annotations:
            return tr("p. {number}, boxes and comments", number=self.number)
        return tr("p. {number}", number=self.number)


@dataclass(frozen=True)
class Slide(Numbered):
    kind = "slide"
    is_notes: bool = False

    @property
    def label(self) -> str:
        if self.is_notes:
            return tr("slide {number}, notes", number=self.number)
        return tr("slide {number}", number=self.number)


@dataclass(frozen=True)
class Span(Location):
    """A run of lines, rows or paragraphs, counted from 1. It includes `last`."""

    first: int
    last: int


class Lines(Span):
    kind = "line"

    @property
    def label(self) -> str:
        if self.first == self.last:
            return tr("line {number}", number=self.first)
        return tr("lines {first}–{last}", first=self.first, last=self.last)


class Rows(Span):
    kind = "row"

    @property
    def label(self) -> str:
        if self.first == self.last:
            return tr("row {number}", number=self.first)
        return tr("rows {first}–{last}", first=self.first, last=self.last)


class Paragraphs(Span):
    kind = "paragraph"

    @property
    def label(self) -> str:
        if self.first == self.last:
            return tr("paragraph {number}", number=self.first)
        return tr("paragraphs {first}–{last}", first=self.first, last=self.last)


@dataclass(frozen=True)
class Cells(Location):
    """A block of a spreadsheet's rows, from column A to `last_column`."""

    kind = "cells"
    sheet: str
    first_row: int
    last_row: int
    last_column: str

    @property
    def label(self) -> str:
        return f"{self.sheet}!A{self.first_row}:{self.last_column}{self.last_row}"


@dataclass(frozen=True)
class Moment(Location):
    """A time in a recording, counted from its start."""

    kind = "moment"
    second: int

    @property
    def label(self) -> str:
        minutes, second = divmod(self.second, 60)
        hours, minute = divmod(minutes, 60)
        return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


# An "unclear" stretch sounds like speech, and a "wordless" one like music or noise. Their parts
# have no text, until the user types it.
Clarity = Literal["clear", "unsure", "unclear", "wordless", "corrected"]


@dataclass(frozen=True)
class Utterance(Moment):
    """A sentence that Hearthside transcribed itself, with its exact times in seconds."""

    kind = "utterance"
    start: float
    end: float
    clarity: Clarity = "clear"


@dataclass(frozen=True)
class Section(Location):
    """The text under a heading. The heading includes its clause number, if it has one."""

    kind = "section"
    heading: str

    @property
    def label(self) -> str:
        return self.heading


@dataclass(frozen=True)
class MailMessage(Location):
    """One message's headers and words. Those of a thread are numbered from the oldest."""

    kind = "message"
    number: int = 1
    count: int = 1
    # A name, or else an address.
    sender: str = ""
    # In the ISO form, with a time and a zone if they are known. Empty if the day is not sure.
    sent: str = ""

    @property
    def is_latest(self) -> bool:
        return self.number == self.count

    @property
    def label(self) -> str:
        if self.count == 1:
            return tr("message", "An email's own text, as the place of a quotation")
        name = tr("message {number}", number=self.number)
        if self.is_latest:
            name = tr("message {number} (latest)", number=self.number)
        return ", ".join(filter(None, (name, self.sender, self.sent[:10])))


@dataclass(frozen=True)
class MailAttachment(Location):
    """A file attached to an email, or a location inside that file."""

    kind = "attachment"
    name: str
    inner: Location | None = None
    # In a mailbox, the number of the message that it came with.
    message: int = 0

    @property
    def label(self) -> str:
        owner = tr("message {number}", number=self.message) if self.message else ""
        name = ", ".join(filter(None, (owner, tr("attachment {name}", name=self.name))))
        return f"{name}, {self.inner.label}" if self.inner else name

    @property
    def innermost(self) -> Location:
        return self.inner.innermost if self.inner else self


@dataclass(frozen=True)
class InPicture(Location):
    """A picture inside a document. Only its words are read."""

    kind = "picture"
    is_picture = True
    # Counted from 1. The only picture in its place needs no number.
    number: int | None = None
    # The page or slide that it is on.
    within: Location | None = None
    is_drawing: bool = False

    @property
    def label(self) -> str:
        name = tr("picture {number}", number=self.number) if self.number else tr("picture")
        return f"{self.within.label}, {name}" if self.within else name


@dataclass(frozen=True)
class ZipMember(Location):
    """A file in a zip, or a location inside that file."""

    kind = "member"
    name: str
    inner: Location | None = None

    @property
    def label(self) -> str:
        return self.name + (f", {self.inner.label}" if self.inner else "")

    @property
    def innermost(self) -> Location:
        return self.inner.innermost if self.inner else self


@dataclass(frozen=True)
class Region(Location):
    """A place that is only described in words, such as "header and footer" or "charts"."""

    kind = "region"
    # In English, since it is stored and compared. `region_names.py` translates it.
    description: str

    @property
    def label(self) -> str:
        return region_name(self.description)


MARGINS = Region("header and footer")
NOTES = Region("notes and comments")
LINKS = Region("link addresses")


def page_number(location: Location) -> int | None:
    """Returns the number of the document's own page. An attachment's pages do not count."""
    if isinstance(location, InPicture) and location.within:
        location = location.within
    return location.number if isinstance(location, Page) else None
