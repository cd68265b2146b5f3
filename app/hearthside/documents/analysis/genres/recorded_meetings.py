"""Finds a recorded meeting's actions. One has an owner only where the words name somebody."""

import re
from dataclasses import replace

from hearthside.documents.analysis.genres.meetings import Minutes, Outcome, Remark, answer_in
from hearthside.documents.analysis.genres.spoken import ERRAND, PROMISE, REQUEST
from hearthside.documents.analysis.genres.voices import called_in, task_given_in

_FOR_ANYBODY = re.compile(
    r"\b(?:(?:can|could) (?:some|any)(?:one|body)(?: please)?|some(?:one|body) (?:needs to|has to"
    r"|should|must)|we (?:still )?(?:need|have) to) (?=\w)",
    re.I,
)
# What a thing does, as in "Parking will cost more from March".
_HAPPENS = re.compile(
    r"(?:be|have|cost|go|start|end|begin|open|close|rise|fall|increase|change|arrive|come|stay"
    r"|remain|need|take place|run|last|happen|expire|continue|move|leave|retire|join)\b(?! (?:a"
    r"|an|the|through|over|up with)\b)",
    re.I,
)
# An answer is in the next sentence or two, since there is no telling who speaks later.
_ANSWER_SENTENCES = 2


class RecordedMinutes(Minutes):
    def _action(self, remark: Remark) -> Outcome | None:
        words = remark.words
        if request := REQUEST.search(words):
            return self._requested(remark, request)
        if wish := _FOR_ANYBODY.search(words):
            found = self._undertaken(remark, wish, "")
            self._open_request = remark.at
            return found
        if words.endswith("?"):
            return None
        if given := task_given_in(self._text, words):
            owner, opening = given
            if not _HAPPENS.match(words, opening.end()):
                return self._undertaken(remark, opening, owner)
        promise = PROMISE.search(words)
        return self._undertaken(remark, promise, "") if promise else None

    def _requested(self, remark: Remark, request: re.Match[str]) -> Outcome | None:
        words, earlier = remark.words, self._remarks[max(0, remark.at - 1)].words
        # Whisper may make a sentence of the name alone.
        before = words[: request.start()] or earlier * (len(earlier.split()) <= 2)
        owner = called_in(self._text, before, words[request.end() :])
        after = self._remarks[remark.at + 1 : remark.at + 1 + _ANSWER_SENTENCES]
        answer = answer_in(" ".join(each.words for each in after))
        is_errand = ERRAND.match(words, request.end())
        if answer == "no" or not (owner or answer or is_errand):
            self._open_request = remark.at
            return None
        found = self._undertaken(remark, request, owner)
        if found and owner:
            deed = re.sub(rf"(?:,| please),? {re.escape(owner)}(?=\.$)", "", found.words)
            return replace(found, words=deed)
        return found

    def _is_by_the_same(self, later: Outcome, earlier: Outcome) -> bool:
        """A promise just after a request is its answer, and belongs to whoever was asked."""
        return later.owner in (earlier.owner, "")
