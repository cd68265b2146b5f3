"""Decides which of the recognizer's words can be trusted, and names the rest.

It writes Latin, Chinese and Japanese. Given another script it leaves letters out with full
confidence, or writes the Latin ones that look alike, so its own scores are not enough.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import fmean

from hearthside.common.i18n import tr
from hearthside.documents.document import UNSPACED
from hearthside.documents.outline import struck_out
from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.scans.words import Reading

UNREADABLE = "[unreadable]"
NO_TEXT = tr("No text could be made out in the picture.")

# Below the first, a word is more likely wrong than right.
_LEGIBLE, _LIKELY, _SURE = 0.6, 0.85, 0.95
# The model cannot guess a name's letters from their neighbours, so each must be clear by itself.
_LEGIBLE_IN_NAME, _LIKELY_IN_NAME = 0.5, 0.8
# No letter is as wide as this many font sizes, beyond what its neighbours account for.
_WIDEST_LETTER = 1.4
# The share of a line, or of a page's words, that must be lost for the rest to be suspect.
_SUSPECT_LINE, _SUSPECT_PAGE = 0.4, 0.25
_MOST_NAMED = 5
# It has Greek letters only as symbols, without their accents and the final sigma.
_GREEK = "[\u0391-\u03c9]"
_GREEK_WORD = re.compile(f"{_GREEK}.*{_GREEK}|(?![μΩΔ]){_GREEK}[^\\W\\d]{{2}}")
_TITLE = re.compile(r"(Dear|Dr|Miss|Mr|Mrs|Ms)\.?")
_LOOKS_CYRILLIC_OR_GREEK = re.compile(r"[ABCEHIKMNOPTXYZaceiopxy\W\d]+")
_ACCENTED = re.compile("[À-ÖØ-öø-ɏ]")
_HAN = re.compile(f"[{UNSPACED}]")

Words = Sequence[Reading]


def trusted(lines: Sequence[Words]) -> tuple[list[Word], list[str]]:
    """Returns a page's words, with a mark for each stretch that was not read, and the reasons."""
    prose = [each for line in lines for each in line if not _is_figure(each)]
    is_suspect = (
        _share(prose, lambda each: _is_lost(each) or _score(each) < _LIKELY) > _SUSPECT_PAGE
    )
    verdicts = [_verdicts(line, is_suspect) for line in lines]
    judged = [list(zip(*pair, strict=True)) for pair in zip(lines, verdicts, strict=True)]
    kept = [each for line in judged for each, is_kept in line if is_kept]
    lost = sum(not all(line) for line in verdicts)
    reasons = []
    if is_suspect and lost > 1:
        reasons.append(
            tr(
                "Much of it could not be made out. It may be in handwriting, or in an"
                " alphabet or with accents that cannot be read."
            )
        )
    elif lost:
        reasons.append(
            tr("Some words could not be made out, and are marked {mark}.", mark=UNREADABLE)
        )
    if sum(character.isalnum() for each in kept for character in each.word.text) < 2:
        return [], reasons if is_suspect and lost > 1 else [NO_TEXT]
    if unsure := list(dict.fromkeys(_unsure(kept))):
        named = ", ".join(f"“{text}”" for text in unsure[:_MOST_NAMED])
        if rest := unsure[_MOST_NAMED:]:
            named = tr("{named} and {n:,} more", "", len(rest), named=named)
        reasons.append(tr("A character is unclear in {named}.", named=named))
    return [word for line in judged for word in _marked(line)], reasons


def _verdicts(line: Words, is_page_suspect: bool) -> list[bool]:
    """Says for each word whether it is kept. Of a suspect line, only sure figures are."""
    prose = [each for each in line if not _is_figure(each)]
    if is_page_suspect:
        text = "".join(each.word.text for each in prose)
        is_suspect = not all(map(_is_sure, prose)) or bool(_LOOKS_CYRILLIC_OR_GREEK.fullmatch(text))
    else:
        scores = [score for each in line for score in each.scores]
        is_suspect = _share(line, _is_lost) > _SUSPECT_LINE or fmean(scores or [0]) < 0.75
    if is_suspect:
        return [_is_figure(each) and _is_sure(each) for each in line]
    lost = [
        _is_lost(each) or (_is_name(each) and any(map(_is_foreign, name)))
        for name in _names(line)
        for each in name
    ]
    # Beside a lost word, a lone Greek letter is a piece of it and no symbol.
    return [
        not (
            any(lost[max(0, at - 1) : at + 2]) if re.fullmatch(_GREEK, each.word.text) else lost[at]
        )
        for at, each in enumerate(line)
    ]


