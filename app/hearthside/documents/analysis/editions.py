"""Tells that one file is an older edition of another, by their names or their first words."""

import re
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from hearthside.domain.documents import Attachment

_YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"
_NUMBER = r"(?<![a-z])(?:v|ver|version|rev)[ ._-]?(\d{1,3}(?:\.\d{1,3})?)"
_SUPERSEDED = r"(?<![a-z])(?:old|archived?|superseded|previous|obsolete|draft)(?![a-z])"
_NO_PART_OF_IT = (
    rf"{_YEAR}(?:[-/]\d\d(?!\d))?|{_NUMBER}|{_SUPERSEDED}|(?<![a-z])(?:final|new|current)\b"
)
_ASKS_FOR_OLD_ONES = re.compile(
    rf"(?i){_SUPERSEDED}|\b(?:versions?|last year|used to|changed|compare|differ\w*)\b"
)
_WHOSE = {"staff", "employee", "employees", "company", "office", "our", "the"}
_RECORDS = re.compile(r"(?i)minutes|meeting|notes|agenda|invoice|statement|letter|receipt|payslip")


class Edition(NamedTuple):
    # With slashes. Either the name or a folder may tell two editions apart.
    path: str
    opening: str = ""


def years_in(text: str) -> list[str]:
    return re.findall(_YEAR, text)


def has_editions(file: Attachment, question: str) -> bool:
    """A policy gives way to the next, while last year's invoice or minutes stay true."""
    is_a_record = file.is_bill or file.genre in ("meeting", "thread", "table")
    is_about_them = _ASKS_FOR_OLD_ONES.search(question) or years_in(question)[1:]
    return not (is_a_record or _RECORDS.search(file.name) or is_about_them)


def wanted_edition(own: Edition, others: Sequence[Edition], question: str) -> Edition:
    """Chooses that of the year which is asked about, or else the latest."""
    editions = [own, *(e for e in others if is_superseded_by(own, e) or is_superseded_by(e, own))]
    if years := years_in(question):
        dated = (e for e in editions if years[0] in (years_in(e.path) or years_in(e.opening)[:1]))
        return next(dated, own)
    return reduce(lambda one, other: other if is_superseded_by(one, other) else one, editions)


def is_superseded_by(one: Edition, other: Edition) -> bool:
    old, new = one.path.casefold(), other.path.casefold()
    is_put_away = [is_marked_as_old(each) for each in (old, new)]
    subjects = [set(title_of(each).split()) - _WHOSE for each in (old, new)]
    # Whoever marks a file as old may shorten its name: "OLD handbook" was the "Staff handbook".
    is_renamed = is_put_away == [True, False] and subjects[0] == subjects[1] != set()
    if not title_of(old) or not (title_of(old) == title_of(new) or is_renamed):
        return False
    # Two clients' folders may each hold a "Terms 2025".
    if _bare(old.rpartition("/")[0]) != _bare(new.rpartition("/")[0]):
        return False
    if is_put_away[0] != is_put_away[1]:
        return is_put_away[0]
    for texts in ((old, new), (one.opening.casefold(), other.opening.casefold())):
        for pattern in (_YEAR, _NUMBER):
            a, b = ([tuple(map(int, n.split("."))) for n in re.findall(pattern, e)] for e in texts)
            if a and b and max(a) != max(b):
                return max(a) < max(b)
    return False


def is_marked_as_old(path: str) -> bool:
    return bool(re.search(_SUPERSEDED, path.casefold()))


def title_of(path: str) -> str:
    """Gives a file's name without its folders, its suffix, or what marks its edition."""
    return _bare(path.casefold().rpartition("/")[2].rpartition(".")[0])


def _bare(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(_NO_PART_OF_IT, " ", name)))
