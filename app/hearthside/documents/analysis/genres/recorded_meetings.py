"""Finds what a recorded meeting settled. An action has an owner only where the words name one.

With no speakers' names to go by, more is taken from the words than for a meeting's own transcript.
"""

import re
from dataclasses import replace

from hearthside.documents.analysis.genres.meetings import Minutes, Outcome, Remark, answer_in
from hearthside.documents.analysis.genres.second_thoughts import taken_back_in
from hearthside.documents.analysis.genres.spoken import (
    DEADLINE,
    ERRAND,
    PROMISE,
    REQUEST,
    deed_after,
)
from hearthside.documents.analysis.genres.voices import called_in, task_given_in

_LEAD = r"(?:(?:okay|ok|all right|alright|right|so|and|now|then|no|well|fine|good|um|yes|yeah),? )"
_FOR_ANYBODY = re.compile(
    r"\b(?:(?:can|could) (?:some|any)(?:one|body)|(?:some(?:one|body)|we)(?: \w+ly| still| also)?"
    r" (?:needs? to|ha(?:s|ve) (?:got )?to|should|must|ought to)|we['’]ve got to|(?:don['’]t forget"
    r"|remember|make sure) to)(?: please| \w+ly)? (?=\w)"
    r"|\b(?:needs?|ha(?:s|ve)) to be (?=(?:\w+ed|told|sent|paid|done|written|put|bought)\b)"
    r"|\bneeds? (?=\w+ing\b)",
    re.I,
)
# Any verb is a task, but those for what things do, and for what goes on in the meeting itself.
_ERRAND = re.compile(
    r"(?!(?:cost|rise|fall|increase|arrive|remain|need|happen|expire|last|stay|retire|mean|want"
    r"|be(?! \w+ing| in charge| responsible)|have(?! (?:a look|a word|it|that|them))|take place"
    r"|(?:go|come|start|end|begin|open|close|change|run|move|leave|join)(?! (?:an?|the|through|over"
    r"|up with)\b)|hear|see|say|explain|repeat|speak up|mute|unmute|share (?:my|your|the) screen"
    r"|(?:tell|give|show|walk|talk|take|update|remind) (?:us|me|you)|kick|wrap|get (?:going|started"
    r"|on)|keep (?:it|this) (?:short|brief)|admit|agree|bet|guess|hand over|wait|think)\b)\w",
    re.I,
)
_DECIDES = re.compile(
    rf"{Minutes._decides.pattern}|^{_LEAD}*(?:we(?:['’]re| are)? (?:keep|stay|stick|mov|switch|drop"
    r"|cancel|postpon|choos|go(?:ing)? with)(?:e|p?ing|ling)?|make (?:it|that)|that settles it"
    r"|let['’]s (?!(?:see|start|begin|get|move on|talk|hear|look|wrap|think|say|have a)\b)\w+"
    r"|(?:it|that|the \w+) (?:stays|remains)|\w+(?: \w+)? it is(?=[.,]))\b|, make it\b",
    re.I,
)
_REJECTS = re.compile(
    rf"{Minutes._rejects.pattern}|^{_LEAD}*(?:don['’]t (?!(?:worry|know|forget|think|mind)\b)\w+"
    r"|(?:forget|scrap) (?=\w))|\bso (?:forget|scrap) (?:that|it)\b"
    r"|^(?:so|then),? no (?!one\b|problem)\w|\bnot deciding\b|\bpark (?:that|it) until\b",
    re.I,
)
_OPENS_A_TOPIC = re.compile(
    rf"{_LEAD}*(?:(?:(?:first|second|third|next|last|final)(?:ly)?(?: up| thing| item| one| point)?"
    r"(?:,|:|['’]s| is)|item \w+[,:]?(?: is)?|(?:moving|let['’]s move) on to|on to|there['’]s"
    r"(?= the)|what about) (?:the )?|(?:(?<=now, )|the )(?=[\w-]+(?: [\w-]+)?\.$))"
    r"(?P<topic>[^,.?!]+)",
    re.I,
)
# An answer is in the next sentence or two, since there is no telling who speaks later.
_ANSWER_SENTENCES = 2


