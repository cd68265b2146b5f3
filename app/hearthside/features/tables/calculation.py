"""What a question has been understood to ask, or why it has not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from hearthside.chat.tasks.task import Suggestion
from hearthside.documents.datasets.query import Query

# A "change" is from the first figure to the second. The others take the second from the first, or
# divide the first by it.
Comparison = Literal["difference", "change", "percent change", "percent more", "ratio", "share"]


@dataclass(frozen=True, kw_only=True)
class Reading:
    # How many of the question's words the table accounts for. The best table answers.
    score: float = 0
    # Each names a word that was guessed at or left out.
    warnings: Sequence[str] = ()
    choices: Sequence[Suggestion] = ()


@dataclass(frozen=True, kw_only=True)
class Figures(Reading):
    """Asks for a figure, or for one in each group."""

    query: Query
    # If not 0, only that many of the largest groups are wanted, or of the smallest if negative.
    top: int = 0
    # Other columns to show, with the rows that come top.
    shown: tuple[int, ...] = ()
    # The columns are to be added together, and not only each one up.
    adds_columns: bool = False
    # The figures are payments, which the table has as negative. They are told without the sign.
    is_outgoing: bool = False


@dataclass(frozen=True, kw_only=True)
class Compared(Reading):
    comparison: Comparison
    first: Query
    second: Query
    is_outgoing: bool = False


@dataclass(frozen=True, kw_only=True)
class Listing(Reading):
    """Asks for the rows themselves, or for some of their cells."""

    query: Query
    shown: tuple[int, ...] = ()
    # 1 for only the row with the latest date, and -1 for the earliest.
    end: int = 0


@dataclass(frozen=True, kw_only=True)
class Unclear(Reading):
    reason: str
