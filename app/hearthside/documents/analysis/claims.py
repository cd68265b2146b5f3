"""The numbers, dates and names in a statement: what can be held against its source."""

import re
import unicodedata
from collections.abc import Collection

from hearthside.documents.analysis import figures
from hearthside.documents.analysis.terms import stem, words_of
from hearthside.documents.document import UNSPACED

# Thousands may be set off by a space, as in French.
_NUMBER = re.compile(r"\d{1,3}(?: \d{3})+(?![\d])(?:,\d+)?|\d+(?:[.,]\d+)*")
_DAY_AND_MONTH = re.compile(figures.DAY_AND_MONTH)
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
# What a figure counts, and how that is written; the pattern's groups are one figure or a range.
_MEASURES = [
    (name, re.compile(pattern))
    for name, pattern in (
        *((name, rf"{_RANGE}[ -]?(?:{words})") for name, words in _SCALES.items()),
        *((name, rf"{_RANGE}\)?[ -](?:[a-z]+ )?{name}") for name in _PERIODS),
        *((s, rf"{_RANGE}{_ANY_SCALE} ?(?:us )?(?:{u})(?!\d)") for s, u in figures.UNITS.items()),
        *((s, rf"(?:{unit}) ?{_RANGE}") for s, unit in figures.UNITS.items() if s != "%"),
    )
]
_CHINESE_NUMBER = re.compile(
    "[一二两三四五六七八九十][零一二三四五六七八九十百千万亿億]*[日天月年元]"
)
_WORD = re.compile(rf"[^\W\d_{UNSPACED}]+")
_SENTENCE_START = re.compile(r"(?:^|[.!?:\n]|[\"“‘(]$)\W*$")
# A sentence may begin like this although its source has no such word. Emily and Manning may not.
_ORDINARY = re.compile(
    r"(?:\w{3,}ly,|\w{3,}(?:ing|ed)(?! (?:will|shall|must|is|was|has|had|said|\w+ed)\b)\b"
    r"|(?:\w{3,}(?:tions?|ments?|ists|ants|ities|ees|ers)|according|across|along|although|among"
    r"|another|around|despite|due|either|even|every\w*|first|given|inside|instead|key|later"
    r"|meanwhile|moreover|neither|new|next|overall|people|recent|several|since|some\w+|soon"
    r"|therefore|together|unless|unlike|various|yes|sales|staff|costs|profits?|revenues?|prices"
    r"|approximately|nearly|roughly)\b)"
)
_TITLES = ("mr", "mrs", "ms", "dr")
# Names that differ only at the end, such as Europe and European, count as one.
_NAME_ENDING = re.compile(r"(?<=\w{4})(?:ans?|s)$")
_DENIED = re.compile(
    r"(?:\b(?:not|never|cannot|no longer|nicht|kein\w*)|n['’]t) (?:be |to |yet )?(\w+)"
)
_ANY_DENIAL = re.compile(
    r"\b(?:no|not|never|cannot|n[eo]ither|nor|un\w+|without|fail\w*|refus\w+|lack\w*|prohibit\w+"
    r"|forbid\w*|nicht|kein\w*)\b|n['’]t"
)
_OPPOSITES = [
    (re.compile(rf"\b(?:{one})"), re.compile(rf"\b(?:{other})"))
    for one, other in (
        ("approv|accept|adopt|granted", "reject|declined|refus|denied|turned down"),
        ("rose|rise|increas|grew|growth|gain", "fell|fall|decreas|drop|declin|shr[ai]nk|reduc"),
    )
]


def figures_in(text: str) -> set[str]:
    """Numbers alone and with what they count, and days with their month."""
    text = _plain(text)
    found = {_number(each) for each in _NUMBER.findall(text)}
    words = set(words_of(text))
    found |= words & figures.NUMBER_WORDS.keys()
    found |= set(_CHINESE_NUMBER.findall(text))
    for day, month, month_first, day_last in _DAY_AND_MONTH.findall(text):
        found.add(f"{int(day or day_last)}/{figures.MONTH_NUMBERS[month or month_first]}")
    for measure, pattern in _MEASURES if found or "one" in words else []:
        for count in (each for pair in pattern.findall(text) for each in pair if each):
            found.add(f"{figures.COUNT_WORDS.get(count) or _number(count)} {measure}")
    # In English a month has a capital, and is checked as a name.
    return found | {word for word in words if _is_foreign_month(word)}


