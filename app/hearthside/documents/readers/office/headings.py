"""Decides which paragraphs are headings, also in contracts that only number or embolden them."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from hearthside.documents.outline import Block
from hearthside.documents.readers.numbering import numeral
from hearthside.documents.readers.office.content import Paragraph

_WORDS = "article|artikel|artículo|articolo|art\\.|section|clause|cláusula|chapter|rule|§"
_NUMBER = re.compile(
    rf"((?i:{_WORDS})\s*)?(\d{{1,3}}|[IVXL]{{1,7}}\b)((?:\.\d{{1,3}})*)([.):]?)"
    r"(?:\s+|$|(?<=\.)(?=[A-Z]\w))"
)
_SCHEDULE = re.compile(
    r"(?i:(the )?(schedule|annexe?|annexure|appendix|exhibit|attachment|addendum|anlage|anhang"
    r"|anexo|allegato|bijlage))(\s+(\d{1,3}|[IVX]{1,5}|[A-Z])([.-]\d+)*\b|\s*$|\s*[:–—-])"
)
_PART = re.compile(r"(?i:part) (\d{1,2}|[IVX]{1,4}|[A-Z])\b")
_SIGNATURES = re.compile(
    r"(?i)(in|as) witness\b|(signed|executed) (by|for|as a deed|on behalf)\b|signatures?:?$"
    r"|this \w+ has been (entered into|executed|signed)"
)
_PAGE_NUMBER = re.compile(r"(\t|\.{3}|…)\s*\d+$")
_MARK = re.compile(r" ?\[((end)?note \d+|picture[^]]*)]")
_ROMAN = {numeral("upperRoman", number): number for number in range(1, 90)}
_TITLE_WORDS = 12
_OPENING_CHARACTERS = 50


@dataclass
class _Line:
    at: int
    paragraph: Paragraph
    # With its number, whether that is typed or automatic.
    text: str
    # Without it.
    words: str
    numbers: tuple[int, ...] = ()
    # How the number is written, such as "Article #."
    shape: str = ""
    following: "_Line | None" = None
    next_numbered: "_Line | None" = None

    @property
    def number(self) -> int | None:
        return self.numbers[0] if self.numbers else None

    @property
    def is_subclause(self) -> bool:
        return len(self.numbers) > 1

    @property
    def is_short(self) -> bool:
        """Tells whether it could be a title, and is no sentence or field of a form."""
        count = len(self.words.split())
        is_sentence = re.search(r"[;,]( and| or)?$", self.words) or (
            self.words.endswith((".", ":")) and count > (6 if self.stands_out else 0)
        )
        return count <= _TITLE_WORDS and len(self.words) < 100 and not is_sentence

    @property
    def stands_out(self) -> bool:
        lead = self.paragraph.lead
        is_bold = lead == self.paragraph.text and any(map(str.isalpha, lead))
        return is_bold or self.text.isupper() or self.is_styled

    @property
    def is_styled(self) -> bool:
        return self.paragraph.outline_level is not None

    @property
    def is_title(self) -> bool:
        return self.is_short and self.stands_out

    @property
    def run_in(self) -> str:
        """Returns a title that opens its paragraph, as in "3. Rent. The tenant pays…"."""
        lead = _NUMBER.sub("", " ".join(self.paragraph.lead.split()), count=1)
        if not (any(map(str.isalpha, lead)) and self.words.startswith(lead)):
            opening = re.match(
                r"((?:[A-Z][\w’'-]{2,},? (?:(?:of|and|to|for|on|in|or) )?){0,4}[A-Z]\w{2,})[.:] \w",
                self.words,
            )
            lead = opening[1] if opening else ""
        return lead.rstrip(".:–—- ") if len(lead.split()) <= _TITLE_WORDS else ""

    @property
    def opens_subclauses(self) -> bool:
        if not ((after := self.next_numbered) and after.is_subclause):
            return False
        return after.number == self.number and (after is self.following or after.numbers[1] == 1)

    @property
    def opens_signatures(self) -> bool:
        after = self.next_numbered
        return bool(_SIGNATURES.match(self.text)) and (not after or after.numbers == (1,))


def subclause_number(block: Paragraph | Block) -> str:
    """Returns "9.1" for a paragraph that is numbered so. Deeper numbers do not count."""
    found = _number_of(block, _text_of(block)) if isinstance(block, Paragraph) else None
    return found[2] + found[3] if found and found[3].count(".") == 1 else ""


def find_headings(blocks: Sequence[Paragraph | Block]) -> dict[int, str]:
    """Returns the name of each place, by the index of the block at which it begins."""
    lines = _lines(blocks)
    clauses = _clause_runs(lines)
    in_runs = {line.at: run for run in clauses for line in run}
    bold = _bold_headings(lines)
    names: dict[int, str] = {}
    schedule = unnumbered = above = ""
    # The number of the place so far, such as (9, 1).
    current: tuple[int, ...] = ()
    taken = -1
    for line in lines:
        if line.at == taken:
            continue
        is_schedule = bool(_SCHEDULE.match(line.text)) and _is_schedule(line, bool(names))
        is_part = bool(schedule and _PART.match(line.text) and line.is_title)
        run, after = in_runs.get(line.at), line.following
        is_inside_clause = after and after.is_subclause and after.numbers[:1] == current[:1]
        if run or _leaves_clause(line, current):
            name = _clause_name(line)
        elif (
            (line.is_styled and (line.is_short or not line.shape) and not _is_prose(line, current))
            or is_schedule
            or is_part
            or (line.at in bold and not is_inside_clause)
        ):
            name = line.text
        elif current and line.opens_signatures:
            name = "signatures"
        else:
            continue
        # "ARTICLE II" or "SCHEDULE 1", with its title on the next line.
        is_bare = not line.words or _SCHEDULE.fullmatch(line.text)
        if is_bare and after and after.is_title and not (after.shape or _PART.match(after.text)):
            name, taken = f"{name} {after.text}", after.at
        if is_schedule and (found := _SCHEDULE.match(line.text)):
            schedule, above = found[0].strip(" :–—-"), ""
        elif is_part and (found := _PART.match(line.text)):
            above = found[0]
        elif run and not schedule and run[0] is line:
            # Numbers that start again need the heading above them to be told apart.
            is_restart = line.number == 1 and run is not clauses[0]
            above = _shortened(unnumbered) if is_restart else ""
        elif line.paragraph.outline_level == 0 and not line.shape:
            schedule = above = ""
        unnumbered = unnumbered if line.shape else name
        current = line.numbers
        within = [schedule] if is_part else [schedule, above] * bool(line.shape and not is_schedule)
        names[line.at] = ", ".join(filter(None, [*within, name]))
    return _told_apart(names, lines)


def _leaves_clause(line: _Line, current: tuple[int, ...]) -> bool:
    """Tells whether a subclause is not under the place so far, as 1.2 is not under "1.1 Rent"."""
    is_next = bool(current) and line.number in (current[0], current[0] + 1)
    return is_next and line.is_subclause and line.numbers[: len(current)] > current


def _told_apart(names: dict[int, str], lines: Sequence[_Line]) -> dict[int, str]:
    """Puts the heading above it before one that comes twice, as in "Pay, Part-time staff"."""
    counts = Counter(names.values())
    parents: dict[int, str] = {}
    for line in lines:
        if (level := line.paragraph.outline_level) is not None and (name := names.get(line.at)):
            parents = {at: each for at, each in parents.items() if at < level}
            if parents and counts[name] > 1:
                names[line.at] = f"{_shortened(parents[max(parents)])}, {name}"
            parents[level] = name
    return names


def _shortened(heading: str) -> str:
    return textwrap.shorten(heading, 32, placeholder="…")


def _lines(blocks: Sequence[Paragraph | Block]) -> list[_Line]:
    """Returns the paragraphs that could be headings, without any table of contents."""
    lines: list[_Line] = []
    for at, block in enumerate(blocks):
        if not isinstance(block, Paragraph) or block.is_aside or _PAGE_NUMBER.search(block.text):
            continue
        text = _text_of(block)
        line = _Line(at, block, text, text)
        if (found := _number_of(block, text)) and (
            found[1] or found[3] or found[4] or _is_set_off(block)
        ):
            line.words, line.shape = text[found.end() :], f"{found[1] or ''}#{found[2].isdigit()}"
            first = int(found[2]) if found[2].isdigit() else _ROMAN.get(found[2], 0)
            line.numbers = (first, *map(int, found[3].removesuffix(".0").split(".")[1:]))
        elif block.label and block.label != "-" and not _SCHEDULE.match(text):
            line.shape, line.words = "other", text.removeprefix(block.label).strip()
        if lines and lines[-1].at == at - 1:
            lines[-1].following = line
        lines.append(line)
    for after, line in pairwise(reversed(lines)):
        line.next_numbered = after if after.numbers else after.next_numbered
    # A typed one without page numbers is known by titles in a row that all come again later.
    last = {_key(line): line.at for line in lines}
    early = {line.at for line in lines if line.is_short and last[_key(line)] > line.at}
    threes = [at for at in early if {at - 1, at + 1} <= early and _is_unstyled(blocks[at])]
    listed = {at + step for at in threes for step in (-1, 0, 1)}
    return [line for line in lines if line.is_styled or line.at not in listed]


def _text_of(paragraph: Paragraph) -> str:
    return " ".join(_MARK.sub("", f"{paragraph.label} {paragraph.text}").split())


def _number_of(paragraph: Paragraph, text: str) -> re.Match[str] | None:
    found = _NUMBER.match(text)
    # "2.5 million" and "Clause 4 applies" open sentences.
    is_sentence = found and not (paragraph.label or found[4]) and text[found.end() :][:1].islower()
    return None if is_sentence else found


def _key(line: _Line) -> str:
    return "".join(filter(str.isalnum, line.text)).lower()


def _is_unstyled(block: Paragraph | Block) -> bool:
    return isinstance(block, Paragraph) and block.outline_level is None


def _is_set_off(paragraph: Paragraph) -> bool:
    """Tells whether a bare number is a clause's, unlike that of "14 Canal Road"."""
    return bool(paragraph.label or re.match(r"\d+(\t|  )", paragraph.text)) or (
        bool(re.fullmatch(r"\d+ \D*", paragraph.text))
        and (paragraph.outline_level is not None or paragraph.lead == paragraph.text)
    )


