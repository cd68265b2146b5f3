"""The records of a conversation as the engine sees it: turns, replies and prompts."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Turn:
    """One message of a conversation."""

    role: Literal["system", "user", "assistant"]
    text: str


@dataclass(frozen=True)
class Reply:
    """What the model wrote, with its reasoning apart from its answer."""

    answer: str = ""
    reasoning: str = ""


@dataclass(frozen=True)
class Prompt:
    """A conversation laid out as tokens, with the positions that matter to the KV cache."""

    tokens: tuple[int, ...]
    # The number of tokens before the user's first message, the template's own preamble included.
    instruction_tokens: int = 0
    # Prefix lengths that a later prompt is likely to share. A cache that cannot be trimmed takes a
    # checkpoint at each.
    checkpoints: tuple[int, ...] = ()
    # The number of tokens up to the end of the user's last message.
    question_end: int = 0
    # What the model is taken to have written already, and whether it is still reasoning.
    begun: Reply = Reply()
    in_reasoning: bool = False
    # The plain text after the last marker, and how many tokens it is.
    tail_text: str = ""
    tail_length: int = 0
    # These two are for a server, which lays the prompt out itself. `tokens` is then only a
    # placeholder of the estimated length.
    turns: tuple[Turn, ...] = ()
    thinking: bool = False
