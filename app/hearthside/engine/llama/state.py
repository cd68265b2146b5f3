"""Converts llama.cpp's snapshot of one sequence for a context of another shape.

A snapshot loads only into a context with as many slots, and the same attention: without flash
attention, values are stored transposed. The format is that of the pinned llama.cpp:

    magic, sequence, an attention cache or two, then any recurrent state
    cache:  number of streams, and for each: number of cells; unless that is 0, then
            the cells' positions; flags; each layer's keys; each layer's values
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthside.engine.backend import Snapshot

_PRELUDE = 8
# The size of a cell's record, without and with the extra positions that some models add.
_CELL_BYTES = (12, 24)
_HALF_FLOAT = 1
_STRIP = 64

_Array = NDArray[Any]


class UnknownLayoutError(Exception):
    """The snapshot is not in the format that this module can parse."""


@dataclass(frozen=True)
class _Cache:
    streams: int
    is_transposed: bool
    rotations: bytes
    # All of these have a row for each cell, and are views of the snapshot.
    cells: NDArray[np.uint8]
    keys: list[NDArray[np.uint16]]
    values: list[NDArray[np.uint16]]


def empty_snapshot(size: int) -> Snapshot:
    """Allocate a snapshot without initializing its memory."""
    # A bytearray would be zeroed first, with the GIL held, and freeze the window.
    return np.empty(size, np.uint8).data


class ParsedSnapshot:
    """A snapshot parsed into its attention caches, which can be written in another layout."""

    def __init__(self, snapshot: Snapshot, caches: int, is_recurrent: bool) -> None:
        self._snapshot = snapshot
        self._at = _PRELUDE
        try:
            self._caches = [self._read_cache() for _ in range(caches)]
        except (struct.error, ValueError) as error:
            raise UnknownLayoutError from error
        if (self._at < len(snapshot)) != is_recurrent:
            raise UnknownLayoutError

    def is_laid_out_for(self, slots: int, flash: bool) -> bool:
        """Whether the snapshot already loads into a context with these settings."""
        return all(each.streams == slots and each.is_transposed != flash for each in self._caches)

    def rewritten(self, slots: int, flash: bool, copies: int = 1) -> Snapshot:
        """Return the snapshot in the layout for these settings.

        With `copies`, each token is repeated that often, which is as slow to attend to as a long
        text.
        """
        if copies == 1 and self.is_laid_out_for(slots, flash):
            return self._snapshot
        caches = list(self._caches)
        if caches and copies > 1:
            # Repeat only the first cache, since a sliding window's cache does not grow.
            caches[0] = _repeated(caches[0], copies)
        parts = [
            _bytes(self._snapshot[:_PRELUDE]),
            *(part for cache in caches for part in _parts(cache, slots, flash)),
            _bytes(self._snapshot[self._at :]),
        ]
        result = empty_snapshot(sum(part.nbytes for part in parts))
        at = 0
        for part in parts:
            _copy(part, np.frombuffer(result, part.dtype, part.size, at).reshape(part.shape))
            at += part.nbytes
        return result

    def _read_cache(self) -> _Cache:
        (streams,) = self._numbers("<I")
        found = []
        for _ in range(streams):
            if count := self._numbers("<I")[0]:
                found.append(self._read_cells(streams, count))
        if len(found) != 1:
            raise UnknownLayoutError
        return found[0]

    def _read_cells(self, streams: int, count: int) -> _Cache:
        start = self._at
        for cell_bytes in _CELL_BYTES:
            self._at = start
            try:
                return self._read_layers(streams, self._take(count * cell_bytes).reshape(count, -1))
            except (UnknownLayoutError, struct.error, ValueError):
                continue
        raise UnknownLayoutError

    def _read_layers(self, streams: int, cells: NDArray[np.uint8]) -> _Cache:
        is_transposed, layers = self._numbers("<II")
        if is_transposed > 1 or not layers:
            raise UnknownLayoutError
        rotations = self._take(8).tobytes()
        count = len(cells)
        keys = [self._read_layer(count, False) for _ in range(layers)]
        values = [self._read_layer(count, bool(is_transposed)) for _ in range(layers)]
        return _Cache(streams, bool(is_transposed), rotations, cells, keys, values)

    def _read_layer(self, count: int, is_transposed: bool) -> NDArray[np.uint16]:
        kind, *sizes = self._numbers("<iII" if is_transposed else "<iQ")
        row_bytes = sizes[0] * sizes[1] if is_transposed else sizes[0]
        if kind != _HALF_FLOAT or not 0 < row_bytes < len(self._snapshot):
            raise UnknownLayoutError
        numbers = self._take(count * row_bytes).view(np.uint16)
        return numbers.reshape(-1, count).T if is_transposed else numbers.reshape(count, -1)

    def _numbers(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, self._take(struct.calcsize(layout)).tobytes())

    def _take(self, size: int) -> NDArray[np.uint8]:
        self._at += size
        return np.frombuffer(self._snapshot, np.uint8, size, self._at - size)


def _repeated(cache: _Cache, copies: int) -> _Cache:
    return replace(
        cache,
        cells=np.tile(cache.cells, (copies, 1)),
        keys=[np.tile(layer, (copies, 1)) for layer in cache.keys],
        values=[np.tile(layer, (copies, 1)) for layer in cache.values],
    )


def _parts(cache: _Cache, slots: int, flash: bool) -> Iterator[_Array]:
    """Yield the arrays that make up one cache in the new layout, in order."""
    # llama.cpp loads the cells into the slot that it is told to, whichever stream has them here.
    yield _bytes(struct.pack("<II", slots, len(cache.cells)))
    yield cache.cells
    yield _bytes(struct.pack("<II", not flash, len(cache.keys)) + cache.rotations)
    for layer in cache.keys + (cache.values if flash else []):
        yield _bytes(struct.pack("<iQ", _HALF_FLOAT, layer.shape[1] * layer.itemsize))
        yield layer
    for layer in [] if flash else cache.values:
        yield _bytes(struct.pack("<iII", _HALF_FLOAT, layer.itemsize, layer.shape[1]))
        yield layer.T
    yield _bytes(bytes(4 * (slots - 1)))


def _copy(source: _Array, target: _Array) -> None:
    if source.flags.c_contiguous:
        target[...] = source
        return
    # Copy in strips that fit the processor's cache, which makes transposing several times faster.
    for at in range(0, source.shape[1], _STRIP):
        target[:, at : at + _STRIP] = source[:, at : at + _STRIP]


def _bytes(data: bytes | Snapshot) -> NDArray[np.uint8]:
    return np.frombuffer(data, np.uint8)