def _clause_runs(lines: Sequence[_Line]) -> list[list[_Line]]:
    """Finds the runs of paragraphs numbered 1, 2, 3 that divide the text, unlike a mere list."""
    runs: list[list[_Line]] = []
    waiting: dict[tuple[str, int], list[list[_Line]]] = {}
    for line in lines:
        if line.number is None or line.is_subclause:
            continue
        # A list inside a clause may have come to the same number as the clauses.
        fitting = waiting.get((line.shape.lower(), line.number), [])
        alike = [at for at in range(len(fitting))[-3:] if _are_alike(fitting[at][-1], line)]
        if fitting:
            run = fitting.pop(alike[-1] if alike else -1)
        else:
            runs.append(run := [])
        run.append(line)
        waiting.setdefault((line.shape.lower(), line.number + 1), []).append(run)
    has_titles = sum(line.is_styled for line in lines) > 1
    chosen: list[list[_Line]] = []
    for run in runs:
        is_nested = bool(chosen) and run[-1].at < chosen[-1][-1].at
        if _divides(run, is_nested, has_titles, len(lines)):
            chosen.append(run)
    return chosen


def _are_alike(one: _Line, other: _Line) -> bool:
    return (one.is_title, one.paragraph.depth) == (other.is_title, other.paragraph.depth)


