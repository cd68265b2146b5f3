"""Extracts the numbers, dates and names of a statement, to be checked against its source."""

import re
import unicodedata
from collections.abc import Collection

from hearthside.documents.analysis import figures
from hearthside.documents.analysis.terms import split_words, stem
from hearthside.documents.document import UNSPACED

# Thousands may be set off by a space, as in French.
_NUMBER = re.compile(r"\d{1,3}(?: \d{3})+(?![\d])(?:,\d+)?|\d+(?:[.,]\d+)*")
_DAY_AND_MONTH = re.compile(figures.DAY_AND_MONTH)
# "9:00 am" is "9 am", and "6.30 pm" is "6:30 pm".
_TIME_OF_DAY = re.compile(r"\b(\d\d?)[.:](\d\d)(?= ?[ap]\.?m\b)")
_ISO_DATE = re.compile(r"\b\d{4}-(\d\d)-(\d\d)\b")
_FIGURE = rf"({_NUMBER.pattern}|\b(?:{'|'.join(figures.COUNT_WORDS)})\b)"
_RANGE = rf"{_FIGURE}(?: ?(?:[-–]|to|and|or) ?{_FIGURE})?"
_SCALES = {
    "hundred": "hundred",
    "thousand": r"thousand|k\b|tsd",
    "万": "万",
    "million": r"million|m\b|mn\b|mio",
    "亿": "[亿億]",
    "billion": r"billion|bn\b|mrd",
    "trillion": "trillion",
}
_ANY_SCALE = rf"(?: ?(?:{'|'.join(_SCALES.values())})\.?)?"
_PERIODS = ("minute", "hour", "day", "week", "month", "year")
# Each unit with the pattern for a figure in that unit. The groups are a figure, or a range's ends.
_MEASURES = [
    (name, re.compile(pattern))
    for name, pattern in (
        *((name, rf"{_RANGE}[ -]?(?:{words})") for name, words in _SCALES.items()),
        *((name, rf"{_RANGE}\)?[ -](?:(?!an? |per |each )[a-z]+ )?{name}") for name in _PERIODS),
        *((s, rf"{_RANGE}{_ANY_SCALE} ?(?:us )?(?:{u})(?!\d)") for s, u in figures.UNITS.items()),
        *((s, rf"(?:{unit}) ?{_RANGE}") for s, unit in figures.UNITS.items() if s != "%"),
    )
]
# The unit is only looked at, since a month may be the very name that is missing.
_WORD_AND_UNIT = re.compile(
    rf"([$€£¥]?\w(?:[\w.,:]*\w)?%?)(?=( (?i:(?:{'|'.join(_PERIODS)})s?|{figures.MONTH})\b)|)"
)
_CHINESE_NUMBER = re.compile(
    "[一二两三四五六七八九十][零一二三四五六七八九十百千万亿億]*[日天月年元]"
)
_WORD = re.compile(rf"[^\W\d_{UNSPACED}]+")
_SENTENCE_START = re.compile(r"(?:^|[.!?:\n]|[\"“‘(]$)\W*$")
# Sentence openings that are not names, though the source may lack the word. "Emily" and
# "Manning" must not match, although they end like an adverb and a participle.
_ORDINARY_OPENING = re.compile(
    r"(?:\w{3,}ly,|\w{3,}(?:ing|ed)(?! (?:will|shall|must|is|was|has|had|said|\w+ed)\b)\b"
    r"|(?:\w{3,}(?:tions?|ments?|ists|ants|ities|ees|ers)|according|across|along|although|among"
    r"|another|around|despite|due|either|even|every\w*|first|given|inside|instead|key|later"
    r"|meanwhile|moreover|neither|new|next|overall|people|recent|several|since|some\w+|soon"
    r"|therefore|together|unless|unlike|various|yes|sales|staff|costs|profits?|revenues?|prices"
    r"|approximately|nearly|roughly)\b)"
)
# What follows a name that opens a sentence, as opposed to "Annual rent" or "Fewer than".
_AFTER_A_NAME = re.compile(
    r"['’,]|$|[.!?]| (?:[A-ZÀ-Þ&(]|(?:and|or|of|from|will|shall|must|may|can|would|should|did"
    r"|had|said"
    r"|were|are|have|\w+ed|\w+s|\w+ly|\w+(?:ght|ook|ote|ade|ent|old|aid|ave))\b)"
)
_ONES = "|".join(word for word, value in figures.COUNT_WORDS.items() if value < 20)
_TENS = "|".join(word for word, value in figures.COUNT_WORDS.items() if value >= 20)
_BELOW_100 = rf"(?:(?:{_TENS})(?:[ -](?:{_ONES}))?|{_ONES})"
_SPELT_NUMBER = re.compile(
    rf"\b(?:{_BELOW_100}|a(?= hundred| thousand))\b"
    rf"(?:(?: hundred| thousand| grand)+(?:,?(?: and)? {_BELOW_100}\b)?)*"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
    " fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINAL_VALUES = {word: value for value, word in enumerate(_ORDINALS.split(), 1)} | {
    "thirtieth": 30
}
SPELT_DAY = re.compile(rf"\b(?:(twenty|thirty)[ -])?({'|'.join(_ORDINAL_VALUES)})\b")
_MONTHS_A_YEAR = 12
_NOT_NAMES = ("mr", "mrs", "ms", "dr", "am", "pm")
# Names that differ only at the end, such as Europe and European, count as one.
_NAME_ENDING = re.compile(r"(?<=\w{4})(?:ans?|s)$")
_NEGATED_WORD = re.compile(
    r"(?:\b(?:not|never|cannot|no longer|nicht|kein\w*)|n['’]t) (?:be |to |yet )?(\w+)"
)
_NEGATION = re.compile(
    r"\b(?:no|not|never|cannot|n[eo]ither|nor|un\w+|without|fail\w*|refus\w+|lack\w*|prohibit\w+"
    r"|forbid\w*|nicht|kein\w*)\b|n['’]t"
)
_ANTONYMS = [
    (re.compile(rf"\b(?:{one})"), re.compile(rf"\b(?:{other})"))
    for one, other in (
        ("approv|accept|adopt|granted", "reject|declined|refus|denied|turned down"),
        ("rose|rise|increas|grew|growth|gain", "fell|fall|decreas|drop|declin|shr[ai]nk|reduc"),
    )
]


