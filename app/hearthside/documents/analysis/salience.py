"""Which sentences best stand for a text, judged without a model."""

import math
import re
from collections.abc import Collection, Sequence

from hearthside.documents.analysis.language import HESITATIONS
from hearthside.documents.analysis.sections import even_shares
from hearthside.documents.analysis.terms import words_of
from hearthside.documents.analysis.text import Passage, Text

# Such a sentence makes little sense without the one before it.
_LEANS_BACK = re.compile(r"\W*(?:he|she|it|they|this|these|that|those|but|and|so|then)\b", re.I)
_BEST_LENGTHS = range(10, 41)
_SHORTLIST = 12


def centrality(text: Text, terms: Collection[str]) -> float:
    """High for terms that the text keeps coming back to, though not in every sentence."""
    weights = (
        math.log(text.counts[term] or 1) * text.rarity(term)
        for term in terms
        if term not in text.speakers
    )
    return sum(weights) / math.pow(len(terms) + 6, 0.65)


def ranked(text: Text, passage: Passage) -> list[int]:
    """The best first."""
    central = {at: 1 + centrality(text, text.terms[at]) for at in passage}
    order = sorted(passage, key=lambda at: -central[at] * _form(text, at))
    # Reading each sentence's words again is too slow for all of a long text.
    best = sorted(
        order[:_SHORTLIST], key=lambda at: -central[at] * _form(text, at) * _fluency(text, at)
    )
    return best + order[_SHORTLIST:]


def key_passages(text: Text, count: int, leave_out: Collection[int] = ()) -> list[int]:
    """The best sentence of each of `count` equal stretches."""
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
    """Whether `terms` add next to nothing to `earlier`. Another figure is always news."""
    new = set(terms).difference(earlier)
    return len(new) <= len(terms) * 0.3 and not any(term[0].isdigit() for term in new)


def _form(text: Text, at: int) -> float:
    sentence = text.sentences[at]
    worth = {"sentence": 1.0, "line": 0.5, "fragment": 0.1, "furniture": 0.01}[sentence.shape]
    size = text.words[at] if " " in sentence.text[:30] else text.words[at] // 2
    if size not in _BEST_LENGTHS:
        worth *= min(size / _BEST_LENGTHS[0], _BEST_LENGTHS[-1] / max(1, size)) ** 1.5
    return worth


def _fluency(text: Text, at: int) -> float:
    words = text.sentences[at].text
    worth = 0.75 ** sum(word in HESITATIONS for word in words_of(words))
    if words.rstrip("\"”’'").endswith(("?", "？", "!")) or words.count('"') % 2:
        worth *= 0.6
    return worth * (0.75 if _LEANS_BACK.match(words) else 1.0)
