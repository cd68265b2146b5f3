"""Finds proofreading's changes word by word, and decides which are really corrections."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby

from hearthside.documents.analysis.figures import NUMBER_WORDS, SCALE
from hearthside.documents.document import UNSPACED
from hearthside.features.rewrite.misspellings import is_one_edit_apart

_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
_STRAIGHTENED = str.maketrans("‘’“”–—", "''\"\"--")
_NEGATION = re.compile(
    r"\b(?:no|not|never|none|nor|neither|without|cannot)\b|n'?t\b|\b(?:un|non)(?=\w{4})"
)
_FIGURE = re.compile(r"(?:(?<!\w)[-−+])?\d+(?:[.,:]\d+)*|[$€£¥%]")
_COUNT = re.compile(rf"\b(?:{'|'.join(NUMBER_WORDS)}|{SCALE})\b")
# Words that grammar alone may add, drop or exchange.
_GRAMMAR = frozenset(
    """a an the to of in on at for is are was were be been am has have had do does did i me he him
    she her we us they them who whom which that this these those there their it its""".split()  # noqa: SIM905
)
# British and American spelling are both right, and a model prefers the second.
_REGIONAL_SPELLING = re.compile(
    r"(?<=[iy])[sz](?=e|ing|ation)|(?<=o)u(?=r)|(?<=l)l(?=ed|ing|er)|(?<=mm)e\b"
)
_MOST_WORDS = 3
_HEADING_WORDS = 4
_LEAST_SIMILARITY = 0.72
_LEAST_NAME_SIMILARITY = 0.85


@dataclass(frozen=True)
class Change:
    """The replacement of one span of the original text."""

    # Offsets in the original. The span is never empty, so there is always something to click on.
    start: int
    end: int
    new: str


# More than the paragraphs of the longest text, each of which is asked for at every redraw.
@lru_cache(maxsize=65_536)
def changes_between(before: str, after: str) -> tuple[Change, ...]:
    """Lists the word-by-word changes that turn `before` into `after`."""
    old = list(_WORD.finditer(before))
    new = list(_WORD.finditer(after))
    matcher = SequenceMatcher(None, [w[0] for w in old], [w[0] for w in new], autojunk=False)
    spans: list[tuple[int, int, int, int]] = []
    for kind, first, last, start, end in matcher.get_opcodes() if old and new else ():
        if kind == "replace" and last - first == end - start:
            spans += [
                (at, at + 1, start + n, start + n + 1) for n, at in enumerate(range(first, last))
            ]
        elif kind == "replace":
            spans.append((first, last, start, end))
        elif kind != "equal" and first and start:
            # A word that is added or dropped takes its neighbour along.
            joined = spans.pop() if spans and spans[-1][1] == first else None
            spans.append(
                (joined[0], last, joined[2], end) if joined else (first - 1, last, start - 1, end)
            )
        elif kind != "equal":
            spans.append((first, last + 1, start, end + 1))
    merged: list[tuple[int, int, int, int]] = []
    for span in spans:
        earlier = merged.pop() if merged and merged[-1][1] > span[0] else span
        merged.append((earlier[0], span[1], earlier[2], span[3]))
    return tuple(
        Change(
            old[first].start(), old[last - 1].end(), after[new[start].start() : new[end - 1].end()]
        )
        for first, last, start, end in merged
    )


def corrected(before: str, suggested: str) -> str:
    """Applies only the suggestion's corrections to the text.

    Whatever else the suggestion drops, adds or rewords stays as it was.
    """
    found = changes_between(before, _with_same_marks(before, _with_same_end(before, suggested)))
    return applied(before, (each for each in found if _is_correction(before, each)))


def share_covered(before: str, suggested: str) -> float:
    """Returns the share of the text that the suggestion has a counterpart for."""
    found = changes_between(before, _with_same_marks(before, suggested))
    lost = sum(size for each in found if (size := each.end - each.start) > 40)
    return 1 - lost / len(before) if suggested else 0.0


def applied(text: str, changes: Iterable[Change]) -> str:
    for change in reversed(list(changes)):
        text = text[: change.start] + change.new + text[change.end :]
    return text


def _with_same_marks(before: str, suggested: str) -> str:
    """Restores the original's quotation marks and dashes.

    A model straightens them, which is no correction.
    """
    typed = {word.translate(_STRAIGHTENED): word for word in _WORD.findall(before)}
    return _WORD.sub(lambda word: typed.get(word[0].translate(_STRAIGHTENED), word[0]), suggested)


def _with_same_end(before: str, suggested: str) -> str:
    """Restores the original's final punctuation.

    A model gives a full stop to a greeting, a heading or a line that leads into a list.
    """
    if before.endswith((",", ";", ":")):
        return suggested.rstrip(".,;:!?") + before[-1]
    is_heading = before[-1:].isalnum() and len(before.split()) <= _HEADING_WORDS
    return suggested.removesuffix(".") if is_heading else suggested


def _is_correction(text: str, change: Change) -> bool:
    """Says whether a change only mends spelling or grammar, and leaves the meaning alone."""
    typed = text[change.start : change.end]
    old, new = (each.translate(_STRAIGHTENED).casefold() for each in (typed, change.new))
    old_words, new_words = (re.findall(r"[\w']+", each) for each in (old, new))
    if max(len(old_words), len(new_words)) > _MOST_WORDS or re.search(r"[@/\\_*`<>]", old + new):
        return False
    if _FIGURE.findall(old) != _FIGURE.findall(new):
        return False
    if (typed_counts := _COUNT.findall(old)) and typed_counts != _COUNT.findall(new):
        return False
    if any(old.count(mark) != new.count(mark) for mark in '"()[]'):
        return False
    old_letters = "".join(old_words)
    new_letters = "".join(new_words)
    similarity = SequenceMatcher(None, old_letters, new_letters).ratio()
    # "Unles" to "unless" mends a typo, whereas "able" to "unable" reverses the meaning.
    is_typo = len(old_letters) > 4 and is_one_edit_apart(old_letters, new_letters)
    is_typo &= not re.fullmatch("never|neither", old_letters)
    if len(_NEGATION.findall(old)) != len(_NEGATION.findall(new)) and not is_typo:
        return False
    if (
        old != new
        and _REGIONAL_SPELLING.sub("", old) == _REGIONAL_SPELLING.sub("", new)
        and len(new) <= len(old)
    ):
        return False
    if len(new_words) < len(old_words) and old_letters != new_letters:
        # Nothing is dropped but a word that was typed twice.
        return [word for word, _ in groupby(old_words)] == new_words
    if [w for w in old_words if w not in _GRAMMAR] == [w for w in new_words if w not in _GRAMMAR]:
        return True
    if typed[0].isupper() and text[: change.start].rstrip()[-1:] not in ("", *".!?:"):
        return similarity >= _LEAST_NAME_SIMILARITY
    is_longer_word = new_letters.endswith(old_letters) and len(new_letters) > len(old_letters) + 1
    return is_one_edit_apart(old_letters, new_letters) or (
        similarity >= _LEAST_SIMILARITY and not is_longer_word
    )
