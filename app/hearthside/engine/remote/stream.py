"""Streams one reply from an office server, on a thread of its own."""

import queue
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hearthside.common.http import Interrupter
from hearthside.engine.generation import Ending, Request
from hearthside.engine.remote.client import BadRequestError, BusyError, ServerClient

_BUSY_PAUSES_S = (1.0, 3.0, 8.0)
_LONGEST_PAUSE_S = 30.0


@dataclass(frozen=True)
class ReplyUpdate:
    """A piece of a reply, or a change in its state. One with an ending or an error is the last."""

    answer: str = ""
    reasoning: str = ""
    is_waiting: bool = False
    ending: Ending | None = None
    error: Exception | None = None
    # The server's own counts, where it gives them.
    prompt_size: int = 0
    reused: int = 0
    output_size: int = 0


class ServerReply:
    def __init__(
        self,
        client: ServerClient,
        model: str,
        request: Request,
        inbox: "queue.SimpleQueue[tuple[ServerReply, float, ReplyUpdate]]",
    ) -> None:
        self._client, self._model, self._request, self._inbox = client, model, request, inbox
        self._interrupter, self._stopped = Interrupter(), threading.Event()
        self.asked_at = time.perf_counter()
        threading.Thread(target=self._run, name="server", daemon=True).start()

    def stop(self) -> None:
        """Stops the reply by closing the connection, which is how a server is told to stop."""
        self._stopped.set()
        self._interrupter.interrupt()

    def _run(self) -> None:
        try:
            self._ask()
        except Exception as error:
            self._tell(ReplyUpdate(error=error))

    def _ask(self) -> None:
        pauses, is_plain = iter(_BUSY_PAUSES_S), False
        while not self._stopped.is_set():
            try:
                for update in self._updates(self._body(is_plain)):
                    self._tell(update)
            except BadRequestError:
                if is_plain:
                    raise
                is_plain = True
            except BusyError as busy:
                pause = next(pauses, None)
                if pause is None or (busy.retry_after_s or 0) > _LONGEST_PAUSE_S:
                    raise
                self._tell(ReplyUpdate(is_waiting=True))
                self._stopped.wait(pause if busy.retry_after_s is None else busy.retry_after_s)
            else:
                return

    def _body(self, is_plain: bool) -> dict[str, object]:
        """Builds the request. A plain one has only the fields that every server accepts."""
        prompt, sampling = self._request.prompt, self._request.sampling
        messages = [{"role": turn.role, "content": turn.text} for turn in prompt.turns]
        extras: dict[str, object] = {
            "stream_options": {"include_usage": True},
            "chat_template_kwargs": {"enable_thinking": prompt.thinking},
        }
        if prompt.begun.answer:
            messages.append({"role": "assistant", "content": prompt.begun.answer})
            extras |= {"continue_final_message": True, "add_generation_prompt": False}
        body = {"model": self._model, "messages": messages, "stream": True}
        body |= {"max_tokens": self._request.max_tokens, "temperature": sampling.temperature}
        if sampling.seed is not None:
            extras["seed"] = sampling.seed
        return {**body, **({} if is_plain else extras)}

    def _updates(self, body: dict[str, object]) -> Iterator[ReplyUpdate]:
        reason, usage = None, dict[str, Any]()
        # Some servers send the reply's beginning back before they go on with it.
        echo, held = self._request.prompt.begun.answer, ""
        try:
            for event in self._client.stream(body, self._interrupter):
                usage = event.get("usage") or usage
                for choice in (event.get("choices") or [])[:1]:
                    delta, reason = choice.get("delta") or {}, choice.get("finish_reason") or reason
                    answer = _text(delta.get("content"))
                    if echo:
                        held, answer = held + answer, ""
                        if held.startswith(echo) or not echo.startswith(held):
                            answer, echo = held.removeprefix(echo), ""
                    reasoning = _text(delta.get("reasoning_content") or delta.get("reasoning"))
                    if answer or reasoning:
                        yield ReplyUpdate(answer, reasoning)
            reused = (usage.get("prompt_tokens_details") or {}).get("cached_tokens")
            counts = (usage.get("prompt_tokens"), reused, usage.get("completion_tokens"))
        except (LookupError, TypeError, AttributeError):
            raise self._client.not_understood() from None
        if reason is None:
            raise self._client.broke_off()
        if echo and held:
            yield ReplyUpdate(held)
        prompt_size, reused, output_size = (
            n if type(n) is int and 0 < n < 2**24 else 0 for n in counts
        )
        ending: Ending = "stop" if reason == "stop" else "length"
        yield ReplyUpdate("", "", False, ending, None, prompt_size, reused, output_size)

    def _tell(self, update: ReplyUpdate) -> None:
        self._inbox.put((self, time.perf_counter(), update))


def _text(value: object) -> str:
    if not isinstance(value, str | None):
        raise TypeError("text")
    return value or ""
