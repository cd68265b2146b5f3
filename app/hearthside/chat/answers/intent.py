"""Tells what a message wants: an answer from the files, work on them, or neither."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Literal

from hearthside.domain.encoders import Embedder
from hearthside.domain.messages import Message

if TYPE_CHECKING:
    from hearthside.documents.analysis.finder import Finder, Match

# A "letter" is work whose result is to be sent.
Intent = Literal["question", "work", "letter", "general"]

_POLITE = r"(?:(?:please|pls|now|ok|okay|thanks|just|(?:can|could|would|will) you|help me)\W+)*"
_WORK = re.compile(
    rf"\W*{_POLITE}(?:draft|write|compose|reply|respond|make|turn|put|list|create|prepare|produce"
    r"|explain|translate|rewrite|reword|simplify|shorten|expand|compare|pull|extract|outline|convert"
    r"|describe|suggest|review|check|proofread|summari[sz]e|give me|quote|repeat|copy"
    r"|i need an?)\b",
    re.I,
)
_ASKS_TO_BE_TOLD = re.compile(
    rf"\W*{_POLITE}(?:explain|list|describe|give me|quote|pull|outline|check|i need an?)\b", re.I
)
_STANDS_FOR_THE_LAST = re.compile(
    r"\b(?:it|its|they|their|this)\b(?! (?:week|month|year|morning|afternoon|ok|okay|possible|true"
    r"|allowed|support|department|team|helpdesk|policy)\b)"
    r"|^\W*(?:why|why not|when|who|where|by when|how (?:much|many|long|come))\W*$",
    re.I,
)
_LETTER = re.compile(
    rf"\W*{_POLITE}(?:(?:reply|respond)\b(?! (?:in|with|only|yes or|briefly)\b)|write (?:back|to)\b"
    r"|(?:draft|write|compose|prepare|i need)(?: \w+,?){0,4} "
    r"(?:letter|reply|response|e-?mail|complaint)\b(?! (?:address|times?|date|procedure)\b))",
    re.I,
)
_AMENDS = re.compile(
    rf"\W*(?:no\W+)?{_POLITE}(?:also )?(?:take out|leave out|remove|delete|drop|add|mention"
    r"|include|say|change|make it|shorten|reword|rewrite|don['’]t|shorter|longer|more|less"
    r"|try again)\b",
    re.I,
)
_READDRESSES = re.compile(
    r"\W*(?:no\W+(?:not )?(?:to \w+\W+)?|(?:send|address|write) it |it should (?:be|go) )to \w+"
    r"|\W*to (?:\w+,? ){1,3}(?:not|instead)\b",
    re.I,
)
_QUESTION = re.compile(
    r"^\W*(?:(?:and|so|but|ok)\W+)?(?:wh(?:at|o|en|ere|ich|y)'?s?|whose|how|is|are|am|was|were|do|does"
    r"|did|can|could|may|will|would|should|must|have|has)\b|[?？؟]\W*$",
    re.I,
)
_LEANS_BACK = re.compile(
    r"^\W*(?:and|but|so|also|then|what about|how about)\b"
    r"|\b(?:that(?! (?:i|we|you|they|he|she)\b)|those|them|these|he|she|his|her|instead|it back"
    r"|(?:wh\w+|anything|anyone) else)\b",
    re.I,
)
# General knowledge has no answer to "how much holiday do we get?", but a model will give one.
_POINTS_AT_THE_FILES = re.compile(
    r"\b(?:this|these)\b(?! (?:week\w*|morning|afternoon|evening|year|month|days)\b)"
    r"|\b(?:explain|understand|does) it\b|\btell me more\W*$"
    r"|\b(?:the (?:document|file|text|attachment|pdf|recording|meeting|caller)s?|we|our|ours|they"
    r"|their|his|her)\b"
    r"|(?<!how )\b(?:do|am|can|will) i (?:get|have|entitled|allowed|claim)\b",
    re.I,
)
_ASKS_THE_WAY = re.compile(
    r"(?i)\b(?:(?:who|when|where) (?:do|should|must) (?:i|we)|what do (?:i|we) do)\b"
)
_ABOUT_A_PROGRAM = re.compile(
    r"\bhow (?:do|can|to)\b.{0,80} (?:in|on) "
    r"(?:excel|outlook|word|teams|powerpoint|windows|zoom)\b",
    re.I,
)
_OWN_DOCUMENT = re.compile(
    r"\b(?:our|my|(?:the|this) (?:attached|company(?:['’]s)?|firm['’]s|staff|office)|this) "
    r"(?:[\w'’-]+ ){0,3}?(?:policy|policies|contract|lease|agreement|handbook|procedure|rules"
    r"|guidelines|terms and conditions|document|pdf|invoice)\b",
    re.I,
)
_TERMS_OF_WORK = re.compile(
    r"^(?=.*\b(?:do|am|are|can) (?:we|i) (?:get|entitled|allowed|claim|carry)\b)"
    r"(?!.*\b(?:law|legal\w*|statutory)\b)"
    r".*\b(?:holidays?|leave|sick (?:pay|days?)|days? off|expenses|overtime|pension"
    r"|bonus|mileage|[mp]aternity)\b",
    re.I,
)
_WANTS_ADVICE = re.compile(
    r"\b(?:write|draft|improve|create|should|ideas?|tips?|examples?|outlook|excel)\b"
    r"|\bhow (?:do|can|to)\b.{0,60}\b(?:pdf|document)\b",
    re.I,
)
# A message this long may hold the document that it asks about.
_PASTED_CHARACTERS = 300
# A question with fewer words of its own leans on the one before, as "And when?" does.
_SELF_CONTAINED = 2
# A message is about the files if any passage has this cosine to it, whatever it resembles.
_CLOSE_TO_A_PASSAGE = 0.74
# How far towards the general examples it must lie, from -1 to 1. The doubt goes to the files,
# where an answer is checked, and most of all for a question.
_GENERAL_REMARK, _GENERAL_QUESTION = 0.2, 0.5
# Under this cosine to every passage, a question needs to lie no further that way than a remark.
_UNLIKE_ANY_PASSAGE = 0.62
_RIDGE = 0.1


def intent_of(
    message: str, finder: "Finder", matches: "Sequence[Match]", is_tentative: bool = False
) -> Intent:
    """Classes a message in a chat with files, given the passages that were found for it.

    If it `is_tentative`, the user has not given the files, and the doubt goes to them less often.
    """
    from hearthside.chat.calculator.sums import sums_in

    is_question = bool(_QUESTION.search(message) or re.match(r"(?i)\W*\w+ wh\w+\W*$", message))
    # "Im ill who do i ring" has neither a question's start nor its end.
    asks_the_way = is_tentative and _ASKS_THE_WAY.search(message)
    is_question |= bool(asks_the_way)
    nearest = max((match.similarity for match in matches), default=0.0)
    has_its_words = any(finder.has_the_words_of(message, match) for match in matches[:1])
    is_far = nearest < _CLOSE_TO_A_PASSAGE and not has_its_words
    if is_tentative and is_far:
        is_ours = asks_the_way or (is_question and _POINTS_AT_THE_FILES.search(message))
        if not (is_ours or (is_question and nearest >= _UNLIKE_ANY_PASSAGE)):
            return "general"
    if finder.embedder:
        may_be_asked_of_them = is_question and nearest >= _UNLIKE_ANY_PASSAGE
        least = _GENERAL_QUESTION if may_be_asked_of_them else _GENERAL_REMARK
        is_pointed_at = asks_the_way or _POINTS_AT_THE_FILES.search(message)
        is_general = (
            _ABOUT_A_PROGRAM.search(message) or _generality(message, finder.embedder) > least
        )
        if is_far and is_general and not is_pointed_at:
            return "general"
    elif not (matches or is_question or _refers_to_a_text(message)):
        return "general"
    if sums_in(message):
        return "general" if is_far else "work"
    return "work" if _WORK.match(message) else "question"


def letter_request(path: Sequence[Message]) -> str:
    """Returns the request for the letter that the last message asks for or amends, or else ""."""
    for at in range(len(path) - 1, -1, -2):
        if _LETTER.match(path[at].text):
            return path[at].text
        basis = path[at - 1].basis if at else None
        if not (basis and basis.is_letter):
            break
        if _READDRESSES.match(path[at].text):
            return path[at].text
        if not _AMENDS.match(path[at].text):
            break
    return ""


def earlier_question(questions: Sequence[str], finder: "Finder") -> str:
    """Returns the question that the last one makes no sense without, or "" if it stands alone."""
    *earlier, last = questions
    if not earlier:
        return ""
    is_brief = len(finder.keywords.subject_of(last)) < _SELF_CONTAINED
    # "When does it run out?" is brief too, but its "it" is the contract.
    leans = _LEANS_BACK.search(last) or (is_brief and not finder.usual_topic_of(last))
    return earlier[-1] if leans else ""


def leans_back(message: str) -> bool:
    """Tells whether a message's own words show that it goes on from the one before."""
    return bool(_LEANS_BACK.search(message) or _STANDS_FOR_THE_LAST.search(message))


