"""Chooses the next token, in one call to native code."""

import ctypes
import math
import secrets
from collections.abc import Callable

import llama_cpp as llama
import numpy as np

from hearthside.engine.backend import Odds, Sampling
from hearthside.engine.llama.vocabulary import LlamaVocabulary

_PENALTY_WINDOW = 64
# llama.cpp takes this value itself to mean "any seed".
_SEED_LIMIT = 0xFFFFFFFF
# Only tokens with at least this probability are sorted, which keeps the odds cheap.
_LEAST_CHANCE = 0.001
_MOST_ALTERNATIVES = 4


class LlamaSampler:
    """Implements `Sampler` with a chain of llama.cpp's samplers."""

    def __init__(
        self,
        context: Callable[[], llama.llama_context_p],
        vocabulary: LlamaVocabulary,
        sampling: Sampling,
    ) -> None:
        """Build the chain.

        A sampler may outlive a context, so `context` is a function that returns the current one.
        """
        self._context = context
        self._logits = ctypes.c_float * vocabulary.size
        self._weights = np.empty(vocabulary.size, np.float32)
        self._chain = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
        for stage in _stages(vocabulary, sampling):
            llama.llama_sampler_chain_add(self._chain, stage)

    def sample(self, row: int) -> int:
        return int(llama.llama_sampler_sample(self._chain, self._context(), row))

    def odds(self, row: int, token: int) -> Odds:
        address = ctypes.addressof(llama.llama_get_logits_ith(self._context(), row).contents)
        logits = np.frombuffer(self._logits.from_address(address), np.float32)
        with np.errstate(all="ignore"):  # A damaged model's logits need not be numbers.
            weights = np.exp(np.subtract(logits, logits.max(), self._weights), self._weights)
        total = float(weights.sum())
        if not math.isfinite(total):
            return Odds(0.0, ())
        likely = np.flatnonzero(weights >= total * _LEAST_CHANCE)
        ranked = sorted(zip(weights[likely].tolist(), likely.tolist(), strict=True), reverse=True)
        rivals = [(other, weight / total) for weight, other in ranked if other != token]
        return Odds(float(weights[token]) / total, tuple(rivals[:_MOST_ALTERNATIVES]))

    def close(self) -> None:
        llama.llama_sampler_free(self._chain)


def _stages(vocabulary: LlamaVocabulary, sampling: Sampling) -> "list[llama.llama_sampler_p]":
    stages = []
    if banned := [llama.llama_logit_bias(token, -math.inf) for token in vocabulary.suppressed()]:
        biases = (llama.llama_logit_bias * len(banned))(*banned)
        stages.append(llama.llama_sampler_init_logit_bias(vocabulary.size, len(banned), biases))
    if sampling.grammar:
        grammar = llama.llama_sampler_init_grammar(
            vocabulary.handle, sampling.grammar.encode(), b"root"
        )
        if not grammar:
            raise ValueError("the grammar is not valid")
        stages.append(grammar)
    if sampling.temperature == 0:
        return [*stages, llama.llama_sampler_init_greedy()]
    if sampling.presence_penalty:
        # The penalty scans every candidate. It lowers at most a window of them, so cutting to
        # that many more than top-k first gives the same choice for far less work.
        stages += [
            llama.llama_sampler_init_top_k(sampling.top_k and sampling.top_k + _PENALTY_WINDOW),
            llama.llama_sampler_init_penalties(
                vocabulary.size, _PENALTY_WINDOW, 1.0, 0.0, sampling.presence_penalty
            ),
        ]
    seed = secrets.randbits(32) if sampling.seed is None else sampling.seed
    # Temperature before top-p, as in the libraries that makers tune their defaults with.
    return [
        *stages,
        llama.llama_sampler_init_top_k(sampling.top_k),
        llama.llama_sampler_init_temp(sampling.temperature),
        llama.llama_sampler_init_top_p(sampling.top_p, 1),
        llama.llama_sampler_init_dist(seed % _SEED_LIMIT),
    ]
