"""Reads WebVTT and SubRip files, in the layouts that meeting and video programs write."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from hearthside.documents.source_file import SourceFile
from hearthside.documents.turns import Cue, by_turns
from hearthside.domain.locations import NOTES
from hearthside.domain.parts import Part

_TIME = r"(?:\d{1,4}:){1,2}\d{1,2}(?:[.,]\d{1,3})?"
TIMING = re.compile(rf"^[ \t]*({_TIME})[ \t]*-->[ \t]*({_TIME})(.*)$", re.M)
# A block that no player shows.
_NOT_SHOWN = re.compile(r"\s*(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)")
_NOTE = re.compile(r"\n\nNOTE(?=\s)(.*(?:\n(?!.*-->).+)*)")
# Microsoft Stream writes these before every cue.
_PROGRAMS_NOTE = re.compile(r"(?:confidence|duration|language|recognizability): ?\S+", re.I)
# Only these are tags: SubRip does not escape "<", so "if x < 5 or y > 9" must stay.
_MARKUP = re.compile(
    r"</?(?:[bciu]|br|font|lang|ruby|rt|span)(?:[ .][^<>]*|/)?>|<[\d:]+:\d\d\.\d+>|\{\\[^{}]*\}",
    re.I,
)
_ENTITY = re.compile(r"&#?\w+;")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?(?:\s([^<>]*))?>")
# Webex names the speaker in a cue's identifier, and Google Meet on a line of the cue.
_WEBEX_NAME = re.compile(r'\d+ "(.*)"(?: \(\d+\))?')
_MEET_NAME = re.compile(r"\((.{0,80})\)")
# Zoom, and subtitles for the deaf, put it before the words.
_NAME_BEFORE_WORDS = re.compile(r"\[?((?:[^\s:!?\[\]]{1,40} ){0,6}[^\s:!?\[\]]{1,40})\]?(?:: |：)")
_OTHER_SPEAKER = re.compile(r">>+\s*|-\s*(?=[^\W\d]|$)")


class _Caption(NamedTuple):
    identifier: str
    start: float
    end: float
    # As they are in the file, but for tags other than voices.
    lines: list[str]


def read_captions(file: SourceFile) -> Iterator[Part]:
    captions = _without_rolled_lines(list(_captions(file.text)))
    opened_by_names = sum(
        len(each.lines) > 1 and bool(_MEET_NAME.fullmatch(each.lines[0])) for each in captions
    )
    is_from_meet = opened_by_names > len(captions) / 2
    cues = [cue for each in captions for cue in _cues(each, is_from_meet)]
    yield from by_turns(cues if any(cue.speaker for cue in cues) else _with_names_from_words(cues))
    notes = [" ".join(each.split()) for each in _NOTE.findall(file.text)]
    if typed := [each for each in notes if each and not _PROGRAMS_NOTE.fullmatch(each)]:
        yield Part(NOTES, "\n".join(f"[note] {each}" for each in typed))


def seconds(time: str) -> float:
    """Reads a time such as "1:02:05,250" or "2:05"."""
    units = reversed(time.replace(",", ".").split(":"))
    return sum(float(unit) * 60.0**power for power, unit in enumerate(units))


def _captions(text: str) -> Iterator[_Caption]:
    """Cuts a file at its timing lines, and keeps stray text that a strict parser would drop."""
    head, *pieces = TIMING.split(text)
    identifier = head.strip().rpartition("\n")[2]
    for at in range(0, len(pieces), 4):
        start, end, _settings, body = pieces[at : at + 4]
        following = ""
        if at + 4 < len(pieces):
            body, following = _split_off_identifier(body, identifier)
        first, *stray = body.split("\n\n")
        shown = "\n".join([first, *(each for each in stray if not _NOT_SHOWN.match(each))])
        lines = (" ".join(line.split()) for line in _MARKUP.sub(_gap, shown).split("\n"))
        yield _Caption(identifier, seconds(start), seconds(end), list(filter(None, lines)))
        identifier = following


def _split_off_identifier(body: str, last_identifier: str) -> tuple[str, str]:
    """Splits the text between two timing lines into the first's words and the second's name."""
    words, _, line = body.rstrip().rpartition("\n")
    line = line.strip()
    touches_timing = body[len(body.rstrip()) :].count("\n") == 1
    follows_a_gap = "\n" in words and not words.rpartition("\n")[2].strip()
    is_next_number = last_identifier[:9].isdecimal() and line == str(int(last_identifier[:9]) + 1)
    return (words, line) if is_next_number or (touches_timing and follows_a_gap) else (body, "")


def _gap(tag: re.Match[str]) -> str:
    return " " if tag[0].lower().startswith("<br") else ""


def _without_rolled_lines(captions: list[_Caption]) -> list[_Caption]:
    """Drops the lines that rolling captions show again. In other files, a repeat was said."""
    repeats = [0, *(_overlap(before.lines, each.lines) for before, each in pairwise(captions))]
    pairs = list(zip(captions, repeats, strict=False))
    rolled = sum(
        0 < count < len(each.lines) and not _MEET_NAME.fullmatch(each.lines[0])
        for each, count in pairs
    )
    if rolled < len(captions) / 5:
        return captions
    return [each._replace(lines=each.lines[count:]) for each, count in pairs]


def _overlap(before: list[str], lines: list[str]) -> int:
    return next((count for count in (3, 2, 1) if before[-count:] == lines[:count] != []), 0)


def _cues(caption: _Caption, is_from_meet: bool) -> Iterator[Cue]:
    """Makes a cue of each line, or of each voice in it, since a caption may have several."""
    webex = _WEBEX_NAME.fullmatch(caption.identifier)
    speaker, is_new = (webex[1], not webex[1]) if webex else ("", False)
    for line in caption.lines:
        if is_from_meet and (name := _MEET_NAME.fullmatch(line)):
            speaker, is_new = name[1], not name[1]
            continue
        for at, piece in enumerate(_VOICE.split(line)):
            if at % 2:
                # Subtitles mark a change of speaker with a voice called "-".
                speaker = _unescaped(piece or "").strip(" -")
                is_new = not speaker
                continue
            words = _unescaped(piece.replace("</v>", "")).strip()
            if (not speaker or words == "-") and (mark := _OTHER_SPEAKER.match(words)):
                words, is_new = words[mark.end() :], True
            if words:
                yield Cue(caption.start, caption.end, words, speaker, is_new)
                is_new = False


def _unescaped(text: str) -> str:
    # Only whole entities: `html.unescape` would also change "R&D&copy" in a SubRip file.
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _with_names_from_words(cues: list[Cue]) -> Iterator[Cue]:
    """Takes "Name: " off the words, if most captions open so or that name opens several."""
    found = [_NAME_BEFORE_WORDS.match(cue.text) for cue in cues]
    counts = Counter(name[1] for name in found if name)
    is_usual = counts.total() > len({cue.start for cue in cues}) / 2
    last = None
    for cue, name in zip(cues, found, strict=True):
        is_wrapped = last is not None and last.start == cue.start and not cue.opens_turn
        if name and (counts[name[1]] > 1 or name[1].isupper() or (is_usual and not is_wrapped)):
            cue = replace(cue, speaker=name[1], text=cue.text[name.end() :])
        elif last and is_wrapped:
            cue = replace(cue, speaker=last.speaker)
        yield (last := cue)
