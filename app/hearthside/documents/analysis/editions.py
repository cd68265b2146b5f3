"""Tells from two files' names that one is an older edition of the other."""

import re

_YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"
_NUMBER = r"(?<![a-z])(?:v|ver|version|rev)[ ._-]?(\d{1,3}(?:\.\d{1,3})?)"
_SUPERSEDED = r"(?<![a-z])(?:old|archived?|superseded|previous|obsolete|draft)(?![a-z])"
_NO_PART_OF_IT = (
    rf"{_YEAR}(?:[-/]\d\d(?!\d))?|{_NUMBER}|{_SUPERSEDED}|(?<![a-z])(?:final|new|current)\b"
)
_ASKS_FOR_OLD_ONES = re.compile(
    rf"(?i){_YEAR}|{_SUPERSEDED}|\b(?:versions?|last year|used to|changed|compare|differ\w*)\b"
)


def asks_for_old_editions(question: str) -> bool:
    return bool(_ASKS_FOR_OLD_ONES.search(question))


def is_superseded_by(path: str, other: str) -> bool:
    """Takes paths with slashes. Either the names or their folders may tell the editions apart."""
    old, new = path.casefold(), other.casefold()
    if not title_of(old) or title_of(old) != title_of(new):
        return False
    is_put_away = [bool(re.search(_SUPERSEDED, each)) for each in (old, new)]
    if is_put_away[0] != is_put_away[1]:
        return is_put_away[0]
    # Two clients' folders may each hold a "Terms 2025".
    if _bare(old.rpartition("/")[0]) != _bare(new.rpartition("/")[0]):
        return False
    for pattern in (_YEAR, _NUMBER):
        a, b = ([tuple(map(int, n.split("."))) for n in re.findall(pattern, e)] for e in (old, new))
        if a and b and max(a) != max(b):
            return max(a) < max(b)
    return False


def title_of(path: str) -> str:
    """Gives a file's name without its folders, its suffix, or what marks its edition."""
    return _bare(path.casefold().rpartition("/")[2].rpartition(".")[0])


def _bare(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(_NO_PART_OF_IT, " ", name)))
