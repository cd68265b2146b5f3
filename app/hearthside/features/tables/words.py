"""Splits questions and a table's names into words, and compares them."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from hearthside.documents.analysis.figures import MONTH_NUMBERS
from hearthside.documents.analysis.stop_words import stop_words
from hearthside.documents.analysis.terms import stem

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
YEAR = r"(?:19|20)\d\d"
PERIOD = re.compile(rf"{YEAR}(?:[/-]\d+)?|[q][1-4]|h[12]|{'|'.join(MONTHS)}")
_ORDINALS = ("first|1st", "second|2nd", "third|3rd", "fourth|4th")


def _edge_of_a_period(found: re.Match[str]) -> str:
    is_end, is_later = "end" in found[0], found[1] == "after"
    return ("after" if is_end else "since") if is_later else ("until" if is_end else "before")


_SPELLINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"[’`]", "'"),
    (r"[–−]", "-"),
    (r"n't\b|(?<=\bis)nt\b|(?<=\bare)nt\b|(?<=\bhave)nt\b|(?<=\bhas)nt\b", " not"),
    (r"'(?:s|ve|re|d|ll)\b|(?<=\bwhat)s\b|(?<=\bwho)s\b", ""),
    (r"\bper ?cent(?:age)?s?\b|\bpct\b", "%"),
    (r"&", " and "),
    (r">=|≥", " at least "),
    (r"<=|≤", " at most "),
    (r">", " over "),
    (r"<", " under "),
    (r"\bfy ?(?:20)?(\d\d)\b", r"20\1"),
    (rf"\b({'|'.join(MONTHS)})[-'](\d\d)\b(?![-/.]\d)", r"\1 20\2"),
    *(
        (rf"\b(?:{words}) quarter\b|\bquarter {n}\b", f"q{n}")
        for n, words in enumerate(_ORDINALS, 1)
    ),
    *((rf"\b(?:{words}) half\b", f"h{n}") for n, words in enumerate(_ORDINALS[:2], 1)),
    (r"\bu\.s\.", "us"),
    (r"\bnon-?(?=us\b|current|operating|cash|control)", "non "),
    (r"\bfrom (.{3,20}?) on(?:wards?)?\b(?! [a-z])", r"since \1"),
    (r"\b(before|after|until|by) the (?:end|start|beginning) of\b", _edge_of_a_period),
    (r"\bwhole (?=day|year)", "full "),
    (r"(?<=\d)(?:st|nd|rd|th)\b", ""),
]
_WORD = re.compile(
    rf"%|\b(?:q[1-4]|h[12])\b|\d+(?:[./-]\d+){{2}}|\b{YEAR}[/-](?:{YEAR}|\d\d)\b"
    r"|(?<![\w.])-(?=\d)[\d.,]*\d|\d+(?:[.,]\d+)*|[^\W\d_]+"
)
# In a question's text, it stands for a word that has been accounted for.
_TAKEN = "_"
_LONGEST_ENDING = 5


class Vocabulary(NamedTuple):
    money: frozenset[str]
    rows: frozenset[str]
    idle: frozenset[str]
    synonyms: Sequence[frozenset[str]]


@cache
def vocabulary() -> Vocabulary:
    """Returns the stems of the words in `assets/table-words.toml`."""
    listed = tomllib.loads(
        files("hearthside.assets").joinpath("table-words.toml").read_text("utf-8")
    )

    def stems(text: str) -> frozenset[str]:
        return frozenset(map(root, text.split()))

    money, rows, idle = (stems(listed[name]) for name in ("money", "rows", "idle"))
    return Vocabulary(money, rows, idle, list(map(stems, listed["synonyms"])))


def folded(text: str) -> str:
    """Drops capitals and accents, which people leave out when they type."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in apart if not unicodedata.combining(each))


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    """Splits a text into words, with one spelling for each month, quarter and sign."""
    text = folded(text)
    for pattern, plain in _SPELLINGS:
        text = re.sub(pattern, plain, text)
    words = _WORD.findall(text)
    return tuple(MONTHS[MONTH_NUMBERS[w] - 1] if w in MONTH_NUMBERS else w for w in words)


def root(word: str) -> str:
    # The stemmer leaves "skus" as it is.
    return stem(
        word[:-1]
        if len(word) == 4 and word.endswith("us") and word not in ("plus", "thus")
        else word,
        None,
    )


@cache
def _function_words() -> frozenset[str]:
    return stop_words(None) - {"may"} | {"%"}


def is_function_word(word: str) -> bool:
    return word in _function_words()


def content_of(text: str) -> list[str]:
    """Lists the words of a name that say something, or all of them if none does, as in "IT"."""
    words = words_in(text)
    return [each for each in words if not is_function_word(each)] or list(words)


def is_same(word: str, other: str) -> bool:
    """Tells whether two words differ only in their ending, as "electric" and "electricity" do."""
    short, long = sorted((root(word), root(other)), key=len)
    is_cut = len(short) > 4 and short.isalpha() and len(long) - len(short) < _LONGEST_ENDING
    # "Hourly" says which rate is meant, and names no hours.
    if word.endswith("ly") != other.endswith("ly") and short == long:
        return False
    return short == long or (is_cut and long.startswith(short))


def are_synonyms(word: str, other: str) -> bool:
    return not word.endswith("rly") and any(
        {root(word), root(other)} <= each for each in vocabulary().synonyms
    )


def is_kind_of(word: str, other: str) -> bool:
    return is_same(word, other) or are_synonyms(word, other)


def is_vague(word: str) -> bool:
    """Tells a word for money or for rows, whichever a table has."""
    return root(word) in vocabulary().money or root(word) in vocabulary().rows


def is_idle(word: str) -> bool:
    known = vocabulary()
    return is_function_word(word) or root(word) in known.idle or (len(word) < 2 and word.isalpha())


class Found(NamedTuple):
    """Is a match in a question, with the positions of its words."""

    match: re.Match[str]
    words: range


class Question:
    """Holds a question's words, and which of them have been accounted for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = words_in(text)
        self.taken: set[int] = set()
        written = re.findall(r"[^\W\d_]+", text)
        # Neither the first word's capital nor those of a question typed in capitals mean a name.
        named = [
            each for at, each in enumerate(written) if each.isupper() or (at and each.istitle())
        ]
        self.names = set() if text.isupper() else {folded(each) for each in named} - {"i"}

    def free(self) -> list[int]:
        return [at for at in range(len(self.words)) if at not in self.taken]

    def find(self, pattern: str, among_taken: bool = False) -> Iterator[Found]:
        """Matches whole words, of those that are still free."""
        shown = [
            _TAKEN if at in self.taken and not among_taken else word
            for at, word in enumerate(self.words)
        ]
        text = " ".join(shown)
        for match in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", text):
            first = text.count(" ", 0, match.start())
            yield Found(match, range(first, first + match[0].count(" ") + 1))

    def has(self, pattern: str, among_taken: bool = False) -> bool:
        return any(self.find(pattern, among_taken))

    def take(self, pattern: str) -> list[Found]:
        found = list(self.find(pattern))
        self.taken.update(at for each in found for at in each.words)
        return found

    def before(self, position: int, count: int = 6) -> str:
        """Returns the words in front of a position, as one text."""
        return " ".join(self.words[max(0, position - count) : position])

    def phrase(self, positions: Iterable[int]) -> str:
        return " ".join(self.words[at] for at in sorted(positions))
