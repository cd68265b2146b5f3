"""Shrinks a passage's vector to one bit a number, so that a million can be searched at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hearthside.documents.analysis.genres.clauses import topics
from hearthside.documents.analysis.meaning import MeaningIndex, Vectors, fixed_vectors
from hearthside.domain.encoders import Embedder
from hearthside.folder_index.contents import FolderIndex

# The best of n unrelated passages lies about sqrt(2 ln n) deviations above their mean. This is half
# a deviation, since a long document does hold more answers.
_CHANCE = 0.015


def centre_name(model_id: str) -> str:
    return f"centre of {model_id}"


def save_vectors(index: FolderIndex, version: str, meaning: MeaningIndex, model: Embedder) -> None:
    packed = signs = b""
    if meaning.passages:
        packed = meaning.packed()
        signs = signs_of(meaning.vectors, _centre(index, model)).tobytes()
    index.add_vectors(version, model.id, meaning.digest, packed, signs)


def signs_of(vectors: Vectors, centre: bytes) -> NDArray[np.uint64]:
    """Notes on which side of the centre each number lies. Most lie on one side of zero."""
    bits = np.packbits(vectors > np.frombuffer(centre, np.float32), axis=1)
    return np.pad(bits, ((0, 0), (0, -bits.shape[1] % 8))).view(np.uint64)


def least_distances(documents: Sequence[bytes], asked: NDArray[np.uint64]) -> list[int]:
    """Gives, for each document's signs, how few of them its nearest passage differs in."""
    rows = np.frombuffer(b"".join(documents), np.uint64).reshape(-1, len(asked))
    # Column by column, since numpy is slow to add up short rows.
    distances = np.zeros(len(rows), np.uint16)
    for at, word in enumerate(asked):
        distances += np.bitwise_count(rows[:, at] ^ word)
    starts = np.cumsum([0, *(len(each) // asked.nbytes for each in documents[:-1])])
    return list(np.minimum.reduceat(distances, starts).tolist())


def nearness(packed: bytes, asked: Vectors) -> float:
    """Gives the cosine of a document's best passage, less what its length alone would bring."""
    rows = np.frombuffer(packed, np.int8).reshape(-1, len(asked)).astype(np.float32)
    cosines = rows @ asked / np.sqrt(np.einsum("ij,ij->i", rows, rows))
    return float(cosines.max() - _CHANCE * np.sqrt(2 * np.log(len(rows))))


def _centre(index: FolderIndex, model: Embedder) -> bytes:
    """Is the mean of some everyday sentences, and is kept so that it never moves."""
    name = centre_name(model.id)
    if index.fact(name) is None:
        wordings = [each for topic in topics() for each in (topic.clause, *topic.questions[:1])]
        index.settle_fact(name, fixed_vectors(model, wordings).mean(axis=0).tobytes())
    centre = index.fact(name)
    assert isinstance(centre, bytes)
    return centre
