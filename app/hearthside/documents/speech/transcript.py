"""Makes a document of a transcript, which names all that is missing from it or doubtful in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hearthside.common.i18n import tr
from hearthside.documents.document import Document, Note, Unread
from hearthside.domain.locations import Moment, Region, Utterance
from hearthside.domain.parts import Part
from hearthside.domain.recordings import Recording

# Speech with no punctuation is cut at its longest pause, so that a citation leads to the moment.
LONGEST_SENTENCE_S = 16
# Textless stretches of one kind that are this close together are one.
_JOINED_WITHIN_S = 3
# Less is a cough or a door.
_SHORTEST_NAMED_S = 8
_MOST_NAMED = 4


def utterance_of(part: Part) -> Utterance:
    assert isinstance(part.location, Utterance)
    return part.location


def clock(seconds: float) -> str:
    return Moment(int(seconds)).label


def extend(parts: list[Part], more: Sequence[Part]) -> None:
    """Adds the next parts of a transcript, and joins those that run on."""
    for part in more:
        new, last = utterance_of(part), utterance_of(parts[-1]) if parts else None
        goes_on = last and last.clarity == new.clarity and new.start - last.end < _JOINED_WITHIN_S
        if last and goes_on and not part.text:
            parts[-1] = Part(replace(last, end=new.end), "")
        elif last and _finishes(parts[-1], part):
            clarity = "unsure" if new.clarity == "unsure" else last.clarity
            whole = replace(last, end=new.end, clarity=clarity)
            parts[-1] = Part(whole, f"{parts[-1].text} {part.text}")
        elif new.clarity != "wordless" or new.end - new.start >= _SHORTEST_NAMED_S:
            parts.append(part)


def _finishes(before: Part, part: Part) -> bool:
    """Tells whether a part is the rest of a sentence that the end of a window cut in two."""
    first, rest = utterance_of(before), utterance_of(part)
    is_open = before.text[-1:].isalnum() and part.text[:1].islower()
    is_short = rest.end - first.start <= LONGEST_SENTENCE_S
    return is_open and is_short and first.clarity != "corrected"


def as_document(name: str, parts: Sequence[Part], recording: Recording) -> Document:
    times = [utterance_of(part) for part in parts]
    return Document(
        name, tuple(parts), tuple(_unread(times, recording)), (_caution(times, recording),)
    )


def _unread(times: Sequence[Utterance], recording: Recording) -> Iterator[Unread]:
    if not recording.is_finished:
        rest = Region(tr("after {time}", time=clock(recording.transcribed_s)))
        yield Unread(rest, tr("It has not been transcribed yet."))
    elif recording.lost_s:
        yield Unread(
            Region(
                tr(
                    "{lost} of its {length}",
                    lost=clock(recording.lost_s),
                    length=clock(recording.seconds),
                )
            ),
            tr("That much sound is missing: the file may be damaged or cut short."),
        )
    for each in times:
        if each.clarity == "unclear":
            yield Unread(Region(_from_to(each)), tr("The words could not be made out."))


def _caution(times: Sequence[Utterance], recording: Recording) -> Note:
    sentences = [tr("Names and figures may be misheard, and speakers are not told apart.")]
    if unsure := [each.label for each in times if each.clarity == "unsure"]:
        sentences.append(tr("Hard to hear: {times}.", times=some_of(unsure)))
    if wordless := [_from_to(each) for each in times if each.clarity == "wordless"]:
        sentences.append(tr("Only music or noise was heard: {times}.", times=some_of(wordless)))
    is_early = recording.seconds - recording.transcribed_s > _JOINED_WITHIN_S
    if recording.is_finished and is_early and not recording.lost_s:
        sentences.append(
            tr("Its sound ends early, at {time}.", time=clock(recording.transcribed_s))
        )
    return Note(" ".join(sentences))


def some_of(times: Sequence[str]) -> str:
    named = ", ".join(times[:_MOST_NAMED])
    if rest := times[_MOST_NAMED:]:
        return tr("{named} and {n:,} more", "", len(rest), named=named)
    return named


def _from_to(utterance: Utterance) -> str:
    return f"{utterance.label}–{clock(max(utterance.end, utterance.start + 1))}"
