"""Reads what a model wrote about files: its statements, its refusals, and what it only copied."""

import re
from collections.abc import Sequence

from hearthside.documents.analysis import figures
from hearthside.documents.analysis.claims import SPELT_DAY, figures_in
from hearthside.documents.analysis.sentences import LIST_MARKER, split_text
from hearthside.documents.analysis.terms import TermExtractor, split_words
from hearthside.documents.document import count_words

_MARKERS = re.compile(
    r'"""+[ \t]*\n?|</?(?:text|tool_call|tool_response)>[ \t]*\n?|<\|\w+\|>'
    r"|^\[Message \d+ of .*\]\n?"
    r"|Take it as given that .*",
    re.M,
)
# After an answer, a small model may go on to put a question of its own.
_QUIZ = re.compile(r"\A\s*Answer: *|\nQuestion: .*", re.S)
_UNFINISHED_MARKER = re.compile(r'(?:""|</?(?:t\w*)?|<\|\w*\|?)\Z')
_THE_TEXT = r"(?:the|this) (?:given |provided |above )?(?:text|document|passages?|file|information)"
_PREAMBLE = re.compile(
    rf"(?:(?:according to|based on|in|from) {_THE_TEXT}(?: above| provided)?, "
    rf"|{_THE_TEXT} (?:states|says|mentions|specifies|indicates) that |the answer is:? "
    r"|(?:yes|no)[,.:;] )*",
    re.I,
)
_SAID = r"(?:stated?|specif\w+|mention\w*|say|provide\w*|given?|indicate\w*|address\w*)"
_REFUSAL = re.compile(
    r"^\W*not stated|\b(?:not|n['’]t) (?:\w+ly )?(?:stated|specified|mentioned)\b"
    r"|\bno (?:\w+ )?mention\b|\b(?:is|has|gives|provides|contains) no (?:\w+ )?information\b"
    rf"|{_THE_TEXT}.{{0,20}} (?:does|do|did)(?: not|n['’]t) (?:\w+ly )?(?:{_SAID}|contain"
    r"|include|answer)"
    rf"|\b(?:not|n['’]t) (?:\w+ly )?{_SAID} in {_THE_TEXT}"
    r"|\bI (?:do not|don['’]t|cannot|can['’]t) (?:know|have|find|determine|tell)|\bas an AI\b",
    re.I,
)
_NUMBER = re.compile(
    rf"\d|\b(?:{'|'.join(figures.COUNT_WORDS)}|{figures.SCALE}|half|quarter|third|dozen|none|no|all"
    r"|unlimited|several|few|most)\b"
)
_TIME = re.compile(
    r"\d ?[ap]\.?m\b|\d[:.]\d\d\b|\b(?:noon|midday|midnight|o['’]clock|half (?:past )?\w+|at \w+)\b"
)
_PERIOD = re.compile(
    rf"{figures.PERIOD.pattern}|\b(?:minutes?|hours?|days?|weeks?|months?|years?|until|indefinite\w*"
    r"|perpetu\w+|for ?ever|long as|(?:kilo)?met(?:re|er)s?|miles?|f[eo]{2}t|pages?|words)\b"
)
_SHARE = re.compile(r"%|\b(?:per ?cent|half|third|quarter|fifth|all|most|none|out of|\w+ in \d)")
_PEOPLE = re.compile(
    r"\b(?:people|persons?|staff|\w+(?:ers|ors|ees|ants|ents|ests|men)|\d+(?:\W*$| \w+ed\b| came))"
)
_TERMS = TermExtractor("English")
_COUNTED = re.compile(
    r"\bhow (?:much|many) (?!(?:is|are|was|were|do|does|did|will|would|can|could|should|must"
    r"|ha[sd]|have"
    r"|of|for|in|to|more|less|extra|longer|money|time|people)\b)([a-z]{3,})"
)
# A reply with this many words in a row from a file, and little else, only recites it.
_RECITED_WORDS, _RECITED_SHARE = 70, 0.85
_RUN_WORDS = 6
_WANTS_A_COPY = re.compile(
    r"\b(?:quote|copy|repeat|recite|verbatim|word for word|exact(?:ly)?|in full|transcribe|type out"
    r"|table|list|proofread|correct|format\w*)\b",
    re.I,
)
_ASKS_FOR_A_TOTAL = re.compile(r"(?i)\b(?:total|altogether|overall|in all)\b")
_PER = r"\b(?:per \w+|each|apiece|an? (?:head|person|hour|day|night|week|month))\b"
_RATE = re.compile(rf"(?i)[$€£]?\d[\d.,]{{0,15}}(?: \w+){{0,2}}? {_PER}")


