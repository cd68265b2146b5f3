"""Recognizes requests, promises and deadlines in English mail and talk."""

import re
from collections.abc import Iterable

from hearthside.documents.analysis import figures
from hearthside.documents.analysis.claims import SPELT_DAY
from hearthside.documents.analysis.text import Text

# What opens a request or a promise. The deed itself follows it.
REQUEST = re.compile(
    r"\b(?:(?:can|could|would|will) you(?: mind)?|(?:I|we)(?: still|['’]d| would)? (?:need|like"
    r"|want) you to"
    r"|you(?:['’]ll| will)? need to|please|pls|kindly)(?: (?:please|also|just|instead"
    r"|kindly))* (?=\w)",
    re.I,
)
PROMISE = re.compile(
    r"\b(?:I['’]ll|I (?:will|shall|can)|I(?:['’]m| am) (?:going|happy) to|let me)"
    r"(?: (?:also|just|then|now))* (?!not\b|say\b|be\b|have to\b|see\b|know\b|think\b)(?=\w)",
    re.I,
)
ERRAND = re.compile(
    r"(?:send|e-?mail|book|call|ring|phone|chase|check|write|draft|prepare|update|arrange|order"
    r"|contact|follow|look into|find out|get (?:a|an|the|some|\w+ quotes?|back)|set up|circulate"
    r"|review|speak|talk to|ask|raise|fix|put together|draw up|confirm|organi[sz]e|sort|schedule"
    r"|run|cancel|pay|invite|print|submit|finish|handle|take care|deal with|forward|upload)\b",
    re.I,
)
_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
DEADLINE = re.compile(
    rf"\b(?:by|before|on|until|for|in|from) (?:the |this |next )?(?:{_DAY}|\d\d?(?:st|nd|rd|th)\b"
    rf"|\d\d? (?:{figures.MONTH})\b|(?:{figures.MONTH})\b|end of|close of|noon|lunchtime|week|month"
    rf"|(?:middle|start|beginning) of"
    rf"|{SPELT_DAY.pattern}(?! (?!of|and)\w))|\b(?:today|tomorrow|tonight|asap|(?:this|next)"
    rf" (?:week|month|afternoon|morning|{_DAY}))\b",
    re.I,
)
# Words that carry a talk along, and name no subject.
_EMPTY = (
    "okay ok fine right good great lovely sure yeah yes thanks sorry agreed approved final settled"
    " thing first second last next year quarter month week time pounds dollars euros thousand"
    " hundred grand let thinking think said say going get just really maybe actually everyone happy"
    " call anyway go ahead make decided deal mine yours"
)


def subject_terms(text: Text, words: str, names: Iterable[str] = ()) -> set[str]:
    """Returns the terms that say what some words are about: no names, figures, dates or filler."""
    undated = figures.DATE.sub(" ", SPELT_DAY.sub(" ", DEADLINE.sub(" ", words).casefold()))
    empty = text.terms_of(" ".join([_EMPTY, *figures.COUNT_WORDS, *names]))
    return {term for term in text.terms_of(undated) if not term[0].isdigit()}.difference(empty)


def addressed_in(words: str, names: Iterable[str]) -> str:
    """Returns whichever of these people a sentence speaks to, as "Jo, can you…" does."""
    for name in names:
        for word in map(re.escape, re.findall(r"[^\W\d]{2,}", name)):
            if re.search(
                rf"(?:^|[,.] |\b(?i:and|so|hi|dear) ){word}(?:[,:]| [-–]| (?:can|could"
                rf"|please)\b)|, {word}[?.]$",
                words,
            ):
                return name
    return ""


def deed_after(opening: re.Match[str]) -> str:
    """Returns what is asked or promised: "book the van" of "Jo, could you book the van?"."""
    deed = opening.string[opening.end() :].rstrip("?.! ")
    return re.sub(r",? please$", "", deed) + "."
