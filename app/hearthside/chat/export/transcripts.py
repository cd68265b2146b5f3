"""Saves a recording's transcript as Word, text or subtitles."""

import html
import io
import math
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from hearthside.chat.export.files import check_target, write_atomically
from hearthside.common.i18n import tr
from hearthside.common.text import without_overrides, xml_safe
from hearthside.documents.document import Document
from hearthside.documents.speech.transcript import utterance_of
from hearthside.domain.parts import Part

TRANSCRIPT_KINDS = (".docx", ".txt", ".srt", ".vtt")
# Broadcasters' limit for a line. A subtitle has two at most.
_LINE_CHARACTERS = 42
_SHORTEST_SHOWN_S = 1.0
_TIME_COLUMN_CM = 1.8
_NO_MARKUP = str.maketrans("<>{}", "‹›()")


def export_transcript(document: Document, target: Path) -> None:
    check_target(target, TRANSCRIPT_KINDS)
    match target.suffix.lower():
        case ".docx":
            data = _as_docx(document)
        case ".txt":
            lines = (f"[{part.place}] {words}" for part in document.parts if (words := shown(part)))
            data = "\n".join([document.name, *_remarks(document), "", *lines, ""]).encode()
        case suffix:
            data = _as_subtitles(document.parts, is_vtt=suffix == ".vtt").encode()
    write_atomically(target, data)


def shown(part: Part) -> str:
    """Returns a part's words, or says why it has none. One that the user has emptied gives ""."""
    missing = {"unclear": tr("[could not be made out]"), "wordless": tr("[music or noise]")}
    return without_overrides(part.text) or missing.get(utterance_of(part).clarity, "")


def _remarks(document: Document) -> list[str]:
    unread = (
        tr("Not read: {names}. {reason}", names=each.place, reason=each.reason)
        for each in document.unread
    )
    return [tr("Transcribed by computer."), *(note.text for note in document.notes), *unread]


def _as_docx(document: Document) -> bytes:
    from docx.shared import Cm

    from hearthside.chat.export.word import new_document

    word = new_document(document.name)
    word.add_heading(xml_safe(document.name), 0)
    word.add_paragraph().add_run(xml_safe(" ".join(_remarks(document)))).italic = True
    for part in filter(shown, document.parts):
        paragraph = word.add_paragraph()
        paragraph.paragraph_format.left_indent = Cm(_TIME_COLUMN_CM)
        paragraph.paragraph_format.first_line_indent = Cm(-_TIME_COLUMN_CM)
        paragraph.add_run(f"{part.place}\t").bold = True
        paragraph.add_run(xml_safe(shown(part)))
    word.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _as_subtitles(parts: Sequence[Part], is_vtt: bool) -> str:
    blocks = ["WEBVTT"] * is_vtt
    cues = list(_cues(parts))
    for number, (start, end, text) in enumerate(cues, 1):
        following = cues[number][0] if number < len(cues) else math.inf
        end = max(start + 0.01, min(max(end, start + _SHORTEST_SHOWN_S), following))
        timing = " --> ".join(_stamp(at, "." if is_vtt else ",") for at in (start, end))
        # What would be markup, and cannot be escaped, gets a look-alike.
        safe = (html.escape(text, quote=False) if is_vtt else text).translate(_NO_MARKUP)
        blocks.append(f"{number}\n{timing}\n{safe}")
    return "\n\n".join(blocks) + "\n"


def _cues(parts: Sequence[Part]) -> Iterator[tuple[float, float, str]]:
    """Shares each sentence's time among its subtitles, by their lengths."""
    for part in parts:
        time, lines = utterance_of(part), textwrap.wrap(shown(part), _LINE_CHARACTERS)
        start, characters = time.start, sum(map(len, lines))
        for at in range(0, len(lines), 2):
            pair = lines[at : at + 2]
            end = start + (time.end - time.start) * sum(map(len, pair)) / characters
            yield start, end, "\n".join(pair)
            start = end


def _stamp(seconds: float, decimal_mark: str) -> str:
    whole, thousandths = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{decimal_mark}{thousandths:03}"