def names_our_own(path: Sequence[Message]) -> bool:
    """Tells whether the last message asks for what only the office's own documents can say."""
    message = path[-1].text
    is_to_go_by_it = re.search(r"(?i)\b(?:under|from|using|based on|according to)\b", message)
    is_work_on_it = _WORK.match(message) and _OWN_DOCUMENT.search(message) and is_to_go_by_it
    return bool(is_work_on_it) or asks_about_a_missing_document(path, "")


def may_be_a_lookup(path: Sequence[Message], follows_one: bool) -> bool:
    """Tells whether a message that names no file is worth looking up in remembered folders."""
    message = path[-1].text
    if _WORK.match(message) and not _ASKS_TO_BE_TOLD.match(message):
        return False
    if _brings_its_own_figures(message):
        return False
    if follows_one or len(path) == 1:
        return True
    # It is about what the model has just written, or what the user has pasted.
    is_pasted = any(len(e.text) > _PASTED_CHARACTERS for e in path[-5:] if e.role == "user")
    return not (is_pasted or leans_back(message) or _AMENDS.match(message))


def asks_about_a_missing_document(path: Sequence[Message], instructions: str) -> bool:
    """Tells whether the last message, in a chat with no files, asks what "our policy" says."""
    message = path[-1].text
    given = (instructions, *(each.text for each in path if each.role == "user"))
    if any(len(each) > _PASTED_CHARACTERS or "\n" in each.strip() for each in given):
        return False
    asks = _QUESTION.search(message) and not (_WORK.match(message) or _WANTS_ADVICE.search(message))
    return bool(asks and (_OWN_DOCUMENT.search(message) or _TERMS_OF_WORK.search(message)))


