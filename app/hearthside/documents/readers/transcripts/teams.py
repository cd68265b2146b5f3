"""Recognizes and reads the transcripts that Teams and Stream export as Word files."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

from hearthside.documents.document import Finding
from hearthside.documents.outline import by_headings
from hearthside.documents.readers.embedded import unread_pictures
from hearthside.documents.readers.transcripts.captions import TIMING, seconds
from hearthside.documents.source_file import SourceFile
from hearthside.documents.turns import Cue, by_turns

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_BODY = "word/document.xml"
_BESIDE_THE_BODY = re.compile(r"word/(?:comments|footnotes|endnotes|header|footer)\d*\.xml")
_TEXT = re.compile(rb"<w:t[ >]")
# Somebody has worked on a file with any of these, and only the Word reader keeps them.
_EDITS = re.compile(
    rb"<w:(?:tbl|del|ins|moveTo|numPr|txbxContent|d?strike|sym|object|vertAlign|vanish)[ />]"
    rb"|<m:oMath|<c:chart"
)
_PICTURE_WIDTH = re.compile(rb'<wp:extent [^>]*?cx="(\d{1,12})"')
# 2 cm. Each turn has the speaker's portrait beside it.
_WIDEST_PORTRAIT = 720_000
_A_TIME = re.compile(rb"[>\s]\d{1,2}:\d{1,2}[:<]")
_CHARACTERS = {f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}tab": "\t", f"{_W}noBreakHyphen": "-"}
# The newer layout has three spaces here. With one, it would be "Let's meet at 10:30".
_NAME_AND_TIME = re.compile(r"(?:(\S.{0,80}?)(?:\s{2,9}|\t))?((?:\d{1,2}:)?\d{1,3}:[0-5]\d)")
_NAME = re.compile(r"(?:\S+ ){0,7}\S*[^\s,;:!?]")
_RECORDER = re.compile(r".{0,80}\b(?:started|stopped) transcription")
# The title, date and length.
_MOST_OPENING_LINES = 8
# A timetable's first line is 9:00 or so, but somebody speaks within minutes.
_LATEST_START_SECONDS = 5 * 60


def is_transcript(file: SourceFile) -> bool:
    return _parse(file) is not None


def read_transcript(file: SourceFile) -> Iterator[Finding]:
    opening, cues = _parse(file) or ([], [])
    yield from by_headings(opening)
    yield from by_turns(cues)
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        widths = _PICTURE_WIDTH.findall(archive.read(_BODY))
    yield from unread_pictures(sum(int(width) > _WIDEST_PORTRAIT for width in widths))


def _parse(file: SourceFile) -> tuple[list[str], list[Cue]] | None:
    """Returns the lines before the first speech and the cues, or None for any other Word file."""
    paragraphs = _paragraphs(file)
    return _older_layout(paragraphs) or _newer_layout(paragraphs)


def _paragraphs(file: SourceFile) -> list[str]:
    """Returns the paragraphs of a file that has times and nothing but plain text."""
    if _BODY not in file.zip_members:
        return []
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        body = archive.read(_BODY)
        if not _A_TIME.search(body, 0, 100_000) or _EDITS.search(body):
            return []
        others = filter(_BESIDE_THE_BODY.fullmatch, file.zip_members)
        if any(_TEXT.search(archive.read(name)) for name in others):
            return []
    return [
        "".join(
            each.text or "" if each.tag == f"{_W}t" else _CHARACTERS.get(each.tag, "")
            for run in paragraph.iter(f"{_W}r")
            for each in run
        )
        for paragraph in ElementTree.fromstring(body).iter(f"{_W}p")
    ]


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _older_layout(paragraphs: list[str]) -> tuple[list[str], list[Cue]] | None:
    """Reads three lines for each cue: "0:0:3.120 --> 0:0:7.40", the name, and the words."""
    head, *pieces = TIMING.split("\n".join(paragraphs))
    cues = []
    for at in range(0, len(pieces), 4):
        start, end, rest, body = pieces[at : at + 4]
        lines = _lines(body)
        name = lines.pop(0) if len(lines) > 1 else ""
        # "9:00 --> 10:30" is a timetable's, and more lines are those of numbered subtitles.
        if "." not in start or rest.strip() or len(lines) > 1 or not _NAME.fullmatch(name or "-"):
            return None
        cues.append(Cue(seconds(start), seconds(end), "".join(lines), name, not name))
    named = [cue.speaker for cue in cues if cue.speaker]
    is_few_names = named and len(set(named)) <= max(4, len(named) * 0.7)
    return (
        (_lines(head), cues) if is_few_names and len(_lines(head)) <= _MOST_OPENING_LINES else None
    )


def _newer_layout(paragraphs: list[str]) -> tuple[list[str], list[Cue]] | None:
    """Reads a title, and then for each turn "Name   0:03" with the words on the lines below."""
    opening: list[str] = []
    cues: list[Cue] = []
    # Teams puts a whole turn in one paragraph, and opens it with a line break beside a portrait.
    is_as_exported = is_recorded = False
    for paragraph in paragraphs:
        if not (lines := _lines(paragraph)):
            continue
        if heading := _NAME_AND_TIME.fullmatch(lines[0]):
            start, name = seconds(heading[2]), heading[1] or ""
            cues.append(Cue(start, start, " ".join(lines[1:]), name, not name))
            is_as_exported |= bool(name and lines[1:] and paragraph.startswith("\n"))
        elif _RECORDER.fullmatch(paragraph.strip()):
            is_recorded = True
        elif not cues:
            opening += lines
        elif is_as_exported and cues[-1].text:
            # Nobody said this: it is "… joined the meeting", in some language, or a remark.
            cues.append(replace(cues[-1], text=paragraph, speaker="", opens_turn=True))
        else:
            cues.append(replace(cues[-1], text=paragraph, opens_turn=False))
            if not cues[-2].text:
                cues[-2:] = [replace(cues[-2], text=paragraph)]
    if not cues or len(opening) > _MOST_OPENING_LINES or not all(cue.text for cue in cues):
        return None
    turns = {(cue.start, cue.speaker) for cue in cues if cue.speaker}
    is_dialogue = (
        cues[0].start < _LATEST_START_SECONDS
        and len({name for _, name in turns}) < len(turns)
        # A plan's times are round.
        and any(start % 5 for start, _ in turns)
        and all(before.start <= cue.start for before, cue in pairwise(cues))
    )
    is_sure = is_recorded or (is_as_exported and any(start % 5 for start, _ in turns))
    return (opening, cues) if is_sure or is_dialogue else None
