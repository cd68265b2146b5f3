"""Finds a meeting's decisions and actions in its English transcript."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.claims import SPELT_DAY, figures_in
from hearthside.documents.analysis.genres.spoken import (
    DEADLINE,
    ERRAND,
    PROMISE,
    REQUEST,
    addressed_in,
    deed_after,
    subject_terms,
)
from hearthside.documents.analysis.sentences import LABEL
from hearthside.documents.analysis.text import Text

_DECIDES = re.compile(
    r"\b(?:agreed|approved|(?:we|it)\W?\w* (?:have |was |all )?decided|(?:decision|verdict) is"
    r"|that['’]s (?:final|settled|decided|a deal)|(?:we(?:['’]re| are) going|go) (?:with|for|ahead)"
    r"|motion (?:is )?carried|let['’]s (?:do|make|stick|keep|use|set|move|book)|call it"
    r"|we(?:['’]ll| will)"
    r" (?!(?:see|need|have|be|talk|discuss|come|get to|start with|move on|go|hear|now"
    r"|just)\b)\w+)\b"
    r"|^(?:fine|okay|ok|right|good|then),? (?:so |then )?(?:the \w+(?: \w+)? (?:is|will be|stays)"
    r"|make it) ",
    re.I,
)
_REJECTS = re.compile(
    r"^(?:no|nope)[,.] (?:not|we|I don['’]t think)\b|\bsay no\b|\b(?:that|it)['’]s a no\b"
    r"|\bwe(?:['’]re| are) not (?:doing|going|having|buying|\w+ing)\b|\bwe (?:won['’]t|will not)\b"
    r"|\b(?:rejected|turned down|let['’]s (?:not|drop|forget|scrap))\b"
    r"|\b(?:we['’]ll|we will) (?:drop|scrap|not)\b",
    re.I,
)
_DEFERS = re.compile(
    r"\b(?:let['’]s|we['’]ll|we will) (?:park|defer|postpone|revisit|hold off|put (?:\w+ ){1,4}off"
    r"|come back to|leave .{0,60}(?:until|till|for now))|\b(?:deferred|postponed|parked|on hold)\b",
    re.I,
)
_UNSURE = re.compile(
    r"\b(?:maybe|perhaps|might|if|whether|suppose|I think|I guess|or something|could|unless"
    r"|(?-i:may)|what|I say|I['’]d(?! (?:like|need|want) \w+ to)"
    r"|haven['’]t|not (?:yet )?(?:agreed|approved|decided))\b",
    re.I,
)
_REPORTS = re.compile(r"\b(?:promised|told|said|says|hope\w*|worr\w+|means?|so) (?:that|to) $")
_ACCEPTS = re.compile(
    r"\b(?:yes|yeah|yep|sure|ok(?:ay)?|will do|can do|no problem|of course|all right|on it|fine)\b",
    re.I,
)
_DECLINES = re.compile(
    r"\b(?:sorry|afraid|can['’]t|cannot|won['’]t|away|on leave|not able|rather not"
    r"|no\b(?! problem))",
    re.I,
)
_IS_NO_DEED = re.compile(
    r"(?:\w+ly )?(?:like|prefer|imagine|remember|understand|see|hear|can)\b", re.I
)
_POINTS_BACK = re.compile(
    r"\w+(?: \w+)? (?:it|that|one|them|those|this)\b(?! (?!by|then|on|in|to|up|out|off|before"
    r"|myself|this|next|to\w+)\w)",
    re.I,
)
_OPENS_A_TOPIC = re.compile(
    r"(?:(?:okay|ok|right|so|and|now),? )*(?:(?:first|second|third|next|last|final)(?:ly)?"
    r"(?: up| thing| item| one| point)?(?:,|:|['’]s| is|(?= the\b))|item \w+[,:]?(?: is)?"
    r"|(?:moving|let['’]s move) on to|on to) (?:is )?(?:the )?(?P<topic>[^,.?!]+)",
    re.I,
)
_PROPOSES = re.compile(
    r"\b(?:propos|suggest)\w*|\b(?:should|shall|could|can|are) we\b|\b(?:what|how) about\b"
    r"|\bwe (?:could|should)\b",
    re.I,
)
_SETTLES_WHAT_WAS_SAID = re.compile(
    r" ?(?:that|it|this)\b(?! (?:we|the|I|it|is|was|would)\b)", re.I
)
_NEXT_MEETING = re.compile(r"\b(?:next meeting|meet again|reconvene)\b", re.I)
_TOPIC_WORDS = 5
# How many sentences back a subject is looked for.
_RECENT = 8
_ANSWERED_WITHIN = 3
_LEAD_WORDS = 7


@dataclass(frozen=True)
class Outcome:
    """Something that a meeting settled."""

    kind: Literal["decision", "rejection", "action", "next meeting"]
    sentence: int
    # The sentence as it was said, or for an action only the deed.
    words: str
    # An earlier sentence that says what it is about, if it does not say so itself.
    subject: int | None = None
    owner: str = ""
    has_date: bool = False
    # The item of the agenda that it settles, and the sentence that opened that.
    topic: tuple[str, int] | None = None


@dataclass(frozen=True)
class Remark:
    at: int
    speaker: str
    words: str


def speakers_in(text: Text) -> dict[str, int]:
    """Maps each speaker to their first sentence, in the order in which they first spoke."""
    first: dict[str, int] = {}
    for remark in _remarks(text):
        first.setdefault(remark.speaker, remark.at)
    first.pop("", None)
    return first


def words_of(text: Text, at: int) -> str:
    """Returns a transcript's sentence without its speaker's name."""
    sentence = text.sentences[at]
    may_be_labelled = sentence.opens_paragraph and not text.is_recording
    label = LABEL.match(sentence.text) if may_be_labelled else None
    return sentence.text[label.end() if label else 0 :]


def answer_in(reply: str) -> Literal["yes", "no", ""]:
    """Tells whether a reply takes a request on or declines it, by whichever comes first."""
    accepts, declines = _ACCEPTS.search(reply), _DECLINES.search(reply)
    if declines and not (accepts and accepts.start() < declines.start()):
        return "no"
    return "yes" if accepts else ""


def _remarks(text: Text) -> Iterator[Remark]:
    speaker = ""
    for at, sentence in enumerate(cancellable(text.sentences)):
        words = words_of(text, at)
        speaker = sentence.text.removesuffix(words).rstrip(": ") or speaker
        yield Remark(at, speaker, words)


class Minutes:
    """Goes through a transcript whose speakers are named."""

    _opens_a_topic, _decides, _rejects, _errand = _OPENS_A_TOPIC, _DECIDES, _REJECTS, ERRAND

    def __init__(self, text: Text) -> None:
        self._text = text
        self._remarks = list(_remarks(text))
        self._names = list(speakers_in(text))
        # The latest request that nobody has taken on.
        self._open_request: int | None = None
        # The item of the agenda that is under discussion, until something is settled on it.
        self._topic: tuple[str, int] | None = None
        self._topic_start = 0

    def outcomes(self) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for remark in cancellable(self._remarks):
            self._follow_the_agenda(remark)
            found = self._next_meeting(remark) or self._action(remark) or self._decision(remark)
            last = outcomes[-1] if outcomes else None
            if not found or (last and self._repeats(found, last)):
                continue
            if last and self._gives_the_date_for(found, last):
                outcomes[-1] = replace(found, subject=last.sentence, owner=last.owner)
            else:
                outcomes.append(found)
        return outcomes

    def _follow_the_agenda(self, remark: Remark) -> None:
        if opening := self._opens_a_topic.match(remark.words):
            topic = opening["topic"].strip()
            is_a_name = len(topic.split()) <= _TOPIC_WORDS and self._terms(topic)
            self._topic = (topic, remark.at) if is_a_name else None
            self._topic_start = remark.at

    def _next_meeting(self, remark: Remark) -> Outcome | None:
        words = remark.words
        is_dated = DEADLINE.search(words) or SPELT_DAY.search(words) or figures_in(words)
        if _NEXT_MEETING.search(words[:30]) and is_dated and not words.endswith("?"):
            return Outcome("next meeting", remark.at, words, has_date=True)
        return None

    def _action(self, remark: Remark) -> Outcome | None:
        words = remark.words
        opening = REQUEST.search(words)
        owner = self._taker_of(remark) if opening else remark.speaker
        opening = opening or (None if words.endswith("?") else PROMISE.search(words))
        return self._undertaken(remark, opening, owner) if opening and owner else None

    def _undertaken(self, remark: Remark, opening: re.Match[str], owner: str) -> Outcome | None:
        deed = deed_after(opening)
        has_date, points_back = bool(DEADLINE.search(deed)), _POINTS_BACK.match(deed)
        if _IS_NO_DEED.match(deed) or _UNSURE.search(remark.words[: opening.start()]):
            return None
        # Much else than errands is undertaken within the meeting itself.
        if not has_date and (
            not self._errand.match(deed)
            or _UNSURE.search(deed)
            or opening[0].casefold().startswith(("i can", "let me"))
            or not (len(self._terms(deed)) > 1 or (points_back and self._open_request))
        ):
            return None
        subject = self._subject_before(remark.at, self._open_request) if points_back else None
        self._open_request = None
        return Outcome("action", remark.at, deed, subject, owner, has_date)

    def _taker_of(self, request: Remark) -> str:
        """Returns who takes a request on, or "" if it is declined or not answered."""
        others = [name for name in self._names if name != request.speaker]
        asked = addressed_in(request.words, others)
        after = self._remarks[request.at + 1 : request.at + 5]
        answerer = asked or next((each.speaker for each in after if each.speaker in others), "")
        reply = " ".join(each.words for each in after if each.speaker == answerer)
        answer = answer_in(reply)
        if answer == "yes" or (asked and answer != "no"):
            return answerer
        self._open_request = request.at
        return ""

    def _decision(self, remark: Remark) -> Outcome | None:
        words = remark.words
        is_refusal = self._rejects.search(words) or _DEFERS.search(words)
        cue = is_refusal or self._decides.search(words)
        if not cue or words.endswith("?") or _UNSURE.search(words[: cue.end()]):
            return None
        # Deep in a long sentence, the cue is part of an argument or of what somebody else said.
        lead = words[: cue.start()]
        if len(lead.rpartition(", so ")[2].split()) > _LEAD_WORDS or _REPORTS.search(lead):
            return None
        stands_alone = self._terms(words) and not _SETTLES_WHAT_WAS_SAID.match(words, cue.end())
        subject = None if stands_alone else self._subject_before(remark.at)
        topic, self._topic = self._topic if remark.at - self._topic_start <= _RECENT else None, None
        if not (stands_alone or topic) and subject is None:
            return None
        kind: Literal["decision", "rejection"] = "rejection" if is_refusal else "decision"
        has_date = bool(DEADLINE.search(words))
        return Outcome(kind, remark.at, words, subject, has_date=has_date, topic=topic)

    def _subject_before(self, at: int, preferred: int | None = None) -> int | None:
        """Finds the latest proposal on this topic, or else the latest remark with a subject."""
        if preferred is not None and at - preferred <= _RECENT:
            return preferred
        before = self._remarks[max(self._topic_start, at - _RECENT) : at][::-1]
        proposals = (each for each in before[:_ANSWERED_WITHIN] if _PROPOSES.search(each.words))
        on_a_subject = (each for each in before if len(self._terms(each.words)) > 1)
        return next((each.at for each in chain(proposals, on_a_subject)), None)

    def _gives_the_date_for(self, later: Outcome, earlier: Outcome) -> bool:
        """Tells whether an action is the one before, as in "I'll do it by Friday"."""
        is_same = later.kind == earlier.kind == "action" and self._is_by_the_same(later, earlier)
        is_next = later.sentence - earlier.sentence <= _ANSWERED_WITHIN
        points_back = later.subject is not None
        return is_same and is_next and points_back and later.has_date > earlier.has_date

    def _repeats(self, later: Outcome, earlier: Outcome) -> bool:
        """Tells whether an outcome only confirms the one before, as "I'll do that" does."""
        is_same = later.kind == earlier.kind and self._is_by_the_same(later, earlier)
        is_next = later.sentence - earlier.sentence <= _ANSWERED_WITHIN
        adds = later.has_date > earlier.has_date or self._terms(later.words) - self._terms(
            earlier.words
        )
        return is_same and is_next and not adds

    def _is_by_the_same(self, later: Outcome, earlier: Outcome) -> bool:
        return later.owner == earlier.owner

    def _terms(self, words: str) -> set[str]:
        return subject_terms(self._text, words, self._names)