def figures_in(text: str) -> set[str]:
    """Returns the text's figures in a normal form: "30", "30 day", or "14/3" for 14 March."""
    text = _normalize(text)
    found = {_normalize_number(each) for each in _NUMBER.findall(text)}
    words = set(split_words(text))
    found |= words & figures.NUMBER_WORDS.keys()
    found |= set(_CHINESE_NUMBER.findall(text))
    for day, month, month_first, day_last in _DAY_AND_MONTH.findall(text):
        found.add(f"{int(day or day_last)}/{figures.MONTH_NUMBERS[month or month_first]}")
    for measure, pattern in _MEASURES if found or "one" in words else []:
        for count in (each for pair in pattern.findall(text) for each in pair if each):
            found.add(f"{figures.COUNT_WORDS.get(count) or _normalize_number(count)} {measure}")
    # In English a month has a capital, and is checked as a name.
    return found | {word for word in words if _is_foreign_month(word)}


def figure_kind(figure: str) -> str:
    """Returns a figure's unit, "date" or "calendar year". Figures of one kind can be confused."""
    if re.fullmatch(r"(?:1\d|20)\d\d", figure):
        return "calendar year"
    return "date" if "/" in figure else figure.partition(" ")[2]


def names_in(text: str, ordinary_words: Collection[str]) -> set[str]:
    """Returns the text's capitalized names in a normal form.

    A word in `ordinary_words` is not taken for a name when it opens a sentence.
    """
    names, text = set(), unicodedata.normalize("NFKC", text)
    for word in _WORD.finditer(text):
        lower = word[0].casefold()
        if word[0][0].isupper() and len(lower) > 1 and lower not in _NOT_NAMES:
            opens = _SENTENCE_START.search(text[max(0, word.start() - 8) : word.start()])
            is_ordinary = opens and (
                lower in ordinary_words
                or _ORDINARY_OPENING.match(text[word.start() :].lower())
                or not _AFTER_A_NAME.match(text, word.end())
            )
            if not is_ordinary:
                names.add(_normalize_name(lower))
    return names


def contradicts(statement: str, source: str, language: str | None) -> bool:
    """Tells whether a statement says the opposite of its source.

    Finds only the plainest cases: a "not" that is added or dropped, or a verb's antonym.
    """
    statement, source = _normalize(statement), _normalize(source)
    for one, other in ((statement, source), (source, statement)):
        stems = {stem(word, language) for word in split_words(other)}
        if not _NEGATION.search(other) and any(
            len(word) > 3 and stem(word, language) in stems for word in _NEGATED_WORD.findall(one)
        ):
            return True
        for word, opposite in _ANTONYMS:
            is_reversed = word.search(one) and opposite.search(other)
            if is_reversed and not (opposite.search(one) or word.search(other)):
                return True
    return False


