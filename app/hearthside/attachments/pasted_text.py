"""Makes a document of pasted or typed text."""

from collections.abc import Collection

from hearthside.attachments.input_files import unused_name
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.documents.document import count_words
from hearthside.documents.outline import runs
from hearthside.domain.documents import Attachment, StoredDocument
from hearthside.domain.locations import Lines
from hearthside.domain.parts import Part


def as_document(text: str, taken_names: Collection[str]) -> tuple[Attachment, StoredDocument]:
    """Makes a card and a document of a text that is not blank.

    No reader sees the text: one could refuse it, or take it for a web page and drop its tags.
    """
    # Imported late: compiling the text analysis's patterns would delay the window's start.
    from hearthside.documents.analysis.text import estimate_tokens

    name = unused_name(tr("Pasted text"), taken_names)
    parts = tuple(
        Part(Lines(first, last), words.rstrip())
        for first, last, words in runs(enumerate(text.split("\n"), 1))
    )
    tokens = sum(estimate_tokens(part.text) for part in parts)
    word_count = sum(count_words(part.text) for part in parts)
    attachment = Attachment(name, formatting.pages(tokens), word_count, tokens)
    return attachment, StoredDocument(attachment.id, name, parts)
