"""Looks up a chat's own documents by a word, for `naming.py`."""

from collections.abc import Iterator, Sequence
from itertools import islice

from hearthside.documents.analysis.cards import name_card, opening_card
from hearthside.documents.analysis.naming import Where
from hearthside.documents.analysis.terms import split_words
from hearthside.documents.analysis.text import Text, once_for_each_text
from hearthside.domain.documents import Attachment

_SAMPLED_SENTENCES = 30


class TextShelf:
    """Is a `Shelf` whose keys are the texts' indexes."""

    def __init__(self, attachments: Sequence[Attachment], texts: Sequence[Text]) -> None:
        self._texts = texts
        self._names = [_words(name_card(each.name, each)) for each in attachments]

    def find(self, word: str, where: Where) -> set[int]:
        wanted = _words(word)
        return {
            at
            for at, text in enumerate(self._texts)
            if wanted <= self._names[at]
            or (where != "name" and wanted <= _opening(text))
            or (where == "anywhere" and _holds(text, word))
        }

    def texts_with(self, word: str) -> Iterator[str]:
        for text in self._texts:
            if _holds(text, word):
                term, *_ = text.terms_of(word)
                pairs = zip(text.sentences, text.terms, strict=True)
                holding = (each.text for each, terms in pairs if term in terms)
                yield from islice(holding, _SAMPLED_SENTENCES)


def _holds(text: Text, word: str) -> bool:
    terms = text.terms_of(word)
    return bool(terms) and all(text.counts[each] for each in terms)


@once_for_each_text
def _opening(text: Text) -> frozenset[str]:
    return _words(opening_card(text))


def _words(text: str) -> frozenset[str]:
    return frozenset(each.removesuffix("s") for each in split_words(text))
