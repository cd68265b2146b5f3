"""What the store holds. All frozen, so that threads can share them."""

import time
from dataclasses import dataclass, field
from typing import Literal

from hearthside.domain.documents import Attachment, Gap, Source
from hearthside.domain.ids import new_id

Role = Literal["user", "assistant"]
# "looping" is the repetition guard. A reply is "interrupted" until it ends in another way, so a
# crash needs no repair.
Finish = Literal["stop", "length", "looping", "cancelled", "interrupted"]
Length = Literal["short", "medium", "long"]
# A "passage" is picked without the model, to show until its overview is ready.
PointKind = Literal["overview", "passage", "fact", "point"]
TextTask = Literal["proofread", "shorten", "formal", "plain", "translate", "own"]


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
class Point:
    text: str
    sources: tuple[Source, ...]
    kind: PointKind = "point"
    checked: bool = True
    # The document's own sentence, not the model's.
    quoted: bool = False
    # The name of the file that it is listed under; empty if it is about them all.
    file: str = ""


@dataclass(frozen=True)
class Summary:
    length: Length = "medium"
    # The seconds that it was allowed, and those that had gone on opening the files and the model.
    within: float | None = None
    waited_s: float = 0.0
    points: tuple[Point, ...] = ()
    files: tuple[str, ...] = ()
    words: int = 0
    words_read: int = 0
    unread: tuple[Gap, ...] = ()
    forecast_s: float = 0.0


@dataclass(frozen=True)
class Basis:
    """What an answer about documents rests on."""

    # The sentences that it is closest to, and then the other passages that the model was given.
    closest: tuple[Source, ...] = ()
    others: tuple[Source, ...] = ()
    read_whole: bool = False
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Piece:
    """A paragraph of a text job, or a part of a long one."""

    # The white space and list marker in front of it, which the model never sees.
    lead: str
    before: str
    after: str = ""
    # Why all of it, or a sentence of it, is as it was.
    fault: str = ""


@dataclass(frozen=True)
class Rewrite:
    task: TextTask
    # The language to translate into, or the user's own request.
    detail: str = ""
    # Those that are done. Their leads and `before` spell the text's start exactly.
    pieces: tuple[Piece, ...] = ()
    # Proofreading's changes are numbered through all the pieces, from 0.
    rejected: tuple[int, ...] = ()
    characters: int = 0
    unread: tuple[Gap, ...] = ()

    @property
    def characters_done(self) -> int:
        return sum(len(piece.lead) + len(piece.before) for piece in self.pieces)


@dataclass(frozen=True)
class Sum:
    """The calculator's work, such as “12 × 4 = 48”, or why it would not do it."""

    line: str
    # Found in the question, asked for by the model, or correcting its reply.
    origin: Literal["question", "model", "correction"] = "question"


@dataclass(frozen=True)
class Token:
    # Empty for all but the last token of a character that takes several.
    text: str
    id: int
    # The model's own, for a token that it wrote; then the runners-up, the likeliest first.
    chance: float | None = None
    rivals: tuple[tuple[str, float], ...] = ()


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
    # With either of these, `text` is that in plain words.
    summary: Summary | None = None
    rewrite: Rewrite | None = None
    basis: Basis | None = None
    sums: tuple[Sum, ...] = ()
    id: str = field(default_factory=new_id)
    created: float = field(default_factory=time.time)

    @property
    def is_long_job(self) -> bool:
        """It is written from many prompts, and the chat goes on meanwhile."""
        return bool(self.summary or self.rewrite)


@dataclass(frozen=True)
class Draft:
    """Unsent text. An edit of an earlier message is kept beside the draft, not over it."""

    text: str = ""
    edit_of: str | None = None
    edit_text: str = ""
    attachments: tuple[Attachment, ...] = ()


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
