"""Finds the documents that a question names, as "the Acme contract" or "the March minutes" do."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from hearthside.documents.analysis.cards import month_name
from hearthside.documents.analysis.figures import MONTH_NUMBERS
from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.stop_words import stop_words

Key = TypeVar("Key", bound=Hashable)
# A file's name and kind; those and its opening; or those and all of its text.
Where = Literal["name", "card", "anywhere"]

_TOKEN = re.compile(r"[^\W_]+(?:[-&][^\W_]+)*")
_SYNONYMS = [
    each.split()
    for each in """contract agreement lease licence license nda tenancy deal, invoice bill receipt,
    policy procedure rules guidelines guidance, handbook manual guide, minutes meeting notes,
    quote quotation tender proposal, report review, letter memo, email, order, statement, budget,
    spreadsheet sheet workbook, presentation slides deck""".split(",")  # noqa: SIM905
]
# These can stand for a document of any kind.
_ANY_KIND = frozenset("file document doc one folder pdf docx xlsx pptx txt csv eml".split())  # noqa: SIM905
_KINDS: dict[str, list[str]] = {kind: [] for kind in _ANY_KIND}
_KINDS |= {kind: group for group in _SYNONYMS for kind in group}
# An office has one of these, so the word alone names it.
_ONE_OF_A_KIND = ("handbook", "manual")
# A contract's name stands for these too.
_AMENDMENTS = ("variation", "amendment", "addendum", "extension", "renewal", "novation")
_TELLS_NOTHING = frozenset(
    """current latest last new old whole main full signed final existing standard company firm
    office staff employee work employment hr please summarise summarize s""".split()  # noqa: SIM905
)
_DEFINITE, _INDEFINITE = ("the", "our", "my", "that", "s"), ("a", "an", "another")
_BEFORE_A_NAME = ("with", "from", "for", "of", "dated")
_LEADS_TO_A_PARTY = ("for", "with", "from", "does", "did", "pay", "owe", "about")
_CALENDAR = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)days?")
_LEAD_IN = re.compile(
    r"(?i)\W*(?:(?:and|now|so|ok)\W+)?(?:(?:about|in|under|from|per|re|regarding|on|for|as for"
    r"|according to|looking at)\W+)?(?:(?:the|our|my)\s+)?"
)
_MOST_DESCRIPTORS = 5
_MOST_TOKENS = 80
# A name with no "contract" or the like beside it stands for the files only if they are this few.
_FEW = 3


class Shelf(Protocol[Key]):
    """Some documents, which can be looked up by a word."""

    def find(self, word: str, where: Where) -> set[Key]: ...

    def texts_with(self, word: str) -> Iterable[str]:
        """Gives a sample of the passages that hold a word."""


@dataclass
class Naming(Generic[Key]):
    # The question without the words that only say which document is meant.
    question: str
    # And with "document" in the place of its whole description, so that it suits any other.
    nameless: str
    # The documents that it can be about, or None for any.
    among: set[Key] | None = None
    # Whether it points at those, and does not merely hold a word that they alone have.
    is_named: bool = False
    # It says what kind of document it means, as well.
    is_described: bool = False
    # The name of a document that is not there, and other names that no document holds.
    missing: str = ""
    unmatched: list[str] = field(default_factory=list)
    # Words in lower case that no document holds, and that stand where a name would.
    strangers: list[str] = field(default_factory=list)
    # It asks nothing of its own, as in "and the Acme contract?".
    is_only_a_name: bool = False

    @property
    def repeatable(self) -> str:
        """Is the question as it would be asked of another document."""
        return self.question if self.is_described else self.nameless


class _Token(NamedTuple):
    typed: str
    start: int
    end: int
    # Whether its capital is the writer's own, and not a sentence's.
    is_capitalized: bool

    @property
    def word(self) -> str:
        return self.typed.casefold()

    @property
    def kind(self) -> str | None:
        forms = (self.word, self.word.removesuffix("s"), re.sub("ies$", "y", self.word))
        return next((each for each in forms if each in _KINDS), None)

    @property
    def date(self) -> str:
        """Is a month's name or a year, as a card has it."""
        if self.word in MONTH_NUMBERS and (self.word != "may" or self.is_capitalized):
            return month_name(MONTH_NUMBERS[self.word])
        return self.word if re.fullmatch(r"(?:19|20)\d\d|q[1-4]", self.word) else ""

    @property
    def is_reference(self) -> bool:
        return not self.date and bool(re.search(r"\d{4}$|^[a-z]+-?\d\d|^v\d$", self.word))


