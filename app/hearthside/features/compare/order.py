"""Guesses which of two versions is the older, and says why."""

import re
from pathlib import PurePath

from hearthside.common.i18n import tr
from hearthside.documents.analysis.figures import MONTH_NUMBERS

_STAGES = (
    re.compile(r"\b(?:old|older|orig|original|previous|before|draft|sent|ours)\b"),
    re.compile(
        r"\b(?:new|newer|latest|after|rev|revised|updated|amended|edited|returned|theirs|proofread)\b"
    ),
    re.compile(r"\b(?:final|signed|executed|approved)\b"),
    # This follows even what was signed.
    re.compile(r"\b(?:new|newer|latest) (?:draft|version)\b"),
)
_DATE_FIRST = re.compile(r"(?<!\d)(\d\d?)[ .](\d\d?)[ .](\d{4}|\d\d)(?!\d)")


def is_first_older(first: str, second: str) -> tuple[bool, str]:
    """Takes the files' names in the order in which they were added."""
    stems = [re.sub(r"[\W_]+", " ", PurePath(each).stem.casefold()) for each in (first, second)]
    by_names = tr("going by their names")
    stages = [_stage(stem) for stem in stems]
    numbers = [_numbers(stem) for stem in stems]
    if all(numbers) and numbers[0] != numbers[1]:
        # Whether the day or the month comes first cannot be told, so both must agree.
        other = [_numbers(stem, is_month_first=True) for stem in stems]
        if (numbers[0] < numbers[1]) == (other[0] < other[1]):
            return numbers[0] < numbers[1], by_names
    if stages[0] != stages[1]:
        return stages[0] < stages[1], by_names
    if bool(numbers[0]) != bool(numbers[1]) and (max(numbers) or [0])[0] in range(2, 100):
        return not numbers[0], by_names  # "Offer", and "Offer v2".
    is_pdf = [each.lower().endswith(".pdf") for each in (first, second)]
    if is_pdf[0] != is_pdf[1]:
        return is_pdf[1], tr("since a PDF is usually made last")
    return True, tr("only because it was added first")


def _stage(stem: str) -> float:
    return max((at for at, words in enumerate(_STAGES) if words.search(stem)), default=0.5)


def _numbers(stem: str, is_month_first: bool = False) -> list[int]:
    """Lists a name's numbers, with a date's year and month in front."""
    stem = _DATE_FIRST.sub(r"\3 \1 \2" if is_month_first else r"\3 \2 \1", stem)
    numbers = [int(each[:9]) for each in re.findall(r"\d+", stem)]
    years = [each for each in numbers if 1900 < each < 2200]
    months = [
        MONTH_NUMBERS[each] for each in re.findall(r"[^\W\d]+", stem) if each in MONTH_NUMBERS
    ]
    return [*years, *months, *(each for each in numbers if each not in years)]
