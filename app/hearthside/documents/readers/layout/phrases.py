"""Joins a page's words into phrases, by telling the spaces in a line from the gaps between cells.

Widths are in heights of the text. A space is about a quarter of one.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from hearthside.documents.outline import TICKED, UNTICKED, struck_out
from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.layout.geometry import (
    Line,
    Phrase,
    Rules,
    are_level,
    lines_of,
    overlap,
    phrases_of,
    usual_height,
)
from hearthside.documents.readers.layout.wording import (
    has_digits,
    is_bullet,
    is_currency_sign,
    is_figure,
    length_in_words,
)

# Up to the first, a gap is a space. Up to the second, it is one unless it runs down the page.
# Up to the third, it is one if prose passes over it, and up to the last if its line has more.
WIDEST_SPACE, _NARROW_GAP, _STRETCHED_SPACE, _WIDEST_STRETCH = 0.42, 0.8, 2.6, 5
_LONGEST_LINE, _FEWEST_BOXES = 300, 3
_LETTER = re.compile(r"[\w.,/@-]")
# Dots that lead the eye to a figure, a blank to fill in, or a typed rule.
# It begins with one set of characters, which lets the search skip ahead.
LEADER = re.compile(r"[-.·…_=─═](?:(?<=[.·…]) ?(?:[.·…] ?){4,}|(?<=_)_{2,}|(?<=[-=─═])[-=─═]{4,})")
# Not "1 040,00", which is one.
_TWO_AMOUNTS = re.compile(r"\W{0,2}\d+(([.,]\d+)+ \W{0,2}\d+| \d\d?)([.,]\d+)+")
_CHOICE = re.compile(rf"[{TICKED}{UNTICKED}] ?\w")


def phrases_from(words: Sequence[Word], rules: Rules) -> list[Phrase]:
    pieces = [piece for word in _without_leaders(words) for piece in _around_leaders(word)]
    if not pieces:
        return []
    lines = lines_of(
        Phrase(_with_strikes(run, rules)) for run in _runs(_with_initials(pieces), rules)
    )
    lines = [_with_boxed_letters_joined(line, rules) for line in lines]
    for order in (range(len(lines)), reversed(range(len(lines)))):
        for at in order:
            if len(lines[at].phrases) > 1:
                lines[at] = _with_spaces_closed(lines, at, rules)
    return [phrase for line in lines for phrase in _with_choices_joined(line, rules)]


def _without_leaders(words: Sequence[Word]) -> Iterator[Word]:
    """Drops leaders whose dots are so far apart that each is a word."""
    for is_dot, group in groupby(words, key=lambda word: word.text == "."):
        run = list(group)
        if not is_dot or len(run) < 5:
            yield from (word for word in run if word.bottom > word.top and word.text)


def _around_leaders(word: Word) -> Iterator[Word]:
    """Splits a word at its leaders. Only its outer edges are known, and the rest is estimated."""
    if not LEADER.search(word.text):
        yield word
        return
    each = (word.right - word.left) / len(word.text)
    letter = min(0.45 * (word.bottom - word.top), 2 * each)
    edges = [
        0,
        *(at for found in LEADER.finditer(word.text) for at in found.span()),
        len(word.text),
    ]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if text := word.text[start:end].strip():
            width = letter * len(text)
            left = word.right - width if end == len(word.text) else word.left + start * each
            yield word._replace(text=text, left=left, right=left + width)


def _with_initials(words: list[Word]) -> list[Word]:
    """Joins a paragraph's large first letter to the rest of its word, on the first line."""
    height = usual_height(words)
    for initial in [w for w in words if len(w.text) == 1 and w.bottom - w.top > 2 * height]:
        beside = [
            word
            for word in words
            if -height < word.left - initial.right < height
            and initial.top < word.bottom - height / 4 < initial.bottom
            and word.bottom - word.top < 1.3 * height
        ]
        if initial.text.isupper() and len(beside) > 1:
            rest = min(beside, key=lambda word: word.top)
            # A word of one letter, such as "A", has a space after it on the first line only.
            below = min(word.left for word in beside if word is not rest)
            space = " " * (rest.left - below > height / 6)
            words.remove(initial)
            words[words.index(rest)] = rest._replace(
                text=initial.text + space + rest.text, left=initial.left
            )
    return words


