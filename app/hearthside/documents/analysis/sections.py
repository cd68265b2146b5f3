"""Divides a text into sections of about equal size."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from hearthside.documents.analysis.text import Text

# A cut may move by this share of a section, to fall between paragraphs.
_LEEWAY = 0.15


def split_sections(text: Text, tokens: int) -> list[range]:
    """Splits a text's sentences into sections of about `tokens` tokens each.

    Every sentence is in exactly one section. A longer sentence is not cut.
    """
    ends = list(accumulate(text.tokens))
    count = math.ceil(ends[-1] / tokens)
    cuts = {0, len(ends)}
    for number in range(1, count):
        target, leeway = ends[-1] * number / count, tokens * _LEEWAY
        near = range(bisect_left(ends, target - leeway), bisect_left(ends, target + leeway) + 1)
        cuts.add(
            min(
                (at + 1 for at in near if at + 1 < len(ends)),
                key=lambda at: (
                    abs(ends[at - 1] - target)
                    + (0 if text.sentences[at].opens_paragraph else leeway)
                ),
                default=0,
            )
        )
    return [range(start, end) for start, end in pairwise(sorted(cuts))]


def even_shares(sizes: Sequence[int], count: int) -> list[range]:
    """Splits items into `count` runs of about equal total size, or fewer if items are too few."""
    if len(sizes) <= count:
        return [range(at, at + 1) for at in range(len(sizes))]
    middles = [end - size / 2 for end, size in zip(accumulate(sizes), sizes, strict=True)]
    cuts, total = [0], sum(sizes)
    for number in range(1, count):
        cut = bisect_left(middles, total * number / count)
        cuts.append(min(max(cut, cuts[-1] + 1), len(sizes) - (count - number)))
    return [range(start, end) for start, end in pairwise([*cuts, len(sizes)])]
