"""Joins runs of formatted text into paragraphs that mean what the page shows."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, takewhile
from typing import NamedTuple

from hearthside.documents.outline import struck_out
from hearthside.documents.readers.office.content import (
    HIGHLIGHTED,
    NOT_FILLED_IN,
    Content,
    Item,
    Missed,
    Paragraph,
    Picture,
    Span,
    link_lines,
)
from hearthside.documents.readers.symbol_fonts import is_symbol_font, to_unicode

_UNKNOWN_SYMBOL = re.compile("[\uf020-\uf0ff]")
# Raised, these change nothing: 1st, 2e, Mme, ™.
_ORDINAL = re.compile(r"(?i)(st|nd|rd|th|e|er|re|ère|ème|eme|nde|de|ste)\W*|[^\w+−–-]+|[ºª]")
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL\s+(0x[\da-f]{1,4}|\d{1,5})(?:.*?\\f\s*"([^"]*))?', re.I)
# A caption's number, or a reference to a clause's. Programs other than Word leave these empty.
_NUMBER_FIELD = re.compile(r"\s*(SEQ\b(?!.*\\h)|REF\b.*\\[rnw]\b)")
_LINK_FIELD = re.compile(r'\s*HYPERLINK\s+"?([^"\\\s][^"]*)')
# How many words are quoted to show where a comment stands.
_QUOTED_WORDS = 10


class Look(NamedTuple):
    font: str = ""
    is_bold: bool = False
    is_underlined: bool = False
    is_struck: bool = False
    is_hidden: bool = False
    # Above 0 for a superscript, below it for a subscript.
    shift: int = 0
    # In half points, if it is moved off the line by hand.
    lift: int = 0
    is_italic: bool = False
    # These two are names, such as "red".
    colour: str = ""
    highlight: str = ""
    # The prompt of a form's empty field, which may look like a value.
    is_placeholder: bool = False


PLAIN = Look()


@dataclass
class _Field:
    # The tick or choice of a form field, which is kept apart from the text.
    value: str
    # The index of its first run.
    start: int
    code: str = ""
    is_in_result: bool = False
    has_result: bool = False


@dataclass
class Runs:
    """Gathers one paragraph after another. Word's fields may reach across them."""

    content: Content
    # Text boxes and pictures, which follow the paragraph that they are anchored in.
    anchored: list[Item] = field(default_factory=list)
    _runs: list[tuple[str, Look]] = field(default_factory=list)
    _fields: list[_Field] = field(default_factory=list)
    _is_contents: bool = False
    _has_hidden: bool = False

    @property
    def is_empty(self) -> bool:
        return not self._runs

    @property
    def is_in_object(self) -> bool:
        return any(each.code.lstrip().startswith("EMBED") for each in self._fields)

    @property
    def last_words(self) -> str:
        words = _joined(self._runs[-10 * _QUOTED_WORDS :]).split()
        return "…" * (len(words) > _QUOTED_WORDS) + " ".join(words[-_QUOTED_WORDS:])

    @contextmanager
    def link(self, address: str) -> Iterator[None]:
        """Makes a link of whatever is added meanwhile."""
        start = len(self._runs)
        yield
        self._keep_link(start, address)

    def _keep_link(self, start: int, address: str) -> None:
        if address:
            self.content.links += link_lines(_joined(self._runs[start:]), address)

    def add(self, text: str, look: Look = PLAIN) -> None:
        for each in reversed(self._fields):
            if not each.is_in_result:
                each.code += text
                return
            each.has_result |= bool(text.strip())
            self._is_contents |= each.code.lstrip()[:3] == "TOC"
        if look.is_hidden:
            self._has_hidden |= bool(text.strip())
        elif text:
            if look.font in self.content.symbol_fonts and not is_symbol_font(look.font):
                self.content.missed.update(Missed.SYMBOL for each in text if "!" <= each <= "ÿ")
            text, unknown = _UNKNOWN_SYMBOL.subn("�", to_unicode(look.font, text))
            if unknown:
                self.content.missed[Missed.SYMBOL] += unknown
            self._runs.append((text, look))

    def add_in_line(self, items: Iterable[Item]) -> None:
        """Adds what stands in the line as a character does. A small picture leaves a mark there."""
        for item in items:
            if isinstance(item, Picture) and not (item.is_large or item.is_spacer):
                # A logo is set off from the words beside it.
                before = "".join(text for text, _ in self._runs[-3:])
                item.follows_words = bool(re.search(r"[^\s\]] ?\Z", before[-2:]))
                if item.follows_words or item.is_icon:
                    item.is_in_line = True
                    self.add(item.label())
            self.anchored.append(item)

    def add_code(self, code: str) -> None:
        if self._fields and not all(each.is_in_result for each in self._fields):
            self.add(code)

    def begin_field(self, value: str = "") -> None:
        self._fields.append(_Field(value, len(self._runs)))

    def set_field_value(self, value: str) -> None:
        if self._fields:
            self._fields[-1].value = value

    def begin_result(self) -> None:
        if self._fields:
            self._fields[-1].is_in_result = True

    def end_field(self, look: Look = PLAIN) -> None:
        """Closes a field. For some kinds Word stores no result, but draws one."""
        if not self._fields:
            return
        ended = self._fields.pop()
        kind, *rest = ended.code.split(maxsplit=2) or [""]
        if kind == "EMBED":
            self.content.miss_object(rest[0] if rest else "")
        elif link := _LINK_FIELD.match(ended.code):
            self._keep_link(ended.start, link[1].strip().replace("\\\\", "\\"))
        elif ended.has_result:
            return
        elif ended.value:
            self.add(ended.value, look._replace(font=""))
        elif symbol := _SYMBOL_FIELD.match(ended.code):
            code = int(symbol[1], 16 if "x" in symbol[1].lower() else 10)
            self.add(chr(code), look._replace(font=symbol[2] or look.font))
        elif kind == "MACROBUTTON":
            self.add("".join(rest[1:]).strip(), look)
        elif kind == "EQ":
            self.content.missed[Missed.EQUATION] += 1
        elif kind.startswith(("AUTONUM", "LISTNUM")) or _NUMBER_FIELD.match(ended.code):
            self.content.missed[Missed.NUMBER] += 1
        elif kind in ("CONTROL", "HTMLCONTROL", "FORMCHECKBOX"):
            self.content.missed[Missed.CONTROL] += 1

    def end_paragraph(
        self, label: str = "", depth: int = 0, outline_level: int | None = None, style: str = ""
    ) -> list[Item]:
        """Returns the paragraph, followed by whatever is anchored in it."""
        spans = _spans(self._runs)
        text = "".join(text for text, _ in spans).strip()
        if self._has_hidden:
            self.content.missed[Missed.HIDDEN] += 1
        lead = takewhile(
            lambda run: run[1].is_bold or run[1].is_underlined or not any(map(str.isalpha, run[0])),
            self._runs,
        )
        is_contents = self._is_contents or bool(re.match(r"(?i)(toc|contents) ?\d", style))
        paragraph = Paragraph(
            text, label, depth, outline_level, _joined(list(lead)).strip(), is_contents, spans
        )
        items = [paragraph, *self.anchored]
        self._runs, self.anchored = [], []
        self._is_contents = self._has_hidden = False
        return items


