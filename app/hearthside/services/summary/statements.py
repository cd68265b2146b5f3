"""Whole, plain sentences out of whatever a model writes."""

import re

from hearthside.documents.analysis.language import HESITATIONS
from hearthside.documents.analysis.sentences import LIST_MARKER, ends_a_sentence, split_text
from hearthside.documents.document import count_words

_MARKUP = re.compile(r"\*\*|__|`|</?text>")
_CAPTION = re.compile(
    r"(?:summary|overview|(?:main |key )?(?:point|subject)s?|end(?:ing)?) ?\d?: *", re.I
)
_THE_TEXT = (
    r"(?:the|this|these) (?:given |provided |above |main |most important )?"
    r"(?:text|passage|document|excerpt|section|article|summary|notes?|author|points?)"
)
# What can go from the front and leave a sentence behind.
_PREAMBLE = re.compile(
    r"(?:(?:in (?:summary|conclusion|short|addition)|overall|additionally|furthermore|moreover"
    r"|however|also|finally|lastly|first(?:ly)?|second(?:ly)?|third(?:ly)?|meanwhile"
    rf"|(?:according to|in|based on) {_THE_TEXT}(?: above)?), "
    rf"|{_THE_TEXT}(?: above| of {_THE_TEXT})?(?: also| then)?"
    r" (?:\w+s|\w+e|say|show)(?: by \w+)? that "
    r"|it is (?:important to note|worth noting) that )+",
    re.I,
)
# What cannot.
_FILLER = re.compile(
    rf"{_THE_TEXT}\b(?! \d)|here (?:is|are)\b|sure\b|certainly\b|as an ai\b|i(?:'m| am) sorry"
    r"|(?:der|dieser) text\b|(?:le|ce) texte\b|(?:el|este|o) texto\b|(?:il|questo) testo\b",
    re.I,
)
_LEANS_BACK = re.compile(r"(?:He|She|It|They|This|These|That|His|Her|Its|Their)\b")
_HESITATION = re.compile(rf"\b(?:{'|'.join(sorted(HESITATIONS))})\b(?: ?[,.])? ?", re.I)
_BREAKS_OFF = re.compile(r"\b(?:the|an|of|and|or|to|by|with|that|Mrs?|Dr|(?:the|of|by) [A-Z])\.?$")
_FEWEST_WORDS = 4


def count_sentences(reply: str) -> tuple[int, bool]:
    """How many are sure to be whole, and whether a further one has only just begun."""
    *lines, last = reply.split("\n")
    whole = sum(len(_sentences(line)) for line in lines if not line.rstrip().endswith(":"))
    begun = _sentences(last)
    is_fresh = not begun or (len(begun) > 1 and count_words(begun[-1]) < 3)
    return whole + max(0, len(begun) - 1), is_fresh


def whole_part(reply: str) -> str:
    """Of a reply that was cut off. A last full stop may be a decimal point or an initial's."""
    lines, _, last = reply.rpartition("\n")
    return "\n".join([lines, " ".join(_sentences(last)[:-1])]).strip()


def statements(reply: str) -> list[str]:
    found: list[str] = []
    for line in reply.split("\n"):
        follows = False
        for sentence in _sentences(line):
            sentence = _capitalized(_without(_PREAMBLE, _without(_CAPTION, sentence)))
            if _FILLER.match(sentence) or not _is_whole(sentence):
                follows = False
                continue
            if not ends_a_sentence(sentence):
                sentence += "。" if " " not in sentence else "."
            if follows and _LEANS_BACK.match(sentence):
                found[-1] += f" {sentence}"
            else:
                found.append(sentence)
            follows = True
    return found


def leans_back(statement: str) -> bool:
    return bool(_LEANS_BACK.match(statement))


def tidied(sentence: str, is_spoken: bool) -> str:
    """A document's own sentence, fit to stand in a list. Its quote stays as it was."""
    words = _without(LIST_MARKER, sentence)
    if is_spoken:
        words = re.sub(r" (?=[,.?!](?: |$))", "", _HESITATION.sub("", words))
    return _capitalized(_without(_PREAMBLE, words.strip(" ,"))) or sentence


def _sentences(line: str) -> list[str]:
    line = _without(LIST_MARKER, _MARKUP.sub("", line).strip() + " ")
    return [sentence.text for sentence in split_text(line)]


def _is_whole(sentence: str) -> bool:
    if count_words(sentence) < _FEWEST_WORDS or sentence.endswith((":", ",", "...", "…", "?")):
        return False
    if _BREAKS_OFF.search(sentence):
        return False
    # A long line with no full stop has more likely broken off than been left bare.
    return ends_a_sentence(sentence) or count_words(sentence) < 30


def _without(start: re.Pattern[str], text: str) -> str:
    found = start.match(text)
    return text[found.end() :] if found else text


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:] if text[:2].islower() else text