def _divides(run: Sequence[_Line], is_nested: bool, has_titles: bool, line_count: int) -> bool:
    if any(line.is_styled and line.is_short for line in run):
        return True
    if is_nested:
        return False
    if any(line.opens_subclauses for line in run):
        return True
    with_text = sum(line.following is not after for line, after in pairwise(run))
    is_spread = with_text >= len(run) // 2
    if is_spread and sum(line.is_title for line in run) * 2 > len(run):
        return len(run) > 1 or run[0].number != 1 or has_titles
    if has_titles:
        return False
    if is_spread and sum(line.is_short for line in run) * 2 > len(run):
        return len(run) > 2
    is_most_of_text = len(run) > 4 and (run[-1].at - run[0].at) * 2 > line_count
    if sum(bool(line.run_in) for line in run) * 2 > len(run) > 2:
        return True
    return is_most_of_text and sum(len(line.words) for line in run) > 100 * len(run)


def _clause_name(line: _Line) -> str:
    if line.is_short:
        return line.text
    number = line.text.removesuffix(line.words)
    if title := line.run_in:
        return number + title
    opening = line.text[: _OPENING_CHARACTERS + 1]
    return opening if opening == line.text else f"{opening.rsplit(' ', 1)[0]}…"


def _is_prose(line: _Line, current: tuple[int, ...]) -> bool:
    """Tells whether a heading's style only serves to number a clause's text, as lawyers use it."""
    is_inner = line.shape == "other" and bool(current and line.paragraph.depth)
    return is_inner or (line.is_subclause and line.words.endswith((".", ":")))


def _is_schedule(line: _Line, follows_headings: bool) -> bool:
    found = _SCHEDULE.match(line.text)
    rest = line.text[found.end() :].strip() if found else ""
    return line.is_short and not rest[:1].islower() and (line.is_styled or follows_headings)


def _bold_headings(lines: Sequence[_Line]) -> set[int]:
    """Finds lines in bold or capitals that head some text, where no styles do that."""
    if sum(line.is_styled for line in lines) > 1:
        return set()
    found = [
        line
        for line in lines
        if line.is_title
        and not (line.shape or line.paragraph.label)
        # Not a total, a label with its value, or a line of a form.
        and not re.search(r"\t|\n|: *\S|[£$€%_]|\d{3}|\.$|^\(", line.paragraph.text)
        and sum(map(str.isalpha, line.text)) > 3
        and (line.following is None or not line.following.is_title or line.following.shape)
    ]
    counts = Counter(line.text for line in found)
    # What comes again and again is a speaker's name, or a caption.
    found = [line for line in found if counts[line.text] < 3]
    heads_prose = sum(bool(line.following and not line.following.is_short) for line in found)
    return {line.at for line in found} if heads_prose > 1 else set()
