"""What goes into a prompt, and what a prompt is."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Turn:
    role: Literal["system", "user", "assistant"]
    text: str


@dataclass(frozen=True)
class Reply:
    answer: str = ""
    reasoning: str = ""


@dataclass(frozen=True)
class Prompt:
    tokens: tuple[int, ...]
    # Everything before the first thing that the user said, the template's own preamble included.
    instruction_tokens: int = 0
    # Lengths that a later prompt is likely to share, where a cache that cannot be trimmed should
    # take a snapshot.
    checkpoints: tuple[int, ...] = ()
    # Up to the end of the last thing that the user said.
    question_end: int = 0
    # What the model is taken to have written already, and whether it is still reasoning.
    begun: Reply = Reply()
    in_reasoning: bool = False
    # The plain text after the last marker, and how many tokens it is.
    tail_text: str = ""
    tail_length: int = 0
    # For a server, which lays the prompt out itself. `tokens` is then only of the estimated length.
    turns: tuple[Turn, ...] = ()
    thinking: bool = False
