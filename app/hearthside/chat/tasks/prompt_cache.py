"""Keeps the answer to each of a task's prompts in the store, so that none is asked twice."""

import hashlib
from collections.abc import Iterable

from hearthside.chat.tasks.plan import TaskPrompt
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
        self._model = (options.model.name, model_bytes(options.model))
        self._keys: dict[TaskPrompt, str] = {}
        # Both by key.
        self._answers: dict[str, str] = {}
        self._saved: set[str] = set()

    def __contains__(self, prompt: TaskPrompt) -> bool:
        return not prompt.is_timing_probe and self._key(prompt) in self._answers

    def look_up(self, prompts: Iterable[TaskPrompt]) -> None:
        """Fetches stored answers, from any chat. It waits for the store."""
        if keys := [self._key(prompt) for prompt in prompts if prompt not in self]:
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
        key = self._key(prompt)
        self._answers[key] = answer
        self._saved.add(key)
        self._store.save(self._reply.chat_id, notes={key: answer})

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
                *(() if prompt.is_shared else (self._reply.id,)),
            )
            self._keys[prompt] = hashlib.sha256(repr(parts).encode()).hexdigest()
        return self._keys[prompt]