def _runs(words: Sequence[Word], rules: Rules) -> list[list[Word]]:
    """Chains each word to the one that ends just before it, whatever the order of drawing."""
    step = usual_height(words)
    runs: list[list[Word]] = []
    by_height: defaultdict[int, list[list[Word]]] = defaultdict(list)
    for word in sorted(words, key=lambda each: each.left):
        band = int(word.bottom // step)
        near = (run for at in (band, band - 1, band + 1) for run in by_height[at][-3:])
        if run := next((run for run in near if _is_next(run[-1], word, rules)), None):
            run.append(word)
        else:
            runs.append([word])
            by_height[band].append(runs[-1])
    return runs


def _is_next(last: Word, word: Word, rules: Rules) -> bool:
    gap = word.left - last.right
    height = min(word.bottom - word.top, last.bottom - last.top)
    if not -height / 2 < gap < height or not are_level(last, word):
        return False
    # Where a PDF draws the two far apart in time, even a space may be a gap between columns.
    if gap > height / 5 and abs(word.order - last.order) > _LONGEST_LINE:
        return False
    # So may a space between two amounts.
    if word.text[-1].isdigit() and _TWO_AMOUNTS.fullmatch(f"{last.text} {word.text}"):
        return False
    # In typewriter print a space is as wide as a letter.
    is_typed = all(
        abs((each.right - each.left) / len(each.text) - gap) < 0.04 * gap for each in (last, word)
    )
    return (gap < WIDEST_SPACE * height or is_typed) and not _is_ruled_off(last, word, rules)


def _is_ruled_off(last: Word | Phrase, word: Word | Phrase, rules: Rules) -> bool:
    slack = (word.bottom - word.top) / 20
    return bool(rules.upright(last.right - slack, word.left + slack, (word.top + word.bottom) / 2))


def _with_strikes(run: list[Word], rules: Rules) -> list[Word]:
    """Marks the words that a line is drawn through, as a price is that no longer holds."""
    top, height = run[0].top, run[0].bottom - run[0].top
    strikes = [
        (left, right)
        for left, right in rules.level(top + 0.42 * height, top + 0.66 * height)
        # A longer line is part of a table or a chart.
        if left > run[0].left - height and right < run[-1].right + height
    ]
    if not strikes:
        return run

    def is_struck(word: Word) -> bool:
        inset = (word.right - word.left) / 5
        return any(
            left < word.left + inset and right > word.right - inset for left, right in strikes
        )

    marked: list[Word] = []
    for struck, group in groupby(run, key=is_struck):
        words = list(group)
        text = struck_out(" ".join(word.text for word in words))
        marked += [words[0]._replace(text=text, right=words[-1].right)] if struck else words
    return marked


def _with_boxed_letters_joined(line: Line, rules: Rules) -> Line:
    """Joins what is written with a box for each letter. A table's rules go on to another row."""
    if len(line.phrases) < _FEWEST_BOXES:
        return line
    runs = [line.phrases[:1]]
    for last, phrase in pairwise(line.phrases):
        between, height = (last.centre, phrase.centre), phrase.height
        if (
            _LETTER.fullmatch(last.text)
            and _LETTER.fullmatch(phrase.text)
            and phrase.centre - last.centre < 2 * height
            and rules.upright(*between, line.middle)
            and not any(rules.upright(*between, line.middle + by * height) for by in (-1.3, 1.3))
        ):
            runs[-1].append(phrase)
        else:
            runs.append([phrase])

    def as_one(run: list[Phrase]) -> list[Phrase]:
        text = "".join(each.text for each in run)
        return [Phrase([run[0].words[0]._replace(text=text, right=run[-1].right)])]

    return Line(e for run in runs for e in (as_one(run) if len(run) >= _FEWEST_BOXES else run))


def _with_spaces_closed(lines: Sequence[Line], at: int, rules: Rules) -> Line:
    phrases = lines[at].phrases
    closed = [phrases[0]]
    for index, phrase in enumerate(phrases[1:], 1):
        if not _is_ruled_off(closed[-1], phrase, rules) and _is_a_space(
            lines, at, index, closed[-1]
        ):
            closed[-1] = closed[-1].joined(phrase)
        else:
            closed.append(phrase)
    return Line(closed) if len(closed) < len(phrases) else lines[at]


def _is_a_space(lines: Sequence[Line], at: int, index: int, so_far: Phrase) -> bool:
    """Judges the gap before a line's phrase. `so_far` is what has been joined on its left."""
    phrases = lines[at].phrases
    last, phrase = phrases[index - 1 : index + 1]
    after = phrases[index + 1] if index + 1 < len(phrases) else None
    gap = (phrase.left - last.right) / min(last.height, phrase.height)
    if phrase.text[0] == ":":
        return True  # The colons of some labels stand in a column of their own.
    if is_currency_sign(so_far.text):
        return is_figure(phrase.text)
    if is_bullet(so_far.text):
        return gap < _STRETCHED_SPACE and not is_bullet(phrase.text)
    # A sign or a box may be meant for what follows it.
    if after and is_currency_sign(phrase.text) and is_figure(after.text):
        return False
    if after and is_bullet(phrase.text) and after.left - phrase.right < phrase.left - last.right:
        return False
    if (gap < _WIDEST_STRETCH and _is_justified(phrases, index)) or (
        gap < _STRETCHED_SPACE and _is_in_prose(lines, at, last, phrase)
    ):
        # A few such spaces may line up by chance.
        return _lines_with_gap(lines, at, last, phrase) < 4
    return gap < _NARROW_GAP and _lines_with_gap(lines, at, last, phrase) < 2


def _is_justified(phrases: Sequence[Phrase], index: int) -> bool:
    """Tells whether the gap before a phrase is as wide as the next one along, among plain words."""
    before = [word for each in phrases[max(0, index - 2) : index] for word in each.words][-2:]
    after = [word for each in phrases[index : index + 2] for word in each.words][:2]
    gap = after[0].left - before[-1].right
    return any(
        abs(pair[1].left - pair[0].right - gap) < 0.1 * gap
        and _are_plain_words({*pair, before[-1], after[0]})
        for pair in (before, after)
        if len(pair) == 2
    )


def _are_plain_words(words: set[Word]) -> bool:
    texts = [word.text for word in words]
    return not any(map(has_digits, texts)) and sum(text[0].islower() for text in texts) >= 2


def _with_choices_joined(line: Line, rules: Rules) -> list[Phrase]:
    """Joins the options of one question, such as "☐ Yes" and "☒ No"."""
    joined = line.phrases[:1]
    for phrase in line.phrases[1:]:
        if (
            _CHOICE.match(phrase.text)
            and _CHOICE.search(joined[-1].text)
            and not _is_ruled_off(joined[-1], phrase, rules)
        ):
            joined[-1] = joined[-1].joined(phrase)
        else:
            joined.append(phrase)
    return joined


def _lines_with_gap(lines: Sequence[Line], at: int, last: Phrase, phrase: Phrase) -> int:
    """Counts the lines around that have a gap at the same place, as one between columns has."""
    slack, x = phrase.height / 8, (last.right + phrase.left) / 2
    matches = 0
    for onwards in (reversed(lines[max(0, at - 8) : at]), lines[at + 1 : at + 9]):
        for line in onwards:
            if any(each.left < x < each.right for each in line.phrases):
                break
            matches += any(
                abs(each.left - phrase.left) < slack
                or (abs(each.right - phrase.right) < slack and is_figure(each.text))
                or abs(each.right - last.right) < slack
                for each in line.phrases
            )
    return matches


def _is_in_prose(lines: Sequence[Line], at: int, last: Phrase, phrase: Phrase) -> bool:
    """Tells whether a gap is a stretched space: prose passes close over or under it."""
    x = (last.right + phrase.left) / 2
    is_covered = False
    for onwards in (reversed(lines[max(0, at - 3) : at]), lines[at + 1 : at + 4]):
        near = [
            each
            for each in phrases_of(onwards)
            if abs(each.middle - phrase.middle) < 1.6 * phrase.height
        ]
        cover = next((each for each in near if each.left < x < each.right), None)
        if cover:
            is_covered |= (
                length_in_words(cover.text) >= 4
                and min(overlap(cover, last), overlap(cover, phrase)) > 0
                and 0.85 < cover.height / phrase.height < 1.15
            )
        elif any(overlap(each, last) > 0 for each in near) and any(
            abs(each.left - phrase.left) < phrase.height / 8
            or (is_figure(each.text) and overlap(each, phrase) > 0)
            for each in near
        ):
            return False
    return is_covered and not (is_figure(last.text) and is_figure(phrase.text))
