"""Finds the blank strips that run down a page between its phrases."""

from collections.abc import Iterator, Sequence

from hearthside.documents.readers.layout.geometry import (
    Line,
    phrases_of,
    usual_height,
)


def gutters_of(lines: Sequence[Line]) -> Iterator[tuple[int, int, float]]:
    """Yields the first line of each gutter, the line after its last, and its centre."""
    phrases = phrases_of(lines)
    narrowest = usual_height(phrases) / 5
    first, last = min(each.left for each in phrases), max(each.right for each in phrases)
    blanks = [list(_blanks(line, first, last)) for line in lines]

    def within(left: float, right: float, at: int) -> list[tuple[float, float]]:
        shared = ((max(left, a), min(right, b)) for a, b in blanks[at] if a < right and b > left)
        return [(a, b) for a, b in shared if b - a >= narrowest]

    open_since: dict[tuple[float, float], int] = {}
    for at in range(len(lines) + 1):
        going_on: dict[tuple[float, float], int] = {}
        for blank, start in open_since.items():
            narrowed = within(*blank, at) if at < len(lines) else []
            going_on |= dict.fromkeys(narrowed, start)
            if not narrowed and first < blank[0] and blank[1] < last:
                while start and (above := within(*blank, start - 1)):
                    start, blank = start - 1, max(above, key=lambda each: each[1] - each[0])
                yield start, at, sum(blank) / 2
        for left, right in within(first, last, at) if at < len(lines) else ():
            if not any(left <= a and b <= right for a, b in going_on):
                going_on[left, right] = at
        open_since = going_on


def _blanks(line: Line, first: float, last: float) -> Iterator[tuple[float, float]]:
    for phrase in line.phrases:
        yield first, phrase.left
        first = max(first, phrase.right)
    yield first, last
