"""Defines patterns for amounts and dates in the main European and East Asian languages."""

import re

MONTHS = [
    "january januar jänner janvier enero gennaio janeiro januari",
    "february februar février febrero febbraio fevereiro februari",
    "march märz mars marzo março maart",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august août agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dicembre dezembro",
]
_SHORT_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
MONTH_NUMBERS = {
    name: number
    for number, (names, short) in enumerate(zip(MONTHS, _SHORT_MONTHS, strict=True), 1)
    for name in (*names.split(), short)
} | {"sept": 9}
MONTH = "|".join(sorted(MONTH_NUMBERS, key=len, reverse=True))
# "3rd of May", "3. Mai", "3 de mayo" or "May 3"; the groups are a day, a month, a month, a day.
DAY_AND_MONTH = (
    rf"\b(\d{{1,2}})(?:st|nd|rd|th|er|\.)?(?: of| de)? ({MONTH})\b"
    rf"|\b({MONTH})\.? (?:the )?(\d{{1,2}})(?:st|nd|rd|th)?\b(?![.,]\d)"
)

# Each way of writing a unit, by its sign.
UNITS = {
    "$": r"\$|\b(?:usd|cad|aud|nzd)(?![a-z])|\bdollars?\b|美元",
    "€": r"€|\beur(?![a-z])|\beuros?\b|欧元",
    "£": r"£|\bgbp(?![a-z])|\bpounds?\b",
    "¥": r"[¥円元]|\b(?:jpy|cny|rmb|yen|yuan)\b",
    "%": r"[%％]|\b(?:per ?cent\w*|prozent|pour cent|por ciento)\b",
}
_CURRENCY = "|".join(
    [*(UNITS[sign] for sign in "$€£¥"), r"[₹₩₽₪]|\b(?:chf|sek|nok|dkk|pln|inr|kr|zł|francs?|руб)\b"]
)
NUMBER_WORDS = {
    word: value
    for value, word in (
        *enumerate("two three four five six seven eight nine ten eleven twelve".split(), 2),  # noqa: SIM905
        *enumerate("thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(), 13),  # noqa: SIM905
        *zip(
            range(20, 100, 10),
            "twenty thirty forty fifty sixty seventy eighty ninety".split(),  # noqa: SIM905
            strict=True,
        ),
    )
}
# "One" is kept out of NUMBER_WORDS because it is often a pronoun.
COUNT_WORDS = {"one": 1, **NUMBER_WORDS}
SCALE = "hundred|thousand|million|billion|trillion"
_COUNT = rf"(?:[\d一二两三四五六七八九十百千]|\b(?:{'|'.join(COUNT_WORDS)}|{SCALE}))"

# These patterns expect text in lower case.
MONEY = re.compile(
    rf"(?:{_CURRENCY}) ?\d|{_COUNT}[\d,.]* ?(?:(?:{SCALE}|mio\.?|[km万億亿]) ?)?(?:{_CURRENCY})"
)
QUANTITY = re.compile(
    rf"{_COUNT} ?(?:{UNITS['%']})|\d[,. ]\d{{3}}\b|\d[.,]\d\d\b|{_COUNT} (?:{SCALE})\b"
)
DATE = re.compile(
    rf"{DAY_AND_MONTH}|\b(?:{MONTH})(?: de)? \d{{4}}\b|\b\d{{4}}-\d\d-\d\d\b"
    r"|\b\d\d?[./-]\d\d?[./-](?:\d{4}|\d\d)\b|\d月|\bq[1-4]\b|\b(?:mon|tues|wednes|thurs|fri)day\b"
    rf"|\b(?:by|before|until|in|of|from) (?:{'|'.join(names.split()[0] for names in MONTHS)})\b"
)
PERIOD = re.compile(
    rf"{_COUNT}\)?[ -]?(?:(?:business|working|calendar) )?"
    r"(?:(?:hour|day|week|month|year|jour|semaine|día|semana)s?\b|tage|woche|monat|mois|meses"
    r"|giorni|mesi|dias|dagen|weken|maanden|天|日以?内|个?工作日|个月|か月)"
)
