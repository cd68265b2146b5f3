"""Builds a page of plain text or Markdown, and keeps its citations."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from hearthside.common.formulas import as_text_cell
from hearthside.common.i18n import tr
from hearthside.domain.documents import Gap, Source
from hearthside.domain.grids import Grid
from hearthside.domain.region_names import region_name

# The URL schemes of a page's links in the window: to a citation, and to something that a task has
# numbered.
CITATION_SCHEME = "cite"
TASK_SCHEME = "task"
# Ends the link of a change that the user has rejected.
REJECTED = "#rejected"
# Ends the address of a citation that is set as plain words.
IN_A_CELL = "#cell"
# Likewise, for words that are set as a comparison's old and new.
REMOVED, ADDED = "#removed", "#added"
_MARKUP = re.compile(r"[\\`*\[\]<~|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|^[>#+=-]|#$|^\d+[.)]")


_LONGEST_LABEL = 28
_MOST_MARKS = 8


@dataclass
class Page:
    """A page of plain text or Markdown that is being built, with its citations.

    A citation's link holds an index into `citations`. A numbered citation shows that index plus
    one.
    """

    markdown: bool
    linked: bool = False
    numbered: bool = False
    blocks: list[str] = field(default_factory=list)
    citations: list[tuple[Source, ...]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n\n".join(self.blocks)

    def words(self, text: str) -> str:
        """Puts text from a document or a model on one line, escaped so that it is never markup."""
        text = " ".join(text.split())
        return escaped(text) if self.markdown else text

    def heading(self, text: str, level: int = 3) -> None:
        self.blocks.append(("#" * level + " ") * self.markdown + self.words(text))

    def typed(self, text: str) -> None:
        """Adds text that a user wrote, keeping its line breaks."""
        lines = [escaped(line.strip()) for line in re.split(r"\r\n?|\n", text)]
        self.blocks.append("\n".join(lines) if self.markdown else text)

    def bullets(self, lines: Iterable[str]) -> None:
        self.blocks.append("\n".join(f"- {line}" for line in lines))

    def table(self, grid: Grid, written: Callable[[int, int], str] | None = None) -> None:
        """Adds a table. `written` may give a row's cell in place of its bare text."""
        width = range(len(grid.header))
        rows = [
            [written(y, x) if written else self.words(row[x].text) for x in width]
            for y, row in enumerate(grid.rows)
        ]
        header, footer = (
            [*map(self.words, grid.header)],
            [[self.words(c.text) for c in r] for r in grid.footer],
        )
        if not self.markdown:
            # With tabs, it pastes into a spreadsheet as cells.
            lines = ("\t".join(map(as_text_cell, row)) for row in (header, *rows, *footer))
            self.blocks.append("\n".join(lines))
            return
        rule = ["--:" if any(row[x].number for row in grid.rows) else "---" for x in width]
        footer = [[text and f"**{text}**" for text in row] for row in footer]
        self.blocks.append(
            "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows, *footer))
        )

    def cited_words(self, text: str, sources: Sequence[Source]) -> str:
        """Writes a table's cell, which in the window is itself the link to where it came from."""
        words = self.words(text)
        if not (self.linked and sources and words):
            return words
        self.citations.append(tuple(sources))
        return f"[{words}]({CITATION_SCHEME}:{len(self.citations) - 1}{IN_A_CELL})"

    def changed_words(self, text: str, source: Source, is_removed: bool) -> str:
        """Marks words that only one version has. In the window they lead to their place."""
        words = self.words(text)
        if not words:
            return ""
        if self.linked:
            self.citations.append((source,))
            number = len(self.citations) - 1
            return f"[{words}]({CITATION_SCHEME}:{number}{REMOVED if is_removed else ADDED})"
        # Markdown's marks do not hold between punctuation and a letter, but do beside a space.
        return f" ~~{words}~~ " if is_removed else f" **{words}** "

    def spaced(self, text: str) -> str:
        """Is like `words`, but keeps a space at either end, for text that others are joined to."""
        words = self.words(text).replace("!", "\\!") if self.markdown else self.words(text)
        return " " * text[:1].isspace() + words + " " * bool(words and text[-1].isspace())

    def list_unread(self, gaps: Sequence[Gap]) -> None:
        """Adds a section that names the parts of files that could not be read, if there are any."""
        if gaps:
            self.heading(tr("Not read"))
            self.bullets(self.words(describe(gap)) for gap in gaps)

    def warn(self, text: str) -> None:
        """Adds a warning of Hearthside's own, if there is one."""
        if text:
            layout = "> **{}** {}" if self.markdown else "{} {}"
            self.blocks.append(layout.format(tr("Warning:"), self.words(text)))

    def aside(self, text: str) -> str:
        """Formats a remark of Hearthside's own, which is in italics in Markdown."""
        return f"*{self.words(text)}*" if self.markdown else self.words(text)

    def cite(self, sources: Sequence[Source], name_files: bool) -> str:
        """Records the sources, and returns one citation mark for each place that they are in."""
        marks = []
        for here in _by_place(sources):
            label = "–".join(map(_short, end_places(here)))
            label = self.words(f"{_short_name(here[0].file)}, {label}" if name_files else label)
            mark = f"[{len(self.citations) + 1}: {label}]" if self.numbered else f"[{label}]"
            if self.linked:
                # No-break spaces, so that a citation is never split over two lines.
                unbroken = re.sub("[–!]", "\u2060\\g<0>\u2060", mark.replace(" ", "\u00a0"))
                mark = f"[{unbroken}]({CITATION_SCHEME}:{len(self.citations)})"
            marks.append(mark)
            self.citations.append(tuple(here))
        return " ".join(marks)


def describe(gap: Gap) -> str:
    """Names a part of a file that could not be read, and says why."""
    return f"{gap.file}, {region_name(gap.place)}: {gap.reason}"


def escaped(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)


def end_places(citation: Sequence[Source]) -> list[str]:
    """Returns a citation's place, or its first and last if it runs over several."""
    return list(dict.fromkeys((citation[0].place, citation[-1].place)))


def _by_place(sources: Sequence[Source]) -> list[list[Source]]:
    """Groups sources by part. Many parts in a row, such as a transcript's turns, are one group."""
    places: dict[tuple[str, int], list[Source]] = {}
    for source in sources:
        places.setdefault((source.document, source.part), []).append(source)
    groups: list[list[Source]] = []
    before = None
    for (document, part), here in places.items():
        if len(places) > _MOST_MARKS and before == (document, part - 1):
            groups[-1] += here
        else:
            groups.append(here)
        before = (document, part)
    return groups


def _short_name(file: str) -> str:
    """Leaves out a long name's folders before anything else."""
    return _short(file if len(file) <= _LONGEST_LABEL else file.rpartition("/")[2])


def _short(label: str) -> str:
    """Cuts a long label, after a whole word if one ends near the limit."""
    if len(label) <= _LONGEST_LABEL:
        return label
    space = label.rfind(" ", _LONGEST_LABEL // 2, _LONGEST_LABEL)
    return label[: space if space > 0 else _LONGEST_LABEL - 1].rstrip(" ,") + "…"
