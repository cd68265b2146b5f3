"""Reads a mail thread: who wrote what to whom, and what a later message has changed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from email.utils import getaddresses

from hearthside.documents.analysis import figures
from hearthside.documents.analysis.claims import evidence_in, figure_kind, figures_in, names_in
from hearthside.documents.analysis.genres.second_thoughts import taken_back_in
from hearthside.documents.analysis.text import Text, once_for_each_text
from hearthside.domain.locations import MailMessage

_HEADER = re.compile(
    r"(?P<name>From|To|Cc|Bcc|Sent|Date|Subject|Attachments?|Importance): ?(?P<value>.*)"
    r"|\[Message \d+ of|[-_]{3,}|On .{5,120} wrote:$"
)
_PREFIXES = re.compile(r"^(?:(?:re|fwd?|aw|wg|tr): *)+", re.I)
_CLOSING = re.compile(
    r"(?:(?:many |kind |best |warm )?(?:thanks|regards|wishes)|best|cheers|thank you|yours \w+"
    r"|sent from my \w+)\W*(?:(?-i:[A-Z])\w+\W*){0,2}$",
    re.I,
)
_CANCELS = re.compile(
    r"\b(?:do(?: not|n['’]t)(?! (?:forget|hesitate|worry|miss|know|think|mind)\b)|no need"
    r"|no longer|not needed|(?<!n['’]t )(?<!not )forget|ignore|scrap\w*|drop|cancel\w*"
    r"|called off|hold off|after all|won['’]t (?:be )?need\w*)\b",
    re.I,
)
_REPLACES = re.compile(
    r"\b(?:now|instead|moves|moved|chang\w+|brought forward|push\w* back|postponed|rescheduled"
    r"|revised|updated|correction|actually|rather than|extended|make (?:it|that)|raised?|increased?"
    r"|reduced?|cut|(?:up|down) to)\b|, not ",
    re.I,
)
_RULES_OUT = re.compile(
    r"\b(?:(?:won['’]t|can['’]t|cannot|doesn['’]t) (?:do|make|work|take|fit)|not available"
    r"|unavailable|too (?:small|big|late|early|dear|expensive)|no good|(?:fully|double).booked)\b",
    re.I,
)
# What a sentence names only to set it aside, as in "the 22nd, not the 15th".
_SET_ASIDE = re.compile(
    rf"(?:\bnot|rather than|instead of|{_RULES_OUT.pattern}) (?:\S+ ?){{1,3}}", re.I
)
# Comparing every pair of sentences is for threads, and not for whole mailboxes.
_MOST_COMPARED = 600
_GREETING_WORDS = 3


@dataclass
class Mail:
    """One message of a thread. Its sentences are indexes into the text's."""

    location: MailMessage
    to: list[str] = field(default_factory=list)
    subject: str = ""
    headers: list[int] = field(default_factory=list)
    # Without the signature.
    body: list[int] = field(default_factory=list)

    @property
    def sender(self) -> str:
        return self.location.sender


@once_for_each_text
def mails_in(text: Text) -> list[Mail]:
    """Lists a text's messages, the oldest first."""
    mails: list[Mail] = []
    is_signed = False
    for at, sentence in enumerate(text.sentences):
        location = text.document.parts[sentence.excerpts[0].part].location.innermost
        if not isinstance(location, MailMessage):
            continue
        if not mails or mails[-1].location != location:
            mails.append(Mail(location))
            is_signed = False
        mail = mails[-1]
        if not mail.body and (not sentence.opens_paragraph or _HEADER.match(sentence.text)):
            mail.headers.append(at)
            _read_header(mail, sentence.text)
            continue
        is_signed = is_signed or _signs_off(text, at, mail)
        if not is_signed or re.match(r"P\.?S\b", sentence.text):
            mail.body.append(at)
    return mails


