"""The engine that runs a model inside this process."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hearthside.engine.backend import Backend
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import Costs, Profile
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import EngineInfo
from hearthside.engine.local.kv_cache import KvCache
from hearthside.engine.local.kv_offload import DiskCache, KvOffload
from hearthside.engine.local.loop import DecodeLoop
from hearthside.engine.local.prompt import PromptBuilder
from hearthside.engine.local.scheduler import Limits, Scheduler
from hearthside.engine.local.tuning import Tuner
from hearthside.engine.reply_parser import ReplyParser
from hearthside.engine.system_load import Load, NoLoad
from hearthside.engine.turns import Prompt, Reply, Turn

# How many replies' own tokens are kept for each chat. Older replies have left the context.
_MOST_REPLIES_KEPT = 200
# Without a limit, programs that come and go could cause a new tuning at every pause.
_MOST_TUNINGS = 3


class LocalEngine:
    """Implements `Engine` by joining a backend to a KV cache, a scheduler and the decode loop."""

    def __init__(
        self,
        backend: Backend,
        info: EngineInfo,
        profile: Profile,
        limits: Limits,
        disk: DiskCache | None = None,
        on_close: Callable[[], None] = lambda: None,
        load: Load | None = None,
    ) -> None:
        self._backend = backend
        self._on_close = on_close
        self._load = load or NoLoad()
        self._prompts = PromptBuilder(backend.vocabulary)
        self.costs = Costs(profile)
        self._offload = KvOffload(disk)
        self._cache = KvCache(backend, self._offload, limits.most_checkpoints)
        self._scheduler = Scheduler(backend, self._cache, self.costs, limits)
        self._loop = DecodeLoop(backend, self._cache, self._scheduler, self.costs, self._load)
        self._tuner: Tuner | None = None
        self._tunings_left = _MOST_TUNINGS
        note = self._prompts.template.note
        self.info = replace(info, notes=(*info.notes, note)) if note else info

    def count(self, text: str) -> int:
        return self._prompts.count(text)

    def split(self, text: str) -> Sequence[int]:
        return self._prompts.text_tokens(text)

    def piece(self, token: int) -> bytes:
        return self._backend.vocabulary.info(token).piece

    def open_chat(self, owner: str) -> None:
        if not self._offload.is_chat(owner):
            for text, tokens in self._offload.open_chat(owner).items():
                self._prompts.remember(text, tokens)

    def prompt(self, turns: Sequence[Turn], thinking: bool, begun: Reply) -> Prompt:
        return self._prompts.build(turns, thinking, begun)

    def unread(self, owner: str, prompt: Prompt) -> int:
        return len(prompt.tokens) - self._cache.cached_length(owner, prompt.tokens)

    def start(self, request: Request) -> Generation:
        prompts = self._prompts
        size = len(request.prompt.tokens)
        if not size or size + request.max_tokens > self.info.context_size:
            raise ValueError("a request must have a prompt, and fit in the context with its reply")
        reader = ReplyParser(request.prompt, prompts.reasoning, prompts.template.stop_text)
        generation = Generation(request, reader, prompts.reasoning_end)
        self._loop.add(generation)
        return generation

    def step(self) -> None:
        for generation in self._loop.step():
            self._remember_reply_tokens(generation)
        self._offload.make_room()

    def tune(self, cancel: CancelFlag) -> Iterator[None]:
        if not (self._tunings_left and self.costs.profile.needs_tuning(self._load.after_work())):
            return
        self._loop.drop_cancelled()
        self._scheduler.shrink()
        self._cache.offload_all()
        self._offload.make_room()
        shape = self._backend.shape
        on_gpu = self.info.placement.is_all_on_gpu
        before = self.costs.profile
        tuner = self._tuner = self._tuner or Tuner(self._backend, before, on_gpu, self._load)
        yield from tuner.run(self._cache.reshape, cancel)
        self._tuner = None
        self._tunings_left = self._tunings_left - 1
        if not before.is_tuned or tuner.profile.tuning_load <= before.tuning_load:
            self.costs.adopt(tuner.profile)
        if self._backend.shape != shape and shape.flash in self.costs.attentions:
            self._cache.reshape(shape)

    def rest(self) -> None:
        self._loop.drop_cancelled()
        self._scheduler.shrink()
        self._cache.save()
        self._offload.make_room()

    def save(self) -> None:
        self._cache.save()

    def forget(self, owner: str) -> None:
        self._loop.drop_cancelled()
        self._cache.forget(owner)

    def close(self) -> None:
        self._loop.close()
        self._backend.close()
        self._on_close()

    def _remember_reply_tokens(self, generation: Generation) -> None:
        """Keep the tokens that the model chose for a reply, to use in later prompts.

        The tokenizer may split the same text differently, and the KV cache would be lost from that
        point on.
        """
        prompt = generation.request.prompt
        owner = generation.request.owner
        added = generation.reply.answer.removeprefix(prompt.begun.answer)
        if not (added and generation.is_verbatim):
            return
        text = prompt.tail_text + added
        tokens = (*prompt.tokens[len(prompt.tokens) - prompt.tail_length :], *generation.output)
        if tokens != self._prompts.text_tokens(text):
            self._prompts.remember(text, tokens)
            if self._offload.is_chat(owner):
                reply_tokens = self._offload.open_chat(owner)
                reply_tokens[text] = tokens
                for oldest in list(reply_tokens)[:-_MOST_REPLIES_KEPT]:
                    del reply_tokens[oldest]
