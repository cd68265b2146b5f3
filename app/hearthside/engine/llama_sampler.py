"""Choosing the next token, in native code and in one call."""

import math
import secrets
from collections.abc import Callable

import llama_cpp as llama

from hearthside.engine.backend import Sampling
from hearthside.engine.llama_vocabulary import LlamaVocabulary

_PENALTY_WINDOW = 64
# llama.cpp takes this value itself to mean "any seed".
_SEED_LIMIT = 0xFFFFFFFF


class LlamaSampler:
    def __init__(
        self,
        context: Callable[[], llama.llama_context_p],
        vocabulary: LlamaVocabulary,
        sampling: Sampling,
    ) -> None:
        """A sampler may outlive a context, so it asks for the current one."""
        self._context = context
        self._chain = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
        for stage in _stages(vocabulary, sampling):
            llama.llama_sampler_chain_add(self._chain, stage)

    def sample(self, row: int) -> int:
        return int(llama.llama_sampler_sample(self._chain, self._context(), row))

    def close(self) -> None:
        llama.llama_sampler_free(self._chain)


def _stages(vocabulary: LlamaVocabulary, sampling: Sampling) -> "list[llama.llama_sampler_p]":
    stages = []
    if banned := [llama.llama_logit_bias(token, -math.inf) for token in vocabulary.suppressed()]:
        biases = (llama.llama_logit_bias * len(banned))(*banned)
        stages.append(llama.llama_sampler_init_logit_bias(vocabulary.size, len(banned), biases))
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