class RecordedMinutes(Minutes):
    _opens_a_topic, _decides, _rejects, _errand = _OPENS_A_TOPIC, _DECIDES, _REJECTS, _ERRAND

    def _action(self, remark: Remark) -> Outcome | None:
        words = remark.words
        if request := REQUEST.search(words):
            return self._requested(remark, request)
        if not words.endswith("?") and (given := task_given_in(self._text, words)):
            owner, opening = given
            if _ERRAND.match(words, opening.end()) and (
                task := self._given(remark, opening, owner)
            ):
                return task
        if wish := _FOR_ANYBODY.search(words):
            found = self._undertaken(remark, wish, "")
            self._open_request = remark.at
            return found
        promise = None if words.endswith("?") else PROMISE.search(words)
        found = self._undertaken(remark, promise, "") if promise else None
        # People say that they will do all sorts of things.
        return found if found and (found.has_date or ERRAND.match(found.words)) else None

    def _given(self, remark: Remark, opening: re.Match[str], owner: str) -> Outcome | None:
        """Reads a task that is given by name. Only its own clause can hedge it."""
        clause = max(
            remark.words.rfind(mark, 0, opening.start()) for mark in (" so ", " but ", ";")
        )
        own = remark.words[clause + 1 : opening.end("name")]
        if re.search(r"(?i)\b(?:maybe|perhaps|unless|whether|(?<!great )(?<!good )if)\b", own):
            return None
        deed = deed_after(opening)
        if not (self._terms(deed) or DEADLINE.search(deed)):
            return None
        # "Picking that up" says nothing without the rest of its sentence, or the one before.
        leans_back = re.match(r"\w+ (?:it|that|them|those)\b", deed)
        subject = None
        if leans_back and clause > 0:
            deed = f"“{remark.words}”"
        elif leans_back:
            subject = self._subject_before(remark.at, self._open_request)
        return Outcome("action", remark.at, deed, subject, owner, bool(DEADLINE.search(deed)))

    def _requested(self, remark: Remark, request: re.Match[str]) -> Outcome | None:
        words, earlier = remark.words, self._remarks[max(0, remark.at - 1)].words
        # Whisper may make a sentence of the name alone.
        before = words[: request.start()] or earlier * (len(earlier.split()) <= 2)
        owner = called_in(self._text, before, words[request.end() :])
        after = self._remarks[remark.at + 1 : remark.at + 1 + _ANSWER_SENTENCES]
        if answer_in(" ".join(each.words for each in after)) == "no":
            self._open_request = remark.at
            return None
        found = self._undertaken(remark, request, owner)
        if found and owner:
            deed = re.sub(rf"(?:,| please),? {re.escape(owner)}(?=\.$)", "", found.words)
            return replace(found, words=deed)
        return found

    def _decision(self, remark: Remark) -> Outcome | None:
        found, asked = super()._decision(remark), self._remarks[max(0, remark.at - 1)]
        replaced = [at for at, later in taken_back_in(self._text).items() if later[0] == remark.at]
        if found and found.subject is not None and replaced:
            return replace(found, subject=replaced[-1])
        is_an_answer = asked.words.endswith("?") and re.match(r"(?:No|Yes),", remark.words)
        return replace(found, subject=asked.at) if found and is_an_answer else found

    def _subject_before(self, at: int, preferred: int | None = None) -> int | None:
        """The topic's own sentence says more than whatever remark came last."""
        if preferred is not None and at - preferred > _ANSWER_SENTENCES + 1:
            preferred = None
        is_current = self._topic and at - self._topic_start <= 2 * _ANSWER_SENTENCES + 2
        if preferred is None and is_current and self._topic_start < at:
            return self._topic_start
        return super()._subject_before(at, preferred)

    def _repeats(self, later: Outcome, earlier: Outcome) -> bool:
        """A promise that opens with a yes takes on what was asked, in whatever words."""
        is_next = later.sentence - earlier.sentence <= _ANSWER_SENTENCES
        opening = self._remarks[later.sentence].words.partition(",")[0]
        accepts = is_next and answer_in(opening) == "yes" and later.kind == earlier.kind == "action"
        is_the_same = accepts and self._is_by_the_same(later, earlier)
        return (is_the_same and later.has_date <= earlier.has_date) or super()._repeats(
            later, earlier
        )

    def _is_by_the_same(self, later: Outcome, earlier: Outcome) -> bool:
        """A promise just after a request is its answer, and belongs to whoever was asked."""
        was_asked = REQUEST.search(self._remarks[earlier.sentence].words)
        return later.owner == earlier.owner or bool(was_asked and not later.owner)
