"""Takes the corrections out of a suggested text, and leaves its rewording behind."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from hearthside.documents.analysis.figures import MONTH_NUMBERS
from hearthside.documents.analysis.sentences import ends_a_sentence, split_text
from hearthside.documents.analysis.stop_words import stop_words
from hearthside.documents.analysis.word_diff import Hunk, differences
from hearthside.documents.document import UNSPACED
from hearthside.documents.editable import Edit, applied
from hearthside.features.rewrite.names import follows_a_title
from hearthside.features.rewrite.proofreading.english import English
from hearthside.features.rewrite.proofreading.slips import is_slip

# An address, a path or a file's name counts as one word, which is never corrected.
_WORD = re.compile(
    rf"[{UNSPACED}]|(?<!\S)\S*(?:[@/\\_`]|\w\.\w)\S*|[^\W{UNSPACED}]+(?:['’][^\W{UNSPACED}]+)*"
    r"(?:(?<=s)['’](?= \w))?"
)
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]*)*")
# Words that a hurried writer leaves out, and that add nothing to the meaning.
_OFTEN_MISSING = frozenset(
    "a an the to of in on at for with is are be been has have i we me us you it".split()  # noqa: SIM905
)
# English can have these twice in a row.
_MAY_REPEAT = frozenset({"had", "that", "very", "many", "so", "no"})
_STRAY_MARK = re.compile(r"(?<=[a-z])(?: +([,.])(?= |$)|(,),|(\.)\.(?!\.)| *(,)(?=[a-z]{2}))")


def corrected(before: str, suggested: str, english: English | None) -> str:
    """Makes the suggestion's corrections to a text, and then those of the grammar checker.

    `english` is None for a text in another language.
    """
    text = applied(before, list(_Corrections(before, suggested, english)))
    if english:
        for suggestion in reversed(english.suggestions(text)):
            if _is_trusted(text, suggestion):
                found = _Corrections(text, applied(text, [suggestion]), english)
                text = applied(text, list(found))
        text = _WORD.sub(lambda word: _unswapped(word[0], english), text)
        text = _STRAY_MARK.sub(lambda m: "".join(m.groups("")) + " " * bool(m[4]), text)
    # A heading, a greeting or a list's item needs no full stop, and has only one sentence.
    if text[-1:].isalpha() and suggested.endswith(".") and len(split_text(text)) > 1:
        return f"{text}."
    return text


def unknown_words(text: str, english: English) -> list[str]:
    """Lists the words that are not in the dictionary, other than names and abbreviations."""
    words = (each for each in _WORD.findall(text) if _PLAIN_WORD.fullmatch(each))
    return [each for each in words if each.islower() and each[3:] and not english.knows(each)]


def _unswapped(word: str, english: English) -> str:
    """Mends two swapped letters. Any other unknown word may be a rare one, as "nitrile" is."""
    if not (word.isalpha() and word.islower() and word[3:]) or english.knows(word):
        return word
    swaps = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)}
    return next((each for each in english.spellings(word)[:1] if each in swaps), word)


def _is_trusted(text: str, suggestion: Edit) -> bool:
    """The grammar checker is right about small words, but takes nouns for verbs, and names too."""
    typed = text[suggestion.start : suggestion.end]
    if typed[0].isupper() and not _opens_sentence(text, suggestion.start):
        return False
    differing = set(_folded(typed).split()) ^ set(_folded(suggestion.new).split())
    return all(word.partition("'")[0] in stop_words("English") for word in differing)


def _folded(word: str) -> str:
    return word.replace("’", "'").casefold()


def _opens_sentence(text: str, start: int) -> bool:
    sentences = split_text(f"{text[:start]}Word")
    return sentences[-1].text.lstrip("\"“'‘(") == "Word"


class _Corrections:
    """Yields the edits in order. Only words are compared, so the punctuation stays as typed."""

    def __init__(self, text: str, suggested: str, english: English | None) -> None:
        self._text, self._english = text, english
        self._old = list(_WORD.finditer(text))
        self._new = _WORD.findall(suggested)
        self._is_prose = ends_a_sentence(text) or len(split_text(text)) > 1

    def __iter__(self) -> Iterator[Edit]:
        old = [each[0].replace("’", "'") for each in self._old]
        for hunk in differences(old, [each.replace("’", "'") for each in self._new]):
            yield from self._in(hunk)

    def _in(self, hunk: Hunk) -> Iterator[Edit]:
        old = self._old[hunk.old_start : hunk.old_end]
        new = self._new[hunk.new_start : hunk.new_end]
        if not old:
            yield from self._missing_word(hunk.old_start, new)
        elif not new:
            yield from self._doubled_word(hunk.old_start, len(old))
        elif split := self._split_or_joined(old, new):
            yield split
        else:
            # The model may have reworded what stands beside a misspelt word.
            is_paired = len(old) == len(new)
            for at, word in enumerate(old):
                if meant := self._meant(word, new[at : at + 1] if is_paired else new, is_paired):
                    yield Edit(word.start(), word.end(), self._with_own_apostrophe(meant))

    def _missing_word(self, at: int, new: Sequence[str]) -> Iterator[Edit]:
        is_small = len(new) == 1 and new[0].casefold() in _OFTEN_MISSING
        if is_small and self._english and self._is_prose and 0 < at < len(self._old):
            before, after = self._old[at - 1], self._old[at]
            # Beside a comma, or before a name or a date, it is more often a matter of taste.
            if self._text[before.end() : after.start()] == " " and (
                after[0][0].islower() or new[0] not in ("the", "on", "of")
            ):
                yield Edit(after.start(), after.start(), f"{new[0]} ")

    def _doubled_word(self, at: int, count: int) -> Iterator[Edit]:
        for first, second in zip(
            self._old[max(0, at - 1) : at + 1], self._old[max(1, at) :], strict=False
        ):
            word = _folded(first[0])
            is_doubled = word == _folded(second[0]) and word.isalpha() and word not in _MAY_REPEAT
            is_adjacent = self._text[first.end() : second.start()].isspace()
            if count == 1 and is_doubled and is_adjacent and second[0].islower():
                yield Edit(first.end(), second.end(), "")
                return

    def _split_or_joined(self, old: Sequence[re.Match[str]], new: Sequence[str]) -> Edit | None:
        """Mends "alot" and "in stead". Where both ways are words, both are usually right."""
        typed = self._text[old[0].start() : old[-1].end()]
        if {len(old), len(new)} != {1, 2} or typed.replace(" ", "") != "".join(new):
            return None
        english = self._english
        is_right = english and all(english.knows(each[0]) for each in old)
        if is_right or not (typed.islower() and typed.replace(" ", "").isalpha()):
            return None
        is_known = not english or all(each[1:] or each == "a" for each in new)
        # A model splits a rare word, such as "rebook", at its prefix.
        is_prefixed = new[0] in ("re", "pre", "co", "non", "un", "sub", "de")
        return (
            Edit(old[0].start(), old[-1].end(), " ".join(new)) if is_known > is_prefixed else None
        )

    def _meant(self, word: re.Match[str], offered: Sequence[str], is_paired: bool) -> str | None:
        """Chooses the word that should have been typed, if it was not."""
        typed, english = word[0], self._english
        offered = [each for each in offered if _PLAIN_WORD.fullmatch(each)]
        if not (offered and _PLAIN_WORD.fullmatch(typed)) or (typed.isupper() and typed[1:]):
            return None
        meant = min(offered, key=lambda each: OSA.distance(_folded(typed), _folded(each)))
        opens = _opens_sentence(self._text, word.start())
        if _folded(typed) == _folded(meant):
            return meant if self._needs_capital(word, meant, opens) else None
        is_unknown = bool(english and not english.knows(typed))
        if typed[0].isupper():
            meant = meant[0].upper() + meant[1:]
            is_lone_i = typed == "I"
            if not (opens and self._is_prose) and not is_lone_i:
                return meant if self._is_misspelt_capitalized(word, meant) else None
            if is_unknown and english and not english.knows(meant.lower()):
                return None  # One name for another.
            meant = meant.lower() if is_lone_i and not opens else meant
        elif not is_unknown and meant != "I":
            meant = meant.lower()
        if is_unknown and english and not (is_paired and english.knows(meant)):
            # The model saw that it is wrong, and wrote "does not" for "doesnt".
            choices = [meant, *english.spellings(typed)[:1]]
            meant = min(choices, key=lambda each: OSA.distance(_folded(typed), _folded(each)))
            if OSA.distance(_folded(typed), _folded(meant)) > 2 or not self._is_begun(
                meant, offered
            ):
                return None
        return meant if is_slip(_folded(typed), _folded(meant), english) else None

    @staticmethod
    def _is_begun(meant: str, offered: Sequence[str]) -> bool:
        return any(_folded(meant).startswith(_folded(each)) for each in offered if each[1:])

    def _needs_capital(self, word: re.Match[str], meant: str, opens: bool) -> bool:
        typed = word[0]
        if not (typed.islower() and meant[0].isupper()):
            return False
        if opens:
            # A list's item may go on from the line above it.
            return word.start() > 0 or len(split_text(self._text)) > 1 or typed[:2] in ("i", "i'")
        if not self._english:
            return False
        beside = self._text[max(0, word.start() - 5) : word.end() + 3]
        is_month = typed in MONTH_NUMBERS and any(map(str.isdigit, beside))
        is_name = not self._english.knows(typed) and self._english.knows(meant) and meant.istitle()
        return is_month or is_name or _folded(typed).partition("'")[0] == "i"

    def _is_misspelt_capitalized(self, word: re.Match[str], meant: str) -> bool:
        """Judges a word of a heading, or one that may be a name."""
        typed, english = _folded(word[0]), self._english
        if follows_a_title(self._text, word.start()):
            return False
        if not english:
            return OSA.normalized_similarity(typed, _folded(meant)) >= 0.85
        is_common = english.knows(meant.lower()) or re.search("day$", meant)
        return (
            not english.knows(word[0])
            and bool(is_common or meant.lower() in MONTH_NUMBERS)
            and OSA.normalized_similarity(typed, _folded(meant)) >= 0.75
            and not typed.startswith(_folded(meant))
        )

    def _with_own_apostrophe(self, word: str) -> str:
        return word.replace("'", "’") if re.search("[’“]", self._text) else word
