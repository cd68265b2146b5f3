"""Shows where a reply's time went, and advises the one change that would save most of it."""

from dataclasses import dataclass
from typing import Literal

from hearthside.chat.tasks.task import task_of
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.domain.messages import Message, Stats

Stage = Literal["loading", "waiting", "reading", "reasoning", "writing"]
_QUICK_S = 3.0
# A reply that prefilled fewer tokens than this was not slowed by the amount of text.
_LITTLE_TEXT = 300


@dataclass(frozen=True)
class Wait:
    """The time that a reply spent in one stage."""

    stage: Stage
    caption: str
    seconds: float


def split_wait(stats: Stats) -> list[Wait]:
    """Divides a reply's time among its stages."""
    prefilled = stats.prompt_tokens - stats.reused_tokens
    # Replies that were saved before prefill was timed have only its rate.
    prefill_s = stats.reading_s or (prefilled / stats.prefill_tok_s if stats.prefill_tok_s else 0.0)
    waits = [
        Wait("loading", tr("Loading the model"), stats.load_s),
        Wait("reading", tr("Reading {n:,} token(s)", "", prefilled), prefill_s),
        Wait("reasoning", tr("Reasoning"), stats.reasoning_s),
        Wait("writing", tr("Writing"), stats.decode_s - stats.reasoning_s),
    ]
    rest_s = stats.total_s - prefill_s - stats.decode_s
    if rest_s > max(0.5, stats.total_s / 10):
        waits.append(Wait("waiting", tr("Waiting for other work"), rest_s))
    return waits


def advice(reply: Message) -> str:
    """Suggests the one change that would most shorten the reply's longest stage."""
    assert reply.stats
    stats = reply.stats
    waits = split_wait(reply.stats)
    if sum(wait.seconds for wait in waits) < _QUICK_S:
        return tr("This was quick. There is nothing to change.")
    task = task_of(reply)
    smaller = tr("Choose a smaller model, under Models.")
    match max(waits, key=lambda wait: wait.seconds).stage:
        case "loading":
            return tr(
                "Keep the model ready: in Settings, under Advanced, free an idle model later."
            )
        case "waiting":
            return tr(
                "Let other replies finish first, and close programs that keep the computer busy."
            )
        case "reasoning":
            return tr("Turn reasoning off, in Settings under Advanced.")
        case "reading" if task:
            return task.reading_advice() or smaller
        case "reading" if stats.prompt_tokens - stats.reused_tokens < _LITTLE_TEXT:
            return smaller
        case "reading" if reply.basis:
            return tr("Ask your next questions in this chat, where what was read is used again.")
        case "reading":
            return tr(
                "Give it less to read: start a new chat, or paste only the part that matters."
            )
        case _ if task or stats.decode_tok_s < formatting.CONVERSATION_SPEED:
            return smaller
        case _:
            return tr("Ask for a shorter answer, for example “in three sentences”.")
