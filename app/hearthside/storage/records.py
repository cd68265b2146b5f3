"""What the store holds. All frozen, so that threads can share them."""

import secrets
import time
from dataclasses import dataclass, field
from typing import Literal

Role = Literal["user", "assistant"]
# "looping" is the repetition guard. A reply is "interrupted" until it ends in another way, so a
# crash needs no repair.
Finish = Literal["stop", "length", "looping", "cancelled", "interrupted"]


def new_id() -> str:
    """Random, so that two processes can add to one store without asking it first."""
    return secrets.token_hex(6)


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
    id: str = field(default_factory=new_id)
    created: float = field(default_factory=time.time)


@dataclass(frozen=True)
class Draft:
    """Unsent text. An edit of an earlier message is kept beside the draft, not over it."""

    text: str = ""
    edit_of: str | None = None
    edit_text: str = ""


@dataclass(frozen=True)
class Chat:
    title: str = ""
    instructions: str = ""
    # The last message of the branch on show.
    leaf_id: str | None = None
    draft: Draft = Draft()
    id: str = field(default_factory=new_id)
    updated: float = field(default_factory=time.time)


@dataclass(frozen=True)
class ChatListing:
    id: str
    title: str
    updated: float
    # The words around a search's match.
    snippet: str = ""
