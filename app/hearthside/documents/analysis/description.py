"""Describes a document that has just been read, as its card shows it."""

from hearthside.common import formatting
from hearthside.documents.analysis.genres.genre import genre_of, is_a_bill
from hearthside.documents.analysis.text import Text
from hearthside.documents.document import Document, Unread
from hearthside.domain.documents import Attachment, Gap
from hearthside.domain.locations import Numbered
from hearthside.domain.parts import Part


def attachment_for(text: Text) -> Attachment:
    document, tokens = text.document, sum(text.tokens)
    return Attachment(
        document.name,
        _extent(document, tokens),
        text.total_words,
        tokens,
        tuple(Gap(document.name, each.place, each.reason) for each in document.unread),
        tuple(note.text for note in document.notes),
        genre=genre_of(text),
        is_bill=is_a_bill(text),
    )


def _extent(document: Document, tokens: int) -> str:
    """Says how long a document is: in its own pages or slides, or else by an estimate."""
    found: list[Part | Unread] = [*document.parts, *document.unread]
    numbered = [each.location for each in found if isinstance(each.location, Numbered)]
    if not numbered:
        return formatting.pages(tokens)
    return formatting.counted(max(each.number for each in numbered), numbered[0].kind)