def kind_of(figure: str) -> str:
    """The same for two figures of which one could be mistaken for the other."""
    if re.fullmatch(r"(?:1\d|20)\d\d", figure):
        return "calendar year"
    return "date" if "/" in figure else figure.partition(" ")[2]


def names_in(text: str, common_words: Collection[str]) -> set[str]:
    """`common_words` are those that are not names merely for opening a sentence."""
    names, text = set(), unicodedata.normalize("NFKC", text)
    for word in _WORD.finditer(text):
        lower = word[0].casefold()
        if word[0][0].isupper() and len(lower) > 1 and lower not in _TITLES:
            opens = _SENTENCE_START.search(text[max(0, word.start() - 8) : word.start()])
            if not (
                opens and (lower in common_words or _ORDINARY.match(text[word.start() :].lower()))
            ):
                names.add(_name(lower))
    return names


def contradicts(statement: str, source: str) -> bool:
    """Only the plainest cases: a "not" that is added or dropped, or a verb for its opposite."""
    statement, source = _plain(statement), _plain(source)
    for one, other in ((statement, source), (source, statement)):
        stems = set(map(stem, words_of(other)))
        if not _ANY_DENIAL.search(other) and any(
            len(word) > 3 and stem(word) in stems for word in _DENIED.findall(one)
        ):
            return True
        for word, opposite in _OPPOSITES:
            is_turned = word.search(one) and opposite.search(other)
            if is_turned and not (opposite.search(one) or word.search(other)):
                return True
    return False


def evidence_in(source: str) -> set[str]:
    """Every figure and name that a statement could rest on this source for."""
    found, text = figures_in(source), _plain(source)
    # "Three" may stand for a 3, but not a 3 for "three": a reader would look for it in vain.
    found |= {word for word, value in figures.NUMBER_WORDS.items() if str(value) in found}
    found |= {_number(each) for each in re.findall(r"\d+(?:[.,]\d+)*", text)}
    # Much of Europe writes 1250 as 1.250.
    found |= {each.replace(".", "") for each in found if re.match(r"\d+(\.\d{3})+(?![.\d])", each)}
    for month, day in _ISO_DATE.findall(text):
        if 1 <= int(month) <= 12:
            found |= {f"{int(day)}/{int(month)}", *figures.MONTHS[int(month) - 1].split()}
    # Some transcripts spell letters out as T_V_.
    words = _WORD.findall(f"{text} {text.replace('_', '').replace('.', '')}")
    months = (figures.MONTH_NUMBERS.get(word) for word in words)
    spelt_out = (figures.MONTHS[month - 1].split()[0] for month in months if month)
    return found | {_name(word) for word in (*words, *spelt_out)}


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _number(written: str) -> str:
    """One spelling for 1,200.00, 1.200,00 and 1200, but not for 1.2."""
    whole = re.sub(r"[.,]00$", "", written.rstrip(".,"))
    if re.fullmatch(r"[1-9]\d{0,2}(?:([, ])\d{3})(?:\1\d{3})*(?:[.,]\d+)?", whole):
        whole = re.sub(r"[, ](?=\d{3}(?!\d))", "", whole)
    return whole.lstrip("0") if re.fullmatch(r"0[1-9]", whole) else whole


def _name(word: str) -> str:
    bare = _NAME_ENDING.sub("", word)
    return bare[:-1] if len(bare) > 4 and bare[-1] in "ae" else bare


def _is_foreign_month(word: str) -> bool:
    number = figures.MONTH_NUMBERS.get(word)
    return bool(number and len(word) > 4 and word != figures.MONTHS[number - 1].split()[0])
