"""Warns that a reply rests on a picture or a recording, whose words may have been mistaken."""

from collections.abc import Iterable, Sequence

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.common.i18n import tr
from hearthside.documents.speech.transcript import some_of
from hearthside.domain.documents import Source
from hearthside.domain.locations import Location, Utterance


def picture_warning(sources: Iterable[Source], documents: Sequence[AnalyzedDocument]) -> str:
    """Words the warning for a reply with these sources. It is empty if none is due."""
    places = _places(sources, documents)
    if drawings := [name for name, location in places if location.is_drawing]:
        return tr(
            "This may well be wrong. It rests on a chart or a drawing ({files}), of which only the"
            " words were read, not the bars, lines or shapes. Look at it yourself.",
            files=_named(drawings),
        )
    if pictures := [name for name, location in places if location.is_picture]:
        return tr(
            "This rests on a picture ({files}). Only its words were read, and some may be misread.",
            files=_named(pictures),
        )
    return ""


def hearing_warning(sources: Iterable[Source], documents: Sequence[AnalyzedDocument]) -> str:
    """Names the quoted moments that were hard to hear. It is empty if there are none."""
    heard = _utterances(sources, documents)
    if unsure := sorted({each for each in heard if each.clarity == "unsure"}, key=_start):
        return tr(
            "Some of this was hard to hear, and may be wrong. Listen at {times}.",
            times=some_of([each.label for each in unsure]),
        )
    return ""


def hearing_caution(sources: Iterable[Source], documents: Sequence[AnalyzedDocument]) -> str:
    """Words the caution for any reply that quotes a recording, however clear that was."""
    if any(each.clarity != "corrected" for each in _utterances(sources, documents)):
        return tr("Names and figures may have been misheard. Click a time to listen.")
    return ""


def _utterances(
    sources: Iterable[Source], documents: Sequence[AnalyzedDocument]
) -> list[Utterance]:
    return [each for _, each in _places(sources, documents) if isinstance(each, Utterance)]


def _start(utterance: Utterance) -> float:
    return utterance.start


def rests_on_a_drawing(sources: Iterable[Source], documents: Sequence[AnalyzedDocument]) -> bool:
    """Tells whether the first of some sources is in a chart or a drawing."""
    return any(location.is_drawing for _, location in _places(sources, documents)[:1])


def _places(
    sources: Iterable[Source], documents: Sequence[AnalyzedDocument]
) -> list[tuple[str, Location]]:
    parts = {each.attachment.id: each.text.document.parts for each in documents}
    return [(each.file, parts[each.document][each.part].location.innermost) for each in sources]


def _named(files: list[str]) -> str:
    if others := len(set(files)) - 1:
        return tr("{name} and {n:,} other file(s)", "", others, name=files[0])
    return files[0]
