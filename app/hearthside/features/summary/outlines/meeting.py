"""Outlines a meeting: its decisions, what was turned down, and its actions."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest

from hearthside.common.i18n import tr
from hearthside.documents.analysis.claims import evidence_in, figures_in, names_in
from hearthside.documents.analysis.genres.meetings import (
    Minutes,
    Outcome,
    speakers_in,
    words_of,
)
from hearthside.documents.analysis.genres.recorded_meetings import RecordedMinutes
from hearthside.documents.analysis.genres.second_thoughts import giving_up_in, taken_back_in
from hearthside.documents.analysis.genres.spoken import DEADLINE, subject_terms
from hearthside.documents.analysis.text import Text
from hearthside.features.summary.outlines.item import OVERVIEW, Item, Rewording, left_out, listed
from hearthside.features.summary.statements import tidied

_HEADINGS = {
    "decision": tr("Decisions"),
    "rejection": tr("Turned down or put off"),
    "action": tr("Actions"),
    "next meeting": tr("Next meeting"),
}
_CURRENCY = re.compile(r" (?:dollars|pounds|euros)\b")
_MOST_OF_A_KIND = {1: 5, 2: 12, 3: 200}
# A longer remark is a speech, in which a cue means little.
_LONGEST_WORDS = 32
# How many sentences later a "Scrap that" can still be about an outcome.
_GIVEN_UP_WITHIN = 8
# A rewording may add this many terms of its own, such as "budget".
_MOST_NEW_TERMS = 1


def meeting_outline(text: Text, rank: int) -> list[Item]:
    items = []
    if speakers := speakers_in(text):
        wording = tr("Those who spoke were {people}.", people=listed(speakers))
        items.append(Item(OVERVIEW, wording, tuple(speakers.values())[:1]))
    minutes = RecordedMinutes(text) if text.is_recording else Minutes(text)
    outcomes = [
        each
        for each in minutes.outcomes()
        if text.words[each.sentence] <= _LONGEST_WORDS or (text.is_recording and each.owner)
    ]
    # What replaces an outcome is shown beside it, and not again.
    changes = _changes_to(text, outcomes)
    replacing = {at for later in changes.values() for at in later}
    outcomes = [each for each in outcomes if each.sentence not in replacing]
    for kind, heading in _HEADINGS.items():
        own = [each for each in outcomes if each.kind == kind]
        if len(own) > _MOST_OF_A_KIND[rank]:
            own.sort(key=lambda each: not (each.has_date or figures_in(each.words)))
        word = partial(_as_recorded, changes) if text.is_recording else _item
        made = [_under_its_topic(word(text, heading, each), each) for each in own]
        items += left_out(heading, made, _MOST_OF_A_KIND[rank])
    return items


def reworded(text: Text, item: Item, sentence: str) -> Item:
    """Takes the model's sentence for an item, if it keeps what was said and adds little."""
    assert item.rewording
    subject, said, owner = item.rewording.subject, item.rewording.said, item.rewording.owner
    # A small model counts in dollars, whatever was said.
    sentence = _CURRENCY.sub(item.rewording.currency, sentence)
    about, terms = subject_terms(text, subject), subject_terms(text, sentence, [owner])
    deadline = DEADLINE.search(said)
    is_faithful = (
        terms & about
        and len(terms - about - subject_terms(text, said)) <= _MOST_NEW_TERMS
        and figures_in(_CURRENCY.sub("", said))
        <= figures_in(_CURRENCY.sub("", sentence))
        <= evidence_in(f"{subject} {said}")
        and names_in(sentence, text.common_words) <= evidence_in(f"{subject} {said} {owner}")
        and (not deadline or deadline[0] in sentence)
        and not {"not", "no", "never"} & set(sentence.casefold().split())
    )
    if not is_faithful:
        return item
    wording = f"{owner}: {sentence.removeprefix(f'{owner} will ')}" if owner else sentence
    return Item(item.heading, wording + _undated(bool(owner) and not deadline), item.sentences)


def _item(text: Text, heading: str, outcome: Outcome) -> Item:
    words, owner = tidied(outcome.words, is_spoken=True), outcome.owner
    undated = _undated(bool(owner) and not outcome.has_date)
    if outcome.subject is None:
        wording = f"{owner}: {words[0].lower()}{words[1:]}{undated}" if owner else words
        return Item(heading, wording, (outcome.sentence,), quoted=not owner)
    subject = tidied(words_of(text, outcome.subject), is_spoken=True)
    said = tidied(words_of(text, outcome.sentence), is_spoken=True)
    wording = f"{owner}: " * bool(owner) + f"“{subject}” … “{said}”{undated}"
    talk = " ".join(each.text for each in text.sentences[outcome.subject : outcome.sentence + 1])
    currencies = set(_CURRENCY.findall(talk))
    currency = currencies.pop() if len(currencies) == 1 else ""
    # A small model turns a refusal round too easily.
    rewording = None if outcome.kind == "rejection" else Rewording(subject, said, owner, currency)
    return Item(heading, wording, (outcome.sentence, outcome.subject), rewording=rewording)


def _as_recorded(
    changes: Mapping[int, list[int]], text: Text, heading: str, outcome: Outcome
) -> Item:
    """Keeps to the words that were heard: a model would make sense of misheard ones."""

    def quote(*sentences: int) -> str:
        return f"“{' '.join(tidied(words_of(text, at), is_spoken=True) for at in sentences)}”"

    own = [at for at in (outcome.subject, outcome.sentence) if at is not None]
    wording = " … ".join(map(quote, own))
    if later := changes.get(outcome.sentence):
        wording = tr("Changed: {later} Before that: {first}", later=quote(*later), first=wording)
        return Item(heading, wording, (*later, *own))
    if outcome.owner:
        deed = tidied(outcome.words, is_spoken=True)
        wording = wording if outcome.subject is not None else f"{deed[0].lower()}{deed[1:]}"
        wording = f"{outcome.owner}: {wording}"
    elif outcome.kind == "action":
        wording += f" {tr('(No owner was named.)')}"
    return Item(heading, wording, tuple(own))


def _changes_to(text: Text, outcomes: Sequence[Outcome]) -> dict[int, list[int]]:
    """Maps each of a recording's outcomes that was taken back to the sentences that do so."""
    changes = {}
    starts = [each.sentence for each in outcomes] if text.is_recording else []
    for at, following in zip_longest(starts, starts[1:], fillvalue=len(text.sentences)):
        soon_after = text.everything[at + 1 : min(following, at + _GIVEN_UP_WITHIN) + 1]
        changes[at] = taken_back_in(text).get(at) or giving_up_in(text, soon_after)
    return changes


def _under_its_topic(item: Item, outcome: Outcome) -> Item:
    """Names the agenda's item, unless the line quotes the very sentence that opened it."""
    if outcome.topic is None or outcome.topic[1] in item.sentences:
        return item
    topic, at = outcome.topic
    words = f"“{item.wording}”" if item.quoted else item.wording
    return Item(item.heading, f"{topic[0].upper()}{topic[1:]}: {words}", (*item.sentences, at))


def _undated(is_undated: bool) -> str:
    return f" {tr('(No date was given.)')}" * is_undated