def _names(line: Words) -> Iterator[Words]:
    """Splits a line into runs of capitalized words, and the single words between them."""
    start = 0
    for end, (before, after) in enumerate(pairwise(line), 1):
        is_near = after.word.left - before.word.right < before.word.bottom - before.word.top
        if not (is_near and _is_name(before) and _is_name(after) and before.word.text.isalpha()):
            yield line[start:end]
            start = end
    yield line[start:]


def _is_name(reading: Reading) -> bool:
    text = reading.word.text
    return text[:1].isupper() and not _TITLE.fullmatch(text)


def _is_foreign(reading: Reading) -> bool:
    """Tells whether a name has a letter that cannot be written. Its other words may have too."""
    is_guessed = not reading.word.text.isupper() and _worst(reading) < _LEGIBLE_IN_NAME
    return is_guessed or _has_unknown_letter(reading)


def _has_unknown_letter(reading: Reading) -> bool:
    return reading.has_lost_letter or bool(_GREEK_WORD.search(reading.word.text))


def _marked(line: Sequence[tuple[Reading, bool]]) -> Iterator[Word]:
    for is_kept, run in groupby(line, key=lambda pair: pair[1]):
        readings = [each for each, _ in run]
        if is_kept:
            for each in readings:
                text = each.word.text
                yield each.word._replace(text=struck_out(text) if each.is_struck_out else text)
            continue
        mark = readings[0].word._replace(text=UNREADABLE)
        for word in (each.word for each in readings[1:]):
            # A wide gap may be the edge of a cell, and each cell needs a mark of its own.
            if word.left - mark.right > 0.6 * (word.bottom - word.top):
                yield mark
                mark = word._replace(text=UNREADABLE)
            mark = mark._replace(right=word.right)
        yield mark


def _is_lost(reading: Reading) -> bool:
    text = reading.word.text
    # A stroke of the pen is often taken for one Chinese character.
    is_lone_han = len(_HAN.findall(text)) == 1 and min(reading.scores) < _LIKELY
    return (
        _score(reading) < _LEGIBLE
        or reading.skipped > _WIDEST_LETTER
        or is_lone_han
        or _has_unknown_letter(reading)
    )


def _is_sure(reading: Reading) -> bool:
    return not (_is_lost(reading) or reading.has_stray_accent) and _score(reading) > _SURE


def _unsure(words: Words) -> Iterator[str]:
    """Lists the words that are probably right, but in which one wrong stroke would matter."""
    text = " ".join(each.word.text for each in words)
    # On a page without accents, or with strays all over, they are specks or bits of letters.
    strays = sum(each.has_stray_accent for each in words)
    has_accents = len(_ACCENTED.findall(text)) > len(words) / 20 and strays <= 1 + len(words) / 30
    for each in words:
        scored = list(zip(each.word.text, each.scores, strict=True))
        if (
            any(character.isdigit() and score < _LEGIBLE for character, score in scored)
            or any(_ACCENTED.match(character) and score < 0.8 for character, score in scored)
            or _worst(each) < (_LIKELY_IN_NAME if _is_name(each) else _LEGIBLE_IN_NAME)
            or (has_accents and each.has_stray_accent)
        ):
            yield each.word.text
    yield from _without_points([each.word for each in words])


def _without_points(words: Sequence[Word]) -> Iterator[str]:
    """Finds figures with no decimal point in a column of amounts. A faint one is not seen."""
    amounts = [word for word in words if re.search(r"\d[.,]\d\d$", word.text)]
    for before, word in pairwise(words):
        height = word.bottom - word.top
        is_joined = before.top == word.top and word.left - before.right < height
        text = f"{before.text} {word.text}" if is_joined and len(word.text) == 2 else word.text
        if re.fullmatch(r"-?\d{1,4} ?\d\d", text):
            near = (each for each in amounts if abs(each.top - word.top) < 4 * height)
            if sum(abs(each.right - word.right) < 0.4 * height for each in near) > 1:
                yield text


def _is_figure(reading: Reading) -> bool:
    return bool(reading.word.text) and not any(map(str.isalpha, reading.word.text))


def _score(reading: Reading) -> float:
    return fmean(reading.scores or [0])


def _worst(reading: Reading) -> float:
    """Returns the score of a word's least clear letter. The two signs for micro share theirs."""
    scored = zip(reading.word.text, reading.scores, strict=True)
    return min((score for each, score in scored if each.isalpha() and each not in "µμ"), default=1)


def _share(words: Words, test: Callable[[Reading], bool]) -> float:
    """Measures by width, since a word that was not read has no characters to count."""
    widths = [max(1, each.word.right - each.word.left) for each in words]
    return fmean(list(map(test, words)), widths) if words else 0.0
