"""Applies the user's corrections to a transcript, and finds the same mishearing elsewhere."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from hearthside.documents.speech.transcript import utterance_of
from hearthside.domain.parts import Part

_WORD = re.compile(r"\w+(?:['’-]\w+)*")
_LONGEST_NAME_WORDS = 3


@dataclass(frozen=True)
class Repeat:
    """A name that was corrected in one line, and the new text of the other lines that have it."""

    heard: str
    meant: str
    lines: dict[int, str]


def corrected(parts: Sequence[Part], lines: Mapping[int, str]) -> tuple[Part, ...]:
    """Gives some parts new words. One with none stays, so that citations keep their numbers."""
    return tuple(
        Part(replace(utterance_of(part), clarity="corrected"), " ".join(lines[at].split()))
        if at in lines
        else part
        for at, part in enumerate(parts)
    )


def repeat_of(before: str, after: str, parts: Sequence[Part]) -> Repeat | None:
    """Only a name is likely to have been misheard in the same way each time."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    edits = [each for each in SequenceMatcher(None, old, new).get_opcodes() if each[0] != "equal"]
    if len(edits) != 1:
        return None
    _, old_start, old_end, new_start, new_end = edits[0]
    old, new = old[old_start:old_end], new[new_start:new_end]
    if not (old and new and new[0][0].isupper()) or max(len(old), len(new)) > _LONGEST_NAME_WORDS:
        return None
    heard, meant = " ".join(old), " ".join(new)
    pattern = re.compile(rf"\b{re.escape(heard)}\b")
    lines = {
        at: pattern.sub(meant, part.text)
        for at, part in enumerate(parts)
        if pattern.search(part.text) and meant not in part.text
    }
    return Repeat(heard, meant, lines) if lines else None
