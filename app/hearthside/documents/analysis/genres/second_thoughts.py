"""Finds what is taken back later in English talk: "Make it Thursday", or "Scrap the ninth"."""

import re

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis import figures
from hearthside.documents.analysis.claims import evidence_in
from hearthside.documents.analysis.genres.spoken import subject_terms
from hearthside.documents.analysis.text import Text, once_for_each_text

# These take back what has just been said.
_AT_ONCE = re.compile(
    r"^(?:(?:no|oh|ah|um|sorry|actually|well),? )+(?:no\b(?! problem| worries)|wait|hang on|hold on"
    r"|sorry|actually|I mean)|^(?:wait|hang on|hold on|correction|sorry\."
    r"|actually,? (?:let|make|we))"
    r"|^(?:\S+ ){0,4}(?:my mistake|I tell a lie|on second thoughts?|changed my mind|change of plan"
    r"|(?:scrap|scratch|forget|strike|ignore|cancel) (?:that|it))\b",
    re.I,
)
# So do these, which also say what holds instead.
_IN_ITS_PLACE = re.compile(r"\b(?:I meant|make (?:it|that)|instead(?! of))\b", re.I)
# These name what they take back, which may have been said long before.
_BY_NAME = re.compile(
    r"\b(?:scrap|scratch|forget(?: about)?|(?:let['’]s|we['’]ll) (?:cancel|drop|change)|instead of"
    r"|rather than|going back to|(?:said|agreed) earlier about) (?!that\b|it\b|to\b)"
    r"((?:[\w-]+ ){0,3}[\w-]+)(?=[,.!]| then\b|$)",
    re.I,
)
# These give up whatever was last settled, and need put nothing in its place.
_GIVES_UP = re.compile(
    r"^(?:\w+,? ){0,3}(?:(?:scrap|scratch|forget|strike|cancel) (?:that|it)|don['’]t bother"
    r"|on second thoughts?|change of plan)\b|^actually,? (?:no|don['’]t)\b",
    re.I,
)
_DAY = re.compile(rf"\b(?:\w+day|tomorrow|{figures.MONTH})\b")
_NO_COUNT = re.compile(r"\b(?:one|first|second)\b(?! (?:of|hundred|thousand|o.clock))", re.I)
_SCALES = {"a half": "0.5", "hundred": "100", "thousand": "1000"}
_TAKEN_BACK_WITHIN, _REPLACED_WITHIN = 3, 3
_MOST_TAKEN_BACK, _LONGEST_WORDS = 4, 10


@once_for_each_text
def taken_back_in(text: Text) -> dict[int, list[int]]:
    """Maps each sentence that is taken back to those that do so, and say what holds instead."""
    details = [_details(each.text) for each in cancellable(text.sentences)]
    taken_back: dict[int, list[int]] = {}
    for at, sentence in enumerate(cancellable(text.sentences)):
        following = text.everything[at : at + _REPLACED_WITHIN]
        named = None if sentence.text.endswith("?") else _BY_NAME.search(sentence.text)
        earlier = _about(text, named[1], at, details) if named else []
        for each in earlier:
            last = _replacement(each, following, details) or at
            taken_back.setdefault(each, list(range(at, last + 1)))
        is_whole = _IN_ITS_PLACE.search(sentence.text)
        if earlier or not (is_whole or _AT_ONCE.search(sentence.text)):
            continue
        following = following[:1] if is_whole else following
        recent = text.everything[max(0, at - _TAKEN_BACK_WITHIN) : at]
        replaced = ((each, _replacement(each, following, details)) for each in reversed(recent))
        for each, replacement in replaced:
            # A correction is brief. A long sentence is a new point.
            if replacement and (replacement == at or text.words[replacement] <= _LONGEST_WORDS):
                taken_back.setdefault(each, list(range(at, replacement + 1)))
                break
    return taken_back


def giving_up_in(text: Text, sentences: range) -> list[int]:
    """Finds a "Scrap that" among some sentences, and returns it with the one that follows."""
    cues = (at for at in sentences if _GIVES_UP.search(text.sentences[at].text))
    return next((list(text.everything[at : at + 2]) for at in cues), [])


def _replacement(earlier: int, following: range, details: list[set[str]]) -> int | None:
    """Finds the sentence that gives another figure for a figure, or another day for a day."""
    kinds = set(map(_is_a_figure, details[earlier]))
    for later in following:
        if kinds & set(map(_is_a_figure, details[later] - details[earlier])):
            return later
    return None


def _about(text: Text, words: str, before: int, details: list[set[str]]) -> list[int]:
    """Lists the latest earlier sentences that have all of some words' details, or terms."""
    wanted, terms = _details(words), subject_terms(text, words)
    found = [
        at
        for at in range(before)
        if (wanted <= details[at] if wanted else terms and terms.issubset(text.terms[at]))
    ]
    return found[-_MOST_TAKEN_BACK:]


def _details(words: str) -> set[str]:
    """Returns the figures and days in some words. "Ninth" and "9th" are the same."""
    days = {each[0].casefold() for each in _DAY.finditer(words)}
    scales = {value for word, value in _SCALES.items() if word in words.casefold()}
    return days | scales | set(filter(_is_a_figure, evidence_in(_NO_COUNT.sub("", words), True)))


def _is_a_figure(detail: str) -> bool:
    return detail[:1].isdigit()
