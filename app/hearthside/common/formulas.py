"""Keeps a spreadsheet from taking a cell for a formula."""

import re
import unicodedata

_CURRENCY = "[$€£¥₹₩₽₪]"
_DIGITS = r"(?:\d{1,3}(?:[,.' ]\d{3})+|\d{1,2}(?:,\d\d)+,\d{3}|\d+)(?:[.,]\d+)?|[.,]\d+"
# With a plus sign, eight digits in a row are more likely a telephone number.
_SIGNED_NUMBER = re.compile(
    rf"(?:-|\+(?!\d{{8}}))(?:{_CURRENCY} ?)?(?:{_DIGITS})(?:[eE][-+]?\d+| ?%| ?{_CURRENCY})?"
)
# Typed before a cell, this makes it text.
TEXT_MARK = "'"


def looks_like_a_formula(cell: str) -> bool:
    """Says whether a spreadsheet might work a cell out. A signed number is left to be a number."""
    # Spreadsheets for East Asia take full-width signs too.
    text = unicodedata.normalize("NFKC", cell)
    text = "".join(each for each in text if unicodedata.category(each) not in ("Cc", "Cf")).strip()
    is_harmless = text in ("-", "+") or _SIGNED_NUMBER.fullmatch(text)
    return text.startswith(("=", "+", "-", "@")) and not is_harmless


def as_text_cell(text: str) -> str:
    text = " ".join(text.split())
    # An opening quotation mark would be dropped, and could join cells or uncover a formula.
    return TEXT_MARK + text if looks_like_a_formula(text) or text.startswith('"') else text
