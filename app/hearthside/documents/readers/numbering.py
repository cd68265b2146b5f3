"""Writes the marks before a list's items. Contracts refer to them, so "(b)" must not become "2"."""

_NUMERALS = (
    *((1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l")),
    *((40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")),
)


def list_marker(style: str, number: int) -> str:
    """Writes an item's mark in a style such as "decimal" or "lower_alpha", or else a bullet."""
    if style.endswith("alpha") and 0 < number < 4000:
        repeats, letter = divmod(number - 1, 26)
        mark = chr(ord("a") + letter) * (repeats + 1)
    elif style.endswith("roman") and 0 < number < 4000:
        mark = ""
        for value, letters in _NUMERALS:
            count, number = divmod(number, value)
            mark += letters * count
    elif style.endswith(("decimal", "alpha", "roman")):
        mark = str(number)
    else:
        return "-"
    return f"{mark.upper() if style.startswith('upper') else mark}."
