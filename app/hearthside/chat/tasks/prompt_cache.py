"""Keeps the answer to each of a task's prompts in the store, so that none is asked twice."""

import hashlib
from collections.abc import Iterable
from functools import cached_property

from hearthside.chat.tasks.plan import TaskPrompt
from hearthside.domain.ids import is_private
from hearthside.domain.messages import Message
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import model_bytes
from hearthside.storage.documents import load_notes
from hearthside.storage.store import Store


class PromptCache:
    def __init__(self, reply: Message, options: RunOptions, store: Store) -> None:
        self._reply = reply
        self._options = options
        self._store = store
        self._keys: dict[TaskPrompt, str] = {}
        # Both by key.
        self._answers: dict[str, str] = {}
        self._saved: set[str] = set()

    def __contains__(self, prompt: TaskPrompt) -> bool:
        return _is_cacheable(prompt) and self._key(prompt) in self._answers

    def look_up(self, prompts: Iterable[TaskPrompt]) -> None:
        """Fetches stored answers, from any chat. It waits for the store.

        Only a private chat gets those of private chats, which must never reach the disk.
        """
        missing = (each for each in prompts if _is_cacheable(each) and each not in self)
        keys = list(map(self._key, missing))
        if keys and is_private(self._reply.chat_id):
            found = self._store.run_on_each(lambda each: list(load_notes(each, keys).items()))
            self._answers.update(found.result())
        elif keys:
            self._answers |= self._store.run(load_notes, keys).result()

    def take(self, prompt: TaskPrompt) -> str | None:
        """Returns a cached answer, and gives this chat a copy: its owner could be erased."""
        if prompt not in self:
            return None
        key = self._key(prompt)
        if key not in self._saved:
            self.put(prompt, self._answers[key])
        return self._answers[key]

    def put(self, prompt: TaskPrompt, answer: str) -> None:
        if not _is_cacheable(prompt):
            return
        key = self._key(prompt)
        self._answers[key] = answer
        self._saved.add(key)
        self._store.save(self._reply.chat_id, notes={key: answer})

    @cached_property
    def _model(self) -> tuple[str, int]:
        # Not in `__init__`: that runs on the window's thread, and the file may be on a share.
        return self._options.model.name, model_bytes(self._options.model)

    def _key(self, prompt: TaskPrompt) -> str:
        """Hashes everything that the answer depends on.

        Users' stores hold these hashes: after any change here, a stopped summary starts over.
        """
        if prompt not in self._keys:
            options = self._options
            parts = (
                self._model,
                (options.temperature, options.seed) if options.temperature else None,
                min(prompt.max_tokens, options.max_tokens),
                [turn.text for turn in prompt.turns],
                prompt.opening,
                prompt.attempt,
            )
            self._keys[prompt] = hashlib.sha256(repr(parts).encode()).hexdigest()
        return self._keys[prompt]


def _is_cacheable(prompt: TaskPrompt) -> bool:
    return prompt.is_cacheable and not prompt.is_timing_probe
