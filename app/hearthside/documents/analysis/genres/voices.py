"""Finds who is named in English talk whose speakers are not known, as in a recording."""

import re
from collections.abc import Sequence

from hearthside.documents.analysis import figures
from hearthside.documents.analysis.claims import evidence_in, names_in
from hearthside.documents.analysis.text import Text, once_for_each_text

_NAME = r"(?:(?:Mr|Mrs|Ms|Dr)\.? )?[A-ZÀ-Þ][\w-]+(?: [A-ZÀ-Þ][\w-]+)?"
_PEOPLE = rf"(?P<name>{_NAME}(?: and {_NAME})?)"
_CALLED_FIRST = re.compile(rf"{_PEOPLE}[,.?:]?(?: (?:and|so|please|then),?)? *$")
_CALLED_LAST = re.compile(rf"(?:,|\bplease) {_PEOPLE}(?:,? please)?[?.!]?$")
# What opens a task that is given to somebody by name. The deed itself follows it.
_GIVEN = (
    re.compile(
        rf"{_PEOPLE}(?:,? you)?(?:['’]ll| will|(?:['’]s|['’]re| is| are) going to| (?:is|has|needs"
        r"|(?:has )?(?:agreed|offered|volunteered)) to| should| must)(?: also| then| now)?"
        r" (?!not\b)(?=\w)"
    ),
    re.compile(
        rf"{_PEOPLE}(?:['’]s| is| are)(?: now)? (?=(?:picking|taking|handling|doing|sorting|looking"
        r"|covering|chasing|dealing|in charge|responsible)\b)"
    ),
    re.compile(rf"{_PEOPLE} (?=(?:takes|handles|does|gets) (?:the|that|over)\b)"),
    re.compile(
        rf"\b(?i:(?:great|good|helpful) if|^(?:(?:so|and|okay),? )?) ?{_PEOPLE}"
        r" (?:could|can) (?=\w)"
    ),
    re.compile(
        rf"\b(?i:action(?: item| point)? (?:for|on)|(?:I|we)(?:['’]d| would)? (?:like|need|want)"
        rf"|(?:let['’]s|we['’]ll) (?:ask|get)) {_PEOPLE}[,:]?(?: is)? to (?=\w)"
    ),
)
# Words that open a spoken sentence with a capital, as a name would.
_NO_NAME = re.compile(
    r"(?:ok(?:ay)?|right|well|so|and|but|then|now|also|great|good|lovely|fine|thanks?|sorry|yes"
    r"|yeah|no|oh|um|hi|hello|please|perfect|brilliant|excellent|alright|anyway|meanwhile|first"
    r"|second|next|some(?:one|body)|every(?:one|body)|nobody|people|guys|folks|team|today|tomorrow"
    rf"|\w+day|(?:actual|final|obvious|ideal|hopeful|last|second|first|basic\w+|real|probab)ly|\w{{4,}}ing|agreed|done|maybe|perhaps|(?:{figures.MONTH}))",
    re.I,
)
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|me)\b")
_SAYING = re.compile(
    r"\b(?:sa(?:id|ys?)|ask(?:ed|s)|(?:propos|suggest|mention|stat|report|explain|not|rais|object"
    r"|confirm|announc|chair|volunteer|offer)(?:ed|es|s)|th(?:ought|inks?)|spoke|according to)\b",
    re.I,
)


def called_in(text: Text, before: str, after: str) -> str:
    """Returns who is spoken to, given the words before a request and after its opening."""
    found = _CALLED_FIRST.search(before) or _CALLED_LAST.search(after)
    return _people(text, found["name"]) if found else ""


def task_given_in(text: Text, words: str) -> tuple[str, re.Match[str]] | None:
    """Finds a task such as "Susan will…", and returns its owner and its opening."""
    openings = (found for pattern in _GIVEN for found in pattern.finditer(words))
    owned = ((_people(text, opening["name"]), opening) for opening in openings)
    return next(((owner, opening) for owner, opening in owned if owner), None)


def guesses_the_speaker(text: Text, statement: str, sentences: Sequence[int]) -> bool:
    """Tells whether a statement puts a recording's words, or its "I", down to somebody."""
    if not (text.is_recording and sentences):
        return False
    said = text.sentences[sentences[0]].text
    names = names_in(statement, text.common_words)
    if _SAYING.search(statement) and not _SAYING.search(said):
        subjects = (
            found["name"] for found in re.finditer(rf"{_PEOPLE} {_SAYING.pattern}", statement)
        )
        if any(_people(text, each) for each in subjects):
            return True
    is_personal = _FIRST_PERSON.search(said) or _SAYING.search(statement)
    return bool(is_personal and names - evidence_in(said))


def answers_who(text: Text, question: str, statement: str, sentences: Sequence[int]) -> bool:
    """Tells whether a statement could be the answer to a question, if that asks who."""
    if not (text.is_recording and sentences and re.match(r"(?i)\W*who\b", question)):
        return True
    if _SAYING.search(question) and not _SAYING.search(text.sentences[sentences[0]].text):
        return False
    return not re.match(r"(?:I|You|We|They|He|She)\b", statement)


def _people(text: Text, capitalized: str) -> str:
    """Keeps the names among some capitalized words, as "Jo" of "Okay Jo"."""

    def is_a_name(word: str) -> bool:
        is_ordinary = word.casefold() in text.common_words or _NO_NAME.fullmatch(word)
        return word == "and" or not is_ordinary or word in _names_inside_sentences(text)

    names = " ".join(filter(is_a_name, capitalized.split()))
    return re.sub(r"^and\b|\band$", "", names).strip()


@once_for_each_text
def _names_inside_sentences(text: Text) -> frozenset[str]:
    """Lists the words that have a capital after a comma, as "Mark" has where it is a name."""
    found = (
        name
        for each in text.sentences
        for name in re.findall(r"(?<=\w,) ([A-Z][a-z]+)[,.?]", each.text)
    )
    return frozenset(name for name in found if not name.endswith("day"))
