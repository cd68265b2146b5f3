"""Reads the topics that contracts have clauses on, and matches questions to them."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from hearthside.documents.analysis.meaning import Vectors, fixed_vectors
from hearthside.documents.analysis.terms import TermExtractor
from hearthside.documents.analysis.text import Text
from hearthside.domain.encoders import Embedder

# The cosine from which a question is taken to be on a topic.
_ON_TOPIC, PLAINLY_ON_TOPIC = 0.75, 0.85
_WORDS_WEIGHT = 0.06
_TERMS = TermExtractor("English")


@dataclass(frozen=True)
class Topic:
    clause: str
    questions: Sequence[str] = ()
    group: str = ""
    rank: int = 0
    cue: str = ""
    needs: str = ""
    term: str = ""


@cache
def topics() -> list[Topic]:
    listed = files("hearthside.assets").joinpath("clause-topics.toml").read_text("utf-8")
    return [Topic(**each) for each in tomllib.loads(listed)["topic"]]


def names_a_missing_topic(question: str, texts: Sequence[Text]) -> bool:
    """Tells whether a question uses a term of art, such as "insurance", that no contract has.

    A clause on such a topic cannot do without the word, while a model takes any sum for its answer.
    """
    named = [each.term for each in topics() if each.term and re.search(each.term, question, re.I)]
    parts = [part.text for text in texts for part in text.document.parts]
    return any(not any(re.search(term, part, re.I) for part in parts) for term in named)


def clause_vectors(embedder: Embedder) -> Vectors:
    return fixed_vectors(embedder, [topic.clause for topic in topics()])


def topic_asked_about(
    words: str, question: Vectors, embedder: Embedder, least: float = _ON_TOPIC
) -> tuple[Topic, Vectors] | None:
    """Returns the topic that a question is on, with its clause's vector, if any is near."""
    known = [(each, at) for at, topic in enumerate(topics()) for each in topic.questions]
    to_questions = fixed_vectors(embedder, [each for each, _ in known]) @ question
    if to_questions.max() < least:
        return None
    # Questions are alike in form too easily, so the clause has an equal say.
    clauses = clause_vectors(embedder)[[at for _, at in known]]
    # And a lawyer's question is near every clause, so its rarer words have one too.
    by_words = [_WORDS_WEIGHT * _shared_terms(words, at) for _, at in known]
    best = int((to_questions + clauses @ question + by_words).argmax())
    return topics()[known[best][1]], clauses[best]


def _shared_terms(words: str, topic: int) -> float:
    """Counts a question's terms that are in a topic's clause, each by how few others have it."""
    clauses = _clause_terms()
    shared = clauses[topic].intersection(_TERMS(words))
    return sum(1 / sum(term in each for each in clauses) for term in shared)


@cache
def _clause_terms() -> list[frozenset[str]]:
    return [frozenset(_TERMS(topic.clause)) for topic in topics()]