@once_for_each_text
def overtaken_in(text: Text) -> dict[int, list[int]]:
    """Maps each sentence that later messages cancel or change to the sentences that do so."""
    if text.is_recording:
        return taken_back_in(text)
    mails = mails_in(text)
    people = " ".join(name for mail in mails for name in (mail.sender, *mail.to))
    common = set(text.terms_of(f"{people} please need could would"))
    said = [(number, at) for number, mail in enumerate(mails) for at in mail.body][-_MOST_COMPARED:]
    topics = {at: _topic_of(text, at) - common for _, at in said}
    details = {at: _details_of(text, at) - evidence_in(people) for _, at in said}
    overtaken: dict[int, list[int]] = {}
    for number, later in said:
        words = text.sentences[later].text
        cancels, replaces = _CANCELS.search(words), _REPLACES.search(words)
        rules_out = _RULES_OUT.search(words)
        has_a_cue = cancels or replaces or rules_out
        for earlier in (at for other, at in said if other < number and has_a_cue):
            shared = len(topics[earlier] & topics[later])
            before = text.sentences[earlier].text
            is_cancelled = cancels and shared >= min(2, len(topics[later]) or 2)
            if (
                (is_cancelled and not _CANCELS.search(before))
                or (
                    rules_out
                    and details[earlier] & details[later]
                    and not _RULES_OUT.search(before)
                )
                or (replaces and shared and _changes_a_figure(before, words, shared))
            ):
                overtaken.setdefault(earlier, []).append(later)
    return overtaken


def tells_of_a_change(words: str) -> bool:
    return any(cue.search(words) for cue in (_CANCELS, _REPLACES, _RULES_OUT))


def changes_to(statement: str, rests_on: Sequence[int], text: Text) -> list[int]:
    """Lists the later sentences that change what a statement says, the nearest to it first."""
    overtaken, terms = overtaken_in(text), set(text.terms_of(statement))
    later = {each for at in rests_on for each in overtaken.get(at, ())}
    earlier = text.wording([at for at in rests_on if at in overtaken])
    new_figures = figures_in(text.wording(sorted(later))) - evidence_in(earlier)
    if not later or rests_on[0] in later or new_figures & figures_in(statement):
        return []
    shared = {at: len(terms.intersection(text.terms[at])) for at in later}
    if text.is_recording:
        return sorted(later)  # In talk, a change is seldom worded like what it changes.
    return sorted((at for at in later if shared[at]), key=lambda at: (-shared[at], -at))


def outdated_figures(text: Text) -> set[str]:
    """Returns the figures that a thread has only in sentences that were changed later."""
    overtaken = overtaken_in(text)
    standing = (at for mail in mails_in(text) for at in mail.body if at not in overtaken)
    words = " ".join(_SET_ASIDE.sub(" ", text.sentences[at].text) for at in standing)
    changed = " ".join(text.sentences[at].text for at in overtaken)
    return figures_in(changed) - evidence_in(words)


def _signs_off(text: Text, at: int, mail: Mail) -> bool:
    """Tells a closing or the sender's name from the "Thanks, Sam." that a mail may open with."""
    words = text.sentences[at].text
    is_name = words.strip(" .-–") in (mail.sender, *mail.sender.split()[:1])
    if not (is_name or _CLOSING.match(words)):
        return False
    has_said_something = any(text.words[each] > _GREETING_WORDS for each in mail.body)
    following = text.sentences[at + 1 : at + 2]
    goes_on = any(each.shape == "sentence" and not each.opens_paragraph for each in following)
    return has_said_something and not goes_on


def _read_header(mail: Mail, line: str) -> None:
    found = _HEADER.match(line)
    if found and found["name"] == "Subject":
        mail.subject = _PREFIXES.sub("", found["value"])
    elif found and found["name"] == "To" and "@" in line and ";" not in line:
        mail.to = [name or address for name, address in getaddresses([found["value"]])]
    elif found and found["name"] == "To":
        names = (re.sub(r"<.*?>", "", each).strip(" '\"") for each in found["value"].split(";"))
        mail.to = list(filter(None, names))


def _topic_of(text: Text, at: int) -> set[str]:
    undated = figures.DATE.sub(" ", text.sentences[at].text.casefold())
    return {term for term in text.terms_of(undated) if not term[0].isdigit()}


def _details_of(text: Text, at: int) -> set[str]:
    """Returns a sentence's names and figures, but for months, which many dates have in common."""
    words = text.sentences[at].text
    undated = re.sub(rf"(?i)\b(?:{figures.MONTH}|\w+day)\b", " ", words)
    return figures_in(words) | names_in(undated, text.common_words)


def _changes_a_figure(before: str, after: str, shared_terms: int) -> bool:
    """Tells whether `after` gives a new figure for one in `before`."""
    old, new = figures_in(before), figures_in(after)
    kinds = set(map(figure_kind, old)) & set(map(figure_kind, new - old))
    # One word in common is little, unless the old figure is named, as in "the 22nd, not the 15th".
    return bool(kinds) and (shared_terms > 1 or bool(old & new) or "date" in kinds)
