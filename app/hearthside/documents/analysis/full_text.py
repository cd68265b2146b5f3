"""Joins a document's parts into one text."""

import re
from itertools import pairwise

from hearthside.documents.analysis.sentences import ends_a_sentence
from hearthside.documents.document import Document

_LINES = re.compile(r"lines? (\d+)(?:–(\d+))?")


def whole_text(document: Document) -> str:
    """A text file's blank lines are put back where its parts meet."""
    parts = document.parts
    pieces = [parts[0].text.rstrip()]
    for before, part in pairwise(parts):
        last, first = _LINES.fullmatch(before.place), _LINES.fullmatch(part.place)
        if last and first:
            gap = max(1, int(first[1]) - int(last[2] or last[1]))
        else:
            runs_on = not ends_a_sentence(before.text.rstrip()) and part.text[:1].islower()
            gap = 1 if runs_on else 2
        pieces += ["\n" * gap, part.text.rstrip()]
    return "".join(pieces)
