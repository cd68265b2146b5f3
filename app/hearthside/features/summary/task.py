"""A summary's value: its parameters and points, and how they are shown, recalled and saved."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from hearthside.chat.page_builder import Page
from hearthside.chat.tasks.task import MOST_RECALLED_CHARACTERS, Suggestion, Task
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.domain.documents import Gap, Genre, Source

Length = Literal["short", "medium", "long"]
# A "passage" is picked without the model, to show until the overview is ready.
PointKind = Literal["overview", "passage", "fact", "point"]

UNCHECKED = tr("(Unchecked: a figure or name in this was not found in the document.)")
_HEADINGS: dict[PointKind, str] = {
    "overview": tr("Overview"),
    "passage": tr("Key passages, picked without the model"),
    "fact": tr("Key facts, in the document’s own words"),
    "point": tr("From start to end"),
}
_BESIDE_AN_OUTLINE = {"fact": tr("Other key facts"), "point": tr("Also, in the model’s words")}


@dataclass(frozen=True)
class Point:
    """One statement of a summary, with its sources."""

    text: str
    sources: tuple[Source, ...]
    kind: PointKind = "point"
    checked: bool = True
    # True if the text is the document's own sentence, and not the model's.
    quoted: bool = False
    # The name of the file that it is listed under; empty if it is about them all.
    file: str = ""
    # Where the document's kind has an outline, the heading that it stands under.
    heading: str = ""
    # It has a figure that Hearthside has worked out, and that is therefore in no quote.
    computed: bool = False


@dataclass(frozen=True)
class Summary(Task):
    """A request for a summary, and its result so far."""

    kind = "summary"
    invites_questions = True

    length: Length = "medium"
    # The time limit in seconds, and the time that had already gone on opening the files and the
    # model.
    within: float | None = None
    waited_s: float = 0.0
    points: tuple[Point, ...] = ()
    files: tuple[str, ...] = ()
    words: int = 0
    words_read: int = 0
    unread: tuple[Gap, ...] = ()
    forecast_s: float = 0.0
    warning: str = ""
    # The kind of document that the user takes it for, if they have said, and what matters to them.
    genre: Genre | None = None
    focus: str = ""
    # The kind that it was summarized as.
    summarized_as: Genre = "general"
    # The words in spreadsheets, which get a profile and are not read by the model. They are among
    # `words` and `words_read`.
    table_words: int = 0
    questions: tuple[str, ...] = ()

    def with_request(self, **changes: Any) -> "Summary":
        """Returns the request for this summary with some parameters changed, and no result."""
        wanted = {name: getattr(self, name) for name in ("length", "within", "genre", "focus")}
        return Summary(**wanted | changes)

    def request_text(self, file_count: int) -> str:
        # The model sees this text in later turns, so it is not translated.
        return "Summarize this file." if file_count == 1 else "Summarize these files."

    def render(self, page: Page, is_finished: bool) -> None:
        page.warn(self.warning)
        if self.files[1:]:
            page.blocks.append(
                tr("{n:,} file(s), {words:,} words in all.", "", len(self.files), words=self.words)
            )
        for heading, run in groupby(self.points, self._heading_over):
            points = list(run)
            page.heading(heading)
            lines = [_rendered(page, point, under=heading) for point in points]
            if all(point.kind == "overview" for point in points):
                page.blocks.append(" ".join(lines))
            else:
                page.bullets(lines)
        page.list_unread(self.unread)
        if is_finished:
            page.blocks.append(page.aside(self.coverage()))

    def sources(self) -> tuple[Source, ...]:
        return tuple(dict.fromkeys(source for point in self.points for source in point.sources))

    def suggestions(self) -> tuple[Suggestion, ...]:
        return tuple(Suggestion(each, each) for each in self.questions)

    def coverage(self) -> str:
        """Says how much of the text the model has read."""
        if not self.files:
            return tr("The model has not begun to read.")
        if self.table_words >= self.words:
            return tr("Computed from every row, without the model.")
        if self.table_words and self.words_read >= self.words:
            return tr(
                "The model read all {words:,} words outside the spreadsheets, whose every row was"
                " counted.",
                words=self.words - self.table_words,
            )
        if self.words_read >= self.words:
            return tr("The model read all {words:,} words.", words=self.words)
        figures = {"percent": self._percent_read, "read": self.words_read, "words": self.words}
        if not self.within:
            return tr(
                "So far the model read {percent}% of the text ({read:,} of {words:,} words).",
                **figures,
            )
        duration = formatting.duration(self.within)
        if not self.words_read:
            return tr("The model could read none of it in {duration}.", duration=duration)
        return tr(
            "To fit {duration}, the model read {percent}% of the text ({read:,} of {words:,}"
            " words), in passages from all along it.",
            duration=duration,
            **figures,
        )

    @property
    def fraction_done(self) -> float:
        return self.words_read / max(1, self.words)

    def activity(self) -> str:
        return tr("Summarizing")

    def progress_text(self, time_left: str) -> str:
        if not self.words_read and self.within:
            return tr("The summary will take {time_left}", time_left=time_left)
        if not self.words_read:
            return tr("The full summary will take {time_left}", time_left=time_left)
        if self.words_read >= self.words:
            return tr("All read. Writing the overview, {time_left} left", time_left=time_left)
        return tr(
            "Read {percent}% of the text, {time_left} left",
            percent=self._percent_read,
            time_left=time_left,
        )

    def forecast(self, seconds_left: float) -> float:
        return self.forecast_s

    def ready_text(self) -> str:
        return tr("The summary is ready.")

    def reading_advice(self) -> str:
        return tr("Choose “I have one minute” while it runs, so that it reads only key passages.")

    def recalled_result(self, plain_text: str) -> str:
        """Gives the points without their citations, which a model would imitate."""
        points = self.points
        # Without its heading, a line of an outline may mislead, and the model has the text itself.
        points = tuple(point for point in points if not point.heading)
        if sum(len(point.text) for point in points) > MOST_RECALLED_CHARACTERS:
            points = tuple(point for point in points if point.kind == "overview")
        return "\n".join(point.text for point in points)

    def export_title(self, chat_title: str) -> str:
        count = len(self.files)
        return self.files[0] if count == 1 else tr("{n:,} file(s)", "", count)

    def export_file_name(self, title: str) -> str:
        return self.export_heading(Path(title).stem)

    def export_heading(self, title: str) -> str:
        return tr("Summary of {title}", title=title)

    def unfinished_note(self) -> str:
        return f"{tr('Unfinished.')} {self.coverage()}"

    @property
    def _percent_read(self) -> int:
        return min(99, round(100 * self.words_read / self.words))

    def _heading_over(self, point: Point) -> str:
        if self.files[1:] and point.file:
            return point.file
        is_outlined = any(each.heading for each in self.points)
        return (
            point.heading
            or (is_outlined and _BESIDE_AN_OUTLINE.get(point.kind))
            or _HEADINGS[point.kind]
        )


def _rendered(page: Page, point: Point, under: str) -> str:
    words = page.words(point.text)
    is_said_to_be_quoted = under == _HEADINGS["fact"] or (
        point.kind == "fact" and not point.heading
    )
    if point.quoted and not is_said_to_be_quoted and not words.startswith(("“", '"')):
        words = f"“{words}”"
    if point.heading and point.heading != under:
        words = f"{page.words(point.heading)}: {words}"
    mark = "" if point.checked or point.computed else f" {page.aside(UNCHECKED)}"
    return f"{words} {page.cite(point.sources, name_files=not point.file)}{mark}"
