"""Tells the number in front of a clause from a figure that happens to begin a line."""

import re
from collections.abc import Iterator, Sequence

from hearthside.documents.analysis.figures import MONTH
from hearthside.documents.analysis.sentences import ends_a_sentence

_BULLET = r"[-*•▪◦‣·–○■➢\uf0a7\uf0b7]|#{1,6}|o(?=\s+[A-Z])"
_LETTER = r"\(?(?:\d{1,3}|[a-zA-Z]{1,2}|[ivxl]+|[IVXL]+)\)|(?:[a-z]|[ivx]+|[IVX]+)\."
_NUMBER = r"\d{1,3}(?:\.\d{1,3})*"
_LABEL = re.compile(
    rf"\s*(?:(?P<bullet>{_BULLET})(?:\s+|$))?"
    rf"(?:(?P<label>(?P<letter>{_LETTER})|(?:(?P<word>(?i:article|section|clause|§)) )?"
    rf"(?P<number>{_NUMBER})(?P<stop>\.)?)(?:\s+|$))?"
)
_NOT_A_CLAUSE = re.compile(rf"(?i:(?:{MONTH})\b|[ap]\.?m\b)|[A-Z]{{2,3}}\b(?! ?[A-Z])|[a-z\d|%]")
# A few clauses in a row may have been deleted, and the rest left with their typed numbers.
_LONGEST_STEP = 3


def labels_of(lines: Sequence[str], is_wrapped: Sequence[bool]) -> Iterator[tuple[int, str]]:
    """Yields, for each line, where its own words begin and its clause's number, if it has one.

    `is_wrapped` says whether a line may only be the rest of the one before.
    """
    found = [_LABEL.match(line) for line in lines]
    numbers = {each["number"] for each in found if each and each["number"]}
    last: tuple[int, ...] = ()
    for at, (line, match) in enumerate(zip(lines, found, strict=True)):
        assert match
        previous = lines[at - 1].rstrip() if at else ""
        is_fresh = not is_wrapped[at] or ends_a_sentence(previous)
        is_fresh |= bool(re.search(r"[:;,](?: and| or)?$", previous))
        after_bullet = match.start("label") if match["label"] else match.end()
        if match["letter"]:
            is_label = is_fresh or not re.search(r"\d", match["letter"])
        elif match["number"] and not match["bullet"]:
            number = tuple(map(int, match["number"].split(".")))
            follows = _may_follow(number, last)
            is_plausible = not _NOT_A_CLAUSE.match(line, match.end())
            if match["word"]:
                is_label = is_fresh and is_plausible
            elif match["stop"] or len(number) > 1:
                # Two of these three signs are enough.
                is_label = is_fresh + (follows and bool(last)) + is_plausible >= 2
            else:
                # Unlike "22 Elm Grove", a bare number is one of a series.
                series = {f"{number[0]}.1", str(number[0] - 1), str(number[0] + 1)} & numbers
                is_label = bool(series and line[match.end() :]) and follows and is_plausible
            is_label &= not line.startswith("|", match.end()) or follows
            last = number if is_label else last
        else:
            is_label = False
        yield (match.end(), match["number"] or match["label"]) if is_label else (after_bullet, "")


def _may_follow(number: tuple[int, ...], last: tuple[int, ...]) -> bool:
    """Says whether a number goes on from the last at some level, or starts again."""
    for level, part in enumerate(number):
        before = last[level] if level < len(last) else 0
        if part != before:
            rest_is_first = all(each <= 1 for each in number[level + 1 :])
            return rest_is_first and (0 < part - before <= _LONGEST_STEP or part == 1)
    return False
