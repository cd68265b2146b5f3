"""Damage for files, and caps on what reading them may take."""

import tracemalloc
from contextlib import contextmanager

from hypothesis import strategies as st

JSON = st.none() | st.booleans() | st.integers(-1, 2**70) | st.floats() | st.text(max_size=8)
_TELLING_BYTES = [b"\xff" * 8, b"\0" * 8, b"\xff\xff\xff\x7f", b"-1", b"9" * 20, b"[" * 2000]


@st.composite
def damaged(draw, data, within=None):
    """Cut short, or overwritten in a few places in its first `within` bytes."""
    places = st.integers(0, min(within or len(data), len(data)) - 1)
    if draw(st.integers(0, 4)) == 0:
        return data[: draw(places)]
    changed = bytearray(data)
    for at in draw(st.lists(places, min_size=1, max_size=4)):
        noise = draw(st.binary(min_size=1, max_size=8) | st.sampled_from(_TELLING_BYTES))
        changed[at : at + len(noise)] = noise
    return bytes(changed)


@contextmanager
def memory_cap(megabytes=64):
    """Time is capped for every test by pytest-timeout."""
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < megabytes * 2**20
    finally:
        tracemalloc.stop()
