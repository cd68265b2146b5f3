"""Writes the marks before a list's items. Contracts refer to them, so "(b)" must not become "2"."""

import re

_NUMERALS = (
    *((1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l")),
    *((40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")),
)
_LETTERS = {
    "letter": "abcdefghijklmnopqrstuvwxyz",
    "russian": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "greek": "αβγδεζηθικλμνξοπρστυφχψω",
    "chicago": "*†‡§",
}
# Word's styles that have one character for each number.
_SERIES = {
    "decimalenclosedcircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "ideographtraditional": "甲乙丙丁戊己庚辛壬癸",
    "ganada": "가나다라마바사아자차카타파하",
    "aiueofullwidth": "アイウエオカキクケコサシスセソタチツテト",
}
# Some styles are named by their first numbers.
_EXAMPLES = {"α, β": "greekLower", "Α, Β": "greekUpper"}
_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty "
    "ninety"
)
_ORDINAL_ENDINGS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "ve": "fth",
    "eight": "eighth",
    "nine": "ninth",
    "y": "ieth",
    "": "th",
}


def list_marker(style: str, number: int) -> str:
    """Writes an item's mark in a style such as "decimal" or "lower_alpha", or else a bullet."""
    if not style.endswith(("decimal", "alpha", "roman")):
        return "-"
    return f"{numeral(style.replace('_', '').replace('alpha', 'letter'), number) or number}."


def numeral(style: str, number: int) -> str | None:
    """Writes a number in one of Word's styles, such as "upperRoman". None if it is unknown."""
    if padded := re.fullmatch(r"(0+1), .*", style):
        return str(number).zfill(len(padded[1]))
    style = _EXAMPLES.get(style[:4], style)
    if style == "decimalZero":
        return f"{number:02}"
    mark = _small_numeral(re.sub("upper|lower", "", style.lower()), number)
    return mark.upper() if mark and "upper" in style.lower() else mark


def _small_numeral(style: str, number: int) -> str | None:
    if 0 < number <= len(series := _SERIES.get(style, "")):
        return series[number - 1]
    if style.startswith("decimal") or not 0 < number < 4000:
        return str(number)
    if letters := _LETTERS.get(style):
        repeats, letter = divmod(number - 1, len(letters))
        return letters[letter] * (repeats + 1)
    if style == "alphabetic":  # After z come aa and ab, where Word has aa and bb.
        above, letter = divmod(number - 1, 26)
        return f"{_small_numeral(style, above) if above else ''}{_LETTERS['letter'][letter]}"
    if style == "roman":
        mark = ""
        for value, letters in _NUMERALS:
            count, number = divmod(number, value)
            mark += letters * count
        return mark
    tens, ones = divmod(number, 10)
    if style == "ordinal":
        ending = {1: "st", 2: "nd", 3: "rd"}.get(ones, "th")
        return f"{number}{'th' if tens % 10 == 1 else ending}"
    if style in ("cardinaltext", "ordinaltext"):
        return _in_words(number, style == "ordinaltext") if number < 100 else str(number)
    if re.match("(chinese|japanese|taiwanese)counting", style) and number < 100:
        digits = ["", *"一二三四五六七八九"]
        return f"{digits[tens] if tens > 1 else ''}{'十' if tens else ''}{digits[ones]}"
    return None


def _in_words(number: int, is_ordinal: bool) -> str:
    names, (tens, ones) = _CARDINALS.split(), divmod(number, 10)
    words = names[number] if tens < 2 else f"{names[18 + tens]}-{names[ones]}".removesuffix("-zero")
    if is_ordinal:
        ending = next(each for each in _ORDINAL_ENDINGS if words.endswith(each))
        words = words.removesuffix(ending) + _ORDINAL_ENDINGS[ending]
    return words.capitalize()
