"""Describes a document that has just been read, as its card shows it."""

from dataclasses import replace

from hearthside.common import formatting
from hearthside.documents.analysis.genres.genre import genre_of, is_a_bill
from hearthside.documents.analysis.text import Text, estimate_tokens
from hearthside.documents.document import Document, Unread
from hearthside.domain.documents import Attachment, Gap, StoredDocument
from hearthside.domain.locations import Numbered
from hearthside.domain.parts import Part


def attachment_for(text: Text) -> Attachment:
    document, tokens = text.document, sum(text.tokens)
    attachment = _described(document, _extent(document, tokens), text.total_words, tokens)
    return replace(attachment, genre=genre_of(text), is_bill=is_a_bill(text))


def transcript_attachment(document: Document, stored: StoredDocument) -> Attachment:
    """Describes a recording. It needs no analysis, and so can be done as the transcript grows."""
    assert stored.recording
    tokens = estimate_tokens(" ".join(part.text for part in document.parts))
    length = formatting.duration(stored.recording.seconds)
    return replace(
        _described(document, length, document.words, tokens),
        id=stored.id,
        genre="meeting",
        is_recording=True,
        is_unfinished=not stored.recording.is_finished,
    )


def _described(document: Document, extent: str, words: int, tokens: int) -> Attachment:
    gaps = tuple(Gap(document.name, each.place, each.reason) for each in document.unread)
    notes = tuple(note.text for note in document.notes)
    return Attachment(document.name, extent, words, tokens, gaps, notes)


def _extent(document: Document, tokens: int) -> str:
    """Says how long a document is: in its own pages or slides, or else by an estimate."""
    found: list[Part | Unread] = [*document.parts, *document.unread]
    numbered = [each.location for each in found if isinstance(each.location, Numbered)]
    if not numbered:
        return formatting.pages(tokens)
    return formatting.counted(max(each.number for each in numbered), numbered[0].kind)
