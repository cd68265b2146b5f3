"""llama.cpp on tiny models, with the logits behind every token kept for comparing."""

import os
import random
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

import numpy as np

from hearthside.engine.backend import Shape
from hearthside.engine.costs import guessed_profile
from hearthside.engine.devices import Placement
from hearthside.engine.interface import EngineInfo
from hearthside.engine.llama import runtime
from hearthside.engine.llama.backend import LlamaBackend
from hearthside.engine.local.engine import LocalEngine
from hearthside.engine.local.scheduler import Limits
from support.driving import GREEDY
from support.tiny_models import HYBRID, ORDINARY, SLIDING_WINDOW, write_tiny_model

ARCHITECTURES = [ORDINARY, SLIDING_WINDOW, HYBRID]
CONTEXT = 4096
# Logits spread over about ±3. The cache is 16-bit, and batches of other sizes round otherwise.
TOLERANCE = 0.03
EITHER_ATTENTION = guessed_profile(2**28, 1, on_gpu=False)
FLASH_ONLY = replace(EITHER_ATTENTION, plain=())
# Set, the models run on the GPU, in batches of at most this many tokens.
_GPU_BATCH = int(os.environ.get("TEST_GPU_BATCH", 0))


class Probe(LlamaBackend):
    """Keeps each reply's logits, and can stop a batch from inside."""

    batch_size = _GPU_BATCH or LlamaBackend.batch_size
    abort_at = None
    drafts = True

    @property
    def longest_draft(self):
        return super().longest_draft if self.drafts else 0

    def decode(self, spans, abort):
        if abort and self.abort_at is not None and spans[0].position >= self.abort_at:
            self.abort_at = None
            abort.set()
        self.batches = [*getattr(self, "batches", []), (self.shape, spans)]
        return super().decode(spans, abort)

    def sampler(self, sampling):
        sampler, seen = super().sampler(sampling), []
        sample = sampler.sample

        def record(row):
            seen.append(np.array(self.logits(row)))
            return sample(row)

        sampler.sample, self.latest_logits = record, seen
        return sampler


@contextmanager
def engines(architecture, folder):
    path = write_tiny_model(folder / "modèle.gguf", architecture)

    def open_engine(profile=FLASH_ONLY, disk=None, flash=True, drafts=True, load=None):
        limits = Limits(CONTEXT)
        backend = Probe(path, Shape(limits.cells_for(1), flash=flash), _placement())
        backend.drafts = drafts
        info = EngineInfo(CONTEXT, Placement(), GREEDY)
        engine = LocalEngine(backend, info, profile, limits, disk, load=load)
        # Choices must follow the profile given, and not this computer's timings.
        engine.costs.record = engine.costs.record_reshaping = lambda *measurement, **kind: None
        engine.backend = backend
        return opened.enter_context(closing(engine))

    with ExitStack() as opened:
        yield open_engine


def _placement():
    return Placement(runtime.gpus()[0], 99, 99) if _GPU_BATCH else Placement()


def text(seed, length):
    return "".join(random.Random(seed).choices("abcdefghijklmnopqrstuvwxyz", k=length))
