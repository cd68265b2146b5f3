"""Extracts whole, plain sentences from whatever a model writes."""

import re

from hearthside.documents.analysis.sentences import ends_a_sentence, split_text
from hearthside.documents.document import count_words

_MARKUP = re.compile(r"\*\*|__|`|</?text>")
_BOLD_HEADING = re.compile(r"\W*\d*\W*\*\*[^*.]+\*\*:?")
_BULLET = re.compile(r"(?:[-*+•▪◦‣·–\uf0b7]|#{1,6})\s+")
_ITEM = re.compile(rf"{_BULLET.pattern}|\d[.)]\s+")
_CAPTION = re.compile(
    r"(?:summary|overview|(?:main |key )?(?:point|subject)s?|end(?:ing)?) ?\d?: *", re.I
)
_THE_TEXT = (
    r"(?:the|this|these) (?:given |provided |above |main |most important )?"
    r"(?:text|passage|document|excerpt|section|article|summary|notes?|author|points?)"
    r"(?: above| of the \w+)?(?: also| then| further)?"
)
# Openings that can be removed and still leave the same statement. "Denies that" is not one.
_PREAMBLE = re.compile(
    r"(?:(?:in (?:summary|conclusion|short|addition)|overall|additionally|furthermore|moreover"
    r"|however|also|finally|lastly|first(?:ly)?|second(?:ly)?|third(?:ly)?|meanwhile"
    rf"|(?:according to|in|based on) {_THE_TEXT}), "
    rf"|{_THE_TEXT} (?:is|(?:say|state|note|explain|report|mention|show|conclude)s?) that "
    r"|it is (?:important to note|worth noting) that )+",
    re.I,
)
_FILLER = re.compile(
    rf"{_THE_TEXT} (?:(?:is|are) (?:about|a|an|the)\b|describ|discuss|mention|talk|provid|present"
    r"|explain|outlin|highlight|cover|focus|list|summari|explor|conclud|begin|end|detail|emphasi"
    r"|contain|refer|address|does not)|here (?:is|are)\b|(?:sure|certainly)[,!]|as an ai\b"
    r"|the main (?:subject|topic|theme)\b|the (?:first|second|third|next|last) point is about\b"
    r"|i(?:'m| am) sorry|(?:der|dieser) text\b|(?:le|ce) texte\b|(?:el|este|o) texto\b",
    re.I,
)
_OPENING_PRONOUN = re.compile(r"(?:He|She|It|They|This|These|That|His|Her|Its|Their)\b")
_NAME_SAID_TWICE = re.compile(r"\b([A-Z]\w+ [A-Z]\w+), \1,")
_HESITATION = re.compile(r"\b(?:[Uu][mh]|[Ee]rm|[Hh]mm|[Mm]m-hmm)\b(?: ?[,.])? ?")
_DECIDES = re.compile(r"\b(?:(?:has|have) )?(?:decide[ds]|agree[ds]) (to|that|on)\b")
_UNDECIDED = {"to": "proposed to", "that": "said that", "on": "discussed"}
_BREAKS_OFF = re.compile(r"\b(?:the|an|of|and|or|to|by|with|that|Mrs?|Dr|(?:the|of|by) [A-Z])\.?$")


def count_sentences(reply: str) -> tuple[int, bool]:
    """Counts the sentences that are surely whole, and says if the next has only just begun."""
    *lines, last = reply.split("\n")
    whole = sum(len(_sentences(line)) for line in lines if not line.rstrip().endswith(":"))
    begun = _sentences(last)
    is_fresh = not begun or (len(begun) > 1 and count_words(begun[-1]) < 3)
    return whole + max(0, len(begun) - 1), is_fresh


def whole_part(reply: str) -> str:
    """Returns a reply that was cut off, without its last sentence.

    That sentence goes even if it ends in a full stop, which may be a decimal point or follow an
    initial.
    """
    lines, _, last = reply.rpartition("\n")
    return "\n".join([lines, " ".join(_sentences(last)[:-1])]).strip()


def statements(reply: str) -> list[str]:
    """Splits a reply into statements, without markup, preambles, filler or broken sentences."""
    found: list[str] = []
    for line in reply.split("\n"):
        follows = False
        for sentence in [] if _BOLD_HEADING.fullmatch(line) else _sentences(line):
            sentence = _capitalized(_without(_PREAMBLE, _without(_CAPTION, sentence)))
            sentence = _NAME_SAID_TWICE.sub(r"\1", sentence)
            if _FILLER.match(sentence) or not _is_whole(sentence):
                follows = False
                continue
            if not ends_a_sentence(sentence):
                sentence += "。" if " " not in sentence else "."
            if follows and _OPENING_PRONOUN.match(sentence):
                found[-1] += f" {sentence}"
            else:
                found.append(sentence)
            follows = True
    return found


def starts_with_pronoun(statement: str) -> bool:
    """Says whether a statement begins with a pronoun, and so depends on the one before it."""
    return bool(_OPENING_PRONOUN.match(statement))


def decisions_as_proposals(statement: str) -> str:
    """Rewords decisions as proposals: “agreed to” becomes “proposed to”."""
    return _DECIDES.sub(lambda found: _UNDECIDED[found[1]], statement)


def tidied(sentence: str, is_spoken: bool) -> str:
    """Cleans a document's own sentence for a list, removing its bullet and any hesitations.

    The quote in its citation stays as it was.
    """
    words = _without(_BULLET, sentence)
    if is_spoken:
        words = re.sub(r" (?=[,.?!](?: |$))", "", _HESITATION.sub("", words))
        words = _capitalized(words.strip(" ,"))
    return words or sentence


def _sentences(line: str) -> list[str]:
    line = _without(_ITEM, _MARKUP.sub("", line).strip() + " ")
    return [sentence.text for sentence in split_text(line)]


def _is_whole(sentence: str) -> bool:
    size = count_words(sentence)
    if size < (3 if any(map(str.isdigit, sentence)) else 4) or _BREAKS_OFF.search(sentence):
        return False
    # A long line with no full stop has more likely been cut off than left unpunctuated.
    return not sentence.endswith((":", ",", "...", "…", "?")) and (
        ends_a_sentence(sentence) or size < 30
    )


def _without(start: re.Pattern[str], text: str) -> str:
    found = start.match(text)
    return text[found.end() :] if found else text


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:] if text[:2].islower() else text
