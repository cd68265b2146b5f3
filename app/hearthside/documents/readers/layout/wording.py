"""Tells what a piece of text is from its characters alone: a figure, a marker or running text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from hearthside.documents.document import UNSPACED

# Accounts set it at the far left of its cell, with any minus or bracket.
_CURRENCY_SIGN = re.compile(r"[-−(]?(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺])[-−(]?")
_PERIOD = re.compile(r"(?:[QH]|FY|Wk|KW) ?\d[\d /]*|[A-Z][a-z]{2}[-']\d\d|20\d\d[-–/]\d\d")
_BAND = re.compile(r"[<>]? ?(\d{1,3})(?: ?[-–] ?(\d{1,3})|\+)?")
_CENTS = re.compile(r"\d[.,]\d\d\D*$")
_WORD = re.compile(r"[^\W\d_]+")
_MARKER = re.compile(r"[-–]|§? ?\d{1,2}(\.\d{1,2})*\.?|\(?(\d{1,2}|[A-Za-z]|[ivxIVX]+)[.)]")
# The words that label a bill's fields and totals, often with no colon.
_FIELD = re.compile(
    r"\b(invoice|date|due|number|no|ref(erence)?|account|customer|order|terms|(sub)?total|tax(able)?"
    r"|vat|shipping|discount|balance|\w*(datum|nummer|nr|summe|betrag)|mwst|facture|tva|fecha|iva)\b",
    re.IGNORECASE,
)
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


def is_price(text: str) -> bool:
    return is_figure(text) and bool(_CENTS.search(text))


def is_year(text: str) -> bool:
    return len(text) == 4 and text.isdecimal() and text[:2] in ("19", "20")


def are_periods(figures: Sequence[str]) -> bool:
    """Tells whether figures name columns, as "Q1" and "Q2" do, or "1-30", "31-60" and "60+"."""
    if len(figures) < 2 or all(map(_PERIOD.fullmatch, figures)):
        return len(figures) > 1
    bands = list(map(_BAND.fullmatch, figures))
    return len(bands) > 2 and all(
        low and high and 0 <= int(high[1]) - int(low[2] or low[1]) <= 1 and (low[2] or high[2])
        for low, high in pairwise(bands)
    )


def is_currency_sign(text: str) -> bool:
    return bool(_CURRENCY_SIGN.fullmatch(text))


def is_bullet(text: str) -> bool:
    """Tells whether a text is a lone sign that opens a line, such as a bullet or a tick box."""
    return text in "•‣·*>»◼◾" or (len(text) == 1 and unicodedata.category(text) in ("So", "Co"))


def is_marker(text: str) -> bool:
    """Tells whether a text could be the bullet or number of a list's item."""
    return is_bullet(text) or bool(_MARKER.fullmatch(text))


def is_label(text: str) -> bool:
    return text.endswith((":", "："))


def are_field_names(texts: Sequence[str]) -> bool:
    """Tells whether lines are labels such as "Date" and "VAT 20%". "Invoice 1041" is none."""
    names = {
        text
        for text in texts
        if _FIELD.search(text)
        and length_in_words(text) < 4
        and ("%" in text or not has_digits(text))
    }
    return len(names) >= max(3, 0.7 * len(texts))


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
        is_footer = separator == "\n" and _is_footer_after(last, line)
        is_apart = is_footer or _AFTER_A_KEPT_HYPHEN.match(line)
        if last[-1:] == "-" and last[-2:-1].isalnum() and not is_apart:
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


def _is_footer_after(last: str, line: str) -> bool:
    """Tells a page's number from the rest of a word that is broken at the foot of the page."""
    is_bare = last[-2:-1].islower() and line.isdecimal() and len(line) < 4
    return last[-1:] == "-" and bool(is_bare or re.search(r"\bPage \d+(?: of \d+)?$", line))
