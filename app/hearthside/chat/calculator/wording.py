"""Rewrites arithmetic in English words as symbols, and hides what only looks like arithmetic."""

import re
from collections.abc import Callable
from fractions import Fraction

from hearthside.chat.calculator.arithmetic import MOST_DIGITS, in_decimals
from hearthside.documents.analysis.figures import COUNT_WORDS, MONTHS, SCALE

# Stands for whatever must not be taken for a number.
HIDDEN = "§"
NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"

_VALUES = {"zero": 0, **COUNT_WORDS}
_SCALES = dict(zip(SCALE.split("|"), (10**2, 10**3, 10**6, 10**9, 10**12), strict=True))
_SMALL = "|".join(sorted(_VALUES, key=len, reverse=True))
_SPELLED = re.compile(
    rf"\b(?:(?:a|{NUMBER}) (?:{SCALE})|{_SMALL})\b"
    rf"(?:[ -](?:{_SMALL}|{SCALE})\b|(?:(?<=dred)|(?<=sand)|(?<=lion)) and (?:{_SMALL})\b)*"
)
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name, *_ in map(str.split, MONTHS))
_NOT_SUMS = re.compile(
    "|".join(
        (
            r"```.*?(?:```|$)",
            r"\S*(?:://|@|www\.)\S*",
            # Dates, times and versions.
            r"(?<![\d.])(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d{4}|\d\d))(?!\.?\d)",
            r"\b\d+(?::\d+)+\b|\b\d+(?:\.\d+){2,}\b|\b(?:19|20)\d\d[-/](?:19|20)?\d\d\b",
            rf"(?<![\d.])\d\d? (?:of )?(?:{_MONTH})\b(?:,? \d{{4}}(?![.,]?\d))?",
            rf"\b(?!may)(?:{_MONTH})\.? \d\d?\b(?![.,]\d)(?:, \d{{4}}\b)?",
            r"\b(?:first|second|third|fourth|last|latter|final) (?:half|quarter) of \d{4}\b",
            # Phone numbers, and anything else with a leading zero.
            r"(?<![\d)] )(?<![\d)])\+\d[\d ()-]{6,}\d|\(\d{2,5}\) ?\d{3}[\d -]*\d",
            r"(?<![\d.,])0\d[\d /-]*(?<=\d)|\b\d{3}-(?:\d{3}-)?\d{4}\b|\b\d+(?:-\d+){2,}\b",
            # Part numbers: by what they are called, or by the letters in them.
            r"(?:\b(?:part|ref|reference|order|invoice|no|number|code|phone|tel|fax|call|ext|isbn|sku"
            r"|model|serial|room|version|section|clause|article|form|pages?|account|id)\b\.?|#)"
            r"(?: is)?[ :#]*\d[\d.]*(?: ?[-/x] ?[\d.]+)*",
            r"(?<![\w.])(?!\d[\d.,]*(?:x\d[\d.,]*)+\b)(?=[\w-]*\d)(?=[\d-]*[a-z])[\w-]*[a-z]"
            r"\w*(?:[-/]\w+)*",
        )
    ),
    re.S,
)
_MONEY = re.compile(
    r"[$€£¥]\s?(?=[\d.])|(?<=\d) ?(?:[$€£¥]|(?:dollars?|euros?|pounds?|usd|eur|gbp)\b)"
)
_SYMBOLS = str.maketrans(dict(zip("×·÷−–²³", (*"**/--", "^2", "^3"), strict=True)))
_SHARES = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}

_N = rf"((?<![\d.])-?{NUMBER})"
# An amount may be a product, as in "20% off 3 x 40".
_TERM = rf"{NUMBER}(?:%? ?[*/] ?{NUMBER})*"
_T = rf"((?<![\d.])-?{_TERM})"
_CHAIN = rf"((?<![\d.]){NUMBER}%?(?: ?[-+*/] ?{NUMBER}%?)*)"
_LIST = rf"({NUMBER}(?:(?:, and |, | and ){NUMBER})+)"
_CHARGE = r" (?:vat|(?:sales )?tax|tip|interest|discount|commission|increase|raise|fee)"
_TAX = rf"(?:{_CHARGE})?"
# "5% on 2023" is a comparison with a year, and not a percentage of 2023.
_PERCENT_OF = rf"{_N}%(?:{_TAX} of|{_CHARGE} on| on(?! (?:19|20)\d\d\b))"
_SPLIT = r"(?: equally| evenly)? (?:by|between|among|amongst|into)"