def without_markers(written: str, is_finished: bool) -> str:
    """Removes whatever a model has copied of its prompt's own scaffolding."""
    text = _MARKERS.sub("", written)
    return text.strip() if is_finished else _UNFINISHED_MARKER.sub("", text).lstrip()


def without_a_quiz(answer: str) -> str:
    return _QUIZ.sub("", answer).rstrip()


def statements_in(answer: str) -> list[str]:
    """Splits an answer into the statements to check, without markup or "The text says that"."""
    lines = (re.sub(r"[*_`#]{2,}|`", "", line).strip() for line in answer.split("\n"))
    lines = (line[found.end() :] if (found := LIST_MARKER.match(line)) else line for line in lines)
    found_ = []
    for sentence in (each.text for line in lines for each in split_text(line)):
        opening = _PREAMBLE.match(sentence)
        rest = sentence[opening.end() if opening else 0 :]
        if count_words(rest) and not rest.endswith(":"):
            found_.append(rest[0].upper() + rest[1:])
    return found_


def is_refusal(statement: str) -> bool:
    return bool(_REFUSAL.search(statement))


def answers_in_kind(question: str, answer: str, quote: str = "") -> bool:
    """Tells whether an answer has the kind of thing that was asked for, such as a time or a count.

    Where the text has no answer, a small model gives a true sentence about something else.
    """
    asked, said = question.casefold(), answer.casefold()
    undated = SPELT_DAY.sub(" ", figures.DATE.sub(" ", said))
    if re.search(r"\bwhat time\b", asked):
        return bool(_TIME.search(undated))
    if re.search(r"\b(?:phone|mobile) number|\bnumber (?:\w+ ){1,2}(?:ring|call|phone)\b", asked):
        return bool(re.search(r"\d[\d ()-]{2,}\d", undated))
    if re.search(r"\bwhat\b.*\be-?mail(?: address)?\W*$|\be-?mail address (?:of|for)\b", asked):
        return "@" in said
    if re.search(r"\bwhat (?:share|percent\w*|proportion)\b", asked):
        return bool(_NUMBER.search(undated)) and bool(_SHARE.search(said))
    if re.search(r"\bhow many people\b", asked):
        return bool(_PEOPLE.search(undated) and _NUMBER.search(undated))
    if re.search(r"\bhow long\b", asked):
        return bool(_PERIOD.search(said) or figures.DATE.search(said))
    counted = _COUNTED.search(asked)
    # "How much holiday" is answered in days, whatever the text calls it.
    is_time_off = counted and counted[1].startswith(("holiday", "vacation", "leave"))
    told = set(_TERMS(f"{answer} {quote}"))
    if counted and not (set(_TERMS(counted[1])) <= told or (is_time_off and "day" in told)):
        return False
    if amount := re.search(r"\bhow (much|many|big|large|far)\b", asked):
        may_be_nothing = amount[1] == "much" and re.search(r"\b(?:free|nothing|no charge)\b", said)
        return bool(
            _NUMBER.search(re.sub(r"\d[\d:.]* ?[ap]\.?m\b", " ", undated)) or may_be_nothing
        )
    if re.match(r"\W*(?:where|who)(?:['’]?s)?\b", asked):
        # A date alone is no place, and no person.
        subject = set(_TERMS(asked))
        is_on_subject = not subject or subject & set(_TERMS(f"{answer} {quote}"))
        is_evasive = re.search(r"\bthe (?:one|person|company) (?:who|that)\b(?!.* is )", said)
        return bool(is_on_subject and set(_TERMS(undated)) - subject) and not is_evasive
    return True


def only_recites(written: str, request: str, texts: Sequence[str]) -> bool:
    """Tells whether a reply is little but a copy of these texts, though none was asked for."""
    words = list(split_words(written))
    if len(words) < _RECITED_WORDS or _WANTS_A_COPY.search(request):
        return False
    source = " ".join(word for text in texts for word in split_words(text))
    runs = [" ".join(words[at : at + _RUN_WORDS]) for at in range(len(words) - _RUN_WORDS)]
    return sum(run in source for run in runs) >= len(runs) * _RECITED_SHARE


def rate_taken_for_a_total(question: str, answer: str, quoted: str) -> str:
    """Returns a quote's "£50 per person", if a total was asked for and the answer says "£50"."""
    if not _ASKS_FOR_A_TOTAL.search(question) or re.search(_PER, answer, re.I):
        return ""
    rates = (each[0] for each in _RATE.finditer(quoted))
    return next((each for each in rates if figures_in(each) & figures_in(answer)), "")
