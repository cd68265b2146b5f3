"""A document ready to be summarized and searched."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.sentences import LABEL, Excerpt, split_sentences
from hearthside.documents.analysis.terms import Terms
from hearthside.documents.document import Document, count_words

# Sentences by their numbers, in order.
Passage = Sequence[int]

_SAMPLED_SENTENCES = 300
_DIGIT = re.compile(r"\d")
_LOWER_CASE_WORD = re.compile(r"\b[a-zà-ÿ]{2,}\b")


def estimate_tokens(text: str) -> int:
    """Near enough for any current tokenizer: digits go singly, and other scripts cost more."""
    extra_bytes = len(text.encode(errors="replace")) - len(text)
    return math.ceil(len(text) / 4.6 + len(_DIGIT.findall(text)) * 0.9 + extra_bytes * 0.35)


class Text:
    """Nothing in it changes once made, so threads may share it."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.sentences = split_sentences(document.parts)
        sample = self.sentences[:: len(self.sentences) // _SAMPLED_SENTENCES + 1]
        self.language = language_of(" ".join(sentence.text for sentence in sample))
        self.terms_of = Terms(self.language)
        self.terms = [self.terms_of(sentence.text) for sentence in self.sentences]
        self.words = [count_words(sentence.text) for sentence in self.sentences]
        self.total_words = document.words
        self.tokens = [estimate_tokens(sentence.text) for sentence in self.sentences]
        # How many sentences have each term.
        self.counts = Counter(term for terms in self.terms for term in terms)

    @property
    def everything(self) -> range:
        return range(len(self.sentences))

    @cached_property
    def common_words(self) -> frozenset[str]:
        """Those written in lower case somewhere, which a capital does not make into names."""
        texts = (part.text for part in self.document.parts)
        return frozenset(word for text in texts for word in _LOWER_CASE_WORD.findall(text))

    @cached_property
    def is_transcript(self) -> bool:
        openings = [each.text for each in self.sentences if each.opens_paragraph]
        speakers = Counter(found[0] for text in openings if (found := LABEL.match(text)))
        return sum(count for count in speakers.values() if count > 2) > len(openings) * 0.6

    @cached_property
    def is_story(self) -> bool:
        """Judged by how many of its paragraphs open with someone's words."""
        openings = [each.text[0] for each in self.sentences if each.opens_paragraph]
        return sum(mark in '"“„«「' for mark in openings) > max(5, len(openings) * 0.2)

    @cached_property
    def speakers(self) -> frozenset[str]:
        """The terms of their names, which are everywhere in a transcript and tell nothing."""
        labels = (LABEL.match(each.text) for each in self.sentences if each.opens_paragraph)
        names = {found[0] for found in labels if found} if self.is_transcript else set()
        return frozenset(self.terms_of(" ".join(names)))

    @cached_property
    def _table_heads(self) -> dict[int, int]:
        """For each row of a table, the first row: without it, a figure has no meaning."""
        heads: dict[int, int] = {}
        head, sheet = None, ""
        for at, sentence in enumerate(self.sentences):
            here = self.document.parts[sentence.excerpts[0].part].place.rpartition("!")[0]
            if " | " not in sentence.text and sentence.shape != "fragment":
                head = None
            elif " | " in sentence.text:
                head = heads[at] = at if head is None or here != sheet else head
            sheet = here
        return heads

    def with_table_heads(self, passage: Passage) -> list[int]:
        heads = self._table_heads
        return sorted({*passage, *(heads[at] for at in passage if at in heads)})

    def rarity(self, term: str) -> float:
        return math.log(1 + len(self.sentences) / (1 + self.counts[term]))

    def words_in(self, passage: Iterable[int]) -> int:
        return sum(self.words[at] for at in passage)

    def tokens_in(self, passage: Iterable[int]) -> int:
        return sum(self.tokens[at] for at in passage)

    def wording(self, passage: Passage) -> str:
        """As the model is to see it: a line for each paragraph, and for each jump."""
        pieces, previous = [], -2
        for at in self.with_table_heads(passage):
            sentence = self.sentences[at]
            pieces += ["\n" if sentence.opens_paragraph or at != previous + 1 else " "]
            pieces += [sentence.text]
            previous = at
        return "".join(pieces[1:])

    def excerpts(self, passage: Iterable[int]) -> list[Excerpt]:
        """Neighbours are joined into one."""
        joined: list[Excerpt] = []
        for excerpt in sorted(each for at in set(passage) for each in self.sentences[at].excerpts):
            last = joined[-1] if joined else None
            text = self.document.parts[excerpt.part].text
            if last and last.part == excerpt.part and not text[last.end : excerpt.start].strip():
                joined[-1] = last._replace(end=excerpt.end)
            else:
                joined.append(excerpt)
        return joined
