"""Compares the patched matrix kernels with ggml's plain C ones."""

import ctypes

import llama_cpp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

Q4_0_X8 = np.dtype([("d", "f2", 8), ("qs", "u1", 128)])
Q4_K_X8 = np.dtype([("d", "f2", 16), ("qs", "u1", 96 + 1024)])
Q8_0 = np.dtype([("d", "f2", 1), ("qs", "i1", 32)])
Q8_0_X4 = np.dtype([("d", "f2", 4), ("qs", "i1", 128)])
Q8_K_X4 = np.dtype([("d", "f4", 4), ("qs", "i1", 1024), ("sums", "i2", 64)])
# For each kernel: the types of a block of weights and of activations, the values in a block, and
# the rows in a block.
KERNELS = {
    "ggml_gemv_q4_0_8x8_q8_0": (Q4_0_X8, Q8_0, 32, 1),
    "ggml_gemm_q4_0_8x8_q8_0": (Q4_0_X8, Q8_0_X4, 32, 4),
    "ggml_gemm_q4_K_8x8_q8_K": (Q4_K_X8, Q8_K_X4, 256, 4),
}
COLUMNS = 24
POINTER, NUMBER = ctypes.c_void_p, ctypes.c_int


def blocks(random, kind, count, values):
    made = np.zeros(count, kind)
    made["d"] = random.uniform(0.5, 1, made["d"].shape)
    made["qs"] = random.choice(values, made["qs"].shape)
    if "sums" in kind.names:
        made["sums"] = random.integers(-16 * 127, 16 * 127, made["sums"].shape)
    return made


def product(name, length, weights, activations, rows):
    library = llama_cpp.llama_cpp._lib
    if not (kernel := getattr(library, name, None)):
        pytest.skip(f"this build does not export {name}")
    # It fills the table that 16-bit numbers are read through.
    library.ggml_cpu_init()
    kernel.argtypes = (NUMBER, POINTER, ctypes.c_size_t, POINTER, POINTER, NUMBER, NUMBER)
    out = np.zeros((rows, COLUMNS), np.float32)
    sources = weights.ctypes.data, activations.ctypes.data
    kernel(length, out.ctypes.data, COLUMNS, *sources, rows, COLUMNS)
    return out


@pytest.mark.parametrize("name", KERNELS)
@given(
    seed=st.integers(0, 2**32),
    # The last two are on either side of the longest that the patched kernels take.
    length=st.sampled_from([256, 768, 16_384, 16_640]),
    fours=st.integers(1, 9),
    # The extremes are where sums of 16 bits would overflow.
    weight_bytes=st.sampled_from([range(256), [0x77], [0xFF], [0x88]]),
    values=st.sampled_from([range(-127, 128), [127], [-127]]),
)
def test_a_kernel_gives_the_plain_ones_product(name, seed, length, fours, weight_bytes, values):
    weight_kind, activation_kind, block_length, block_rows = KERNELS[name]
    random, count = np.random.default_rng(seed), length // block_length
    rows = 4 * fours if block_rows > 1 else 1
    weights = blocks(random, weight_kind, count * COLUMNS // 8, weight_bytes)
    activations = blocks(random, activation_kind, count * rows // block_rows, values)
    plain = product(f"{name}_generic", length, weights, activations, rows)
    quick = product(name, length, weights, activations, rows)
    np.testing.assert_allclose(quick, plain, atol=1e-4 * np.abs(plain).max())
