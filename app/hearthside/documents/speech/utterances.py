"""Makes sentences of what Whisper heard, and judges how far each can be trusted."""

import math
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import fmean

from hearthside.documents.analysis.sentences import split_text
from hearthside.documents.document import count_words
from hearthside.documents.speech.transcript import LONGEST_SENTENCE_S
from hearthside.documents.speech.whisper import Hearing, Piece
from hearthside.domain.locations import Clarity, Utterance
from hearthside.domain.parts import Part

# How Whisper describes a sound, as subtitles do: "[Music]", "(door closes)", "♪ lyrics ♪".
_DESCRIPTION = re.compile(r"\[[^\]]*\]?|[(（][^)）\d]{1,40}[)）]|\*[^*\d]{1,40}\*|[♪♫]+[^♪♫]*[♪♫]*")
_OF_SPEECH = re.compile(
    r"inaudible|indistinct|unintelligible|speak|cross.?talk|mumbl|chatter", re.I
)
# It marks a change of speaker in the same way, but is often wrong about it.
_SPEAKER_MARK = re.compile(r"(?<!\S)>>|(?:^|(?<=[.?!])) ?-(?= ?[^\W\d])")
# A piece that seems to last longer has taken in the pause beside it.
_LONGEST_PIECE_S, _USUAL_PIECE_S = 0.6, 0.2
_EDGE_PIECES, _LONGEST_HESITATION_S = 3, 1.5
# Geometric means of the pieces' probabilities. See "How sure it is" in docs/recordings.md.
_SURE, _LEGIBLE = 0.78, 0.5
_DETAIL, _DOUBTFUL_DETAIL = re.compile(r"\d|[A-Z](?!$)"), 0.3
_FILLER = re.compile(
    r"(?i)\W*(?:u[mh]|erm?|oh|ah|hmm|ok(?:ay)?|right|so|well|good|great|thanks)\W*"
)
_NO_SPEECH = 0.6
# Talk does not compress this well, and a loop does.
_LOOP_COMPRESSION = 2.4
# What Whisper makes up in silence is short: "Thank you."
_MOST_MADE_UP_WORDS = 5


def stretch(start: float, end: float, clarity: Clarity, text: str = "") -> Part:
    return Part(Utterance(int(start), round(start, 2), round(end, 2), clarity), text)


def is_a_loop(hearing: Hearing) -> bool:
    text = _text(hearing.pieces).encode()
    return len(text) > _LOOP_COMPRESSION * len(zlib.compress(text))


def utterances(hearing: Hearing) -> list[Part]:
    """Returns a part for each sentence. One that is too doubtful to show has no text."""
    whole = _text(hearing.pieces)
    described = list(_DESCRIPTION.finditer(whole))
    unsaid = [each.span() for each in (*described, *_SPEAKER_MARK.finditer(whole))]
    said = _outside(hearing.pieces, unsaid)
    is_doubted = hearing.no_speech_probability > _NO_SPEECH
    if is_doubted and count_words(_text(said)) <= _MOST_MADE_UP_WORDS:
        said = []
    if not count_words(_text(said)):
        if any(_OF_SPEECH.search(each[0]) for each in described):
            return [stretch(hearing.pieces[0].start, hearing.pieces[-1].end, "unclear")]
        return []
    overall = _confidence(said)
    parts = []
    for sentence in _sentences(said):
        # In noise, a fluent guess is likelier than its neighbours, and no more right.
        confidence = math.sqrt(_confidence(sentence) * overall)
        start, end = _span(sentence)
        if confidence < ((_SURE + _LEGIBLE) / 2 if is_doubted else _LEGIBLE):
            parts.append(stretch(start, end, "unclear"))
        else:
            is_unsure = is_doubted or confidence < _SURE or _has_a_doubtful_detail(sentence)
            # A mark on every "Um." would hide those that matter.
            is_filler = _FILLER.fullmatch(_text(sentence))
            clarity: Clarity = "unsure" if is_unsure and not is_filler else "clear"
            parts.append(
                stretch(start, end, clarity, " ".join(_text(sentence).replace('"', "").split()))
            )
    return parts


def _has_a_doubtful_detail(sentence: Sequence[Piece]) -> bool:
    """One misheard name or figure hardly lowers a long sentence's confidence."""
    details = (piece for piece in _spoken(sentence)[1:] if _DETAIL.search(piece.text))
    return any(piece.probability < _DOUBTFUL_DETAIL for piece in details)


def _text(pieces: Sequence[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def _offsets(pieces: Sequence[Piece]) -> list[int]:
    """Lists where each piece's last character is in their text."""
    return [end - 1 for end in accumulate(len(piece.text) for piece in pieces)]


def _outside(pieces: Sequence[Piece], spans: Sequence[tuple[int, int]]) -> list[Piece]:
    placed = zip(pieces, _offsets(pieces), strict=True)
    return [piece for piece, at in placed if not any(start <= at < end for start, end in spans)]


def _sentences(pieces: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    offsets = _offsets(pieces)
    starts = (each.excerpts[0].start for each in split_text(_text(pieces))[1:])
    cuts = sorted({0, len(pieces), *(sum(at < start for at in offsets) for start in starts)})
    for first, last in pairwise(cuts):
        if _spoken(pieces[first:last]):
            yield from _shortened(pieces[first:last])


def _shortened(sentence: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    start, end = _span(sentence)
    middle = range(len(sentence) // 4 + 1, len(sentence) * 3 // 4)
    words = [at for at in middle if sentence[at].text.startswith(" ")] or middle
    cuts = [at for at in words if _spoken(sentence[:at]) and _spoken(sentence[at:])]
    if end - start <= LONGEST_SENTENCE_S or not cuts:
        yield sentence
        return
    cut = max(cuts, key=lambda at: _span(sentence[at:])[0] - _span(sentence[:at])[1])
    yield from _shortened(sentence[:cut])
    yield from _shortened(sentence[cut:])


def _spoken(pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in pieces if any(map(str.isalnum, piece.text))]


def _span(sentence: Sequence[Piece]) -> tuple[float, float]:
    """Finds a sentence's times. A piece at its edge may have been put in the pause beside it."""
    spoken = _spoken(sentence)
    start, end = max(spoken[0].start, spoken[0].end - _LONGEST_PIECE_S), spoken[-1].end
    for at, piece in enumerate(spoken[:_EDGE_PIECES]):
        if piece.end - piece.start > _LONGEST_HESITATION_S and piece is not spoken[-1]:
            start = piece.end - _LONGEST_PIECE_S - at * _USUAL_PIECE_S
    return start, min(end, max(start, spoken[-1].start) + _LONGEST_PIECE_S)


def _confidence(pieces: Sequence[Piece]) -> float:
    """Punctuation is left out: a comma that could be a full stop casts no doubt on the words."""
    return math.exp(fmean(math.log(max(each.probability, 1e-4)) for each in _spoken(pieces)))
