"""Knows English spelling and some of its grammar, through the Harper grammar checker."""

import threading
from functools import cache, lru_cache

from harper import Dialect, Linter, SuggestionKind

from hearthside.documents.editable import Edit

# Harper's other kinds of advice are about style, or about words that it does not know.
_MISTAKES = frozenset(
    {"Agreement", "Eggcorn", "Grammar", "Malapropism", "Miscellaneous", "Repetition", "Typo"}
    | {"WordChoice"}
)


class English:
    """Takes British and American spelling both as right. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._grammar = Linter(Dialect.BRITISH)
        self._spellers = Linter(Dialect.BRITISH), Linter(Dialect.AMERICAN)
        rules = self._grammar.get_default_lint_config()
        self._grammar.set_lint_config({**rules, "SpellCheck": False, "SplitWords": False})
        for speller in self._spellers:
            speller.set_lint_config({rule: rule == "SpellCheck" for rule in rules})
        self._look_up = lru_cache(maxsize=20_000)(self._misspelling)

    def knows(self, word: str) -> bool:
        return None in self._look_up(word)

    def are_of_one_dialect(self, one: str, other: str) -> bool:
        pairs = zip(self._look_up(one), self._look_up(other), strict=True)
        return all((a is None) == (b is None) for a, b in pairs)

    def spellings(self, word: str) -> list[str]:
        """Lists the words that an unknown one may be meant for, the likeliest first."""
        return [each for found in self._look_up(word) for each in found or ()]

    def suggestions(self, text: str) -> list[Edit]:
        """Lists the changes that its grammar rules suggest, in order."""
        with self._lock:
            lints = self._grammar.lint(text, language="plaintext")
        return [
            Edit(lint.span.start, lint.span.end, lint.suggestions[0].replacement_text)
            for lint in sorted(lints, key=lambda each: each.span.start)
            if lint.lint_kind in _MISTAKES
            and lint.suggestions
            and lint.suggestions[0].kind == SuggestionKind.REPLACE
        ]

    def _misspelling(self, word: str) -> tuple[tuple[str, ...] | None, ...]:
        """Gives, for each dialect, None for a right word or else the spellings to choose from."""
        with self._lock:
            found = [each.lint(word, language="plaintext") for each in self._spellers]
        return tuple(
            tuple(each.replacement_text for each in lints[0].suggestions) if lints else None
            for lints in found
        )


@cache
def english() -> English:
    return English()
