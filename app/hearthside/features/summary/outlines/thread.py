"""Outlines a mail thread: where it stands now, and what is asked of whom."""

import re

from hearthside.common.i18n import tr
from hearthside.documents.analysis.claims import figures_in
from hearthside.documents.analysis.genres.spoken import (
    DEADLINE,
    ERRAND,
    PROMISE,
    REQUEST,
    addressed_in,
    subject_terms,
)
from hearthside.documents.analysis.genres.threads import (
    Mail,
    mails_in,
    overtaken_in,
    tells_of_a_change,
)
from hearthside.documents.analysis.text import Text
from hearthside.features.summary.outlines.item import OVERVIEW, Item, left_out, listed, quoting

_NOW = tr("Where it stands now")
_TO_DO = tr("Who is to do what")
_BEFORE = tr("From earlier messages")
_CHANGED = tr("Changed since, wholly or in part")
_NEEDS = re.compile(
    r"\b(?:I|we) (?:do |still |also )*need\b|\bI['’]d like (?:it|them)\b"
    rf"|^(?:\w+, )?(?:do not|don['’]t|forget|remember to|make sure)\b|^\w+, {ERRAND.pattern}",
    re.I,
)
_COURTESY = re.compile(
    r"please (?:find|see|note|do not hesitate|don['’]t hesitate|let me know if)|hope (?:you|this)",
    re.I,
)
_ONLY_ANNOUNCES = re.compile(r"(?:\w+,? ){1,4}(?:change(?: of plans?)?|update|thing)\W*", re.I)
_LEAST_WORDS = 4
# For each rank of summary, how many statements it has from the latest message, and from the others.
_MOST_STATEMENTS = {1: 3, 2: 6, 3: 20}


def thread_outline(text: Text, rank: int) -> list[Item]:
    mails = mails_in(text)
    if not (mails and mails[-1].body):
        return []
    overtaken, most = overtaken_in(text), _MOST_STATEMENTS[rank]
    people = list(dict.fromkeys(name for mail in mails for name in (mail.sender, *mail.to) if name))
    now, before, tasks = list[Item](), list[Item](), list[Item]()
    for mail in reversed(mails):
        is_latest = mail is mails[-1]
        asked = ""
        for at in mail.body:
            words = text.sentences[at].text
            if text.sentences[at].opens_paragraph and len(mail.to) > 1:
                asked = ""
            asked = addressed_in(words, [name for name in people if name != mail.sender]) or asked
            if at in overtaken or text.words[at] < _LEAST_WORDS or _COURTESY.search(words):
                continue
            if owner := _owner_of(words, mail, asked):
                if not any(_says_the_same(text, at, each, people) for each in tasks):
                    tasks.append(_task(text, at, owner, is_latest))
            elif _ONLY_ANNOUNCES.fullmatch(words):
                continue
            elif is_latest or tells_of_a_change(words):
                now.append(quoting(text, _NOW, [at]))
            elif figures_in(words) or DEADLINE.search(words):
                before.append(quoting(text, _BEFORE, [at]))
    changed = [quoting(text, _CHANGED, [at]) for at in sorted(overtaken)]
    return [
        *_what_it_is(mails, people),
        *left_out(_NOW, now, most),
        *left_out(_TO_DO, tasks, 3 * most),
        *(left_out(_BEFORE, before, most) + left_out(_CHANGED, changed, most) if rank > 1 else []),
    ]


def _what_it_is(mails: list[Mail], people: list[str]) -> list[Item]:
    last = mails[-1]
    if not (last.sender and last.headers):
        return []
    if mails[1:]:
        wording = tr("A mail thread between {people}", people=listed(people))
    elif last.to:
        wording = tr("A mail from {sender} to {people}", sender=last.sender, people=listed(last.to))
    else:
        wording = tr("A mail from {sender}", sender=last.sender)
    if last.subject:
        wording = tr("{mail}, about “{subject}”", mail=wording, subject=last.subject)
    latest = tr("The latest message is from {sender}.", sender=last.sender) if mails[1:] else ""
    return [Item(OVERVIEW, f"{wording}. {latest}".rstrip(), tuple(last.headers))]


def _owner_of(words: str, mail: Mail, asked: str) -> str:
    """Names who a sentence gives something to do, or returns "" if it is a mere statement."""
    if REQUEST.search(words) or _NEEDS.search(words):
        return asked or (listed(mail.to) if mail.to else tr("The reader"))
    return (mail.sender or tr("The sender")) if PROMISE.search(words) else ""


def _task(text: Text, at: int, owner: str, is_latest: bool) -> Item:
    words = text.sentences[at].text
    if not is_latest:
        owner = tr("{owner}, from an earlier message", owner=owner)
    return Item(_TO_DO, f"{owner}: “{words}”", (at,))


def _says_the_same(text: Text, at: int, later: Item, people: list[str]) -> bool:
    """Tells whether a later message has asked for the same again."""
    other = later.sentences[0]
    if text.sentences[other].excerpts[0].part == text.sentences[at].excerpts[0].part:
        return False
    own, theirs = (subject_terms(text, text.sentences[n].text, people) for n in (at, other))
    return len(own & theirs) > max(1, len(own) / 2)
