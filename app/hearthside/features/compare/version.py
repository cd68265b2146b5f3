"""Prepares one version for comparing: its words, with all that only its layout causes set aside."""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from hearthside.common.cancellation import cancellable
from hearthside.documents.document import UNSPACED, Document
from hearthside.features.compare.clause_numbers import labels_of
from hearthside.features.compare.furniture import margin_text
from hearthside.features.compare.lines import Line, is_paged, lines_of, notes_of

_LETTER = rf"(?:[^\W_{UNSPACED}]|[\u0300-\u036f\xad])"
_TOKEN = re.compile(
    # What the readers write for a note's mark, a picture, a colour, or the edge of a cell.
    r"(?P<markup>\[(?:end)?note (?P<note>\d+)\]|\[picture[^\]\n]*\]|\[shaded [\w ]+\]"
    r"|\[(?:bold|italic|highlighted|red|green|blue|orange|yellow|purple)[\w ,]*: "
    r"|[|\]^•▪◦\u200b]|\.{4,}|_{3,})"
    rf"|(?:(?<!\S)[-−](?=[£$€¥]?\d))?[£$€¥]?\d+(?:[.,:/]\d+)*%?(?!{_LETTER})"
    rf"|{_LETTER}+(?:(?:['’]|[-‐‑]\x0b?){_LETTER}+)*|\S"
)
_SAME_SIGNS = str.maketrans("‘’‚“”„‐‑–—−", "'''\"\"\"-----", "\xad\x0b")
# Stands in the text for a line's end that follows a hyphen.
_AFTER_HYPHEN = "\x0b"
# A line of a table of contents ends in a page's number.
_PAGE_REFERENCE = re.compile(r"(?:\t|\s*\.{3,}\s*|\s\|\s|\s)(\d{1,4})$")
# A PDF has a footnote's number straight after its word.
_WITH_NOTE_MARK = re.compile(r"(\D*[a-z]{2})\d{1,2}")
_ENDS_A_SENTENCE = frozenset(".!?;。！？")


class Version:
    def __init__(self, document: Document, other: Document) -> None:
        self.document = document
        self.is_paged = is_paged(document)
        # Without furniture, and with a space where a line was only wrapped.
        self.text = ""
        # For each token: what is compared, and where it is in `text`.
        self.keys: list[str] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        # What was set aside, and clauses' numbers, by the token that follows them.
        self.set_aside: defaultdict[int, list[list[str]]] = defaultdict(list)
        self.clause_numbers: dict[int, str] = {}
        self.furniture: list[str] = margin_text(document).split("\n")
        self._breaks = {0}
        self._has_note_marks = self.is_paged and bool(notes_of(other))
        self._read(lines_of(document, other))
        self._offsets = [line.offset for line in self.lines]

    def sentences(self) -> list[range]:
        starts = sorted(self._breaks | {len(self.keys)})
        return [range(start, end) for start, end in pairwise(starts)]

    def starts_sentence(self, token: int) -> bool:
        return token in self._breaks or token == len(self.keys)

    def line_at(self, offset: int) -> Line:
        return self.lines[max(0, bisect_right(self._offsets, offset) - 1)]

    def between(self, start: int, end: int) -> str:
        """Returns a stretch of the text as a person would read it."""
        return self.text[start:end].replace(_AFTER_HYPHEN, "")

    def words(self, tokens: range) -> str:
        return self.between(self.starts[tokens[0]], self.ends[tokens[-1]]) if tokens else ""

    def _read(self, lines: list[Line]) -> None:
        self.lines = body = [line for line in lines if not line.is_furniture]
        labels = list(labels_of([line.text for line in body], [line.is_wrapped for line in body]))
        own_words = {
            line.text[at:].strip().casefold() for line, (at, _) in zip(body, labels, strict=True)
        }
        # The first line has nothing in front of it, and the last ends a paragraph.
        pieces: list[str] = []
        size = 0
        for line, (_, label) in zip(body, labels, strict=True):
            line.is_wrapped &= not label
            if pieces:
                is_broken = re.search(r"\w[-‐‑]$", pieces[-1][-2:])
                pieces.append((_AFTER_HYPHEN if is_broken else " ") if line.is_wrapped else "\n")
                size += 1
            line.offset = size
            pieces.append(line.text)
            size += len(line.text)
        self.text = "".join(pieces) + "\n"
        done, remaining = 0, iter(labels)
        for line in cancellable(lines):
            if line.is_furniture:
                self.furniture.append(line.text)
                self._set_aside(line.text)
                continue
            start, label = next(remaining)
            if not line.is_wrapped:
                self._breaks.add(len(self.keys))
            if label:
                self.clause_numbers[len(self.keys)] = label
            self._set_aside(line.text[:start])
            page = _PAGE_REFERENCE.search(line.text, max(start, len(line.text) - 200))
            is_contents = page and line.text[start : page.start()].strip().casefold() in own_words
            end = (
                page.start()
                if page and is_contents and _is_early(line, self.text)
                else len(line.text)
            )
            done = self._add_tokens(max(done, line.offset + start), line.offset + end)
            self._set_aside(line.text[end:])

    def _add_tokens(self, start: int, end: int) -> int:
        """Adds the tokens that begin in a stretch, and returns where the last one ends."""
        keys, text = self.keys, self.text
        while (token := _TOKEN.search(text, start)) and token.start() < end:
            start = token.end()
            if token["markup"]:
                self._set_aside(token["note"] or "")
                continue
            if self._has_note_marks and (word := _WITH_NOTE_MARK.fullmatch(token[0])):
                start = token.start() + word.end(1)
            follows_stop = keys and keys[-1] in _ENDS_A_SENTENCE and token.start() > self.ends[-1]
            if follows_stop and (keys[-1] == ";" or not token[0][0].islower()):
                self._breaks.add(len(keys))
            keys.append(_key(text[token.start() : start]))
            self.starts.append(token.start())
            self.ends.append(start)
        return start

    def _set_aside(self, text: str) -> None:
        if keys := [_key(each[0]) for each in _TOKEN.finditer(text) if not each["markup"]]:
            self.set_aside[len(self.keys)].append(keys)


@lru_cache(maxsize=65_536)
def _key(token: str) -> str:
    """Evens out what a font or a keyboard changes, such as ligatures and kinds of dash."""
    return unicodedata.normalize("NFKC", token).translate(_SAME_SIGNS)


def _is_early(line: Line, text: str) -> bool:
    """A table of contents is at the front. Later on, a heading and a number are a table's row."""
    return not line.is_row and line.offset < len(text) / 2
