"""Defines a message, whether it came in its own right or is quoted in another."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from hearthside.documents.document import Finding
from hearthside.documents.outline import Block
from hearthside.documents.readers.html import mail_lines, unread_in_mail
from hearthside.documents.readers.html_colours import COLOURS, named_in
from hearthside.documents.readers.html_tables import Line
from hearthside.documents.source_file import SourceFile

# A file's name, and what reads it.
Attachment = tuple[str, Callable[[], Iterator[Finding]]]

ANSWERS = (
    r"\b(?:(?:comment|answer|response|réponse|commentaire|respuesta|comentario)s|replies|"
    r"antworten|kommentare|anmerkungen|risposte|commenti|antwoorden|opmerkingen)\b"
)
ANSWERS_BELOW = re.compile(
    rf"{ANSWERS}[^.\n]{{0,40}}\b(?:below|in-?line|in (?:bold|caps)|unten|im text|ci-dessous|abajo|"
    r"sotto|hieronder)\b|\b(?:see|answered) in-?line",
    re.I,
)
# ">500" and ">= 5" are a writer's own comparisons.
_QUOTE_MARKS = re.compile(r" {0,3}>(?![=\d])(?: {0,2}>(?![=\d]))* ?")


@dataclass
class Email:
    """Holds an email or an Outlook item as it was stored, with all that it quotes."""

    headers: Mapping[str, str]
    # In the ISO form, or empty.
    sent: str = ""
    body: list[Line] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    # What was guessed at in it, and what was not read.
    remarks: list[Finding] = field(default_factory=list)
    # Those that stand in its text, by their content.
    pictures: dict[bytes, Attachment] = field(default_factory=dict)

    def add_html(self, html: str) -> None:
        self.body += html_lines(html)
        self.remarks += unread_in_mail(html)

    def attach(self, name: str, content: bytes, file: SourceFile, is_in_text: bool) -> None:
        attachment = (name, partial(file.read_inner, name, content))
        if is_in_text:
            self.pictures[content] = attachment
        else:
            self.attachments.append(attachment)


class Remark(str):
    """Marks a line that is the reader's own, and no word of the sender's."""


@dataclass(eq=False)
class Letter:
    """Holds what one person wrote at one time."""

    # As written: a name, an address or both.
    sender: str
    sent: str
    head: list[str]
    body: list[Block] = field(default_factory=list)
    # The email, unless this is only a quotation in one.
    email: Email | None = None


def labelled(fields: Mapping[str, str]) -> list[str]:
    return [f"{label}: {value}" for label, value in fields.items() if value]


def html_lines(html: str) -> list[Line]:
    """Reads an HTML body, in which a plain text's quotation marks may have come along."""
    lines = []
    for depth, block in mail_lines(html, _colours_to_mark):
        inner = plain_lines(block) if isinstance(block, str) else [Line(0, block)]
        lines += [Line(depth + each.depth, each.block) for each in inner]
    return lines


def _colours_to_mark(text: str) -> set[str]:
    """Answers that are typed into a quotation may be in any colour, unless one is named."""
    return named_in(text) or (set(COLOURS) if ANSWERS_BELOW.search(text) else set())


def plain_lines(text: str, is_flowed: bool = False, deletes_spaces: bool = False) -> list[Line]:
    """Takes the quotation marks off a text's lines. `is_flowed` is for RFC 3676's soft breaks."""
    lines: list[tuple[int, list[str]]] = []
    goes_on = False
    for line in text.replace("\r\n", "\n").split("\n"):
        marks = None if is_flowed and line.startswith(" ") else _QUOTE_MARKS.match(line)
        depth, words = (marks[0].count(">"), line[marks.end() :]) if marks else (0, line)
        if lines and words.startswith(">") and lines[-1][0] == depth + 1:
            depth, words = depth + 1, words[1:]  # A quoted line that begins with a figure.
        elif is_flowed and not marks:
            words = words.removeprefix(" ")
        if not (goes_on and lines[-1][0] == depth):
            lines.append((depth, []))
        goes_on = is_flowed and words.endswith(" ") and words != "-- "
        lines[-1][1].append(words[:-1] if goes_on and deletes_spaces else words)
    return [Line(depth, "".join(pieces)) for depth, pieces in lines]