def evidence_in(source: str, spells_numbers_out: bool = False) -> set[str]:
    """Returns every figure and name that the source supports, in each form that it may take.

    With `spells_numbers_out`, as in a transcript, "two thousand" supports 2,000.
    """
    found, text = figures_in(source), _normalize(source)
    if spells_numbers_out:
        found |= figures_in(_in_digits(text))
    for figure in list(found):
        count, _, unit = figure.partition(" ")
        if count.isdigit() and unit == "year":
            found.add(f"{int(count) * _MONTHS_A_YEAR} month")
        elif count.isdigit() and unit == "month" and not int(count) % _MONTHS_A_YEAR:
            years = int(count) // _MONTHS_A_YEAR
            found |= {f"{years} year", *(w for w, n in figures.NUMBER_WORDS.items() if n == years)}
    found |= {word for word, value in figures.NUMBER_WORDS.items() if str(value) in found}
    found |= {_normalize_number(each) for each in re.findall(r"\d+(?:[.,]\d+)*", text)}
    # Much of Europe writes 1250 as 1.250.
    found |= {each.replace(".", "") for each in found if re.match(r"\d+(\.\d{3})+(?![.\d])", each)}
    for month, day in _ISO_DATE.findall(text):
        if 1 <= int(month) <= 12:
            found |= {f"{int(day)}/{int(month)}", *figures.MONTHS[int(month) - 1].split()}
    # Some transcripts spell letters out as T_V_.
    words = _WORD.findall(f"{text} {text.replace('_', '').replace('.', '')}")
    months = (figures.MONTH_NUMBERS.get(word) for word in words)
    spelt_out = (figures.MONTHS[month - 1].split()[0] for month in months if month)
    return found | {_normalize_name(word) for word in (*words, *spelt_out)}


def as_written(statement: str, missing: Collection[str]) -> list[str]:
    """Finds the words of a statement that these figures and names, in normal form, came from."""
    counts = {each.partition(" ")[0].partition("/")[0] for each in missing}
    found = []
    for word, unit in _WORD_AND_UNIT.findall(unicodedata.normalize("NFKC", statement)):
        lower = word.casefold()
        forms = {lower, _normalize_name(lower), str(figures.COUNT_WORDS.get(lower))}
        if counts & (forms | {_normalize_number(each) for each in _NUMBER.findall(lower)}):
            found.append(word + unit)
    whole = [each for each in found if not any(other.endswith(f" {each}") for other in found)]
    return list(dict.fromkeys(whole)) or sorted(missing)


def _in_digits(text: str) -> str:
    """Rewrites English numbers: "six thousand eight hundred" as 6800, and "twelfth" as 12."""

    def day(spelt: re.Match[str]) -> str:
        return f"{figures.COUNT_WORDS.get(spelt[1], 0) + _ORDINAL_VALUES[spelt[2]]}th"

    def number(spelt: re.Match[str]) -> str:
        thousands = rest = 0
        for word in re.findall(r"\w+", spelt[0]):
            if word == "hundred":
                rest = max(1, rest) * 100
            elif word in ("thousand", "grand"):
                thousands, rest = max(1, rest), 0
            else:
                rest += figures.COUNT_WORDS.get(word, 0)
        return str(thousands * 1000 + rest)

    return _SPELT_NUMBER.sub(number, SPELT_DAY.sub(day, text))


def _normalize(text: str) -> str:
    plain = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return _TIME_OF_DAY.sub(lambda time: f"{time[1]}:{time[2]}".removesuffix(":00"), plain)


def _normalize_number(written: str) -> str:
    """Normalizes a number, so that 1,200.00, 1 200 and 1200 are equal, and differ from 1.2."""
    whole = re.sub(r"[.,]00$", "", written.rstrip(".,"))
    if re.fullmatch(r"[1-9]\d{0,2}(?:([, ])\d{3})(?:\1\d{3})*(?:[.,]\d+)?", whole):
        whole = re.sub(r"[, ](?=\d{3}(?!\d))", "", whole)
    return whole.lstrip("0") if re.fullmatch(r"0[1-9]", whole) else whole


def _normalize_name(word: str) -> str:
    """Normalizes a name, so that its plural and its adjective equal it."""
    bare = _NAME_ENDING.sub("", word)
    return bare[:-1] if len(bare) > 4 and bare[-1] in "ae" else bare


def _is_foreign_month(word: str) -> bool:
    number = figures.MONTH_NUMBERS.get(word)
    return bool(number and len(word) > 4 and word != figures.MONTHS[number - 1].split()[0])
