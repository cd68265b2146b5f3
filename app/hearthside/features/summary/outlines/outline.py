"""Chooses the outline that suits a document, and adds what the user wants to focus on."""

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.attachments.indexer import Indexer
from hearthside.chat.answers.passages import best_runs
from hearthside.common.cancellation import check_cancelled
from hearthside.common.clock import awake_time
from hearthside.common.i18n import tr
from hearthside.documents.analysis.genres.genre import genre_of
from hearthside.domain.documents import Genre
from hearthside.features.summary.outlines.contract import contract_outline
from hearthside.features.summary.outlines.item import RANKS, Item, quoting
from hearthside.features.summary.outlines.meeting import meeting_outline
from hearthside.features.summary.outlines.report import policy_outline, report_outline
from hearthside.features.summary.outlines.thread import thread_outline
from hearthside.features.summary.task import Summary

# These go by English words. A contract's goes by meaning, in any language.
_IN_ENGLISH = {
    "thread": thread_outline,
    "meeting": meeting_outline,
    "report": report_outline,
    "policy": policy_outline,
}
_FOCUS_CHARACTERS_A_RANK = 500


class Outline:
    """Holds one document's outline. What needs no index is there from the start."""

    def __init__(
        self, document: AnalyzedDocument, wanted: Summary, indexer: Indexer, is_one_of_many: bool
    ) -> None:
        self._document = document
        self._indexer = indexer
        self._focus = wanted.focus
        self._rank = max(1, RANKS[wanted.length] - is_one_of_many)
        genre = wanted.genre or genre_of(document.text)
        # A table that could be profiled does not come here.
        self.genre: Genre = "general" if genre == "table" else genre
        self.is_complete = not (self.genre == "contract" or self._focus)
        self.items = self._made(with_meaning=False)
        if not self.is_complete:
            indexer.start([document.attachment])

    def refresh(self) -> None:
        """Completes the outline if the document has been indexed meanwhile."""
        if not self.is_complete and self._indexer.finished(self._document):
            self.items, self.is_complete = self._made(with_meaning=True), True

    def complete(self, deadline: float) -> None:
        """Indexes what is left of the document, until `deadline`, and completes the outline."""

        def must_stop() -> bool:
            check_cancelled()
            return awake_time() > deadline

        if not self.is_complete:
            self._indexer.build([self._document], must_stop)
            self.items, self.is_complete = self._made(with_meaning=True), True

    def _made(self, with_meaning: bool) -> list[Item]:
        document, indexer = self._document, self._indexer
        text, items = document.text, list[Item]()
        if self.genre == "contract":
            meaning = indexer.finished(document) if with_meaning else None
            embedder = indexer.encoders.embedder() if meaning else None
            items = contract_outline(text, self._rank, meaning, embedder)
        elif self.genre in _IN_ENGLISH and text.language in ("English", None):
            items = _IN_ENGLISH[self.genre](text, self._rank)
        if not (self._focus and with_meaning):
            return items
        matches = indexer.finder([document]).find(self._focus)
        runs = best_runs([document], matches, _FOCUS_CHARACTERS_A_RANK * self._rank)
        heading = tr("Nearest to “{focus}”", focus=self._focus)
        return [quoting(text, heading, run) for _, run in runs] + items
