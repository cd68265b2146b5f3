"""Recognizes a request to compare two of a chat's files, and carries it out."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz.distance import OSA

from hearthside.attachments.document_cache import DocumentCache, attachments_in
from hearthside.chat.tasks.task import Suggestion, task_of
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message
from hearthside.features.compare.alignment import Alignment
from hearthside.features.compare.changes import LEAST_SHARED, compare
from hearthside.features.compare.order import is_first_older
from hearthside.features.compare.task import Comparison

_LONGEST_REQUEST = 300
_MOST_CHOICES = 4
# These ask for a list of changes, whatever the files are.
_ASKS = re.compile(
    r"\bred-?line|\bblack-?line|\bdiff\b|\btrack(?:ed)? changes"
    r"|\bwhat(?:'?s| has| have| was| got| is)?(?: been)? changed\W*(?:$|between|from|since)"
    r"|\b(?:compare|differen\w+|changed|changes)\b.*\b(?:versions?|drafts?)\b"
)
# These do if the files are versions of one document, and not if they are two firms' quotations.
_MAY_ASK = re.compile(
    r"\b(?:chang(?:e|ed|es)|differ\w*|compar\w+|same|identical|match\w*|discrepanc\w+|duplicates?"
    r"|edit(?:s|ed)|amend(?:ed|ments?)|updat(?:es|ed)|revis(?:ed|ions?)|alter(?:ed|ations?)|tweak\w+"
    r"|modifi\w+|touched|reworded|added|removed|deleted|dropped|(?:t\w+|left) out"
    r"|\w+ do(?:ne)? to|sn[eu]a?c?k\w*|slip\w* \w* ?in"
    r"|(?:last|previous|earlier|first) (?:draft|version)|before and after"
    r"|moved|vs|versus|against|side by side|(?:what'?s|what is|anything) new|missing from)\b"
)
_ASKS_FOR_SOMETHING_ELSE = re.compile(
    r"^(?:(?:please|pls|can you|could you) )*(?:change|edit|update|amend|merge|draft|write|suggest"
    r"|translate|explain|make (?:the|them|both)|put (?:the|them|both) in)\b"
    r"(?!.*\b(?:changes|differences)\b$)"
    r"|\b(?:don'?t|do not) compare"
    r"|^(?:why|who|when|how (?:do|can)|can (?:i|we|they)|should)\b|\b(?:say|says|anything) about\b"
    r"|\bdifferent (?!between|from|in|to|about|now|here)\w+"
)
_SWAPS = re.compile(
    r"\bswap\b|other way (?:a)?round|wrong way|\b(?:reverse|flip|switch) (?:it|them)"
)


def answer(path: Sequence[Message], documents: DocumentCache) -> Comparison | None:
    files = [each for each in attachments_in(path) if each.has_text]
    words = path[-1].text.casefold().replace("’", "'").strip()
    if len(files) < 2 or len(words) > _LONGEST_REQUEST:
        return None
    earlier = task_of(path[-2]) if len(path) > 1 else None
    if isinstance(earlier, Comparison) and not earlier.choices and _SWAPS.search(words):
        return earlier.swapped()
    is_sure = bool(_ASKS.search(words))
    is_mistyped = any(OSA.distance(each, "compare") == 1 for each in words.split()[:2])
    if not (is_sure or is_mistyped or _MAY_ASK.search(words)) or _ASKS_FOR_SOMETHING_ELSE.search(
        words
    ):
        return None
    named = [each for each in files if each.name.casefold() in words]
    # A name may be the end of another, as "offer.docx" is of "new offer.docx".
    named = [
        a
        for a in named
        if words.count(a.name.casefold())
        > sum(a.name.casefold() in b.name.casefold() for b in named if b is not a)
    ]
    chosen = named if len(named) == 2 else _latest(path, files)
    if len(chosen) > 2:
        return Comparison(choices=_choices(chosen)) if is_sure else None
    in_order, reason = is_first_older(*(each.name for each in chosen))
    old, new = chosen if in_order else chosen[::-1]
    alignment = Alignment(documents.document(old.id), documents.document(new.id))
    return (
        compare(old, new, alignment, reason)
        if is_sure or alignment.shared >= LEAST_SHARED
        else None
    )


def _latest(path: Sequence[Message], files: list[Attachment]) -> list[Attachment]:
    """Returns the files that were last added together, or else the last two."""
    together = next(each.attachments for each in reversed(path) if each.attachments)
    together = tuple(each for each in together if each.has_text)
    return list(together) if len(together) > 1 else files[-2:]


def _choices(files: Sequence[Attachment]) -> tuple[Suggestion, ...]:
    pairs = list(pairwise(sorted(each.name for each in files)))[:_MOST_CHOICES]
    return tuple(
        Suggestion(tr("{one} and {other}", one=a, other=b), f"What changed between {a} and {b}?")
        for a, b in pairs
    )
