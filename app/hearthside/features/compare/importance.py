"""Says whether a change is to an amount, a date, a name, a "not" or a duty. Those come first."""

import re

from hearthside.documents.analysis.figures import COUNT_WORDS, DATE, MONEY, PERIOD, SCALE
from hearthside.features.compare.task import Side, Topic

_COUNT = re.compile(rf"\d|[£$€¥%]|\b(?:{'|'.join(COUNT_WORDS)}|{SCALE}|half|twice|double)\b")
_WEEKDAY = re.compile(r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b")
_NEGATION = re.compile(
    r"\b(?:no|not|never|none|nor|neither|without|cannot|unless|except|exclu\w+|non|nicht|kein\w*|pas)\b"
    r"|n['’]t\b"
)
_DUTY = re.compile(r"\b(?:shall|must|may|should|will|can)\b")
_CAPITALIZED = re.compile(r"(?<![.!?:\n] )(?<=[^\n])\b[A-ZÀ-Þ][\w'’&-]+")


def topic_of(old: Side, new: Side, is_moved: bool) -> Topic:
    if is_moved:
        return ""
    a, b = old.words.casefold(), new.words.casefold()
    is_reversed = (
        a and b and any(x in (f"{p}{y}" for p in ("un", "in", "dis")) for x, y in ((a, b), (b, a)))
    )
    if is_reversed or len(_NEGATION.findall(a)) != len(_NEGATION.findall(b)):
        return "negation"
    if _touches(old, new, DATE, _WEEKDAY):
        return "date"
    if _touches(old, new, MONEY, PERIOD, _COUNT):
        return "amount"
    if a != b and set(_names(old)) != set(_names(new)):
        return "name"
    return "duty" if a and b and _DUTY.findall(a) != _DUTY.findall(b) else ""


def _touches(old: Side, new: Side, *patterns: re.Pattern[str]) -> bool:
    """Says whether a match overlaps the changed words, as "30 days" does if they are "days"."""
    found = []
    for side in (old, new):
        start, end = len(side.before), len(side.before) + len(side.words)
        text = side.text.lower()
        matches = (each for pattern in patterns for each in pattern.finditer(text))
        found.append([each[0] for each in matches if each.start() < end and start < each.end()])
    return found[0] != found[1]


def _names(side: Side) -> list[str]:
    # A sentence's first word has a capital anyway, unless it is all that has changed.
    is_alone = not side.before and len(side.words.split()) <= 3 and side.after
    text = f" {side.words}" if is_alone else side.before[-2:] + side.words
    return _CAPITALIZED.findall(text)
