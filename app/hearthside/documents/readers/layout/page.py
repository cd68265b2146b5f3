"""Turns the words and rules of a page into text and tables, in the order that a person reads."""

from collections.abc import Sequence

from hearthside.documents.outline import Block
from hearthside.documents.readers.layout.content import Rule, Word


def lay_out(words: Sequence[Word], rules: Sequence[Rule] = ()) -> list[Block]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda each: each.top):
        if rows and word.top < (rows[-1][0].top + rows[-1][0].bottom) / 2:
            rows[-1].append(word)
        else:
            rows.append([word])
    return [" ".join(word.text for word in sorted(row, key=lambda w: w.left)) for row in rows]
