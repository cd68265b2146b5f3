"""Chooses what the model reads of a chat's documents, and finds what its answer rests on."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property

from hearthside.attachments.document_cache import AnalyzedDocument, DocumentCache, attachments_in
from hearthside.chat.context_window import DocumentContext
from hearthside.chat.page_builder import describe
from hearthside.chat.picture_warnings import picture_warning
from hearthside.common.cancellation import cancel_scope
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.documents import Gap, Source
from hearthside.domain.messages import Basis, Message
from hearthside.engine.interface import Engine
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import Pace, SpeedEstimates

# The whole text is given if it takes no longer to read than this, or than passages would.
_QUICK_S = 12.0
# Of the context. The rest is for the conversation and the reply.
_WHOLE_SHARE, _PASSAGE_SHARE = 0.55, 0.4
_PASSAGE_CHARACTERS = 2200
_QUOTED_CHARACTERS = 4000
_HITS = 12
# Words on each side of the best hit, and of each other one.
_AROUND_BEST, _AROUND_OTHERS = 45, 15
# A question with fewer words of its own leans on the one before, as "And when?" does.
_SELF_CONTAINED = 2
_REQUEST = "Answer from the text above. If it does not give the answer, say so."
# Offered that way out, a small model takes it even with the answer in front of it; without it, it
# invents one. So it is withheld only where one sentence has more than this of the question's words.
_PLAINLY_THERE = 2 / 3
_DIRECT_REQUEST = "Answer the question briefly, from the text above."

# Sentences of one document that follow each other.
_Run = tuple[int, range]


@dataclass(frozen=True)
class Retrieval:
    """Holds what the model is given of the documents for one question."""

    document_context: DocumentContext
    documents: Sequence[AnalyzedDocument]
    question: str
    # The best first. With the whole text, these are what a search would have given.
    runs: Sequence[_Run]
    is_whole: bool
    found: bool
    notes: list[str] = field(default_factory=list)

    @property
    def not_found_message(self) -> str:
        if len(self.documents) == 1:
            return tr(
                "Nothing about this was found in {name}. Try other words for it.",
                name=self.documents[0].name,
            )
        return tr(
            "Nothing about this was found in the {count} files. Try other words for it.",
            count=len(self.documents),
        )

    @cached_property
    def warning(self) -> str:
        """Warns if a passage that bears on the question is from a picture."""
        given = [(self.documents[number], run) for number, run in self.runs]
        if self.is_whole:
            # A picture file counts even if it shares no word with the question.
            given += [
                (each, range(len(each.text.sentences)))
                for each in self.documents
                if not self.runs or each.text.document.parts[0].location.is_picture
            ]
        sources = (source for each, run in given if run for source in each.sources(run))
        return picture_warning(sources, self.documents)

    def basis(self, answer: str) -> Basis:
        closest, missing = self._support(answer)
        notes = list(self.notes)
        # What is above the answer may have been printed already, so a late warning goes below.
        if not self.warning and (late := picture_warning(closest, self.documents)):
            notes.append(late)
        if missing:
            notes.append(
                tr("Check this answer: it has a figure or a name that is not in the text.")
                if self.is_whole
                else tr(
                    "Check this answer: it has a figure or a name that is not in those passages."
                )
            )
        room = _QUOTED_CHARACTERS - sum(len(source.quote) for source in closest)
        others: list[Source] = []
        for number, run in self.runs:
            for source in self.documents[number].sources(run):
                if len(source.quote) <= room and source not in closest:
                    others.append(source)
                    room -= len(source.quote)
        return Basis(closest, tuple(others), self.is_whole, tuple(notes), self.warning)

    def _support(self, answer: str) -> tuple[tuple[Source, ...], bool]:
        """Finds the sentences closest to the answer, and whether it says what none of them does."""
        # Here and below: their patterns take too long to compile for the window to wait for them.
        from hearthside.documents.analysis.grounding import Grounds
        from hearthside.documents.analysis.sentences import split_text

        numbers = dict.fromkeys(number for number, _ in self.runs)
        if self.is_whole:
            numbers |= dict.fromkeys(range(len(self.documents)))
        grounds = {
            number: Grounds(self.documents[number].text, self._given(number)) for number in numbers
        }
        best, lacks = list[Source](), False
        for sentence in split_text(answer)[:_HITS] if grounds else []:
            supports = [
                (number, each.support(sentence.text, self.question))
                for number, each in grounds.items()
            ]
            number, support = min(
                supports, key=lambda pair: (len(pair[1].missing), -pair[1].closeness)
            )
            lacks |= bool(frozenset.intersection(*(each.missing for _, each in supports)))
            if support.holds and len(best) < 2:
                found = self.documents[number].sources(support.sentences[:1])
                best += [source for source in found if source not in best]
        return tuple(best), lacks

    def _given(self, number: int) -> list[int]:
        if self.is_whole:
            return list(self.documents[number].text.everything)
        return [at for document, run in self.runs if document == number for at in run]


class Retriever:
    """Chooses the passages that the model reads for a question. Runs on the worker's thread."""

    def __init__(self, documents: DocumentCache, speeds: SpeedEstimates) -> None:
        self._documents = documents
        self._speeds = speeds

    def prepare(
        self, path: Sequence[Message], is_cancelled: Callable[[], bool]
    ) -> Future[None] | None:
        """Starts analyzing and indexing the chat's documents on a new thread, if it has any.

        That can take many seconds, which `retrieve` would otherwise take from every other chat.
        """
        attachments = attachments_in(path)
        if not any(attachment.has_text for attachment in attachments):
            return None

        def index() -> None:
            with cancel_scope(is_cancelled):
                self._documents.index(self._documents.open(attachments)).build()

        thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="indexing")
        prepared = thread.submit(index)
        thread.shutdown(wait=False)
        return prepared

    def retrieve(
        self, path: Sequence[Message], engine: Engine, options: RunOptions
    ) -> Retrieval | None:
        """Retrieves for the path's last question, or returns None if the chat has no document."""
        attachments = attachments_in(path)
        if not any(attachment.has_text for attachment in attachments):
            return None
        documents = self._documents.open(attachments)
        questions = [message.text for message in path if message.role == "user"]
        runs, found = self._search(documents, questions, engine)
        gaps = [gap for attachment in attachments for gap in attachment.unread]
        notes = [_unread_note(gaps)] if gaps else []
        if whole := _whole(documents, path, engine, self._speeds.of(options.model)):
            return Retrieval(
                DocumentContext(opening=whole), documents, questions[-1], runs, True, True, notes
            )
        if found and not runs:
            raise UserError(
                tr("The model's context is too small to hold a passage."),
                tr("Choose a larger context."),
            )
        if not found:
            notes.insert(0, _not_found_note(documents))
            return Retrieval(DocumentContext(), documents, questions[-1], [], False, False, notes)
        notes.insert(0, _passages_note(documents, len(runs)))
        # The best one last: a small model answers from what is nearest to the question.
        texts = [_fenced(documents, n, run) for n, run in reversed(runs)]
        request = _DIRECT_REQUEST if _is_plainly_there(documents, runs, questions[-1]) else _REQUEST
        passages = "\n".join(texts) + f"\n\n{request}\n\n"
        return Retrieval(
            DocumentContext(passages=passages), documents, questions[-1], runs, False, True, notes
        )

    def _search(
        self, documents: Sequence[AnalyzedDocument], questions: Sequence[str], engine: Engine
    ) -> tuple[list[_Run], bool]:
        from hearthside.documents.analysis.salience import key_passages
        from hearthside.documents.analysis.search import Hit, around

        index, query = self._documents.index(documents), questions[-1]
        subject = index.subject_of(query)
        hits = index.search(query, _HITS)
        if len(subject) < _SELF_CONTAINED and questions[:-1] and (hits or not subject):
            hits = index.search(f"{query} {questions[-2]}", _HITS)
        if not hits and not subject:
            count = max(1, _HITS // 2 // len(documents))
            hits = [
                Hit(n, at)
                for n, each in enumerate(documents)
                for at in key_passages(each.text, count)
            ]
        runs: list[_Run] = []
        characters, tokens = _PASSAGE_CHARACTERS, engine.info.context_size * _PASSAGE_SHARE
        for hit in hits:
            text = documents[hit.text].text
            for words in (_AROUND_OTHERS if runs else _AROUND_BEST, 0):
                span = around(text, hit.sentence, words)
                fresh = [at for at in span if not any(n == hit.text and at in r for n, r in runs)]
                wording = text.wording(fresh, labels_cells=True)
                size = engine.count(wording) + 8
                if hit.sentence in fresh and len(wording) <= characters and size <= tokens:
                    characters, tokens = characters - len(wording), tokens - size
                    _add(runs, hit.text, span)
                    break
        return runs, bool(hits)


def _whole(
    documents: Sequence[AnalyzedDocument], path: Sequence[Message], engine: Engine, pace: Pace
) -> str:
    """Returns the documents' whole text if the model is to be given that, or else nothing."""
    room = engine.info.context_size * _WHOLE_SHARE
    estimate = sum(document.attachment.tokens for document in documents)
    if estimate > 2 * room:
        return ""
    texts = (_fenced(documents, n, each.text.everything) for n, each in enumerate(documents))
    whole = "\n".join(texts) + f"\n\n{_REQUEST}\n\n"
    size = engine.count(whole)
    # Once read, it is in the cache, and going over to passages would only cost time.
    latest = next((m for m in reversed(path) if m.basis or m.attachments), None)
    is_read = bool(latest and latest.basis and latest.basis.read_whole)
    is_quick = pace.seconds(size) <= _QUICK_S or len(whole) < 1.5 * _PASSAGE_CHARACTERS
    return whole if size <= room and (is_read or is_quick) else ""


def _is_plainly_there(
    documents: Sequence[AnalyzedDocument], runs: Sequence[_Run], question: str
) -> bool:
    for number, run in runs:
        text = documents[number].text
        wanted = set(text.terms_of(question))
        most = max(len(wanted.intersection(text.terms[at])) for at in run)
        if most >= _SELF_CONTAINED and most > _PLAINLY_THERE * len(wanted):
            return True
    return False


def _unread_note(gaps: Sequence[Gap]) -> str:
    first = describe(gaps[0])
    if len(gaps) == 1:
        return tr("Not read: {gap}", gap=first)
    return tr("Not read: {gap} ({n:,} other part(s) too.)", "", len(gaps) - 1, gap=first)


def _not_found_note(documents: Sequence[AnalyzedDocument]) -> str:
    if len(documents) == 1:
        return tr(
            "Nothing about this was found in {name}, so this is not from there.",
            name=documents[0].name,
        )
    return tr(
        "Nothing about this was found in the {count} files, so this is not from there.",
        count=len(documents),
    )


def _passages_note(documents: Sequence[AnalyzedDocument], passages: int) -> str:
    if len(documents) == 1:
        name = documents[0].name
        return tr("The model read only {n:,} passage(s) of {name}.", "", passages, name=name)
    count = len(documents)
    return tr(
        "The model read only {n:,} passage(s) of the {count} files.", "", passages, count=count
    )


def _add(runs: list[_Run], number: int, span: range) -> None:
    """Adds a run of sentences. One that touches a better one joins it."""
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


def _fenced(documents: Sequence[AnalyzedDocument], number: int, passage: range) -> str:
    name = f"From {documents[number].name}:\n" if len(documents) > 1 else ""
    wording = documents[number].text.wording(passage, labels_cells=True)
    # Not tags, which a small model copies into its answer together with the text.
    return f'"""\n{name}{wording}\n"""'
