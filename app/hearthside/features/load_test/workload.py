"""Makes the simulated users' requests from real documents."""

import itertools
import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.common.errors import UserError
from hearthside.common.formatting import TOKENS_PER_PAGE
from hearthside.common.i18n import tr
from hearthside.engine.turns import Turn

MOST_USERS = 64
# Sizes in tokens. A summary is made a page at a time, so each page is one request.
PASSAGE = 120
PAGE = TOKENS_PER_PAGE
REPLY = 100
_QUESTIONS = (
    "What does this passage mean for someone new to the subject? Explain it in a paragraph.",
    "Who and what is this passage about, and why does it matter? Answer in a paragraph.",
    "What questions would a careful reader ask about this passage, and why?",
)
_SUMMARY = "Summarize the text above in a paragraph."
# The tokens to allow for the instructions, the request and the template's markers.
_OVERHEAD = 80


@dataclass(frozen=True)
class Plan:
    """The settings of a load test: the numbers of users to run, and what each of them asks."""

    users: tuple[int, ...] = (1, 2, 4, 8)
    summary_share: float = 0.25
    # How many requests each user makes, one straight after another.
    requests: int = 4


@dataclass(frozen=True)
class SimulatedRequest:
    turns: tuple[Turn, ...]
    is_summary: bool


def parse_users(text: str) -> tuple[int, ...]:
    words = re.split(r"[,;\s]+", text.strip())
    if not all(re.fullmatch(r"[0-9]{1,3}", word) and 0 < int(word) <= MOST_USERS for word in words):
        raise UserError(
            tr("Numbers of users must be from 1 to {most_users}.", most_users=MOST_USERS),
            tr("Write them like 1, 2, 4, 8."),
        )
    return tuple(sorted(set(map(int, words))))


class Workload:
    """Makes questions and summary requests of a set size, none of which a cache can help."""

    def __init__(
        self,
        documents: Sequence[AnalyzedDocument],
        plan: Plan,
        count: Callable[[str], int],
        context_size: int,
    ) -> None:
        self._plan = plan
        self._count = count
        self.reply_tokens = min(REPLY, context_size // 4)
        room = context_size - self.reply_tokens - _OVERHEAD
        if room < PASSAGE:
            raise UserError(
                tr("The context is too small for this test."), tr("Choose 512 tokens or more.")
            )
        self.passage_tokens = PASSAGE
        self.page_tokens = min(PAGE, room)
        self._sources = itertools.cycle([_cycle_sentences(document) for document in documents])
        self._questions = itertools.cycle(_QUESTIONS)

    def requests(self, users: int) -> list[list[SimulatedRequest]]:
        """Make each user's requests, in order.

        The users' summaries come at different moments, as they would in real use.
        """
        requests = self._plan.requests
        share = self._plan.summary_share
        lists = []
        for user in range(users):
            numbers = range(user * requests, (user + 1) * requests)
            kinds = [int((at + 1) * share + 0.5) > int(at * share + 0.5) for at in numbers]
            turn = user % requests
            lists.append([self.request(is_summary) for is_summary in kinds[turn:] + kinds[:turn]])
        return lists

    def request(self, is_summary: bool) -> SimulatedRequest:
        """Make one request: a summary of a page, or a question on a passage."""
        text = self._text(self.page_tokens if is_summary else self.passage_tokens)
        request = _SUMMARY if is_summary else next(self._questions)
        # Begin with a random number. A cache helps only as far as two prompts begin alike, so this
        # defeats it here or on a server, in this run or a later one.
        instructions = f"{secrets.randbelow(10**8):08}. You are an office assistant."
        question = f"<text>\n{text}\n</text>\n\n{request}"
        return SimulatedRequest((Turn("system", instructions), Turn("user", question)), is_summary)

    def _text(self, tokens: int) -> str:
        """Take this many tokens from the next document, and from more if that one is short."""
        text = ""
        while self._count(text) < tokens:
            for sentence in next(self._sources):
                if sentence is None or self._count(text := f"{text} {sentence}") >= tokens:
                    break
        while (size := self._count(text)) > tokens:
            text = text[: len(text) * tokens // size]
        return text.strip()


def _cycle_sentences(document: AnalyzedDocument) -> Iterator[str | None]:
    """Repeat a document's sentences for ever, with None after each pass."""
    return itertools.cycle([*(sentence.text for sentence in document.text.sentences), None])
