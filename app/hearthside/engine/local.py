"""The engine that runs a model inside this process."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hearthside.engine.backend import Backend
from hearthside.engine.cache import Cache
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import Costs, Profile
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import EngineInfo
from hearthside.engine.loop import DecodeLoop
from hearthside.engine.parking import Disk, Parking
from hearthside.engine.prompt import PromptBuilder
from hearthside.engine.reply import ReplyReader
from hearthside.engine.scheduler import Limits, Scheduler
from hearthside.engine.tuning import Tuner
from hearthside.engine.turns import Prompt, Reply, Turn

# For each chat. Older replies have left the context.
_SPELLINGS = 200


class LocalEngine:
    def __init__(
        self,
        backend: Backend,
        info: EngineInfo,
        profile: Profile,
        limits: Limits,
        disk: Disk | None = None,
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        self._backend, self._on_close = backend, on_close
        self._prompts = PromptBuilder(backend.vocabulary)
        self.costs = Costs(profile)
        self._parking = Parking(disk)
        self._cache = Cache(backend, self._parking)
        self._scheduler = Scheduler(backend, self._cache, self.costs, limits)
        self._loop = DecodeLoop(backend, self._cache, self._scheduler, self.costs)
        self._tuner = Tuner(backend, profile, info.placement.is_all_on_gpu)
        backend.set_threads(profile.writing_threads, profile.reading_threads)
        note = self._prompts.template.note
        self.info = replace(info, notes=(*info.notes, note)) if note else info

    def count(self, text: str) -> int:
        return self._prompts.count(text)

    def split(self, text: str) -> Sequence[int]:
        return self._prompts.text_tokens(text)

    def piece(self, token: int) -> bytes:
        return self._backend.vocabulary.info(token).piece

    def open_chat(self, owner: str) -> None:
        if not self._parking.is_chat(owner):
            for text, tokens in self._parking.open_chat(owner).items():
                self._prompts.remember(text, tokens)

    def prompt(self, turns: Sequence[Turn], thinking: bool, begun: Reply) -> Prompt:
        return self._prompts.build(turns, thinking, begun)

    def unread(self, owner: str, prompt: Prompt) -> int:
        return len(prompt.tokens) - self._cache.held(owner, prompt.tokens)

    def start(self, request: Request) -> Generation:
        prompts, size = self._prompts, len(request.prompt.tokens)
        if not size or size + request.max_tokens > self.info.context_size:
            raise ValueError("a request must have a prompt, and fit in the context with its reply")
        reader = ReplyReader(request.prompt, prompts.reasoning, prompts.template.stop_text)
        generation = Generation(request, reader)
        self._loop.add(generation)
        return generation

    def step(self) -> None:
        for generation in self._loop.step():
            self._remember_spelling(generation)
        self._parking.make_room()

    def tune(self, cancel: CancelFlag) -> Iterator[None]:
        self._loop.drop_cancelled()
        self._scheduler.shrink()
        self._cache.vacate()
        self._parking.make_room()
        shape = self._backend.shape
        yield from self._tuner.run(self._cache.reshape, cancel)
        self.costs.adopt(self._tuner.profile)
        if self._backend.shape != shape and shape.flash in self.costs.attentions:
            self._cache.reshape(shape)

    def rest(self) -> None:
        self._loop.drop_cancelled()
        self._scheduler.shrink()
        self._cache.save()
        self._parking.make_room()

    def save(self) -> None:
        self._cache.save()

    def forget(self, owner: str) -> None:
        self._loop.drop_cancelled()
        self._cache.forget(owner)

    def close(self) -> None:
        self._loop.close()
        self._backend.close()
        self._on_close()

    def _remember_spelling(self, generation: Generation) -> None:
        """The tokenizer may split a reply otherwise, and the cache would be lost from there."""
        prompt, owner = generation.request.prompt, generation.request.owner
        added = generation.reply.answer.removeprefix(prompt.begun.answer)
        if not (added and generation.is_verbatim):
            return
        text = prompt.tail_text + added
        tokens = (*prompt.tokens[len(prompt.tokens) - prompt.tail_length :], *generation.output)
        if tokens != self._prompts.text_tokens(text):
            self._prompts.remember(text, tokens)
            if self._parking.is_chat(owner):
                spellings = self._parking.open_chat(owner)
                spellings[text] = tokens
                for oldest in list(spellings)[:-_SPELLINGS]:
                    del spellings[oldest]
