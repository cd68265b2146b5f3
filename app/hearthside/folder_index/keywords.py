"""Scores the rows of several folders' FTS5 tables by BM25, as if they were one table."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from rapidfuzz.distance import Prefix

from hearthside.documents.analysis.terms import stem
from hearthside.folder_index.database import phrase

_SHORTEST_PREFIX = 4
# A word that is in more rows than this tells little, and takes long to score.
_MOST_ROWS = 8000
# FTS5's own least inverse document frequency.
_LEAST_IDF = 1e-6
_RANKS = {"words": "bm25(words)", "cards": "bm25(cards, 4, 1)"}


def any_form(word: str, language: str | None) -> str:
    """Matches the words that begin as this one's stem does, in whichever language they are."""
    start = word[: Prefix.similarity(word, stem(word, language))]
    is_prefix = len(start) >= _SHORTEST_PREFIX and word.isalpha()
    return phrase(start if is_prefix else word, is_prefix)


def bm25(
    indexes: Sequence[sqlite3.Connection], table: Literal["words", "cards"], terms: Sequence[str]
) -> list[dict[int, float]]:
    """Gives each index's scores by row.

    FTS5 weighs a word by its rarity in one table, where a small folder's own subject counts for
    nothing. So each word's weight is taken out again, and one for all the folders is put in.
    """
    sizes = [_count(each, f"{table}_docsize") for each in indexes]
    counts = {term: [_count(each, f"{table}(?)", term) for each in indexes] for term in terms}
    rarest = min((total for each in counts.values() if (total := sum(each))), default=0)
    scores = [defaultdict[int, float](float) for _ in indexes]
    for term, holding in counts.items():
        if sum(holding) > max(_MOST_ROWS, rarest):
            continue
        weight = math.log(1 + (sum(sizes) - sum(holding) + 0.5) / (sum(holding) + 0.5))
        for index, own, size, count in zip(indexes, scores, sizes, holding, strict=True):
            idf = math.log((size - count + 0.5) / (count + 0.5))
            scale = -weight / (idf if idf > 0 else _LEAST_IDF)
            for row, rank in index.execute(
                f"SELECT rowid, {_RANKS[table]} FROM {table}(?)", (term,)
            ):
                own[row] += rank * scale
    return list(scores)


def _count(index: sqlite3.Connection, source: str, *values: str) -> int:
    return int(index.execute(f"SELECT count(*) FROM {source}", values).fetchone()[0])