def box(is_ticked: bool) -> str:
    return "☒" if is_ticked else "☐"


def _joined(runs: list[tuple[str, Look]]) -> str:
    return "".join(text for text, _ in _spans(runs))


def _spans(runs: list[tuple[str, Look]]) -> list[Span]:
    pieces = [
        ("".join(text for text, _ in group), *key)
        for key, group in groupby(
            runs, lambda run: (_shift(*run), run[1].is_struck, _marks(run[1]))
        )
    ]
    spans: list[Span] = [("", ())]
    for at, (text, shift, is_struck, marks) in enumerate(pieces):
        if shift and text.strip():
            after = "".join(piece[0][:2] for piece in pieces[at + 1 : at + 3])
            text = _shifted(spans[-1][0][-1:], text, after, shift)
        text = text.replace("\xad", "").replace("\u2011", "-")
        spans.append((struck_out(text) if is_struck else text, marks))
    return spans[1:]


@lru_cache(maxsize=256)
def _marks(look: Look) -> tuple[str, ...]:
    if look.is_struck or look.is_placeholder:
        return (NOT_FILLED_IN,) * look.is_placeholder
    # Text that is pasted from the web often has grey behind it.
    highlight = look.highlight not in ("", "grey") and f"{HIGHLIGHTED} {look.highlight}"
    marks = look.colour, highlight, look.is_bold and "bold", look.is_italic and "italic"
    return tuple(mark for mark in marks if mark)


def _shift(text: str, look: Look) -> int:
    # Converters nudge whole lines up and down, so only a short figure counts as an index.
    is_index = abs(look.lift) >= 4 and re.fullmatch(r"[−–-]?\d{0,2}", text)
    return look.shift or ((1 if look.lift > 0 else -1) if is_index else 0)


def _shifted(before: str, text: str, after: str, shift: int) -> str:
    """Marks raised or lowered text where it would run into a figure: 10² is not 102."""
    core = text.strip()
    if shift > 0 and core.isdigit() and re.match(r"[/⁄]\d", after):
        return f" {text}" if before.isdigit() else text  # As in 3½.
    runs_on = text[-1].isdigit() and after[:1].isdigit()
    if shift < 0:
        is_marked = before.isdigit() and core[0].isalnum()
    elif before.isdigit() and core in ("o", "O"):
        return text.replace(core, "°" if after[:1] in ("C", "F") else "º")
    elif any(map(str.isdigit, core)):
        is_marked = bool(before.strip())
    else:
        is_marked = (before.isdigit() or len(core) == 1) and not _ORDINAL.fullmatch(core)
        is_marked &= bool(before.strip())
    if not (is_marked or runs_on):
        return text
    is_simple = re.fullmatch(r"[+−–-]?\w*|\(.*\)", core) and not runs_on
    return text.replace(core, ("^" if shift > 0 else "_") + (core if is_simple else f"({core})"))