def _brings_its_own_figures(message: str) -> bool:
    """Tells a word problem, as in "It is £90 a year and goes up 6%. What is that a month?"."""
    stated = re.split(r"[.,;] +(?=(?:so |and )?(?:what|how much)[^.]*$)", message.casefold())
    figures = re.findall(r"[$€£]\d|\d%|\d,\d{3}", stated[0])
    return bool(stated[1:] and figures[1:] and not _POINTS_AT_THE_FILES.search(message))


def _refers_to_a_text(message: str) -> bool:
    return bool(re.search(r"(?i)\b(?:it|this|that|these|them|the)\b", message))


def _generality(message: str, embedder: Embedder) -> float:
    """Places a message between the examples, by ridge regression on their vectors."""
    import numpy as np

    from hearthside.documents.analysis.meaning import fixed_vectors

    about, general = _examples()
    vectors = fixed_vectors(embedder, [*about, *general])
    centre = vectors.mean(axis=0)
    centred = vectors - centre
    labels = np.array([-1.0] * len(about) + [1.0] * len(general))
    weights = np.linalg.solve(centred @ centred.T + _RIDGE * np.eye(len(labels)), labels)
    return float(weights @ centred @ (embedder.embed([message])[0] - centre))


@cache
def _examples() -> tuple[list[str], list[str]]:
    listed = tomllib.loads(files("hearthside.assets").joinpath("intents.toml").read_text("utf-8"))
    return listed["about_the_files"], listed["general"]