def is_about_every_file(question: str) -> bool:
    """Tells a question that only a look at all of the documents could answer."""
    asked = re.finditer(
        r"(?i)\b(?:(?:all|how many|which|what|any|total|list)(?: of)?(?: the| our| my)?(?: \w+)?"
        r" (?=\w+s\b)|(?:each|every|which(?: of (?:the|our))?)(?: \w+)?? )(\w+)",
        question,
    )
    nouns = (
        "contract",
        "agreement",
        "lease",
        "invoice",
        "bill",
        "file",
        "document",
        "quote",
        "one",
    )
    asks_for_a_rule = re.search(r"(?i)\bhow many \w+ (?:do (?:i|we) need|are required)\b", question)
    return not asks_for_a_rule and any(e[1].casefold().removesuffix("s") in nouns for e in asked)


def is_a_kind(word: str) -> bool:
    return _Token(word, 0, 0, False).kind is not None


def naming_in(question: str, shelf: Shelf[Key]) -> Naming[Key]:
    return _Reader(question, shelf).read()


class _Reader(Generic[Key]):
    def __init__(self, question: str, shelf: Shelf[Key]) -> None:
        self._question, self._shelf = question, shelf
        language = language_of(question)
        self._stop_words = stop_words(language)
        # German gives every noun a capital, and so does someone who shouts.
        self._capitals_tell = language != "German" and not (
            question.isupper() or question.istitle()
        )
        self._tokens = list(self._tokenize())[:_MOST_TOKENS]
        self._naming = Naming[Key](question, question)
        # The tokens that only name a document.
        self._spent: list[_Token] = []
        self._names_several = False

    def read(self) -> Naming[Key]:
        naming, named, described, used = self._naming, [], [], set()
        for at, token in enumerate(self._tokens):
            # In "the lease agreement", the last word is the one.
            if token.kind and not any(each.kind for each in self._tokens[at + 1 : at + 2]):
                before, after = self._descriptors(at)
                article = self._article_of(at, before)
                if article in _INDEFINITE:
                    continue  # "A letter for Priya" is one that is still to be written.
                if found := self._described(token, before, after, article in _DEFINITE):
                    named.append((token, found))
                    described += [token, *before, *after]
                used |= {*before, *after}
        bare = [each for each in self._tokens if each not in used and self._is_content(each)]
        narrowed = self._by_bare_names(bare)
        naming.strangers = [
            each.typed
            for before, each in pairwise(self._tokens)
            if before.word in _LEADS_TO_A_PARTY and each in bare and each.typed.islower()
            if not (
                each.date
                or each.word.endswith(("ing", "ed"))
                or self._shelf.find(each.word, "anywhere")
            )
        ]
        naming.is_described = bool(named or naming.missing)
        if named:
            naming.among, naming.is_named = set().union(*(found for _, found in named)), True
            if len(named) == 1 and not self._names_several:
                naming.question = self._without_the_name(named[0][0])
        elif narrowed:
            naming.among = narrowed
            if naming.is_named and (rest := self._after_a_lead_in(self._spent)):
                naming.question = rest
        if naming.is_named:
            described, stand_in = (described, "the document") if named else (self._spent, "them")
            naming.nameless = self._after_a_lead_in(described) or self._replaced(
                described, stand_in
            )
            if any(noun.kind in _ANY_KIND for noun, _ in named[:1]) and not named[1:]:
                naming.question = naming.nameless
            rest_of_it = (each for each in self._tokens if each not in described)
            naming.is_only_a_name = not any(map(self._is_content, rest_of_it))
        return naming

    def _replaced(self, tokens: Sequence[_Token], stand_in: str) -> str:
        start, end = min(each.start for each in tokens), max(each.end for each in tokens)
        before = re.sub(r"(?i)\b(?:the|our|my) $", "", self._question[:start])
        return f"{before}{stand_in}{self._question[end:]}"

    def _tokenize(self) -> Iterator[_Token]:
        for found in _TOKEN.finditer(self._question):
            before = self._question[max(0, found.start() - 8) : found.start()].rstrip(" \"“'‘(")
            opens = not before or before[-1] in ".?!:"
            is_capitalized = self._capitals_tell and found[0][0].isupper() and not opens
            yield _Token(found[0], *found.span(), is_capitalized)

    def _is_money(self, token: _Token) -> bool:
        amount = rf"(?i)[$€£]{re.escape(token.word)}|{re.escape(token.word)} ?(?:euro|pound|dollar)"
        return bool(re.search(amount, self._question))

    def _is_content(self, token: _Token) -> bool:
        is_idle = token.word in self._stop_words or token.word in _TELLS_NOTHING
        return bool(token.date) or not (is_idle or token.kind or len(token.word) < 2)

    def _descriptors(self, at: int) -> tuple[list[_Token], list[_Token]]:
        """Lists the words before a kind of document and those after it, each the nearest first."""
        tokens, before, after = self._tokens, [], []
        for each in reversed(tokens[max(0, at - _MOST_DESCRIPTORS) : at]):
            if self._is_content(each):
                before.append(each)
            elif not (each.kind or each.word in _TELLS_NOTHING or self._joins_names(each)):
                break
        following = tokens[at + 1 : at + 2 + _MOST_DESCRIPTORS]
        is_joined = bool(following) and following[0].word in _BEFORE_A_NAME
        for each in following[is_joined:]:
            is_number = each.date or each.is_reference or each.word.isdigit()
            if is_number or (is_joined and self._is_content(each) and self._is_a_name(each)):
                after.append(each)
            elif each.word not in ("the", "no", "number"):
                break
        return before, after

    def _article_of(self, at: int, before: Sequence[_Token]) -> str:
        """Finds the small word that opens a description, such as "the", or the "s" of a name."""
        for each in reversed(self._tokens[max(0, at - _MOST_DESCRIPTORS - 2) : at]):
            if each.word in (*_DEFINITE, *_INDEFINITE):
                return each.word
            is_passed = each.kind or each.word in _TELLS_NOTHING or self._joins_names(each)
            if not (each in before or is_passed):
                break
        return ""

    def _joins_names(self, token: _Token) -> bool:
        """Tells the "and" of "the Acme and Globex contracts" from one between two clauses."""
        at = self._tokens.index(token)
        left = self._tokens[at - 1] if at and token.word in ("and", "or") else None
        return bool(left and self._is_content(left) and (left.date or self._is_a_name(left)))

    def _described(
        self, noun: _Token, before: Sequence[_Token], after: Sequence[_Token], is_definite: bool
    ) -> set[Key] | None:
        """Narrows the documents of a kind by names, then by dates, then by other words."""
        find, synonyms = self._shelf.find, _KINDS[noun.kind or ""]
        words = [*before, *after]
        if not words:
            return find(noun.word, "name") if noun.word in _ONE_OF_A_KIND else None
        surely, maybe = (
            set[Key]().union(*(find(each, where) for each in synonyms))
            for where in ("name", "card")
        )
        chosen: set[Key] = set()
        names = [each for each in words if not each.date and self._is_a_name(each)]
        for name in names:
            carded, held = find(name.word, "card"), find(name.word, "anywhere")
            if found := carded & surely or carded & maybe or held & surely or carded or held:
                self._names_several |= bool(chosen) and not chosen & found
                chosen = chosen & found or chosen | found
                self._spent.append(name)
                if "contract" in synonyms:
                    chosen |= carded & set[Key]().union(*(find(e, "card") for e in _AMENDMENTS))
            else:
                self._naming.missing = name.typed
        years, before_years = [e for e in words if e.date.isdigit()], chosen
        self._names_several |= len(years) > 1
        others = sorted((e for e in words if e not in (*names, *years)), key=lambda e: not e.date)
        for each in (*years, *others):
            word, among = (
                each.date or each.word,
                (before_years if each in years else chosen) or maybe,
            )
            found = find(word, "name") & among if among or synonyms else find(word, "name")
            if each.date or not (synonyms and synonyms[0] in ("policy", "handbook")):
                found = found or find(word, "card") & among
            chosen = (
                found | chosen if each in years[1:] and chosen != before_years else found
            ) or chosen
            is_absent = not (found or find(word, "anywhere"))
            if found and each.date:
                self._spent.append(each)
            elif is_absent and each.date and among and not chosen:
                self._naming.missing = each.typed
            elif not found and (each.date or (each in before[:1] and is_absent)):
                self._naming.unmatched.append(f"{each.typed} {noun.typed}")
        if self._naming.missing and (chosen or not is_definite):
            # "The Acme Ltd contract" is still Acme's, and "Word documents" are none in particular.
            self._naming.unmatched.append(self._naming.missing)
            self._naming.missing = ""
        return chosen

    def _by_bare_names(self, tokens: Sequence[_Token]) -> set[Key]:
        """Keeps the documents that hold a name, since no other can say anything about it."""
        find, chosen = self._shelf.find, set[Key]()
        for each in tokens:
            if each.date or _CALENDAR.fullmatch(each.word):
                continue
            carded = find(each.word, "card" if self._capitals_tell else "name")
            if not (carded or each.is_capitalized or each.is_reference):
                continue
            # This test first, since listing the files with a common word takes long.
            if not (each.is_reference or self._is_written_as_a_name(each.word)):
                continue
            if self._is_money(each):
                continue
            if not (held := find(each.word, "anywhere")):
                self._naming.unmatched.append(each.typed)
            else:
                chosen = chosen & held or chosen | held
                if carded and (len(held) <= _FEW or len(tokens) == 1):
                    self._naming.is_named = True
                    self._spent.append(each)
        return chosen

    def _is_a_name(self, token: _Token) -> bool:
        if token.is_reference:
            return True
        is_carded = bool(self._shelf.find(token.word, "card"))
        if token.is_capitalized and (is_carded or not self._shelf.find(token.word, "anywhere")):
            return True
        return (is_carded or token.is_capitalized) and self._is_written_as_a_name(token.word)

    def _is_written_as_a_name(self, word: str) -> bool:
        """Goes by the documents' own capitals, since people type names in lower case."""
        text = "\n".join(self._shelf.texts_with(word))
        alone = rf"(?<![\w@./-])(?i:{re.escape(word)})(?![\w@/]|\.\w)"
        lower = sum(each.islower() for each in re.findall(alone, text))
        inside = sum(not each.islower() for each in re.findall(rf"(?<=[a-z,:)] ){alone}", text))
        return inside > 4 * lower or not text

    def _without_the_name(self, noun: _Token) -> str:
        """The one document that is left is "the contract", as its own text calls itself."""
        if rest := self._after_a_lead_in([*self._spent, noun]):
            return rest
        question = self._question
        for each in sorted(self._spent, key=lambda token: -token.start):
            before = re.sub(
                rf"(?i) (?:{'|'.join(_BEFORE_A_NAME)})(?: the)? $", " ", question[: each.start]
            )
            before = before if each.start > noun.start else question[: each.start]
            question = before + re.sub(r"^(?:['’]s)?\.?(?= |\w)", "", question[each.end :])
        return re.sub(r" (?=[ ?,.])", "", question).strip()

    def _after_a_lead_in(self, tokens: Sequence[_Token]) -> str:
        """Returns what follows an opening such as "About the Acme contract:", if there is one."""
        start, end = min(each.start for each in tokens), max(each.end for each in tokens)
        rest = re.fullmatch(r"\s*[:,;–—-]\s*(.+)", self._question[end:], re.S)
        return rest[1] if rest and _LEAD_IN.fullmatch(self._question[:start]) else ""
