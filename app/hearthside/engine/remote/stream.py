"""Streams one reply from an office server, on a thread of its own, and asks again if need be."""

import queue
import threading
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace

from hearthside.common.clock import awake_time, time_asleep
from hearthside.common.errors import ServerError
from hearthside.common.http import Interrupter
from hearthside.common.i18n import tr
from hearthside.engine.generation import Request
from hearthside.engine.remote.api import ReplyUpdate, ServerModel
from hearthside.engine.remote.client import BusyError, ConnectionLostError
from hearthside.engine.remote.sleep import WakeRetries

_BUSY_PAUSES_S = (1.0, 3.0, 8.0)
_LONGEST_PAUSE_S = 30.0
# The tokens that a task's prompt gets on top, from a model that reasons although told not to.
_REASONING_ROOM = 4096


class ServerReply:
    """Puts a reply's updates into `inbox`, each with the time awake at which it arrived."""

    def __init__(
        self,
        model: ServerModel,
        request: Request,
        context_size: int,
        inbox: "queue.SimpleQueue[tuple[ServerReply, float, ReplyUpdate]]",
    ) -> None:
        self._model, self._request, self._inbox = model, request, inbox
        self._room = context_size - len(request.prompt.tokens)
        self._interrupter, self._stopped = Interrupter(), threading.Event()
        # The pieces that have been passed on, and the lost connection that ended them.
        self._answer: list[str] = []
        self._reasoning: list[str] = []
        self._loss: ServerError | None = None
        self.asked_at, self._asleep_s = awake_time(), time_asleep()
        self._wake_retries = WakeRetries()
        threading.Thread(target=self._run, name="server", daemon=True).start()

    @property
    def has_slept(self) -> bool:
        """Whether the computer has slept since the request, which makes its timing worthless."""
        return time_asleep() > self._asleep_s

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
        busy_pauses = iter(_BUSY_PAUSES_S)
        while not self._stopped.is_set():
            try:
                with closing(self._updates()) as updates:
                    for update in self._news(self._without_echo(updates)):
                        self._tell(update)
                return
            except BusyError as busy:
                pause = next(busy_pauses, None)
                if pause is None or (busy.retry_after_s or 0) > _LONGEST_PAUSE_S:
                    raise
                pause = pause if busy.retry_after_s is None else busy.retry_after_s
            except ConnectionLostError as loss:
                pause = self._wake_retries.next_pause()
                if pause is None or loss is self._loss:
                    raise
                self._loss = self._loss or loss
            self._interrupter = Interrupter()
            if not (self._answer or self._reasoning):
                self._tell(ReplyUpdate(is_waiting=True))
            self._stopped.wait(pause)

    def _updates(self) -> Generator[ReplyUpdate, None, None]:
        """Asks for the reply. A task's has room for an answer only, so reasoning needs more."""
        request = self._request
        may_reason = request.prompt.thinking or not request.background
        for update in self._model.reply(request, self._interrupter):
            may_reason = may_reason or bool(update.answer)
            if update.reasoning.strip() and not may_reason:
                break
            yield update
        else:
            return
        most = max(request.max_tokens, min(request.max_tokens + _REASONING_ROOM, self._room))
        has_answer = False
        for update in self._model.reply(replace(request, max_tokens=most), self._interrupter):
            has_answer |= bool(update.answer.strip())
            if update.ending == "length" and not has_answer:
                raise ServerError(
                    tr("The server's model reasons even when told not to, and never answered."),
                    tr("Choose another model for this job."),
                )
            yield replace(update, reasoning="", output_size=0)

    def _without_echo(self, updates: Iterator[ReplyUpdate]) -> Iterator[ReplyUpdate]:
        """Leaves out the reply's beginning, which some servers send back before they go on."""
        echo, held = self._request.prompt.begun.answer, ""
        for update in updates:
            if echo and update.ending:
                yield ReplyUpdate(held)
            elif echo:
                held, answer = held + update.answer, ""
                if held.startswith(echo) or not echo.startswith(held):
                    answer, echo = held.removeprefix(echo), ""
                update = replace(update, answer=answer)
            yield update

    def _news(self, updates: Iterator[ReplyUpdate]) -> Iterator[ReplyUpdate]:
        """Leaves out what had arrived before a connection was lost.

        If the server says something else this time, the loss stands: two replies are never spliced.
        """
        old_answer, old_reasoning = "".join(self._answer), "".join(self._reasoning)
        for update in updates:
            answer, old_answer = self._after(old_answer, update.answer)
            reasoning, old_reasoning = self._after(old_reasoning, update.reasoning)
            if self._loss and update.ending and (old_answer or old_reasoning):
                raise self._loss
            self._answer += filter(None, [answer])
            self._reasoning += filter(None, [reasoning])
            if answer or reasoning or update.ending:
                yield replace(update, answer=answer, reasoning=reasoning)

    def _after(self, old: str, piece: str) -> tuple[str, str]:
        """Returns the part of a piece that follows the old text, and the rest of that text."""
        if self._loss and not (old.startswith(piece) or piece.startswith(old)):
            raise self._loss
        return piece[len(old) :], old[len(piece) :]

    def _tell(self, update: ReplyUpdate) -> None:
        self._inbox.put((self, awake_time(), update))