_Symbols = str | Callable[[re.Match[str]], str]


def _listed(text: str) -> list[str]:
    return re.findall(NUMBER, text)


def _bracketed(chain: str) -> str:
    """Put brackets around an expression that adds or subtracts."""
    return f"({chain})" if re.search(r"[\d%] ?[-+]", chain) else chain


_SIGNS: list[tuple[str, str]] = [
    (r"(?<=\d) ?(?:%|per ?cent\b)", "%"),
    (r"\*\*", "^"),
    (r"(?<=[\d)%]) ?x ?(?=[\d(.])", " * "),
    (r"square root of ", "√"),
    (r"(?<=[\d)]) squared\b", "^2"),
    (r"(?<=[\d)]) cubed\b", "^3"),
]
_OPERATORS = [
    (rf"(?<=[\d)%]) (?:{words}) (?=-?[\d(.√])", f" {symbol} ")
    for symbol, words in (
        ("+", "plus|added to"),
        ("-", "minus|take away"),
        ("*", "times|multiplied by"),
        ("/", "divided by"),
        ("^", "(?:raised )?to the power of"),
    )
]
# In order: the wordings with several parts come before their parts.
_WORDINGS: list[tuple[str, _Symbols]] = [
    (rf"{_N} (?:is what (?:%|per ?cent(?:age)?)|as a percent(?:age)?) of {_N}", r"[\1 / \2 * 100]"),
    (rf"what (?:%|per ?cent(?:age)?) of {_N} is {_N}", r"[\2 / \1 * 100]"),
    (rf"per ?cent(?:age)? is {_N} (?:out )?of {_N}", r"[\1 / \2 * 100]"),
    (rf"{_N} out of {_N} (?:as a|in) per ?cent(?:age)?", r"[\1 / \2 * 100]"),
    (
        rf"per ?cent(?:age)? (?:change|increase|rise|growth)(?: is it)? from {_N} to {_N}",
        r"[(\2 - \1) / \1 * 100]",
    ),
    (
        rf"per ?cent(?:age)? (?:decrease|drop|fall)(?: is it)? from {_N} to {_N}",
        r"[(\1 - \2) / \1 * 100]",
    ),
    (rf"(?:increase|raise) {_T} by {_N}(%?)|{_T} increased by {_N}(%?)", r"\1\4 + \2\3\5\6"),
    (
        rf"(?:decrease|reduce|discount) {_T} by {_N}(%?)"
        rf"|{_T} (?:decreased|reduced|discounted) by {_N}(%?)",
        r"\1\4 - \2\3\5\6",
    ),
    (rf"{_PERCENT_OF} {_T}", r"\1% * \2"),
    (
        rf"\b(?:(?:an?|(\d+))[ -])?({'|'.join(_SHARES)})s? of {_T}",
        lambda m: f"{m[3]}{f' * {m[1]}' if m[1] not in (None, '1') else ''} / {_SHARES[m[2]]}",
    ),
    (rf"\b(\d+)/(\d+) of {_T}", r"\3 * \1 / \2"),
    (rf"{_N}%{_TAX} off(?: of)? {_T}", r"\2 - \1%"),
    (rf"{_N}(%?) more than {_T}", r"\3 + \1\2"),
    (rf"{_N}(%?) less than {_T}", r"\3 - \1\2"),
    (rf"{_T} (?:with|after)(?: an?)? {_N}% (?:off|discount)", r"\1 - \2%"),
    (rf"{_T} (?:with|after)(?: an?)? {_N}% (?:vat|(?:sales )?tax|tip|increase|raise)", r"\1 + \2%"),
    (rf"add(?:ing)? {_T}(%?){_TAX} (?:on )?to {_T}", r"\3 + \1\2"),
    (rf"(?:subtract|take|deduct)(?:ing)? {_T}(%?){_TAX} (?:away )?from {_T}", r"\3 - \1\2"),
    # The percentage is of what went before, whatever follows it.
    (rf"{_CHAIN[:-1]} ?[-+] ?{NUMBER}%){_TAX}(?= ?/| (?:split|shared|divided))", r"\1"),
    (
        rf"(?:average|mean) of {_LIST}",
        lambda m: f"({' + '.join(_listed(m[1]))}) / {len(_listed(m[1]))}",
    ),
    (
        rf"\b(?:(?:sum|total) of|add(?: up| together)?|sum(?: up)?):? {_LIST}",
        lambda m: " + ".join(_listed(m[1])),
    ),
    (rf"(?:product of|multiply) {_LIST}", lambda m: " * ".join(_listed(m[1]))),
    (
        rf"difference between {_N} and {_N}",
        lambda m: " - ".join(sorted(m.groups(), key=float, reverse=True)),
    ),
    (rf"multiply {_CHAIN} (?:by|with) {_N}", lambda m: f"{_bracketed(m[1])} * {m[2]}"),
    (rf"(?:divide|split|share) {_CHAIN}{_SPLIT} {_N}", lambda m: f"{_bracketed(m[1])} / {m[2]}"),
    (
        rf"{_CHAIN},? (?:divided|split|shared){_SPLIT} {_N}",
        lambda m: f"{_bracketed(m[1])} / {m[2]}",
    ),
    (rf"how many times does {_N} go into {_N}", r"\2 / \1"),
    (rf"\b(?:double|twice) {_N}", r"2 * \1"),
]
# These run last, since the result of an earlier rewrite may be their operand.
_LAST = [(rf"{_PERCENT_OF} (?=[\d(.])", r"\1% * "), *_OPERATORS]


