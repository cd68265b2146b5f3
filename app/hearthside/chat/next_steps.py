"""Suggests what to do next with files that have just been dropped."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.chat.tasks.task import task_of
from hearthside.common.i18n import tr
from hearthside.domain.documents import Genre
from hearthside.domain.messages import Message

_MOST_STEPS = 3


@dataclass(frozen=True)
class NextStep:
    caption: str
    # What it says to the model, which is why it is not translated.
    message: str
    # The user has to finish the message, so it is put in the box and not sent.
    is_unfinished: bool = False


_STEPS: dict[Genre, tuple[NextStep, ...]] = {
    "contract": (
        NextStep(tr("Can it be ended early?"), "Can it be ended early?"),
        NextStep(tr("When is payment due?"), "When is payment due?"),
        NextStep(tr("Draft a letter…"), "Draft a letter under this contract, saying that ", True),
    ),
    "policy": (
        NextStep(tr("Who does it apply to?"), "Who does it apply to?"),
        NextStep(tr("Make a checklist"), "Make a short checklist from this policy."),
    ),
    "thread": (
        NextStep(tr("Draft a reply"), "Draft a reply."),
        NextStep(tr("Reply, saying that…"), "Draft a reply, saying that ", True),
    ),
    "meeting": (
        NextStep(tr("When is the next meeting?"), "When is the next meeting?"),
        NextStep(tr("What was said about…"), "What was said about ", True),
    ),
    "report": (
        NextStep(tr("What is the main finding?"), "What is the main finding?"),
        NextStep(tr("Draft a covering email"), "Draft a short covering email for this report."),
    ),
    "general": (
        NextStep(tr("Is anything asked of me?"), "What does it ask the reader to do?"),
        NextStep(tr("What does it say about…"), "What does it say about ", True),
    ),
}


def next_steps(path: Sequence[Message]) -> tuple[NextStep, ...]:
    """Suggests a few steps, if the chat ends in a task on the files that it began with."""
    if len(path) != 2 or not ((task := task_of(path[-1])) and task.invites_questions):
        return ()
    genres = dict.fromkeys(each.genre for each in path[0].attachments if each.has_text)
    in_turn = (_STEPS[genre][at : at + 1] for at in range(_MOST_STEPS) for genre in genres)
    return tuple(step for steps in in_turn for step in steps)[:_MOST_STEPS]
