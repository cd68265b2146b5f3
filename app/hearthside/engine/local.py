"""The engine that runs a model inside this process."""

from collections.abc import Sequence
from dataclasses import replace

from hearthside.engine.backend import Backend
from hearthside.engine.generation import Generation, Request
from hearthside.engine.interface import EngineInfo
from hearthside.engine.loop import DecodeLoop
from hearthside.engine.prompt import PromptBuilder
from hearthside.engine.reply import ReplyReader
from hearthside.engine.turns import Prompt, Reply, Turn


class LocalEngine:
    def __init__(self, backend: Backend, info: EngineInfo) -> None:
        self._backend = backend
        self._prompts = PromptBuilder(backend.vocabulary)
        self._loop = DecodeLoop(backend)
        note = self._prompts.template.note
        self.info = replace(info, notes=(*info.notes, note)) if note else info

    def count(self, text: str) -> int:
        return self._prompts.count(text)

    def prompt(self, turns: Sequence[Turn], thinking: bool, begun: Reply) -> Prompt:
        return self._prompts.build(turns, thinking, begun)

    def start(self, request: Request) -> Generation:
        prompts = self._prompts
        reader = ReplyReader(request.prompt, prompts.reasoning, prompts.template.stop_text)
        generation = Generation(request, reader)
        self._loop.add(generation)
        return generation

    def step(self) -> None:
        for generation in self._loop.step():
            prompt = generation.request.prompt
            added = generation.reply.answer.removeprefix(prompt.begun.answer)
            if added and generation.is_verbatim:
                self._prompts.remember(prompt, added, generation.output)

    def forget(self, owner: str) -> None:
        self._loop.forget(owner)

    def close(self) -> None:
        self._loop.close()
        self._backend.close()
