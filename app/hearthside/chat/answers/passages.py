"""Chooses from a search's matches the passages that fit a prompt, or an answer's quotes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.documents.analysis.finder import Match
from hearthside.documents.analysis.genres.threads import overtaken_in
from hearthside.documents.analysis.salience import key_passages
from hearthside.documents.analysis.search import around
from hearthside.domain.documents import Source

# Sentences of one document that follow each other.
Run = tuple[int, range]

_KEY_PASSAGES = 8
# A match that scores this much under the best is beside the point.
_FAR_BEHIND = 4.0
# The words that a passage is widened by on each side, where it is the best or a mere keyword hit.
_AROUND_BEST, _AROUND_OTHERS = 15, 0
_AROUND_BEST_KEYWORD, _AROUND_OTHER_KEYWORDS = 45, 15
_FENCE_TOKENS = 8
_NEARNESS_WEIGHT = 2.5


def best_runs(
    documents: Sequence[AnalyzedDocument],
    matches: Sequence[Match],
    characters: int,
    tokens: float = float("inf"),
    count: Callable[[str], int] = lambda text: 0,
) -> list[Run]:
    """Takes the matches that fit, the best first. One that touches a better one joins it."""
    runs: list[Run] = []
    for match in _current(documents, matches):
        text, passage = documents[match.text].text, match.passage
        if match.similarity:
            # A long passage needs no neighbours to be understood.
            is_alone = runs or text.words_in(passage) > 2 * _AROUND_BEST
            widest = _AROUND_OTHERS if is_alone else _AROUND_BEST
        else:
            widest = _AROUND_OTHER_KEYWORDS if runs else _AROUND_BEST_KEYWORD
        for words in dict.fromkeys((widest, 0)):
            span = range(
                around(text, passage[0], words).start, around(text, passage[-1], words).stop
            )
            fresh = [at for at in span if not any(n == match.text and at in r for n, r in runs)]
            wording = text.wording(fresh, labels_cells=True)
            is_the_least = not (runs or words)
            if passage[-1] in fresh and (len(wording) <= characters or is_the_least):
                size = count(wording) + _FENCE_TOKENS
                if size <= tokens:
                    characters, tokens = characters - len(wording), tokens - size
                    _add(runs, match.text, span)
                    break
    return runs


def near_first(
    documents: Sequence[AnalyzedDocument], matches: Sequence[Match], quoted: Source
) -> list[Match]:
    """Ranks the matches again for a follow-up, whose answer is often beside the last one."""

    def lifted(match: Match) -> Match:
        document = documents[match.text]
        if document.attachment.id != quoted.document:
            return match
        beside = document.text.everything[max(0, match.passage.start - 2) : match.passage.stop + 1]
        excerpts = (each for at in beside for each in document.text.sentences[at].excerpts)
        is_near = any(e.part == quoted.part and e.start <= quoted.start < e.end for e in excerpts)
        return replace(match, score=match.score + _NEARNESS_WEIGHT * is_near)

    return sorted(map(lifted, matches), key=lambda match: -match.score)


def key_matches(documents: Sequence[AnalyzedDocument]) -> list[Match]:
    """Picks passages from all along the documents, for a request that names no subject."""
    count = max(1, _KEY_PASSAGES // len(documents))
    return [
        Match(number, range(at, at + 1), 0.0)
        for number, each in enumerate(documents)
        for at in key_passages(each.text, count)
    ]


def _current(documents: Sequence[AnalyzedDocument], matches: Sequence[Match]) -> Iterator[Match]:
    """Yields the near matches, with a later message's words in place of those that it changed."""
    for match in matches:
        if match.score < matches[0].score - _FAR_BEHIND:
            return
        overtaken = overtaken_in(documents[match.text].text)
        later = [each for at in match.passage for each in overtaken.get(at, ())]
        yield from [replace(match, passage=range(at, at + 1)) for at in reversed(later)] or [match]


def _add(runs: list[Run], number: int, span: range) -> None:
    touching = [
        at
        for at, (document, run) in enumerate(runs)
        if document == number and span.start <= run.stop and run.start <= span.stop
    ]
    spans = [span, *(runs[at][1] for at in touching)]
    for at in reversed(touching):
        del runs[at]
    joined = range(min(each.start for each in spans), max(each.stop for each in spans))
    runs.insert(touching[0] if touching else len(runs), (number, joined))
