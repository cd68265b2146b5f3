"""Arithmetic in English words, rewritten as symbols; and what only looks like it, hidden."""

import re
from collections.abc import Callable
from fractions import Fraction

from hearthside.documents.analysis.figures import NUMBER_WORDS, SCALE
from hearthside.services.calculator.arithmetic import MOST_DIGITS, written

# Stands for whatever must not be taken for a number.
HIDDEN = "§"
NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"

_VALUES = {"zero": 0, "one": 1, **NUMBER_WORDS}
_SCALES = dict(zip(SCALE.split("|"), (10**2, 10**3, 10**6, 10**9, 10**12), strict=True))
_SMALL = "|".join(sorted(_VALUES, key=len, reverse=True))
_SPELLED = re.compile(
    rf"\b(?:(?:a|{NUMBER}) (?:{SCALE})|{_SMALL})\b"
    rf"(?:[ -](?:{_SMALL}|{SCALE})\b|(?:(?<=dred)|(?<=sand)|(?<=lion)) and (?:{_SMALL})\b)*"
)
_NOT_SUMS = re.compile(
    "|".join(
        (
            r"```.*?(?:```|$)",
            r"\S*(?:://|@|www\.)\S*",
            # Dates, times and versions.
            r"(?<![\d.])(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d{4}|\d\d))(?!\.?\d)",
            r"\b\d+(?::\d+)+\b|\b\d+(?:\.\d+){2,}\b|\b(?:19|20)\d\d[-/–](?:19|20)?\d\d\b",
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
_SYMBOLS = str.maketrans({"×": "*", "·": "*", "÷": "/", "−": "-", "²": "^2", "³": "^3"})
_SHARES = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}

_N = rf"((?<![\d.])-?{NUMBER})"
_LIST = rf"({NUMBER}(?:(?:, and |, | and ){NUMBER})+)"
_TAX = r"(?: (?:vat|(?:sales )?tax|tip|interest|discount|commission|increase|raise|fee))?"


def _listed(text: str) -> list[str]:
    return re.findall(NUMBER, text)


# In order: the wordings with several parts come before their parts.
_WORDINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<=\d) ?(?:%|per ?cent\b)", "%"),
    (r"\*\*", "^"),
    (r"(?<=[\d)%]) ?x ?(?=[\d(.])", " * "),
    (rf"{_N} (?:is what (?:%|per ?cent(?:age)?)|as a percent(?:age)?) of {_N}", r"[\1 / \2 * 100]"),
    (rf"what per ?cent(?:age)? of {_N} is {_N}", r"[\2 / \1 * 100]"),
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
    (rf"(?:increase|raise) {_N} by {_N}(%?)|{_N} increased by {_N}(%?)", r"\1\4 + \2\3\5\6"),
    (
        rf"(?:decrease|reduce|discount) {_N} by {_N}(%?)"
        rf"|{_N} (?:decreased|reduced|discounted) by {_N}(%?)",
        r"\1\4 - \2\3\5\6",
    ),
    (rf"{_N}%{_TAX} off(?: of)? {_N}", r"\2 - \1%"),
    (rf"{_N}(%?) more than {_N}", r"\3 + \1\2"),
    (rf"{_N}(%?) less than {_N}", r"\3 - \1\2"),
    (rf"{_N} (?:with|after)(?: an?)? {_N}% (?:off|discount)", r"\1 - \2%"),
    (rf"{_N} (?:with|after)(?: an?)? {_N}% (?:vat|(?:sales )?tax|tip|increase|raise)", r"\1 + \2%"),
    (rf"add(?:ing)? {_N}(%?){_TAX} (?:on )?to {_N}", r"\3 + \1\2"),
    (rf"(?:subtract|take|deduct)(?:ing)? {_N}(%?){_TAX} (?:away )?from {_N}", r"\3 - \1\2"),
    (rf"{_N}%{_TAX} (?:of|on) (?=[\d(.])", r"\1% * "),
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
    (rf"multiply {_N} (?:by|with) {_N}", r"\1 * \2"),
    (
        rf"(?:divide|split|share) {_N}(?: equally| evenly)? (?:by|between|among|amongst|into) {_N}",
        r"\1 / \2",
    ),
    (rf"how many times does {_N} go into {_N}", r"\2 / \1"),
    (
        rf"\b(?:(?:an?|(\d+))[ -])?({'|'.join(_SHARES)})s? of {_N}",
        lambda m: f"{m[3]}{f' * {m[1]}' if m[1] not in (None, '1') else ''} / {_SHARES[m[2]]}",
    ),
    (rf"\b(\d+)/(\d+) of {_N}", r"\3 * \1 / \2"),
    (rf"\b(?:double|twice) {_N}", r"2 * \1"),
    (r"square root of ", "√"),
    (r"(?<=[\d)]) squared\b", "^2"),
    (r"(?<=[\d)]) cubed\b", "^3"),
    *(
        (rf"(?<=[\d)%]) (?:{words}) (?=-?[\d(.√])", f" {symbol} ")
        for symbol, words in (
            ("+", "plus|added to"),
            ("-", "minus|take away"),
            ("*", "times|multiplied by"),
            ("/", "(?:divided|split|shared)(?: equally| evenly)? (?:by|between|among|amongst)"),
            ("^", "(?:raised )?to the power of"),
        )
    ),
]
_REWRITES = [(re.compile(pattern), symbols) for pattern, symbols in _WORDINGS]


def in_symbols(text: str) -> str:
    """A sum whose answer is a percentage comes in square brackets."""
    text = re.sub(r"[ \t\u00a0]+", " ", text.casefold()).translate(_SYMBOLS)
    # Still too long for the calculator, and now quick for every pattern.
    text = re.sub(rf"(\d{{{MOST_DIGITS + 2}}})\d+", r"\1", text)
    text = re.sub(
        r"(?<![\d.,])\d{1,3}(?:,\d{3})+(?![\d]|,\d)", lambda m: m[0].replace(",", ""), text
    )
    # Any other comma in a number may be a decimal one or a list's, and a guess could be wrong.
    text = re.sub(r"[\d.]+(?:,\d[\d.]*)+|\b\d{1,3}(?: \d{3})+\b", HIDDEN, text)
    text = _NOT_SUMS.sub(HIDDEN, _MONEY.sub("", _SPELLED.sub(_in_digits, text)))
    for pattern, symbols in _REWRITES:
        text = pattern.sub(symbols, text)
    return text


def _in_digits(spelled: re.Match[str]) -> str:
    if len(spelled[0]) > 200:
        return HIDDEN
    total = group = Fraction(0)
    for word in re.split(r"[ -]", spelled[0]):
        if word == "hundred":
            group *= 100
        elif word in _SCALES:
            total, group = total + group * _SCALES[word], Fraction(0)
        elif word != "and":
            value = Fraction(_VALUES.get(word, 1 if word == "a" else word))
            # "Twenty twenty" and "two three" are not 40 and 5.
            if group % (10 if value < 10 else 100):
                return HIDDEN
            group += value
    return written(total + group)[0]
