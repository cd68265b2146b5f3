"""Measures a page: which phrases share a line or a column, and where its rules run."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from statistics import median

from hearthside.documents.readers.layout.content import Rule, Word
from hearthside.documents.readers.layout.wording import is_figure, is_right_to_left

_LEFT, _RIGHT, _TOP, _BOTTOM, _MIDDLE, _HEIGHT = map(
    attrgetter, ("left", "right", "top", "bottom", "middle", "height")
)


class Phrase:
    """Holds words that run on along a line: a line of one column, or of one cell."""

    __slots__ = ("bottom", "centre", "height", "left", "middle", "right", "text", "top", "words")

    def __init__(self, words: Sequence[Word]) -> None:
        """Takes the words from left to right."""
        self.words = words
        main = words[0]
        self.text, self.left, self.right = main.text, main.left, main.right
        if len(words) > 1:
            self.text = " ".join(word.text for word in _in_reading_order(words))
            self.right = max(word.right for word in words)
            # A raised mark does not say where the line is.
            main = max(words, key=lambda word: word.right - word.left)
        self.top, self.bottom, self.height = main.top, main.bottom, main.bottom - main.top
        self.centre, self.middle = (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def joined(self, following: "Phrase") -> "Phrase":
        return Phrase([*self.words, *following.words])


class Line:
    """Holds the phrases that stand level with each other, from left to right."""

    __slots__ = ("bottom", "height", "middle", "phrases", "top")

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.phrases = sorted(phrases, key=_LEFT)
        self.top: float = min(map(_TOP, self.phrases))
        self.bottom: float = max(map(_BOTTOM, self.phrases))
        self.middle = (self.top + self.bottom) / 2
        self.height: float = min(map(_HEIGHT, self.phrases))

    def space_to(self, other: "Line") -> float:
        """Returns the blank space to another line, in heights of the smaller text."""
        blank = max(other.top - self.bottom, self.top - other.bottom)
        return blank / min(self.height, other.height)


class Column:
    """Holds phrases that stand above each other, from top to bottom."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.phrases = sorted(phrases, key=_MIDDLE)
        self.left: float = min(map(_LEFT, self.phrases))
        self.right: float = max(map(_RIGHT, self.phrases))
        self.centre = (self.left + self.right) / 2

    def __len__(self) -> int:
        return len(self.phrases)

    @cached_property
    def has_figures(self) -> bool:
        """Tells whether it holds mainly amounts or dates, perhaps under a heading."""
        return 2 * sum(is_figure(phrase.text) for phrase in self.phrases) >= len(self)


def lines_of(phrases: Iterable[Phrase]) -> list[Line]:
    """Groups phrases into lines, from top to bottom."""
    lines: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=_MIDDLE):
        if lines and are_level(lines[-1][0], phrase):
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return list(map(Line, lines))


def columns_of(phrases: Iterable[Phrase]) -> list[Column]:
    """Groups phrases between the blank strips that run down through all of them."""
    columns: list[list[Phrase]] = []
    reach = 0.0
    for phrase in sorted(phrases, key=_LEFT):
        if not columns or phrase.left > reach:
            columns.append([])
            reach = phrase.right
        columns[-1].append(phrase)
        reach = max(reach, phrase.right)
    return list(map(Column, columns))


def phrases_of(lines: Iterable[Line]) -> list[Phrase]:
    return [phrase for line in lines for phrase in line.phrases]


def are_level(one: Phrase | Word, other: Phrase | Word) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared > 0.6 * min(one.bottom - one.top, other.bottom - other.top)


def overlap(one: Phrase | Column, other: Phrase | Column) -> float:
    """Returns the width that two things share. It is negative by the gap between them."""
    return min(one.right, other.right) - max(one.left, other.left)


def most_overlapped(thing: Phrase | Column, columns: Sequence[Column]) -> int:
    """Returns the number of the column that something stands in, or else nearest to."""
    first = max(0, bisect_left(columns, thing.left, key=_RIGHT) - 1)
    end = bisect_right(columns, thing.right, key=_LEFT) + 1
    return max(range(first, min(end, len(columns))), key=lambda at: overlap(thing, columns[at]))


