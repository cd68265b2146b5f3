"""Gathers timed speech into parts: a paragraph for each turn, located by when it starts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from hearthside.documents.document import UNSPACED
from hearthside.domain.locations import Moment
from hearthside.domain.parts import Part

# A turn is cut at the first end of a sentence after this long, so that a citation leads to the
# moment. Speech with no punctuation is cut wherever it is after twice as long.
_PART_SECONDS = 30
# A speaker who goes on this soon was talked over, and did not stop.
_BREATH_SECONDS = 0.5
_SENTENCE_END = re.compile(r"[.!?…؟।。！？][\"'”’»)\]」』]*$")
_GAP_IN_UNSPACED = re.compile(f"(?<=[{UNSPACED}，、。！？]) (?=[{UNSPACED}])")


@dataclass(frozen=True)
class Cue:
    """Holds a few seconds of speech. Its times are in seconds from the start."""

    start: float
    end: float
    text: str
    speaker: str = ""
    # Whether somebody else is known to speak here, though perhaps not who.
    opens_turn: bool = False


def by_turns(cues: Iterable[Cue]) -> Iterator[Part]:
    """Makes a part "Name: words" of each turn, or several of a long one."""
    for turn in _turns(cue for cue in cues if cue.text.strip()):
        label = f"{turn[0].speaker}: " if turn[0].speaker else ""
        first, words = turn[0], [label, turn[0].text]
        for before, cue in pairwise(turn):
            is_whole = _ends_a_sentence(before)
            if cue.start - first.start >= _PART_SECONDS * (1 if is_whole else 2):
                yield _part(first, words)
                # The name again, since a passage may be read alone, but not inside a sentence.
                first, words = cue, [label] * is_whole
            words.append(cue.text)
        yield _part(first, words)


def _turns(cues: Iterable[Cue]) -> list[list[Cue]]:
    turns: list[list[Cue]] = []
    for cue in cues:
        if turns and _goes_on(turns[-1], cue):
            turns[-1].append(cue)
        elif turn := next((each for each in turns[-3:] if _was_talked_over(each, cue)), None):
            turn.append(cue)
        else:
            turns.append([cue])
    return turns


def _goes_on(turn: list[Cue], cue: Cue) -> bool:
    """Tells whether a cue belongs to a turn. Unnamed words are not put in a named mouth."""
    if cue.opens_turn:
        return False
    return cue.speaker == turn[0].speaker or not (cue.speaker or _ends_a_sentence(turn[-1]))


def _was_talked_over(turn: list[Cue], cue: Cue) -> bool:
    last = turn[-1]
    return (
        bool(cue.speaker)
        and cue.speaker == turn[0].speaker
        and not _ends_a_sentence(last)
        and last.start < last.end
        and abs(cue.start - last.end) <= _BREATH_SECONDS
    )


def _ends_a_sentence(cue: Cue) -> bool:
    return bool(_SENTENCE_END.search(cue.text.rstrip()[-8:]))


def _part(first: Cue, words: list[str]) -> Part:
    return Part(Moment(int(first.start)), joined(words))


def joined(pieces: Iterable[str]) -> str:
    """Joins pieces of speech with single spaces, but none inside Chinese or Japanese."""
    return _GAP_IN_UNSPACED.sub("", " ".join(" ".join(pieces).split()))