def _as_one_operand(symbols: _Symbols) -> _Symbols:
    """Make a rewrite put its result in brackets where that is needed.

    An operator beside the result would otherwise take only its nearest number.
    """

    def rewrite(found: re.Match[str]) -> str:
        text = found.expand(symbols) if isinstance(symbols, str) else symbols(found)
        before = found.string[: found.start()][-20:]
        after = found.string[found.end() :][:20]
        if text.startswith("["):
            return text
        if re.search(r"[\d)%] ?(?:[/^]|divided by) ?$|√$", before):
            return f"({text})"
        is_bound = re.search(r"[\d)%] ?(?:[-*]|minus|times|multiplied by) ?$", before)
        return _bracketed(text) if is_bound or re.match(r" ?[*/^]", after) else text

    return rewrite


_REWRITES = [
    (re.compile(pattern), symbols)
    for pattern, symbols in (
        *_SIGNS,
        *_OPERATORS,
        *((pattern, _as_one_operand(symbols)) for pattern, symbols in _WORDINGS),
        *_LAST,
    )
]


def in_symbols(text: str) -> str:
    """Rewrite a text's arithmetic as symbols, and hide dates, codes and the like.

    A sum whose answer is a percentage comes in square brackets.
    """
    text = re.sub(r"[ \t\u00a0]+", " ", text.casefold()).translate(_SYMBOLS)
    # Shorten huge numbers. They stay too long for the calculator, but no longer slow the patterns.
    text = re.sub(rf"(\d{{{MOST_DIGITS + 2}}})\d+", r"\1", text)
    text = re.sub(
        r"(?<![\d.,])\d{1,3}(?:,\d{3})+(?![\d]|,\d)", lambda m: m[0].replace(",", ""), text
    )
    # Any other comma in a number may be a decimal one or a list's, and a guess could be wrong.
    text = re.sub(r"[\d.]+(?:,\d[\d.]*)+|\b\d{1,3}(?: \d{3})+\b", HIDDEN, text)
    text = re.sub(rf"(?<=[a-z])-(?=(?:{'|'.join(_SHARES)})s?\b)", " ", text)
    # An amount of money is divided, where the same figures alone may be a year: 2000/12.
    text = re.sub(rf"([$€£¥]{NUMBER})/(?=\d)", r"\1 / ", _SPELLED.sub(_in_digits, text))
    text = _NOT_SUMS.sub(HIDDEN, _MONEY.sub("", text))
    for pattern, symbols in _REWRITES:
        text = pattern.sub(symbols, text)
    return text


def _in_digits(spelled: re.Match[str]) -> str:
    """Turn a number in words into digits, or hide it if it is not one number."""
    if len(spelled[0]) > 200:
        return HIDDEN
    total = group = Fraction(0)
    for word in re.split(r"[ -]", spelled[0]):
        if word == "hundred":
            group *= 100
        elif word in _SCALES:
            total = total + group * _SCALES[word]
            group = Fraction(0)
        elif word != "and":
            value = Fraction(_VALUES.get(word, 1 if word == "a" else word))
            # "Twenty twenty" and "two three" are not 40 and 5.
            if group % (10 if value < 10 else 100):
                return HIDDEN
            group += value
    return in_decimals(total + group)[0]
