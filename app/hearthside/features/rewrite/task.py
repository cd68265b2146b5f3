"""A rewrite's value: its parameters and pieces, and how they are shown, recalled and saved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from hearthside.chat.page_builder import TASK_SCHEME, Page, escaped
from hearthside.chat.tasks.task import MOST_RECALLED_CHARACTERS, Task
from hearthside.chat.titles import title_for, title_for_files
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment, Gap
from hearthside.domain.messages import Message
from hearthside.features.rewrite.operations import Operation, heading_for, match_request

# Imported when first needed, to keep its patterns out of the window's start.
if TYPE_CHECKING:
    from hearthside.features.rewrite.changes import Change


@dataclass(frozen=True)
class Piece:
    """One paragraph of a rewrite, or a part of a long one, before and after."""

    # The white space and list marker in front of it, which the model never sees.
    lead: str
    before: str
    after: str = ""
    # Why the piece, or a sentence of it, was kept as it was. Empty if nothing went wrong.
    fault: str = ""

    def kept_note(self) -> str:
        if self.after == self.before:
            return tr("Kept as it was: {fault}.", fault=self.fault)
        return tr("Partly kept as it was: {fault}.", fault=self.fault)


@dataclass(frozen=True)
class Rewrite(Task):
    """A request to proofread, reword or translate a text, and its result so far."""

    kind = "rewrite"

    operation: Operation
    # The language to translate into, or the user's own request.
    detail: str = ""
    # The finished pieces. Joined together, their `lead` and `before` are exactly the text's start.
    pieces: tuple[Piece, ...] = ()
    # The numbers of the changes that the user has rejected. Proofreading's changes are numbered
    # through all the pieces, from 0.
    rejected: tuple[int, ...] = ()
    characters: int = 0
    unread: tuple[Gap, ...] = ()

    @property
    def heading(self) -> str:
        """Returns the first line of the user's message, such as “Proofread this:”."""
        return heading_for(self.operation, self.detail)

    @property
    def characters_done(self) -> int:
        return sum(len(piece.lead) + len(piece.before) for piece in self.pieces)

    def text_in(self, message: str) -> str:
        """Returns the text under the message's request. It is empty if the task is on files."""
        if message.startswith(self.heading):
            return message.removeprefix(self.heading).lstrip(" ").lstrip("\r\n")
        request = match_request(self.operation, message)
        return (message[request.end() :] if request else message).lstrip("\r\n")

    def numbered_changes(self) -> Iterator[tuple[Piece, dict[int, "Change"]]]:
        """Yields each piece, with proofreading's changes to it by their numbers."""
        from hearthside.features.rewrite.changes import changes_between

        count = 0
        for piece in self.pieces:
            is_proofread = self.operation == "proofread"
            found = changes_between(piece.before, piece.after) if is_proofread else ()
            yield piece, dict(enumerate(found, count))
            count += len(found)

    def count_changes(self) -> int:
        return sum(len(changes) for _, changes in self.numbered_changes())

    def new_text(self) -> str:
        """Joins the pieces, leaving out the changes that the user has rejected."""
        from hearthside.features.rewrite.changes import applied

        if not self.rejected:
            return "".join(piece.lead + piece.after for piece in self.pieces)
        rejected = set(self.rejected)
        texts = []
        for piece, changes in self.numbered_changes():
            kept = [change for number, change in changes.items() if number not in rejected]
            is_all_kept = len(kept) == len(changes)
            texts += [piece.lead, piece.after if is_all_kept else applied(piece.before, kept)]
        return "".join(texts)

    def request_text(self, file_count: int) -> str:
        return self.heading

    def accepts(self, question: Message) -> bool:
        """Takes a text or files. With both, the text is more likely a remark on the files."""
        has_files = any(attachment.has_text for attachment in question.attachments)
        return bool(self.text_in(question.text).strip()) != has_files

    def files_in(self, path: Sequence[Message]) -> tuple[Attachment, ...]:
        return path[-1].attachments

    def chat_title(self, question: Message) -> str:
        files = question.attachments
        subject = title_for_files(files) if files else title_for(self.text_in(question.text))
        return f"{title_for(self.heading).replace(' this', '')}: {subject}"

    def render(self, page: Page, is_finished: bool) -> None:
        """Writes the new text alone, except in the window, which also shows changes and marks."""
        if not page.linked:
            page.typed(self.new_text())
            return
        rejected = set(self.rejected)
        marked = "".join(
            _marked_up(piece, tuple(changes.items()), frozenset(rejected.intersection(changes)))
            for piece, changes in self.numbered_changes()
        )
        page.blocks.append(re.sub(r"\n[ \t]+", "\n", marked).lstrip(" \t"))
        page.list_unread(self.unread)

    @property
    def fraction_done(self) -> float:
        return min(0.99, self.characters_done / max(1, self.characters))

    def ready_text(self) -> str:
        return tr("The text is ready.")

    def recalled_request(self, question: Message) -> str:
        return self.heading if len(question.text) > MOST_RECALLED_CHARACTERS else question.text

    def export_heading(self, title: str) -> str:
        return ""

    def unfinished_note(self) -> str:
        return tr("Unfinished. The rest of the text is missing.")


@lru_cache(maxsize=65_536)
def _marked_up(
    piece: Piece, changes: tuple[tuple[int, "Change"], ...], rejected: frozenset[int]
) -> str:
    """Writes a piece for the window. It is cached, since each redraw asks for every piece."""
    page = Page(markdown=True)
    words = [_escaped_lines(piece.lead)]
    done = 0
    for number, change in changes:
        old = page.words(piece.before[change.start : change.end])
        new = page.words(change.new)
        shown = f"{old} ~~{new}~~" if number in rejected else f"~~{old}~~ {new}"
        words.append(_escaped_lines(piece.before[done : change.start]))
        words.append(f"[{shown}]({TASK_SCHEME}:{number})")
        done = change.end
    words.append(_escaped_lines(piece.before[done:] if changes else piece.after))
    if piece.fault:
        words.append(f" ***({page.words(piece.kept_note())})***")
    return "".join(words)


def _escaped_lines(text: str) -> str:
    # An exclamation mark would turn a change that follows it into a picture.
    lines = re.sub(r"\n[ \t]+", "\n", text).split("\n")
    return "\n".join(map(escaped, lines)).replace("!", "\\!")
