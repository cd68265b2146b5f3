"""Turns tokens' bytes into a reply: whole characters, with the reasoning set apart."""

import codecs
from dataclasses import dataclass
from typing import Literal

from hearthside.engine.backend import TokenInfo
from hearthside.engine.turns import Prompt, Reply


@dataclass(frozen=True)
class ReasoningMarkers:
    """The texts with which a family of models opens and closes its reasoning."""

    opening: str
    closing: str
    # What the family writes between the closing marker and the answer.
    gap: str = ""


_THINK = ReasoningMarkers("<think>", "</think>", "\n\n")
_OTHER_FAMILIES = [
    ReasoningMarkers("<|channel>thought", "<channel|>"),
    ReasoningMarkers("[THINK]", "[/THINK]"),
    ReasoningMarkers(
        "<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"
    ),
]


def reasoning_markers(template_source: str) -> ReasoningMarkers:
    named = (markers for markers in _OTHER_FAMILIES if markers.opening in template_source)
    # Many fine-tunes use <think> although their template never mentions it.
    return next(named, _THINK)


class ReplyParser:
    """Builds a reply from its tokens as they arrive, splitting reasoning from answer.

    Both only ever grow, because text that may yet become a marker is held back.
    """

    def __init__(self, prompt: Prompt, markers: ReasoningMarkers, stop_text: str = "") -> None:
        self._markers = markers
        self._stop_text = stop_text
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._held = ""
        self._answer = prompt.begun.answer
        self._reasoning = prompt.begun.reasoning
        self._phase: Literal["undecided", "reasoning", "answer"] = (
            "reasoning" if prompt.in_reasoning else "answer" if self._answer else "undecided"
        )
        self.reached_stop_text = False

    @property
    def reply(self) -> Reply:
        return Reply(self._answer, self._reasoning)

    @property
    def is_answering(self) -> bool:
        return self._phase == "answer"

    @property
    def is_reasoning(self) -> bool:
        return self._phase == "reasoning"

    @property
    def mid_character(self) -> bool:
        """Whether the tokens so far end partway through a UTF-8 character."""
        return bool(self._decoder.getstate()[0])

    def feed(self, token: TokenInfo) -> None:
        if token.control and not self._is_reasoning_marker(token.piece):
            return
        self._held += self._decoder.decode(token.piece)
        if self._phase == "undecided":
            self._decide()
        if self._phase == "reasoning":
            text, closed = self._take_until(self._markers.closing)
            self._reasoning = _extend(self._reasoning, text)
            if closed:
                self._phase = "answer"
        if self._phase == "answer":
            text, self.reached_stop_text = self._take_until(self._stop_text)
            self._answer = _extend(self._answer, text)

    def finish(self) -> None:
        """Release what was held back. Half a character is left out; Continue writes it whole."""
        if self._phase == "reasoning":
            self._reasoning = _extend(self._reasoning, self._held)
        elif not self.reached_stop_text:
            self._answer = _extend(self._answer, self._held)
        self._held = ""

    def _is_reasoning_marker(self, piece: bytes) -> bool:
        markers = self._markers.opening + self._markers.closing
        return self._phase != "answer" and piece in markers.encode()

    def _decide(self) -> None:
        """Settle whether the reply opens with reasoning, once enough of it has arrived."""
        # The marker counts only at the very start. Later on, "<think>" is something that the answer
        # talks about.
        start = self._held.lstrip()
        opening = self._markers.opening
        if start.startswith(opening):
            self._phase = "reasoning"
            self._held = start.removeprefix(opening)
        elif not opening.startswith(start):
            self._phase = "answer"

    def _take_until(self, marker: str) -> tuple[str, bool]:
        """Release the held text up to the marker, and say whether the marker was found.

        An ending that could be the start of the marker stays held.
        """
        if marker and marker in self._held:
            text, _, self._held = self._held.partition(marker)
            return text, True
        sizes = range(min(len(marker) - 1, len(self._held)), 0, -1)
        doubtful = next((size for size in sizes if self._held.endswith(marker[:size])), 0)
        sure = len(self._held) - doubtful
        text = self._held[:sure]
        self._held = self._held[sure:]
        return text, False


def _extend(text: str, more: str) -> str:
    return text + more if text else more.lstrip()
