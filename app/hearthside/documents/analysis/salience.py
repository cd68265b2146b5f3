"""Ranks sentences by how well they represent a text, without a model."""

import math
import re
from collections.abc import Collection, Sequence

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.sections import even_shares
from hearthside.documents.analysis.stop_words import FILLER_WORDS
from hearthside.documents.analysis.terms import split_words
from hearthside.documents.analysis.text import Passage, Text

# A sentence that opens like this makes little sense without the one before it.
_REFERS_BACK = re.compile(r"\W*(?:he|she|it|they|this|these|that|those|but|and|so|then)\b", re.I)
_BEST_LENGTHS = range(10, 41)
_SHORTLIST = 12


def centrality(text: Text, terms: Collection[str]) -> float:
    """Scores how central some terms are to a text: high if they recur, but not everywhere."""
    weights = (
        math.log(text.counts[term] or 1) * text.idf(term)
        for term in terms
        if term not in text.speaker_terms
    )
    return sum(weights) / math.pow(len(terms) + 6, 0.65)


def ranked(text: Text, passage: Passage) -> list[int]:
    """Returns the sentences of a passage, the most representative first."""
    central = {at: 1 + centrality(text, text.terms[at]) for at in cancellable(passage)}
    order = sorted(passage, key=lambda at: -central[at] * _form_factor(text, at))
    # Scoring fluency is too slow for every sentence of a long text.
    best = sorted(
        order[:_SHORTLIST],
        key=lambda at: -central[at] * _form_factor(text, at) * _fluency_factor(text, at),
    )
    return best + order[_SHORTLIST:]


def key_passages(text: Text, count: int, leave_out: Collection[int] = ()) -> list[int]:
    """Returns the best sentence from each of `count` equal stretches of the text."""
    chosen: list[int] = []
    for stretch in even_shares(text.words, count):
        fresh = (
            at
            for at in ranked(text, stretch)
            if at not in leave_out
            and text.terms[at]
            and text.sentences[at].shape != "furniture"
            and not any(says_the_same(text.terms[at], text.terms[other]) for other in chosen)
        )
        if (best := next(fresh, None)) is not None:
            chosen.append(best)
    return chosen


def says_the_same(terms: Sequence[str], earlier: Sequence[str]) -> bool:
    """Tells whether `terms` add almost nothing to `earlier`. A new figure always counts."""
    new = set(terms).difference(earlier)
    return len(new) <= len(terms) * 0.3 and not any(term[0].isdigit() for term in new)


def _form_factor(text: Text, at: int) -> float:
    """Returns a factor of at most 1 that favours whole sentences of moderate length."""
    sentence = text.sentences[at]
    factor = {"sentence": 1.0, "line": 0.5, "fragment": 0.1, "furniture": 0.01}[sentence.shape]
    size = text.words[at] if " " in sentence.text[:30] else text.words[at] // 2
    if size not in _BEST_LENGTHS:
        factor *= min(size / _BEST_LENGTHS[0], _BEST_LENGTHS[-1] / max(1, size)) ** 1.5
    return factor


def _fluency_factor(text: Text, at: int) -> float:
    """Returns a factor of at most 1 that favours clear statements that can stand alone."""
    words = text.sentences[at].text
    factor = 0.75 ** sum(word in FILLER_WORDS for word in split_words(words))
    if words.rstrip("\"”’'").endswith(("?", "？", "!")) or words.count('"') % 2:
        factor *= 0.6
    return factor * (0.75 if _REFERS_BACK.match(words) else 1.0)
