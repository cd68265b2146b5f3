"""A fake model that says what it is told to, behind the real decode loop.

It is for tests of logic and of faults.
"""

import threading
import time
from collections import deque
from dataclasses import replace

from hearthside.common.errors import CancelledError
from hearthside.engine.backend import Odds, Sampling, Shape, TokenInfo
from hearthside.engine.costs import guessed_profile
from hearthside.engine.devices import Placement
from hearthside.engine.interface import EngineInfo
from hearthside.engine.local.engine import LocalEngine
from hearthside.engine.local.kv_offload import DiskCache
from hearthside.engine.local.scheduler import Limits

CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{{ '<|im_start|>assistant\n' }}"
)
# In a scripted reply: the model waits here until `Script.go_on`, or raises `Script.fault`.
PAUSE, FAULT = "\x01", "\x02"

_MARKERS = {
    256: TokenInfo(b"<|im_start|>", control=True),
    257: TokenInfo(b"<|im_end|>", control=True, ends_reply=True),
    258: TokenInfo(b"<think>", added=True),
    259: TokenInfo(b"</think>", added=True),
}
END = 257


class ByteVocabulary:
    """A vocabulary with a token for each byte, so every character outside ASCII spans several."""

    bos = None
    eos = END
    needs_bos = False

    def __init__(self, chat_template=CHATML, markers=_MARKERS):
        self.chat_template = chat_template
        self._markers = markers

    def tokenize(self, text, *, markers):
        for token, info in self._markers.items():
            spelling = info.piece.decode()
            if (markers or info.added) and spelling in text:
                parts = [self.tokenize(part, markers=markers) for part in text.split(spelling)]
                return [each for part in parts for each in (token, *part)][1:]
        return list(text.encode())

    def info(self, token):
        return self._markers.get(token) or TokenInfo(bytes([token % 256]))

    def spell(self, tokens):
        return b"".join(self.info(token).piece for token in tokens).decode(errors="replace")


class ScriptedLoad:
    """Reports that other programs use as many cores as a test says."""

    def __init__(self, cores=0.0):
        self.cores = cores

    def before_work(self):
        return self.cores

    after_work = before_work


class Script:
    """Queues replies, keeps the prompts that it was given, and stands in for the model loader."""

    def __init__(self, context=2048, vocabulary=None):
        self.context = context
        self.vocabulary = vocabulary or ByteVocabulary()
        self.replies = deque()
        # Makes the reply from the prompt, when none is queued.
        self.respond = lambda prompt: "OK."
        self.prompts = []
        self.samplings = []
        self.batches = []
        self.threads = []
        self.load_of_others = ScriptedLoad()
        self.loads = []
        self.load_error = None
        self.fault = RuntimeError("a scripted fault")
        self.notes = ()
        self.token_s = 0.0
        # How many full contexts the scheduler is told that there is memory for.
        self.memory = 2
        # How many slots a context can really be made with.
        self.most_slots = 8
        # Tests clear these to hold the model still: while it loads, and after one slice of prompt.
        self.may_load = threading.Event()
        self.may_read = threading.Event()
        self.may_load.set()
        self.may_read.set()
        self._resumed = threading.Semaphore(0)

    def will_say(self, *replies):
        self.replies.extend(replies)

    def go_on(self):
        self._resumed.release()

    def release_everything(self):
        self._resumed.release(100)
        self.may_load.set()
        self.may_read.set()

    def engine(self, context=None, profile=None, disk=None):
        context = context or self.context
        info = EngineInfo(context, Placement(), Sampling(), self.notes)
        limits = Limits(
            context, lambda shape, _: shape.cells * shape.slots <= self.memory * context
        )
        profile = profile or replace(guessed_profile(2**26, 2, on_gpu=False), plain=())
        self.backend = _Backend(self, Shape(limits.cells_for(context)))
        engine = LocalEngine(self.backend, info, profile, limits, disk, load=self.load_of_others)
        # Tuning a script would only clutter its record of batches.
        engine.tune = lambda cancel: iter(())
        return engine

    def load(self, model, on_progress, resources):
        self.loads.append(model)
        while not self.may_load.wait(0.005):
            if not on_progress(0.5):
                raise CancelledError
        if self.load_error:
            raise self.load_error
        profile = resources.speeds.profile(model, "cpu", "")
        return self.engine(model.context, profile, DiskCache(resources.snapshots, "script"))


class _Backend:
    batch_size = 512
    can_trim = True
    can_abort_batch = True
    can_convert_snapshots = True
    longest_draft = 0

    def __init__(self, script, shape):
        self._script = script
        self.vocabulary = script.vocabulary
        self.shape = shape
        self.held = [[]]
        self.row_slots = []

    def converted(self, snapshot, shape):
        return snapshot

    def reshape(self, shape, meanwhile):
        meanwhile()
        if shape.slots <= self._script.most_slots:
            self.shape = shape
        self.held = [[] for _ in range(self.shape.slots)]
        return self.shape == shape

    def set_threads(self, threads):
        self._script.threads.append(threads)

    def decode(self, spans, abort):
        while abort and spans[0].position and not self._script.may_read.wait(0.005):
            if abort.is_set():
                return False
        self._script.batches.append([(span.slot, len(span.tokens)) for span in spans])
        self.row_slots = [span.slot for span in spans for _ in span.tokens]
        for span in spans:
            assert span.tokens and span.position == len(self.held[span.slot])
            self.held[span.slot] += span.tokens
        assert len(self.row_slots) <= self.batch_size
        assert max(map(len, self.held)) <= self.shape.cells
        time.sleep(self._script.token_s)
        return True

    def sampler(self, sampling):
        self._script.samplings.append(sampling)
        return _Sampler(self._script, self)

    def trim(self, slot, length):
        del self.held[slot][length:]
        return True

    def snapshot(self, slot, *, whole):
        return memoryview("".join(map(chr, self.held[slot])).encode())

    def restore(self, slot, snapshot, length, *, whole):
        self.held[slot] = [ord(letter) for letter in bytes(snapshot).decode()]
        return True

    def close(self):
        pass


class _Sampler:
    def __init__(self, script, backend):
        self._script = script
        self._backend = backend
        self._started = False
        self._queued = script.replies.popleft() if script.replies else None

    def sample(self, row):
        script = self._script
        if not self._started:
            self._started = True
            prompt = self._backend.held[self._backend.row_slots[row]]
            script.prompts.append(script.vocabulary.spell(prompt))
            text = script.respond(script.prompts[-1]) if self._queued is None else self._queued
            self._tokens = deque(script.vocabulary.tokenize(text, markers=True))
        token = self._tokens.popleft() if self._tokens else END
        if token == ord(FAULT):
            raise script.fault
        if token == ord(PAUSE):
            # One slow token first, so that all before the pause is reported and not throttled.
            time.sleep(0.2)
            self._tokens.appendleft(-1)
            return ord(" ")
        if token == -1:
            script._resumed.acquire()
            return self.sample(row)
        return token

    def odds(self, row, token):
        """Give letters a high probability, and every other token a low one."""
        return Odds(0.9, ()) if chr(token).isalpha() else Odds(0.25, ((ord("7"), 0.5),))

    def close(self):
        pass