def are_aligned(one: Phrase, other: Phrase) -> bool:
    """Tells whether two phrases share a left edge, a right edge or a centre."""
    slack = 0.35 * min(one.height, other.height)
    return (
        abs(one.left - other.left) < slack
        or abs(one.right - other.right) < slack
        or abs(one.centre - other.centre) < slack
    )


def is_side_of(box: Word, rule: Rule) -> bool:
    slack = (box.bottom - box.top) / 4
    is_across = box.left - slack < rule.left and rule.right < box.right + slack
    return is_across and box.top - slack < rule.top and rule.bottom < box.bottom + slack


def usual_height(things: Iterable[Phrase | Word]) -> float:
    return median(each.bottom - each.top for each in things)


class Rules:
    """Finds a page's rules by position. Borders that were drawn cell by cell are joined."""

    def __init__(self, rules: Iterable[Rule], slack: float) -> None:
        self._slack = slack
        level, upright = [], []
        for left, top, right, bottom in rules:
            if right - left >= bottom - top:
                level.append(((top + bottom) / 2, left, right))
            else:
                upright.append(((left + right) / 2, top, bottom))
        self._level, self._upright = _joined(level, slack), _joined(upright, slack)

    def level(self, top: float, bottom: float) -> list[tuple[float, float]]:
        """Lists the left and right ends of the level rules between two heights."""
        return [(left, right) for _, left, right in _between(self._level, top, bottom)]

    def crosses(self, x: float, top: float, bottom: float) -> bool:
        """Tells whether a level rule between two heights passes over `x`."""
        return any(left < x < right for left, right in self.level(top, bottom))

    def upright(self, left: float, right: float, y: float) -> list[float]:
        """Lists where upright rules between `left` and `right` pass the height `y`."""
        return [x for x, top, bottom in _between(self._upright, left, right) if top < y < bottom]

    def rectangles(self, largest: float) -> Iterator[tuple[float, float, float, float]]:
        """Yields the small rectangles that stand alone, each side ending at its corners."""

        def is_near(one: Sequence[float], other: Sequence[float]) -> bool:
            return all(abs(a - b) < 3 * self._slack for a, b in zip(one, other, strict=True))

        level = [each for each in self._level if each[2] - each[1] <= largest]
        upright = [each for each in self._upright if each[2] - each[1] <= largest]
        for top, left, right in level:
            for bottom, *ends in _between(level, top + 6 * self._slack, top + largest):
                if is_near(ends, (left, right)) and all(
                    any(is_near(side, (x, top, bottom)) for side in _between(upright, x - 2, x + 2))
                    for x in (left, right)
                ):
                    yield left, top, right, bottom


# Where a rule stands, and its two ends.
_Stroke = tuple[float, float, float]


def _between(strokes: list[_Stroke], low: float, high: float) -> list[_Stroke]:
    return strokes[bisect_left(strokes, (low,)) : bisect_right(strokes, (high,))]


def _joined(strokes: list[_Stroke], slack: float) -> list[_Stroke]:
    joined: list[_Stroke] = []
    for _, in_line in groupby(sorted(strokes), key=lambda stroke: round(stroke[0] / slack)):
        first = len(joined)
        for at, start, end in sorted(in_line, key=lambda stroke: stroke[1]):
            if len(joined) > first and start <= joined[-1][2] + 2 * slack:
                joined[-1] = (*joined[-1][:2], max(end, joined[-1][2]))
            else:
                joined.append((at, start, end))
    return sorted(joined)


def _in_reading_order(words: Sequence[Word]) -> Sequence[Word]:
    """Turns round the words of Arabic or Hebrew, but not a run of other words among them."""
    if not any(is_right_to_left(word.text) for word in words):
        return words
    runs = [list(run) for _, run in groupby(words, lambda word: is_right_to_left(word.text))]
    turned = [run[::-1] if is_right_to_left(run[0].text) else run for run in runs]
    if 2 * sum(is_right_to_left(word.text) for word in words) >= len(words):
        turned.reverse()
    return [word for run in turned for word in run]
