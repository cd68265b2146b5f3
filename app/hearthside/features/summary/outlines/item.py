"""One line of an outline, and what the outlines of all kinds share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hearthside.common.i18n import tr
from hearthside.documents.analysis.text import Text
from hearthside.features.summary.statements import tidied
from hearthside.features.summary.task import Length

# The heading of an item that belongs in the overview.
OVERVIEW = ""
RANKS: dict[Length, int] = {"short": 1, "medium": 2, "long": 3}
_MOST_NAMED = 6


@dataclass(frozen=True)
class Rewording:
    """Asks the model to put two sentences of talk into one that stands alone."""

    subject: str
    said: str
    # Who has taken an action on, or "" for a decision.
    owner: str = ""
    # The word for the money that was being talked about, after a space.
    currency: str = ""


@dataclass(frozen=True)
class Item:
    heading: str
    wording: str
    sentences: tuple[int, ...]
    quoted: bool = False
    # It has a figure that was worked out, and so is in no quote.
    is_computed: bool = False
    rewording: Rewording | None = None


def quoting(text: Text, heading: str, sentences: Sequence[int]) -> Item:
    words = " ".join(tidied(text.sentences[at].text, False) for at in sentences)
    return Item(heading, words, tuple(sentences), quoted=True)


def listed(names: Iterable[str]) -> str:
    """Joins names as a sentence would."""
    *first, last = unique = list(dict.fromkeys(names))
    if unique[_MOST_NAMED + 1 :]:
        first, last = unique[:_MOST_NAMED], tr("others")
    return tr("{first} and {last}", first=", ".join(first), last=last) if first else last


def left_out(heading: str, items: Sequence[Item], most: float) -> list[Item]:
    """Keeps the first items, and says how many more a longer summary has."""
    if len(items) <= most:
        return list(items)
    rest = items[int(most) :]
    note = tr("{n:,} more, which a longer summary lists.", "", len(rest))
    return [*items[: int(most)], Item(heading, note, rest[0].sentences, is_computed=True)]
