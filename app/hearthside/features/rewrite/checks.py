"""Checks a paragraph that has come back from the model against the original."""

import re
import unicodedata

from hearthside.common.i18n import tr
from hearthside.documents.analysis.figures import COUNT_WORDS
from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.sentences import split_text
from hearthside.documents.document import UNSPACED, count_words
from hearthside.features.rewrite.changes import share_covered
from hearthside.features.rewrite.operations import Operation
from hearthside.features.rewrite.task import Rewrite

CUT_SHORT = tr("the model did not finish it")
_NUMBER = re.compile(r"\d+(?:[.,:/]\d+)*")
# Other languages group thousands and mark decimals otherwise.
_GROUPING = re.compile(r"(?<=\d)[.,'’ \u00a0\u202f](?=\d{3}(?!\d))")
_WIDE = re.compile(f"[{UNSPACED}\uac00-\ud7af]")
_COMMENTARY = re.compile(
    r"(?i)\b(?:as an ai|i(?:'m| am) sorry, but|i (?:cannot|can't) (?:help|assist|translate)"
    r"|(?:original|given|provided|rewritten|translated) (?:text|sentence)|\[your name)"
)
# The least and the most that a result may be, as a share of the original's length.
_LENGTHS: dict[Operation, tuple[float, float]] = {
    "shorten": (0.2, 1.0),
    "formal": (0.6, 2.2),
    "plain": (0.45, 1.8),
    "translate": (0.6, 2.0),
    "own": (0.15, 5.0),
}
# Characters allowed beyond those shares, since a few words may well double or halve in length.
_SLACK = 15
_WORDS_TO_TELL_LANGUAGE = 8


def fault_in(after: str, before: str, rewrite: Rewrite) -> str:
    """Returns why the model's text cannot be used, or "" if it can."""
    operation = rewrite.operation
    if not after:
        return tr("it came back empty")
    if operation == "proofread":
        return "" if share_covered(before, after) > 0.9 else tr("the model left a part of it out")
    if _has_other_numbers(after, before, operation):
        return tr("a number came back changed or missing")
    least, most = _LENGTHS[operation]
    size = _size(after)
    old_size = _size(before)
    if size < least * old_size - _SLACK:
        return tr("it came back far too short")
    if operation == "shorten" and size >= old_size:
        return tr("it came back no shorter")
    if size > most * old_size + _SLACK:
        return tr("it came back far too long")
    if _COMMENTARY.search(after) and not _COMMENTARY.search(before):
        return tr("the model talked about it instead")
    if (
        operation == "translate"
        and len(split_text(after)) < len(split_text(before))
        and size < old_size
    ):
        return tr("the model left a part of it out")
    return _language_fault(after, before, rewrite)


def _has_other_numbers(after: str, before: str, operation: Operation) -> bool:
    old, new = (_numbers(text, operation == "translate") for text in (before, after))
    words = re.findall(r"[a-z]+", before.casefold())
    added = new - old - {str(COUNT_WORDS.get(word)) for word in words}
    # The user's own request may well drop figures, or number a list.
    return bool(old - new and added) if operation == "own" else bool(old - new or added)


def _numbers(text: str, is_localized: bool) -> set[str]:
    if is_localized:
        text = re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text)
        text = re.sub(r"(?<=\d),(?=\d)", ".", _GROUPING.sub("", text))
    return set(_NUMBER.findall(text))


def _size(text: str) -> int:
    """Measures a text's length, counting a Chinese, Japanese or Korean character as three."""
    return len(text) + 2 * len(_WIDE.findall(text))


def _language_fault(after: str, before: str, rewrite: Rewrite) -> str:
    if rewrite.operation == "own" or count_words(before) < _WORDS_TO_TELL_LANGUAGE:
        return ""
    old = language_of(before)
    new = language_of(after)
    if rewrite.operation != "translate":
        return tr("it came back in English") if new == "English" and old not in (None, new) else ""
    is_unchanged = after == before or (old is not None and old == new)
    is_already_in_target = old is not None and old.casefold() in rewrite.detail.casefold()
    return tr("it came back untranslated") if is_unchanged and not is_already_in_target else ""
