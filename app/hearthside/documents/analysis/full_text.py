"""Joins a document's parts into one text."""

from itertools import pairwise

from hearthside.documents.analysis.sentences import ends_a_sentence
from hearthside.documents.document import Document
from hearthside.domain.locations import Lines


def whole_text(document: Document) -> str:
    """Joins the parts, and puts a text file's blank lines back where they meet."""
    parts = document.parts
    pieces = [parts[0].text.rstrip()]
    for before, part in pairwise(parts):
        if isinstance(before.location, Lines) and isinstance(part.location, Lines):
            gap = max(1, part.location.first - before.location.last)
        else:
            runs_on = not ends_a_sentence(before.text.rstrip()) and part.text[:1].islower()
            gap = 1 if runs_on else 2
        pieces += ["\n" * gap, part.text.rstrip()]
    return "".join(pieces)
