"""Suggests what to do next with files that have just been dropped."""

from collections.abc import Sequence

from hearthside.attachments.document_cache import attachments_in
from hearthside.chat.tasks.task import Suggestion, task_of
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment, Genre
from hearthside.domain.messages import Message

_MOST_STEPS = 3


_STEPS: dict[Genre, tuple[Suggestion, ...]] = {
    "contract": (
        Suggestion(tr("Can it be ended early?"), "Can it be ended early?"),
        Suggestion(tr("When is payment due?"), "When is payment due?"),
        Suggestion(tr("Draft a letter…"), "Draft a letter under this contract, saying that ", True),
    ),
    "policy": (
        Suggestion(tr("Who does it apply to?"), "Who does it apply to?"),
        Suggestion(tr("Make a checklist"), "Make a short checklist from this policy."),
    ),
    "thread": (
        Suggestion(tr("Draft a reply"), "Draft a reply."),
        Suggestion(tr("Reply, saying that…"), "Draft a reply, saying that ", True),
    ),
    "meeting": (
        Suggestion(tr("When is the next meeting?"), "When is the next meeting?"),
        Suggestion(tr("What was said about…"), "What was said about ", True),
    ),
    "report": (
        Suggestion(tr("What is the main finding?"), "What is the main finding?"),
        Suggestion(tr("Draft a covering email"), "Draft a short covering email for this report."),
    ),
    # Its summary suggests questions in the table's own words.
    "table": (),
    "general": (
        Suggestion(tr("Is anything asked of me?"), "What does it ask the reader to do?"),
        Suggestion(tr("What does it say about…"), "What does it say about ", True),
    ),
}


_TABLE_OF_BILLS = Suggestion(
    tr("Make a table of supplier, date and total"), "Make a table of supplier, date and total."
)
_TABLE_OF_FILES = Suggestion(
    tr("Make a table of…"), "Make a table with a row for each file, of ", True
)
_COMPARE = Suggestion(tr("What changed?"), "What changed between the two versions?")
_PROOFREAD = Suggestion(tr("Proofread it"), "Proofread this document.")


def next_steps(path: Sequence[Message]) -> tuple[Suggestion, ...]:
    """Gives a task's own suggestions, or a few steps for the files that the chat began with."""
    if not (task := task_of(path[-1])):
        basis, files = path[-1].basis, attachments_in(path)
        has_failed = basis and basis.is_withheld and len(files) == 2
        return (_COMPARE,) if has_failed and _may_be_versions(*files) else ()
    if own := task.suggestions():
        return own
    if len(path) != 2 or not task.invites_questions:
        return ()
    files = tuple(each for each in path[0].attachments if each.has_text)
    if 2 * sum(each.is_bill for each in files) > len(files) > 1:
        return _TABLE_OF_BILLS, _TABLE_OF_FILES
    genres = dict.fromkeys(each.genre for each in files)
    in_turn = (_STEPS[genre][at : at + 1] for at in range(_MOST_STEPS) for genre in genres)
    steps = [_TABLE_OF_FILES] * (len(files) > 2) + [step for each in in_turn for step in each]
    if len(files) == 2 and _may_be_versions(*files):
        steps.insert(0, _COMPARE)
    elif len(files) == 1 and files[0].name.lower().endswith(".docx"):
        steps.append(_PROOFREAD)
    return tuple(steps[:_MOST_STEPS])


def _may_be_versions(one: Attachment, other: Attachment) -> bool:
    shorter, longer = sorted((one.words, other.words))
    return shorter >= longer * (0.4 if one.genre == other.genre else 0.75)
