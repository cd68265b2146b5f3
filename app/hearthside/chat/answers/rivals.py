"""Warns where another of the picked files changes what an answer rests on, or says otherwise."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from hearthside.chat.answers.retrieval import Retrieval
from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.cards import dates_missing_from
from hearthside.documents.analysis.claims import figures_in
from hearthside.documents.analysis.editions import has_editions, is_marked_as_old
from hearthside.documents.analysis.finder import Match

# Not "may be amended" or "if it is cancelled", which every contract says.
_CHANGES = re.compile(
    r"(?i)(?<!\bbe )(?<!\bto )(?<!\bnot )(?<!\bas )\b(?:instead|no longer|moves|moved"
    r"|postponed|rescheduled|cancell?ed|called off|amended|varied|revised|replace[sd]|supersede[sd]"
    r"|withdrawn|(?:rises|rose|falls|increase[sd]|reduce[sd]|raised|extended|change[sd]|cut"
    r"|(?:goes|going|gone) (?:up|down)) (?:to|from|by|until)|(?:is|are) now)\b"
)
_ONLY_SUPPOSES = re.compile(r"(?i)\b(?:if|unless|(?-i:may)|in the event|whereas)\b")
# Cosines: to the question, below the quoted passage's own; and between the two passages.
_BEHIND_AS_A_RIVAL, _BEHIND_AS_A_CHANGE = 0.03, 0.1
_SAME_SUBJECT, _RELATED = 0.82, 0.7
_BEHIND_IN_SCORE = 0.8
_MOST_COMPARED = 12
_LONGEST_QUOTE = 240


def warnings_of_other_files(
    retrieval: Retrieval, text: int, sentence: int, names_rivals: bool = True
) -> Iterator[str]:
    """Takes the indexes of the text and the sentence that are quoted first."""
    document = retrieval.documents[text]
    held = f"{document.name} {' '.join(part.text for part in document.text.document.parts)}"
    for date in dates_missing_from(retrieval.question, held)[:1]:
        yield tr("{name} does not mention {date}.", name=document.name, date=date.title())
    if is_marked_as_old(document.name) and has_editions(document.attachment, retrieval.question):
        yield tr("{name} may be out of date, going by its name.", name=document.name)
    if (own := next((each for each in retrieval.matches if each.text == text), None)) is None:
        return
    ours = document.text.sentences[sentence].text
    # A change is worded like what it changes, which the question need not be.
    near = [e for e in retrieval.matches if e.similarity >= own.similarity - _BEHIND_AS_A_CHANGE]
    alike = retrieval.finder.find_like(ours)[:_MOST_COMPARED] if retrieval.documents[1:] else []
    for match, theirs in _disagreeing(retrieval, [*near[:_MOST_COMPARED], *alike], text, ours):
        is_a_change = _CHANGES.search(theirs) and not _ONLY_SUPPOSES.search(theirs)
        if is_a_change and _are_alike(retrieval, ours, theirs, _RELATED):
            name = retrieval.documents[match.text].name
            yield tr("{name} may have changed this: “{words}”", name=name, words=_cut(theirs))
            return
    for match, theirs in islice(_disagreeing(retrieval, near, text, ours), int(names_rivals)):
        is_as_good = match.score >= own.score - _BEHIND_IN_SCORE
        is_as_near = match.similarity >= own.similarity - _BEHIND_AS_A_RIVAL
        if is_as_good and is_as_near and _are_alike(retrieval, ours, theirs, _SAME_SUBJECT):
            yield tr(
                "{name} speaks of this too: “{words}” If you mean that file, name it.",
                name=retrieval.documents[match.text].name,
                words=_cut(theirs),
            )


def _disagreeing(
    retrieval: Retrieval, matches: Iterable[Match], text: int, ours: str
) -> Iterator[tuple[Match, str]]:
    """Yields the other files' matches that have neither the same words nor the same figures."""
    for match in matches:
        # Any sentences before a passage's last are headings, or as short.
        theirs = retrieval.documents[match.text].text.sentences[match.passage[-1]].text
        is_the_same = theirs == ours or figures_in(theirs) == figures_in(ours) != set()
        if match.text != text and not is_the_same:
            yield match, theirs


def _are_alike(retrieval: Retrieval, one: str, other: str, least_cosine: float) -> bool:
    if embedder := retrieval.finder.embedder:
        with suppress(ModelError):
            first, second = embedder.embed([one, other])
            return float(first @ second) >= least_cosine
    terms_of = retrieval.documents[0].text.terms_of
    return len(set(terms_of(one)) & set(terms_of(other))) > 1


def _cut(quote: str) -> str:
    words = " ".join(quote.split())
    return f"{words[:_LONGEST_QUOTE].rpartition(' ')[0]}…" if words[_LONGEST_QUOTE:] else words
