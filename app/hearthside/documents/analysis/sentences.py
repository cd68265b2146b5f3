"""Splits a document into sentences, and records exactly where each one came from."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from hearthside.common.cancellation import cancellable
from hearthside.documents.document import UNSPACED
from hearthside.domain.locations import Location, Page, Region
from hearthside.domain.parts import Part

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_CLOSERS = "\"'”’»)\\]」』*_"
_STOP = re.compile(
    rf"(?:[.!?…؟।][{_CLOSERS}]*(?:\[\d{{1,3}}\])*(?=\s)|[。！？]+[{_CLOSERS}）]*)(\s*)"
)
_ENDS = re.compile(rf"[.!?…؟।。！？][{_CLOSERS}）]*(?:\[\d{{1,3}}\])*$")
_ABBREVIATION = re.compile(
    r"(?:^|[\s(\"“'])(?:[A-ZÀ-Þ]|(?:\w\.)+\w|Mr|Mrs|Ms|Dr|Prof|St|Sr|Jr|Mt|Gen|Lt|Col|Capt|Sen|Rep"
    r"|Gov|Rev|Hon|Messrs|Mme|Sra|Hr|Fr|vs?|cf|ca|bzw|ggf|vgl|inkl|zzgl|approx|incl|excl"
    r"|Mio|Mrd|Tsd|[zdu])\.$"
)
_BEFORE_A_NUMBER = re.compile(
    r"\b(?:nos?|nr|art|abs|sec|fig|vol|pp?|para|ch|cl|ref|tel|est|rs|kr|c"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.$",
    re.I,
)
_CLAUSE_NUMBER = re.compile(r"\W*(?:\d{1,3}\.)*(?:\d{1,3}|[a-z]|[ivx]+)\.", re.I)
# German and its neighbours write "am 3. März".
_ORDINAL = re.compile(r"\b(?:am|zum|vom|bis|ab|den|dem|der|des|im|seit) \d{1,2}\.$|\b\d{1,2}\.$")
_MONTH = re.compile(r"(?:Januar|Februar|März|Mai|Ju[nl]i|Oktober|Dezember)\b|(?:A\w+|\w+ber) \d{4}")
# An invoice may end each page with its total, which is not a footer.
_NEVER_FURNITURE = re.compile(r"[$€£¥]|\b(?:due|total|EUR|USD|GBP|fällig|summe)\b", re.I)
LIST_MARKER = re.compile(
    r"(?:[-*+•▪◦‣·–☒☐\uf0b7]|#{1,6}|\(?(?:\d{1,3}|[a-z]|[ivx]+)\)|\d{1,2}(?:\.\d{1,2})*\.|\d(?:\.\d{1,2})+)\s+"
)
# The name of a speaker, or of a form's field, with its colon: "Varga, Ines (Finance): ".
_NOT_LOWER_CASE = r"[^\W\d_a-zß-ÿά-ώа-џ]"
LABEL = re.compile(
    rf"{_NOT_LOWER_CASE}[\w.'’-]*(?:,(?= {_NOT_LOWER_CASE}))?(?: [\w.'’()-]+){{0,3}}"
    r"(?: [(\[][^:\n]{1,40}[)\]])?: "
)
_HAS_UNSPACED = re.compile(f"[{UNSPACED}]")
_WRAPPED_UNSPACED = re.compile(f"(?<=[{UNSPACED}，、])\n(?=[{UNSPACED}])")
_NOWHERE = Region("")
# No printed line is longer, so a longer one is a whole paragraph.
_WIDEST_LINE = 170
_LONGEST_SENTENCE = 900

# "line" is a heading, a row or a list's item: complete, though it has no full stop.
# "furniture" is page furniture: a running header, a footer or a page number.
Shape = Literal["sentence", "line", "fragment", "furniture"]


class Excerpt(NamedTuple):
    """Locates a span of characters in one part of a document."""

    part: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Sentence:
    """Holds a sentence, heading or table row, with its place in the document."""

    # On one line, with single spaces.
    text: str
    # More than one if it runs over the end of a page.
    excerpts: tuple[Excerpt, ...]
    shape: Shape
    opens_paragraph: bool


def split_sentences(parts: Sequence[Part]) -> list[Sentence]:
    """Splits a document's parts into sentences.

    Every character but white space is in exactly one sentence.
    """
    furniture = _find_furniture(parts)
    sentences: list[Sentence] = []
    # The last sentence that is not furniture, which the next page may continue.
    open_at: int | None = None
    for index, part in enumerate(parts):
        is_first = True
        for start, end, is_furniture in _paragraphs(part, furniture):
            for sentence in _sentences(part.text, index, start, end, is_furniture):
                if is_furniture:
                    sentences.append(sentence)
                    continue
                if is_first and open_at is not None and _continues(sentences[open_at], sentence):
                    sentences[open_at] = _joined(sentences[open_at], sentence)
                else:
                    open_at = len(sentences)
                    sentences.append(sentence)
                is_first = False
    return sentences


def split_text(text: str) -> list[Sentence]:
    """Splits a plain string into sentences."""
    return split_sentences([Part(_NOWHERE, text)])


def unwrapped(text: str) -> str:
    """Replaces each line break inside a paragraph with a space, which keeps every offset valid."""
    pieces, done = [], 0
    for start, end, _ in _paragraphs(Part(_NOWHERE, text), set()):
        pieces += [text[done:start], text[start:end].replace("\n", " ")]
        done = end
    return "".join(pieces) + text[done:]


def ends_a_sentence(text: str) -> bool:
    return bool(_ENDS.search(text[-12:]))


def _find_furniture(parts: Sequence[Part]) -> set[str]:
    """Finds headers, footers and page numbers: the lines that many pages begin or end with."""
    pages = [part.text.split("\n") for part in parts if _is_page_text(part.location.innermost)]
    edges = Counter(
        line
        for lines in pages
        for line in {_mask_numbers(each) for each in (*lines[:2], *lines[-2:])}
        if len(lines) > 4 and not ends_a_sentence(line) and not _NEVER_FURNITURE.search(line)
    )
    return {line for line, count in edges.items() if count >= max(2, len(pages) * 0.4)}


def _is_page_text(location: Location) -> bool:
    return isinstance(location, Page) and not location.is_annotations


def _mask_numbers(line: str) -> str:
    return re.sub(r"(?<![\d.,$€£])\d{1,4}(?![\d.,])", "#", line.strip())


def _paragraphs(part: Part, furniture: set[str]) -> Iterator[tuple[int, int, bool]]:
    """Yields each paragraph's start and end, and whether it is page furniture."""
    lines = list(_LINE.finditer(part.text))
    if not lines:
        return
    widths = sorted(len(line[0]) for line in lines)
    full_width = widths[len(widths) * 4 // 5]
    at_edges = {*range(2), *range(len(lines) - 2, len(lines))} if furniture else set()
    is_furniture = [
        at in at_edges and _mask_numbers(line[0]) in furniture for at, line in enumerate(lines)
    ]
    start = lines[0].start()
    for at, (line, following) in enumerate(pairwise(lines)):
        has_gap = part.text.count("\n", line.end(), following.start()) > 1
        if (
            has_gap
            or is_furniture[at]
            or is_furniture[at + 1]
            or not _is_wrapped(line[0], following[0], full_width)
        ):
            yield start, line.end(), is_furniture[at]
            start = following.start()
    yield start, lines[-1].end(), is_furniture[-1]


def _is_wrapped(line: str, following: str, full_width: int) -> bool:
    """Tells whether a line ends only because the page was no wider."""
    if len(line) > _WIDEST_LINE or " | " in line or " | " in following:
        return False
    # Wrapping can put a number such as "14." at the start of a line, where it is no list marker.
    if LIST_MARKER.match(following) and (not following[0].isdigit() or line[-1] in ".:;"):
        return False
    if following[0].islower():
        return len(line) >= min(25, full_width * 0.6) or line.endswith(",")
    if len(line) < full_width * 0.7 or LABEL.match(following):
        return False
    if line.count("(") > line.count(")") and ")" in following.partition("(")[0]:
        return True
    if _HAS_UNSPACED.search(line):
        return len(line) > 15
    words = line.split()
    plain = sum(word[0].isalpha() and not word[0].isupper() for word in words)
    # A table's row ends in several figures, where prose has one at most.
    ends_in_figures = all(any(map(str.isdigit, word)) for word in words[-2:])
    return len(words) > 3 and plain >= len(words) * 0.4 and not ends_in_figures


def _sentences(text: str, part: int, start: int, end: int, furniture: bool) -> Iterator[Sentence]:
    spans, first = [], start
    if " | " not in text[start:end]:
        for stop in cancellable(_STOP.finditer(text, start, end)):
            if stop.end() < end and _is_boundary(text, first, stop):
                spans.append((first, stop.start(1)))
                first = stop.end()
    for first, last in cancellable((*spans, (first, end))):  # noqa: B020
        cuts = list(_cut_to_limit(text, first, last))
        for cut_start, cut_end in cuts:
            words = _one_line(text[cut_start:cut_end])
            shape = "fragment" if len(cuts) > 1 else _shape(words, alone=not spans)
            yield Sentence(
                words,
                (Excerpt(part, cut_start, cut_end),),
                "furniture" if furniture else shape,
                cut_start == start,
            )


def _is_boundary(text: str, first: int, stop: re.Match[str]) -> bool:
    """Tells whether a punctuation mark ends the sentence that began at `first`."""
    following = text[stop.end() : stop.end() + 16]
    if stop[0][0] in "。！？":
        return True
    if following[0].islower() or following[0] in ",;:.(":
        return False
    if stop[0].rstrip() != ".":
        return True
    before = text[max(first, stop.start() - 16) : stop.start() + 1]
    ordinal = _ORDINAL.search(before)
    return not (
        _ABBREVIATION.search(before)
        or (ordinal and (ordinal[0][0].isalpha() or _MONTH.match(following)))
        or (following[0].isdigit() and _BEFORE_A_NUMBER.search(before))
        or (stop.start() - first < 12 and _CLAUSE_NUMBER.fullmatch(before))
    )


def _cut_to_limit(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cuts an overlong sentence into spans, at punctuation or a space where there is one."""
    while end - start > _LONGEST_SENTENCE:
        limit = start + _LONGEST_SENTENCE
        gaps = (text.rfind(gap, limit - 500, limit) for gap in ("; ", "\n", ", ", " "))
        cut = next((at + 1 for at in gaps if at > 0), limit)
        piece = text[start:cut]
        yield start, start + len(piece.rstrip())
        start = cut
        while text[start].isspace():
            start += 1
    yield start, end


def _one_line(text: str) -> str:
    return " ".join(_WRAPPED_UNSPACED.sub("", text).split())


def _shape(text: str, alone: bool) -> Shape:
    if text[0].islower() and not LIST_MARKER.match(text) and " | " not in text:
        return "fragment"
    if ends_a_sentence(text):
        return "sentence"
    return "line" if alone and text[-1] not in ",-–—" else "fragment"


def _continues(last: Sentence, first: Sentence) -> bool:
    """Tells whether a page's first sentence continues the last one of the page before."""
    if last.shape == "sentence" or len(last.text) + len(first.text) > _LONGEST_SENTENCE:
        return False
    return _is_wrapped(last.text[-_WIDEST_LINE:], first.text, 0) and (
        first.shape == "fragment" or (last.shape == "fragment" and first.shape == "sentence")
    )


def _joined(last: Sentence, first: Sentence) -> Sentence:
    text = _one_line(f"{last.text}\n{first.text}")
    excerpts = last.excerpts + first.excerpts
    return Sentence(text, excerpts, _shape(text, alone=False), last.opens_paragraph)
