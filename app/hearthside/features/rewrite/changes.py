"""Lists proofreading's changes word by word, as the user accepts and rejects them."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from hearthside.documents.document import UNSPACED
from hearthside.documents.editable import Edit

_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
STRAIGHTENED = str.maketrans("‘’“”–—", "''\"\"--")
_LONGEST_CHANGE = 40


# More than the paragraphs of the longest text, each of which is asked for at every redraw.
@lru_cache(maxsize=65_536)
def changes_between(before: str, after: str) -> tuple[Edit, ...]:
    """Lists the word-by-word changes that turn `before` into `after`.

    No span is empty, so there is always something to click on. Stored chats refer to these changes
    by their numbers, so the list must stay the same from one version to the next.
    """
    old = list(_WORD.finditer(before))
    new = list(_WORD.finditer(after))
    matcher = SequenceMatcher(None, [w[0] for w in old], [w[0] for w in new], autojunk=False)
    spans: list[tuple[int, int, int, int]] = []
    for kind, first, last, start, end in matcher.get_opcodes() if old and new else ():
        if kind == "replace" and last - first == end - start:
            spans += [
                (at, at + 1, start + n, start + n + 1) for n, at in enumerate(range(first, last))
            ]
        elif kind == "replace":
            spans.append((first, last, start, end))
        elif kind != "equal" and first and start:
            # A word that is added or dropped takes its neighbour along.
            joined = spans.pop() if spans and spans[-1][1] == first else None
            spans.append(
                (joined[0], last, joined[2], end) if joined else (first - 1, last, start - 1, end)
            )
        elif kind != "equal":
            spans.append((first, last + 1, start, end + 1))
    merged: list[tuple[int, int, int, int]] = []
    for span in spans:
        earlier = merged.pop() if merged and merged[-1][1] > span[0] else span
        merged.append((earlier[0], span[1], earlier[2], span[3]))
    return tuple(
        Edit(
            old[first].start(), old[last - 1].end(), after[new[start].start() : new[end - 1].end()]
        )
        for first, last, start, end in merged
    )


def share_covered(before: str, suggested: str) -> float:
    """Returns the share of the text that the suggestion has a counterpart for."""
    found = changes_between(before.translate(STRAIGHTENED), suggested.translate(STRAIGHTENED))
    lost = sum(size for each in found if (size := each.end - each.start) > _LONGEST_CHANGE)
    return 1 - lost / len(before) if suggested else 0.0
