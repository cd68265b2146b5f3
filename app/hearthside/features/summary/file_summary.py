"""Tracks one file during a summary: the sections still to read, and the notes so far."""

from collections.abc import Sequence
from functools import cached_property

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.documents.analysis.genres.threads import overtaken_in
from hearthside.documents.analysis.salience import key_passages, ranked
from hearthside.documents.analysis.sections import even_shares, split_sections
from hearthside.documents.analysis.text import Passage
from hearthside.features.summary import selection
from hearthside.features.summary.notes import Note, NoteIndex, quotation
from hearthside.features.summary.outlines.item import OVERVIEW, Item
from hearthside.features.summary.outlines.outline import Outline
from hearthside.features.summary.task import Point, PointKind

_PASSAGE_TOKENS = 70


class FileSummary:
    """One file's part in a summary: its sections, key facts and notes, and finally its points."""

    def __init__(
        self,
        document: AnalyzedDocument,
        budget: selection.WordBudget,
        section_tokens: int,
        passages: int,
        most_weighed: int,
        outline: Outline,
    ) -> None:
        self.outline = outline
        self.document = document
        self.text = document.text
        self.budget = budget
        self.sections = split_sections(self.text, section_tokens)
        self.to_read = list(self.sections)
        self.notes: list[Note] = []
        self.facts = selection.choose_facts(self.text, budget, most_weighed)
        self.fact_index = NoteIndex(self.facts)
        self._words_read = 0
        taken = {fact.position for fact in self.facts}
        count = min(passages, len(self.sections) + 1)
        picked = [quotation(self.text, at) for at in key_passages(self.text, count, taken)]
        self.passages = [note for note in picked if not note.repeats(self.facts)]
        # The points that are shown for the finished sections, until the summary is assembled.
        # Each is under its text, with its position.
        self._so_far: dict[str, tuple[int, Point]] = {}
        self.result: list[Point] | None = None

    @property
    def words_read(self) -> int:
        # A sentence that is cut inside a word counts that word twice.
        return min(self._words_read, self.text.total_words)

    @property
    def gist(self) -> str:
        """Returns the text of the file's best note, for an overview of several files."""
        best = max((*self.notes, *self.facts), key=lambda note: note.score, default=None)
        return best.wording if best else self.text.sentences[0].text

    @cached_property
    def point_words(self) -> int:
        """Returns the words that are left for points, after the overview and the key facts."""
        above = sum(fact.size for fact in self.facts) + 22 * self.budget.overview_sentences
        return max(self.budget.words - above, self.budget.words * 2 // 5)

    def add(self, passage: Passage, notes: Sequence[Note], shows_all: bool) -> None:
        """Records that the model has read a passage, with the notes that it made."""
        self._words_read += self.text.words_in(passage)
        self.notes += notes
        fresh = [note for note in notes if not self.fact_index.covers(note)]
        for note in fresh if shows_all else sorted(fresh, key=lambda note: -note.score)[:1]:
            point = self.points([note], "point")[0]
            self._so_far.setdefault(point.text, (note.position, point))

    def current_points(self) -> list[Point]:
        """Returns the finished points or, until there are any, the provisional ones."""
        if self.result is not None:
            return self.result
        self.outline.refresh()
        items = self.outline.items
        opening = self.outline_points([each for each in items if each.heading == OVERVIEW])
        so_far = sorted(self._so_far.values(), key=lambda pair: pair[0])
        if self.is_outlined:
            body = self.outline_points([each for each in items if each.heading != OVERVIEW])
            return [*opening, *body, *self.points(self.other_facts, "fact")]
        passages = self.points(self.passages, "passage")
        picked = {point.text for point in passages}
        written = [point for _, point in so_far if point.text not in picked]
        return [*opening, *passages, *self.points(self.facts, "fact"), *written]

    @property
    def is_a_drawing(self) -> bool:
        return all(part.location.innermost.is_drawing for part in self.text.document.parts)

    @property
    def is_outlined(self) -> bool:
        return any(item.heading != OVERVIEW for item in self.outline.items)

    @property
    def other_facts(self) -> list[Note]:
        """Returns the key facts that the outline lacks, and that it does not overrule."""
        if self.is_outlined and self.outline.genre == "thread":
            return []
        return [fact for fact in self.facts if self.adds_to_outline(fact)]

    def adds_to_outline(self, note: Note) -> bool:
        is_cited = any(
            note.position in item.sentences
            for item in self.outline.items
            if item.heading or item.quoted
        )
        return not is_cited and overtaken_in(self.text).keys().isdisjoint(note.sentences)

    def outline_points(self, items: Sequence[Item]) -> list[Point]:
        return [
            Point(
                item.wording,
                self.document.sources(item.sentences),
                "overview" if item.heading == OVERVIEW else "fact",
                checked=not item.is_computed,
                quoted=item.quoted,
                file=self.document.name,
                heading=item.heading,
                computed=item.is_computed,
            )
            for item in items
        ]

    def points(self, notes: Sequence[Note], kind: PointKind) -> list[Point]:
        document = self.document
        return [
            Point(
                n.wording, document.sources(n.sentences), kind, n.checked, n.quoted, document.name
            )
            for n in notes
        ]

    def sample(self, sections: Sequence[range], tokens: int) -> list[int]:
        """Picks the best sentences from all along the sections, up to `tokens` in all."""
        text = self.text
        chosen = list[int]()
        sentences = [at for section in sections for at in section]
        shares = even_shares([text.tokens[at] for at in sentences], tokens // _PASSAGE_TOKENS or 1)
        for done, share in enumerate(shares, 1):
            room = tokens * done // len(shares) - text.tokens_in(chosen)
            for at in ranked(text, sentences[share.start : share.stop])[:8]:
                if text.tokens[at] <= room:
                    chosen.append(at)
                    room -= text.tokens[at]
        return sorted(chosen)
