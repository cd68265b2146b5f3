"""Tells what a piece of text is from its characters alone: a figure, a marker or running text."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from hearthside.documents.document import UNSPACED

CURRENCY_SIGNS = frozenset("$€£¥₹₩₽₺")
_WORD = re.compile(r"[^\W\d_]+")
_MARKER = re.compile(r"[-–]|§? ?\d{1,2}(\.\d{1,2})*\.?|\(?(\d{1,2}|[A-Za-z]|[ivxIVX]+)[.)]")
_NOTHING = re.compile(r"[-–—.…]+|n/?a", re.I)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_UNSPACED = re.compile(f"[{UNSPACED}，、。]")
# "Vor- und Nachname": the hyphen stands for a word, and does not divide one.
_AFTER_A_KEPT_HYPHEN = re.compile(r"(and|or|und|oder|bzw|och|og|eller)\b")


@lru_cache(maxsize=4096)
def is_figure(text: str) -> bool:
    """Tells whether a text is an amount, a date or a time, with at most a short unit or month."""
    digits = sum(map(str.isdigit, text))
    if not digits:
        return bool(_NOTHING.fullmatch(text))
    words = _WORD.findall(text)
    letters = sum(map(len, words))
    return letters <= 3 or (len(words) == 1 and text[0].isdigit() and digits > 4 and letters < 10)


def is_year(text: str) -> bool:
    return len(text) == 4 and text.isdecimal() and text[:2] in ("19", "20")


def is_bullet(text: str) -> bool:
    """Tells whether a text is a lone sign that opens a line, such as a bullet or a tick box."""
    return text in "•‣·*>»" or (len(text) == 1 and unicodedata.category(text) in ("So", "Co"))


def is_marker(text: str) -> bool:
    """Tells whether a text could be the bullet or number of a list's item."""
    return is_bullet(text) or bool(_MARKER.fullmatch(text))


def is_label(text: str) -> bool:
    return text.endswith((":", "："))


def has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def length_in_words(text: str) -> float:
    return text.count(" ") + 1 + len(_UNSPACED.findall(text)) / 2


def runs_on(line: str, following: str) -> bool:
    """Tells whether the wording shows that a line goes on in the next one."""
    first = following[0]
    if first.islower():
        # Addresses on the web begin in lower case wherever they stand.
        return not re.match(r"\S*(@|\.\w\w)", following)
    is_caseless = first.isalpha() and not first.isupper()
    return line[-1] in ",-&/" or (is_caseless and length_in_words(line) > 4)


def joined_lines(lines: Iterable[str], separator: str) -> str:
    """Joins lines, and the halves of any word that was hyphenated at a line's end."""
    pieces: list[str] = []
    for line in lines:
        last = pieces[-1] if pieces else ""
        if last[-1:] == "-" and last[-2:-1].isalnum() and not _AFTER_A_KEPT_HYPHEN.match(line):
            # In a name or a code, the hyphen stays.
            is_divided = last[-2].isalpha() and line[0].islower()
            pieces[-1] = last[:-1] if is_divided else last
            if not is_divided and not line[0].isalnum():
                pieces.append(separator)
        elif last and not (
            separator == " " and _UNSPACED.match(last[-1]) and _UNSPACED.match(line)
        ):
            pieces.append(separator)
        pieces.append(line)
    return "".join(pieces)
