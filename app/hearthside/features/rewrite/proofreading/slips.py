"""Tells a slip of spelling or grammar from a choice of words, which is the writer's own."""

import re

from rapidfuzz.distance import OSA

from hearthside.documents.analysis.figures import NUMBER_WORDS, SCALE
from hearthside.documents.analysis.terms import stem
from hearthside.features.rewrite.proofreading.english import English

_NEGATION = re.compile(r"no|not|never|none|nor|neither|without|cannot|\w+n't|(?:un|non)\w{4,}")
_COUNT = re.compile(f"{'|'.join(NUMBER_WORDS)}|{SCALE}")


def _sets(text: str) -> list[frozenset[str]]:
    return [frozenset(each.split()) for each in text.split(",")]


# Small words that grammar chooses between. Other small words are all one letter from each other.
_ALTERNATIVES = _sets(
    """a an, is are am, was were, has have, do does, did done, be been being, went gone, saw seen,
    this these, that those, i me, who whom whose who's, of have, of off, to too two, no know,
    isn't aren't, wasn't weren't, hasn't haven't, don't doesn't, less fewer, you your you're,
    by buy, be by, an and, it is, if of, or of, as has, our are, he the, it its it's"""
)
# Either is right, and a model prefers one.
_VARIANTS = _sets(
    """round around, toward towards, forward forwards, among amongst, while whilst, till until,
    though although, further farther, enquire inquire, enquiry inquiry, enquiries inquiries,
    adviser advisor, judgement judgment, got gotten, can could, will would, shall should will,
    would could should, when where, that what, these those, this the, the their, some same"""
)
_PAST_IN_T = re.compile(r"(spoil|learn|burn|spell|smell|dream|lean|spill)(?:t|ed)")
# Spellings, and the consonants that they stand for. The replacements are made in this order.
_SOUNDS = {
    r"'|gh|^[kw](?=[nr])": "",
    r"ph": "f",
    r"x|cc(?=[ei])": "ks",
    r"c(?=[eiy])|z|ts$": "s",
    r"[cq]": "k",
    r"(?<=[kps])ed$": "t",
    r"^h?[aeiou]+": "a",
    r"(?<=.)[aeiouhwy]": "",
    r"(.)\1+": r"\1",
}
_LEAST_SIMILARITY = 0.7


def sounds_alike(one: str, other: str) -> bool:
    """Compares the consonants that are heard, as in "except" and "accept"."""
    for pattern, sound in _SOUNDS.items():
        one, other = re.sub(pattern, sound, one), re.sub(pattern, sound, other)
    return one == other


def is_slip(typed: str, meant: str, english: English | None) -> bool:
    """Says whether someone who meant one word could well have typed the other.

    Both are in lower case. A negation or a number is never taken for a slip.
    """
    if _COUNT.fullmatch(typed) or any(map(str.isdigit, typed + meant)):
        return False
    if typed.replace("'", "") == meant.replace("'", ""):
        return True
    if english and not (english.knows(typed) or english.knows(typed.title())):
        return OSA.normalized_similarity(typed, meant) >= 0.5 and english.knows(meant.title())
    if any({typed, meant} <= each for each in _ALTERNATIVES):
        return True
    if typed.endswith("n't") and meant.endswith("not"):
        return False
    if bool(_NEGATION.fullmatch(typed)) != bool(_NEGATION.fullmatch(meant)):
        return False
    if not english:
        return OSA.distance(typed, meant) == 1 or (
            OSA.normalized_similarity(typed, meant) >= _LEAST_SIMILARITY
            and not meant.endswith(typed)
        )
    return _is_wrong_word(typed, meant, english)


def _is_wrong_word(typed: str, meant: str, english: English) -> bool:
    """Tells a word that looks or sounds like the right one, or is another form of it."""
    is_variant = any({typed, meant} <= each for each in _VARIANTS) or (
        _PAST_IN_T.fullmatch(typed) and _PAST_IN_T.fullmatch(meant)
    )
    if (
        is_variant
        or min(len(typed), len(meant)) < 3
        or not english.are_of_one_dialect(typed, meant)
    ):
        return False
    distance = OSA.distance(typed, meant)
    return (
        distance == 1
        or stem(typed, "English") == stem(meant, "English")
        # With an "n", as in "wrote" and "written".
        or any(sounds_alike(typed + a, meant + b) for a, b in (("", ""), ("n", ""), ("", "n")))
        or (distance == 2 and typed[:2] == meant[:2] and len(typed) > 3)
    )
