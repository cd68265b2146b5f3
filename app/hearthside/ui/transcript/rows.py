"""Divides a message into the transcript's rows: one, unless it is long."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hearthside.chat.page_builder import Page
from hearthside.chat.rendering import render
from hearthside.chat.segments import Segment, Segmenter
from hearthside.domain.documents import Source
from hearthside.ui.common.message_state import MessageState

# A long paste is folded to its start, so that it does not bury the conversation.
_FOLDED_CHARACTERS = 600
_FOLDED_LINES = 8


@dataclass(frozen=True)
class Row:
    """What one view shows of a message.

    Its unfolded reasoning comes first. The last segment of that shares a row with the first of its
    text.
    """

    state: MessageState
    # The segments of the message's text, and which of them is here, if any is.
    segments: Sequence[Segment]
    at: int | None = 0
    citations: Sequence[tuple[Source, ...]] = ()
    reasoning: str | None = None
    is_first: bool = True
    is_last: bool = True


class MessageRows:
    """Holds a message's rows and their heights. It is divided only once it comes into sight."""

    def __init__(self, state: MessageState, height: int) -> None:
        self.state = state
        # Each row's height: measured if it has been shown, and guessed if not.
        self.heights = [height]
        self._divided: MessageState | None = None
        self._text = Segmenter(is_markdown=state.message.role == "assistant")
        self._reasoning = Segmenter(is_markdown=False)
        self._segments: Sequence[Segment] = ()
        self._reasoning_segments: Sequence[Segment] = ()
        self._citations: Sequence[tuple[Source, ...]] = ()

    def divide(self, guess_height: Callable[[str], int]) -> None:
        """Brings the rows up to date with `state`. New ones get a guessed height."""
        state, old = self.state, self._divided
        self._divided = state
        message = state.message
        if old and old.message is message and old.unfolded == state.unfolded:
            return
        if message.role == "user":
            start = None if state.unfolded else folded(message.text)
            self._segments = self._text.split(start or message.text)
        else:
            page = render(message, Page(markdown=True, linked=True))
            self._segments = self._text.split(page.text)
            self._citations = page.citations
            reasoning = message.reasoning.rstrip() if state.unfolded else None
            self._reasoning_segments = () if reasoning is None else self._reasoning.split(reasoning)
        segments = (*self._reasoning_segments[:-1], *self._segments)
        del self.heights[len(segments) if old and old.unfolded == state.unfolded else 0 :]
        self.heights += [guess_height(each.text) for each in segments[len(self.heights) :]]

    def row(self, index: int) -> Row:
        reasoning = self._reasoning_segments
        at = index - max(0, len(reasoning) - 1)
        return Row(
            self.state,
            self._segments,
            at if at >= 0 else None,
            self._citations,
            reasoning[index].text if index < len(reasoning) else None,
            is_first=index == 0,
            is_last=at == len(self._segments) - 1,
        )


def folded(text: str) -> str | None:
    """Returns the start of a user's message, or None if it is too short to be worth folding."""
    start = "\n".join(text[:_FOLDED_CHARACTERS].split("\n")[:_FOLDED_LINES])
    return start.rstrip() + "…" if len(text) > 1.5 * len(start) else None
