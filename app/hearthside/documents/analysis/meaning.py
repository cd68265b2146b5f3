"""Indexes a text's passages by their meaning, with an embedding model."""

import hashlib
import threading
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from hearthside.documents.analysis.text import Text
from hearthside.domain.encoders import Embedder

Vectors = NDArray[np.float32]

# A heading or a short reply means little alone, so it is joined to what follows.
_LEAST_WORDS = 8
# About 400 pages, and a minute of two cores.
MOST_WORDS = 200_000
# A ledger's rows all mean much the same. Keywords tell them apart.
_MOST_ROWS = 500
_PASSAGES_A_THREAD, _PASSAGES_AT_ONCE = 8, 64
_LARGEST_BYTE = 127

_fixed_vectors: dict[tuple[str, tuple[str, ...]], Vectors] = {}


class MeaningIndex:
    """Holds a vector for each passage of a text. Several threads may build and use it at once."""

    def __init__(self, text: Text, model_id: str) -> None:
        self.text = text
        self.model_id = model_id
        self.passages, self.is_cut_short = _passages(text)
        self._rows: Vectors = np.empty((0, 0), np.float32)
        self._done = 0
        self._lock = threading.Lock()

    @property
    def is_built(self) -> bool:
        return self._done == len(self.passages)

    @property
    def vectors(self) -> Vectors:
        """Returns the vectors of the first passages, as far as the index has been built."""
        with self._lock:
            return self._rows[: self._done]

    @cached_property
    def digest(self) -> str:
        """Hashes all that the vectors depend on, to find stored ones by."""
        wordings = "\0".join([self.model_id, *map(self.wording, self.passages)])
        return hashlib.sha256(wordings.encode(errors="replace")).hexdigest()

    def wording(self, passage: range) -> str:
        return " ".join(self.text.sentences[at].text for at in passage)

    def build(
        self, embedder: Embedder, must_stop: Callable[[], bool], threads: int | None = None
    ) -> None:
        """Embeds passages until all are done or `must_stop`. The next call goes on from there."""
        count = _PASSAGES_A_THREAD * threads if threads else _PASSAGES_AT_ONCE
        while not (self.is_built or must_stop()):
            start = self._done
            wordings = [self.wording(each) for each in self.passages[start : start + count]]
            self._put(start, embedder.embed(wordings, threads))

    def packed(self) -> bytes:
        """Returns the vectors with a byte for each number, which changes no ranking by much."""
        scaled = self.vectors / np.abs(self.vectors).max(axis=1, keepdims=True) * _LARGEST_BYTE
        return bytes(scaled.round().astype(np.int8).tobytes())

    def unpack(self, packed: bytes) -> None:
        rows = np.frombuffer(packed, np.int8).astype(np.float32).reshape(len(self.passages), -1)
        self._put(0, rows / np.linalg.norm(rows, axis=1, keepdims=True))

    def _put(self, start: int, rows: Vectors) -> None:
        with self._lock:
            if not self._done:
                self._rows = np.empty((len(self.passages), rows.shape[1]), np.float32)
            self._rows[start : start + len(rows)] = rows
            self._done = max(self._done, start + len(rows))


def fixed_vectors(embedder: Embedder, wordings: Sequence[str]) -> Vectors:
    """Embeds wordings of Hearthside's own, once in a run. Never give it a user's text."""
    key = (embedder.id, tuple(wordings))
    if key not in _fixed_vectors:
        _fixed_vectors[key] = embedder.embed(wordings)
    return _fixed_vectors[key]


def _passages(text: Text) -> tuple[list[range], bool]:
    """Groups the sentences into passages, and says whether the limit left some out."""
    passages: list[range] = []
    start = words = all_words = rows = 0
    for at, sentence in enumerate(text.sentences):
        is_row = " | " in sentence.text
        rows += is_row
        if is_row and rows > _MOST_ROWS:
            start, words = at + 1, 0
            continue
        words += text.words[at]
        if words >= _LEAST_WORDS or at + 1 == len(text.sentences):
            passages.append(range(start, at + 1))
            start, words, all_words = at + 1, 0, all_words + words
        if all_words >= MOST_WORDS:
            return passages, at + 1 < len(text.sentences)
    return passages, False
