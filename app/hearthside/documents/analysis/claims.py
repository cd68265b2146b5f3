"""The numbers, dates and names in a statement: what can be held against its source."""

import re
import unicodedata
from collections.abc import Collection

from hearthside.documents.analysis import figures
from hearthside.documents.analysis.terms import words_of
from hearthside.documents.document import UNSPACED

# Thousands may be set off by a space, as in French.
_NUMBER = re.compile(r"\d{1,3}(?: \d{3})+(?![\d])(?:,\d+)?|\d+(?:[.,]\d+)*")
_SCALED = re.compile(rf"(\d[\d.,]*|[a-z]+)[ -]({figures.SCALE})")
_DAY_AND_MONTH = re.compile(figures.DAY_AND_MONTH)
_ISO_DATE = re.compile(r"\b\d{4}-(\d\d)-(\d\d)\b")
_FIGURE = rf"({_NUMBER.pattern}|\b(?:{'|'.join(figures.NUMBER_WORDS)})\b)"
# One figure or a range, with its unit on either side.
_RANGE = rf"{_FIGURE}(?: ?(?:[-–]|to|and) ?{_FIGURE})?(?: ?(?:{figures.SCALE}|mio\.?|[km万億亿]))?"
_WITH_UNIT = [
    (sign, re.compile(pattern))
    for sign, unit in figures.UNITS.items()
    for pattern in (rf"{_RANGE} ?(?:us )?(?:{unit})(?!\d)", rf"(?:{unit}) ?{_RANGE}")
    if sign != "%" or pattern.startswith(_RANGE)
]
_CHINESE_NUMBER = re.compile("[零一二两三四五六七八九十百千万亿億]{2,}")
_WORD = re.compile(rf"[^\W\d_{UNSPACED}]+")
_SENTENCE_START = re.compile(r"(?:^|[.!?:\n]|[\"“‘(]$)\W*$")
# A sentence may begin with one of these although its source has no such word.
_ORDINARY = re.compile(
    r"\w{3,}(?:ly|ing|ed|tions?|ments?|ists|ants|ities)|according|across|along|although|among"
    r"|another|around|despite|due|either|even|every\w*|finally|first|given|inside|instead|key|later"
    r"|meanwhile|members|moreover|furthermore|neither|new|next|overall|people|recent|researchers"
    r"|several|since|some\w+|soon|speakers?|therefore|together|unless|unlike|various|yes"
    r"|mr|mrs|ms|dr"
)
# Names that differ only at the end, such as Europe and European, count as one.
_NAME_ENDING = re.compile(r"(?<=\w{4})(?:ans?|s)$")


def figures_in(text: str) -> set[str]:
    """Numbers with their scale and unit, and days with their month."""
    text = _plain(text)
    found = {_number(each) for each in _NUMBER.findall(text)}
    words = set(words_of(text))
    found |= words & {*figures.NUMBER_WORDS, *figures.SCALE.split("|")}
    found |= set(_CHINESE_NUMBER.findall(text))
    for count, scale in _SCALED.findall(text):
        if count[0].isdigit() or count in figures.NUMBER_WORDS:
            found.add(f"{figures.NUMBER_WORDS.get(count) or _number(count)} {scale}")
    for day, month, month_first, day_last in _DAY_AND_MONTH.findall(text):
        found.add(f"{int(day or day_last)}/{figures.MONTH_NUMBERS[month or month_first]}")
    for sign, pattern in _WITH_UNIT if found else []:
        for count in (each for pair in pattern.findall(text) for each in pair if each):
            found.add(f"{sign}{figures.NUMBER_WORDS.get(count) or _number(count)}")
    # In English a month has a capital, and is checked as a name.
    return found | {word for word in words if _is_foreign_month(word)}


def names_in(text: str, common_words: Collection[str]) -> set[str]:
    """`common_words` are those that are not names merely for opening a sentence."""
    names = set()
    for word in _WORD.finditer(unicodedata.normalize("NFKC", text)):
        lower = word[0].casefold()
        if word[0][0].isupper() and len(lower) > 1:
            opens = _SENTENCE_START.search(word.string[: word.start()])
            if not (opens and lower in common_words) and not (
                _ORDINARY.fullmatch(lower) and (opens or len(lower) < 4)
            ):
                names.add(_name(lower))
    return names


def evidence_in(source: str) -> set[str]:
    """Every figure and name that a statement could rest on this source for."""
    found, text = figures_in(source), _plain(source)
    # "Three" may stand for a 3, but not a 3 for "three": a reader would look for it in vain.
    found |= {word for word, value in figures.NUMBER_WORDS.items() if str(value) in found}
    found |= {_number(each) for each in re.findall(r"\d+(?:[.,]\d+)*", text)}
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
