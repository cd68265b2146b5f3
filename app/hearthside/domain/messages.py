"""The records of chats and their messages. All are frozen, so threads can share them."""

import time
from dataclasses import dataclass, field
from typing import Literal, Protocol

from hearthside.domain.documents import Attachment, Source
from hearthside.domain.ids import new_id

Role = Literal["user", "assistant"]
# "looping" means that the repetition guard ended the reply. A reply is saved as "interrupted" until
# it ends in another way, so a crash needs no repair.
Finish = Literal["stop", "length", "looping", "cancelled", "interrupted"]
# How much of a chat's files a reply is to be given. The user may overrule "auto".
Scope = Literal["auto", "whole", "none"]


@dataclass(frozen=True)
class Stats:
    """One reply's measurements; docs/command-line.md defines each."""

    prompt_tokens: int = 0
    reused_tokens: int = 0
    output_tokens: int = 0
    load_s: float = 0.0
    first_token_s: float = 0.0
    decode_s: float = 0.0
    total_s: float = 0.0
    prefill_tok_s: float = 0.0
    decode_tok_s: float = 0.0
    context_used: int = 0
    context_size: int = 0
    device: str = "cpu"
    reading_s: float = 0.0
    reasoning_s: float = 0.0


@dataclass(frozen=True)
class Basis:
    """The sources that an answer about documents rests on."""

    # The sentences that are closest to the answer, and the other passages that the model was given.
    closest: tuple[Source, ...] = ()
    others: tuple[Source, ...] = ()
    read_whole: bool = False
    notes: tuple[str, ...] = ()
    # Shown above the answer, from its first word on.
    warning: str = ""
    # What the check has found. Each names what is in doubt, and is shown above the answer too.
    warnings: tuple[str, ...] = ()
    # Whether the files hold an answer. None if there are none, or that is not known.
    found: bool | None = None
    # The reply is still being written, or was cut off before it said anything that can be checked.
    is_unchecked: bool = False
    # The text is Hearthside's own, in place of a reply that would have misled.
    is_withheld: bool = False
    # The user is offered the model's own guess instead.
    offers_a_guess: bool = False
    # The text is to be sent, and so is copied and saved with nothing around it.
    is_letter: bool = False
    names_files: bool = False
    scope: Scope = "auto"
    # If only passages were read: the seconds that all of it would take, and whether the context
    # could hold it.
    whole_s: float = 0.0
    fits: bool = False
    # The files that the question was put to, if they were picked from folders or from many.
    files: tuple[Attachment, ...] = ()
    # The user has named those, in this question or in an earlier one.
    is_named: bool = False
    # A request that needs the first of them in the chat, and can be sent again once it is.
    deferred_request: str = ""

    @property
    def all_warnings(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.warning, *self.warnings)))


@dataclass(frozen=True)
class Sum:
    """One line of the calculator's work, such as “12 × 4 = 48”, or its reason for refusing."""

    line: str
    # Whether the sum was found in the question, was asked for by the model, or corrects its reply.
    origin: Literal["question", "model", "correction"] = "question"


@dataclass(frozen=True)
class Token:
    """One token of a text. If the model wrote it, it also has its probability and alternatives."""

    # Empty for all but the last token of a character that takes several.
    text: str
    id: int
    # The probability that the model gave to this token, and the runners-up, the likeliest first.
    chance: float | None = None
    rivals: tuple[tuple[str, float], ...] = ()


class TaskRecord(Protocol):
    """A task's parameters and result, of which the store knows only the kind."""

    @property
    def kind(self) -> str: ...


@dataclass(frozen=True)
class StoredTask:
    """A task as the store holds it, before its kind has decoded it."""

    kind: str
    # JSON.
    data: str


@dataclass(frozen=True)
class Message:
    """A node in a chat's tree: messages with one parent are versions of each other."""

    chat_id: str
    parent_id: str | None
    role: Role
    text: str
    reasoning: str = ""
    finish: Finish | None = None
    model: str = ""
    # The oldest message that the model saw when it wrote this reply.
    memory_from: str | None = None
    stats: Stats | None = None
    attachments: tuple[Attachment, ...] = ()
    # If there is a task, `text` is its result as plain text.
    task: TaskRecord | None = None
    basis: Basis | None = None
    sums: tuple[Sum, ...] = ()
    id: str = field(default_factory=new_id)
    created: float = field(default_factory=time.time)


@dataclass(frozen=True)
class Draft:
    """Unsent text. An edit of an earlier message is kept beside the draft, not over it."""

    text: str = ""
    edit_of: str | None = None
    edit_text: str = ""
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True)
class Chat:
    """A chat's title, instructions and draft, without its messages."""

    title: str = ""
    instructions: str = ""
    # The last message of the branch on show.
    leaf_id: str | None = None
    draft: Draft = Draft()
    id: str = field(default_factory=new_id)
    updated: float = field(default_factory=time.time)
    is_pinned: bool = False
    # The keys of the remembered folders that it draws on, or None if the user has not chosen.
    folders: tuple[str, ...] | None = None


@dataclass(frozen=True)
class ChatListing:
    """One row in a list of chats or of search results."""

    id: str
    title: str
    updated: float
    # The words around a search's match.
    snippet: str = ""
    is_pinned: bool = False
