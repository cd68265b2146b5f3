"""Turns the notes on each section into a summary of the length that was asked for."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from hearthside.chat.tasks.plan import TaskModel
from hearthside.common.cancellation import cancellable
from hearthside.common.clock import awake_time
from hearthside.documents.analysis.grounding import Grounds
from hearthside.documents.analysis.sections import even_shares
from hearthside.documents.analysis.text import Text, estimate_tokens
from hearthside.documents.document import count_words
from hearthside.domain.encoders import EntailmentModel
from hearthside.features.summary import selection
from hearthside.features.summary.costs import SummaryCosts
from hearthside.features.summary.cross_file import across_files
from hearthside.features.summary.file_summary import FileSummary
from hearthside.features.summary.notes import Note, checked_notes
from hearthside.features.summary.outlines.item import OVERVIEW, Item
from hearthside.features.summary.outlines.meeting import reworded
from hearthside.features.summary.prompts import KINDS_OF_DOCUMENT, PromptWriter, SummaryPrompt
from hearthside.features.summary.statements import statements
from hearthside.features.summary.steps import SummarySteps
from hearthside.features.summary.task import Point

# Up to this many notes, the best one can speak for the rest; more are merged by the model.
_MOST_UNMERGED_NOTES = 8
# How many notes an overview is written from. The smaller counts are tried in turn if the prompt
# does not fit the context.
_OVERVIEW_NOTES = (20, 13, 8, 5, 3, 2)
_OPENING_NOTES = 3
_IDENTITY_SENTENCES = 16
# Typical figures, used only to forecast the time.
_TOKENS_PER_NOTE = 26
_NOTES_PER_SECTION = 2.6


class Assembler:
    """Merges and selects the notes, and has the model write the overviews."""

    def __init__(
        self,
        files: Sequence[FileSummary],
        writer: PromptWriter,
        model: TaskModel,
        costs: SummaryCosts,
        judge: Callable[[], EntailmentModel | None],
    ) -> None:
        self._judge = judge
        self._files = files
        self._writer = writer
        self._model = model
        self._costs = costs
        self.deadline = math.inf
        self._merges_done = 0

    def merging_s(self) -> float:
        """Estimates the seconds that the remaining merges of notes will take."""
        merges = -self._merges_done
        size = self._writer.section_tokens
        for file in self._files:
            parts = selection.segment_count(file.text, file.point_words)
            notes = _NOTES_PER_SECTION * len(file.sections) / parts
            if notes > _MOST_UNMERGED_NOTES:
                pieces = math.ceil(notes * _TOKENS_PER_NOTE / self._writer.section_tokens)
                merges += parts * (pieces + (pieces > 1))
                size = min(size, round(notes * _TOKENS_PER_NOTE / (pieces + (pieces > 1))))
        return max(0, merges) * self._costs.seconds(size, 1)

    def overview_s(self) -> float:
        """Estimates the seconds that writing the overview will take."""
        first = self._files[0]
        most = _OVERVIEW_NOTES[0]
        if self._files[1:]:
            return self._costs.seconds(min(most, len(self._files)) * _TOKENS_PER_NOTE, 2)
        if len(first.sections) == 1 or first.result is not None:
            return 0.0
        notes = 0.85 * min(most, _NOTES_PER_SECTION * len(first.sections))
        return self._costs.seconds(notes * _TOKENS_PER_NOTE, first.budget.overview_sentences)

    def assemble(self, file: FileSummary) -> SummarySteps[None]:
        """Sets a file's result: its overview, its key facts and the chosen points."""
        text = file.text
        notes = list(file.notes)
        parts = selection.segments(text, selection.segment_count(text, file.point_words))
        for part, group in zip(parts, selection.by_segment(file.notes, parts), strict=True):
            merged = (
                (yield from self._merge(text, group)) if len(group) > _MOST_UNMERGED_NOTES else None
            )
            if merged and merged.position in part:
                notes.append(replace(merged, score=group[0].score * 1.5))
        file.outline.complete(self.deadline)
        items = yield from self._reworded(text, file.outline.items)
        opening = [item for item in items if item.heading == OVERVIEW]
        body = [item for item in items if item.heading != OVERVIEW]
        is_long = text.total_words >= selection.SPREAD_FROM_WORDS
        overview: list[Note] = []
        # An outline says what a document is, but not what a long meeting was about.
        needs_overview = not opening or (file.outline.genre == "meeting" and is_long)
        if file.budget.overview_sentences and needs_overview and not file.is_a_drawing:
            overview = yield from self._overview(file, [note for note in notes if note.checked])
        facts = file.other_facts
        # A short text's few notes would leave out what its preview had. A long one has enough.
        notes += [] if is_long else file.passages
        notes = list(filter(file.adds_to_outline, notes))
        above = [*overview, *facts]
        spare = file.budget.words - sum(note.size for note in above)
        spare -= sum(count_words(item.wording) for item in items)
        points = []
        # Whatever is left of a short or a fully outlined text would only lengthen its summary.
        # But a recording's outline has only what its wording marked out.
        if (
            not body
            or text.is_recording
            or (
                is_long
                and file.outline.genre != "thread"
                and (spare > 0 or file.outline.genre == "meeting")
            )
        ):
            points = selection.choose_points(text, notes, parts, spare, above)
        file.result = [
            *file.points(overview, "overview"),
            *file.outline_points([*opening, *body]),
            *file.points(facts, "fact"),
            *file.points(points, "point"),
        ]

    def overview_of_files(self) -> SummarySteps[list[Point]]:
        """Has the model write an overview of all the files. It is empty if there is only one."""
        files = self._files
        # It would put words into the mouths of whoever a recording names.
        is_wanted = files[1:] and not any(each.text.is_recording for each in files)
        for count in _OVERVIEW_NOTES if is_wanted else ():
            shown = (files[share.start] for share in even_shares([1] * len(files), count))
            listed = "\n".join(f"- {each.gist}" for each in shown)
            prompt = self._writer.overview_of_files(files[0].text.language, listed)
            if self._model.fits(prompt):
                reply = (yield prompt) if self._has_time_for_overview(prompt) else None
                return across_files(reply or "", files)
        return []

    def _reworded(self, text: Text, items: Sequence[Item]) -> SummarySteps[list[Item]]:
        """Has the model word the remarks that make no sense without what came before."""
        done = []
        for item in items:
            prompt = self._writer.rewording(item.rewording) if item.rewording else None
            if prompt and self._model.fits(prompt) and self._has_time_for_overview(prompt):
                written = statements((yield prompt) or "")
                done.append(reworded(text, item, written[0]) if written else item)
            else:
                done.append(item)
        return done

    def _merge(self, text: Text, notes: Sequence[Note]) -> SummarySteps[Note | None]:
        """Has the model condense the notes into one, and falls back on the best of them.

        If they are too many for one prompt, it merges them in groups first.
        """
        notes = sorted(notes, key=lambda note: note.position)
        room = self._writer.section_tokens
        prompt = self._writer.condensed(text.language, _as_bullets(notes))
        size = estimate_tokens(prompt.text)
        if len(notes) > 2 and (size > room or not self._model.fits(prompt)):
            count = max(2, min(len(notes) // 2, _OVERVIEW_NOTES[0], size // room + 1))
            merged = []
            for share in even_shares([note.size for note in notes], count):
                merged.append((yield from self._merge(text, notes[share.start : share.stop])))
            return (yield from self._merge(text, list(filter(None, merged))))
        written: list[Note] = []
        is_possible = len(notes) > 1 and self._model.fits(prompt)
        if is_possible and (self.deadline == math.inf or self._model.is_cached(prompt)):
            written = self._checked(text, (yield prompt), notes)
            self._merges_done += 1
        return written[0] if written else max(notes, key=lambda note: note.score, default=None)

    def _overview(self, file: FileSummary, notes: list[Note]) -> SummarySteps[list[Note]]:
        """Has the model write one file's overview, from notes that are spread over the text."""
        text = file.text
        sentences = file.budget.overview_sentences
        own = [note for note in cancellable(notes) if not file.fact_index.covers(note)]
        if text.is_recording:
            own = []  # One remark, out of its talk, would pass for the upshot of it all.
        if len(file.sections) == 1 and text.language == "English" and not text.is_story:
            prompt = (
                self._writer.subject_of_talk(text.wording(text.everything))
                if text.is_recording
                else self._writer.identity(text.wording(text.everything[:_IDENTITY_SENTENCES]))
            )
            if self._model.fits(prompt) and self._has_time_for_overview(prompt):
                grounds = Grounds(text, text.everything, [KINDS_OF_DOCUMENT])
                said = checked_notes(text, (yield prompt) or "", grounds, self._judge(), False)
                return said[:1] or own[:1]
        if len(file.sections) == 1 or len(notes) < 3:
            return own[:1]
        written: list[Note] = []
        # An overview begins by naming the subject, which a text does in its first lines.
        opening = sorted(own, key=lambda note: note.position)[:_OPENING_NOTES]
        for count in _OVERVIEW_NOTES:
            groups = selection.by_segment(notes, even_shares(text.words, count))
            chosen = [group[0] for group in groups if group]
            prompt = self._writer.overview(text, _as_bullets(chosen), sentences)
            if self._model.fits(prompt):
                if self._has_time_for_overview(prompt):
                    written = self._checked(text, (yield prompt), [*opening, *chosen])
                break
        own.sort(key=lambda note: -note.score)
        written = [n for n in written if not n.repeats(file.facts)][:sentences] or own[:1]
        # An overview that is written from notes favours the first of them, and tends to leave out
        # the ending.
        ending = len(text.sentences) * 2 // 3
        if not any(at >= ending for note in written for at in note.sentences):
            written += [n for n in own if n.position >= ending and not n.repeats(written)][:1]
        return written

    def _has_time_for_overview(self, prompt: SummaryPrompt) -> bool:
        seconds = self._costs.seconds(estimate_tokens(prompt.text), prompt.sentences)
        return self._model.is_cached(prompt) or awake_time() + seconds <= self.deadline

    def _checked(self, text: Text, reply: str | None, notes: Sequence[Note]) -> list[Note]:
        """Checks a reply against the sentences that these notes came from."""
        sentences = (at for note in notes for at in note.sentences)
        grounds = Grounds(text, sentences, (note.wording for note in notes))
        return checked_notes(text, reply or "", grounds, self._judge(), may_replace=False)


def _as_bullets(notes: Sequence[Note]) -> str:
    return "\n".join(f"- {note.wording}" for note in notes)
