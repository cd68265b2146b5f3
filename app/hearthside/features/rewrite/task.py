"""A rewrite's value: its parameters and pieces, and how they are shown, recalled and saved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePath

from hearthside.attachments.document_cache import DocumentCache, attachments_in
from hearthside.attachments.office_files import OfficeAttachment
from hearthside.chat.page_builder import REJECTED, TASK_SCHEME, Page, escaped
from hearthside.chat.tasks.task import MOST_RECALLED_CHARACTERS, Task
from hearthside.chat.titles import title_for, title_for_files
from hearthside.common.i18n import tr
from hearthside.documents.editable import Edit, Mark, applied
from hearthside.domain.documents import Attachment, Gap
from hearthside.domain.messages import Message
from hearthside.features.rewrite.operations import Operation, heading_for, match_request

_MOST_LISTED = 30
_CHECK_FORMATTING = tr("In the saved file, check which of these words are bold or linked.")
_FROM_THE_ORIGINAL = tr(
    "This was made from the original file. To go on from the last result, save that and add it."
)
# What a saved file's name says has been done. A translation's names the language.
_DONE_NAMES: dict[Operation, str] = {
    "proofread": tr("proofread"),
    "shorten": tr("shortened"),
    "formal": tr("formal"),
    "plain": tr("plain"),
    "own": tr("rewritten"),
}


@dataclass(frozen=True)
class Piece:
    """One paragraph of a rewrite, or a part of a long one, before and after."""

    # The white space and list marker in front of it, which the model never sees.
    lead: str
    before: str
    after: str = ""
    # Why the piece, or a sentence of it, was kept as it was. Empty if nothing went wrong.
    fault: str = ""
    # Its bold words, links and fields, until it is finished.
    marks: tuple[Mark, ...] = ()
    # What turns `before` into `after` in a file. Proofreading has numbered changes instead.
    edits: tuple[Edit, ...] = ()
    # Whether formatting was put on words of a translation that may be the wrong ones.
    is_guessed: bool = False
    # What proofreading left as it was, though the dictionary lacks it.
    unknown_words: tuple[str, ...] = ()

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
    # The message only asks for the job, in the user's own words, and has no text to work on.
    is_on_files: bool = False
    # The attachment that the result can be put back into, if there is one.
    file_id: str = ""
    file_name: str = ""
    file_suffix: str = ""
    # Names the text of that file which the job leaves alone.
    left_out: tuple[str, ...] = ()
    # Or else why a file's layout cannot be kept.
    layout_note: str = ""
    # It comes straight after another job on the same file, whose result it does not build on.
    starts_afresh: bool = False

    @property
    def heading(self) -> str:
        """Returns the first line of the user's message, such as “Proofread this:”."""
        return heading_for(self.operation, self.detail)

    @property
    def characters_done(self) -> int:
        return sum(len(piece.lead) + len(piece.before) for piece in self.pieces)

    def text_in(self, message: str) -> str:
        """Returns the text under the message's request. It is empty if the task is on files."""
        if self.is_on_files:
            return ""
        if message.startswith(self.heading):
            return message.removeprefix(self.heading).lstrip(" ").lstrip("\r\n")
        request = match_request(self.operation, message)
        return (message[request.end() :] if request else message).lstrip("\r\n")

    def numbered_changes(self) -> Iterator[tuple[Piece, dict[int, Edit]]]:
        """Yields each piece, with proofreading's changes to it by their numbers."""
        # Imported late, to keep its pattern out of the window's start.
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
        return chosen_files(path) if self.is_on_files else path[-1].attachments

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
        page.blocks += map(page.aside, self.remarks() if is_finished else ())
        page.list_unread(self.unread)

    def remarks(self) -> list[str]:
        """Says what the job has left alone."""
        remarks = [_FROM_THE_ORIGINAL * self.starts_afresh, self.layout_note]
        if words := self.unknown_words():
            listed = ", ".join(words[:_MOST_LISTED]) + ", …" * bool(words[_MOST_LISTED:])
            remarks.append(tr("Not in the dictionary, and left as typed: {words}", words=listed))
        if self.left_out:
            remarks.append(
                tr("Left as they are in the file: {parts}.", parts="; ".join(self.left_out))
            )
        return list(filter(None, remarks))

    @property
    def caution(self) -> str:
        if self.operation == "proofread":
            return ""  # Each of its changes is marked.
        if self.operation != "translate":
            return tr("The model can add or drop a detail. Compare this with your own text.")
        from hearthside.chat.answers.cautions import translation_caution

        return translation_caution(self.detail)

    def unknown_words(self) -> list[str]:
        return list(dict.fromkeys(word for piece in self.pieces for word in piece.unknown_words))

    @property
    def fraction_done(self) -> float:
        return min(0.99, self.characters_done / max(1, self.characters))

    def ready_text(self) -> str:
        return tr("The text is ready.")

    def recalled_request(self, question: Message) -> str:
        return self.heading if len(question.text) > MOST_RECALLED_CHARACTERS else question.text

    @property
    def own_suffix(self) -> str:
        return self.file_suffix

    @property
    def may_track(self) -> bool:
        """Whether the user can choose between tracked changes and a clean file."""
        return self.file_suffix.startswith(".do") and self.operation != "translate"

    def as_own_file(self, documents: DocumentCache, is_tracked: bool) -> bytes:
        before = "".join(piece.lead + piece.before for piece in self.pieces)
        edits = list(self._accepted_edits())
        return self.file(documents).edited(edits, before, is_tracked and self.may_track)

    def file(self, documents: DocumentCache) -> OfficeAttachment:
        # A translation with its notes in the old language is half done. Other jobs leave them be.
        with_margins = self.operation == "translate"
        return OfficeAttachment(documents, self.file_id, self.file_name, with_margins)

    def _accepted_edits(self) -> Iterator[Edit]:
        from hearthside.features.rewrite.alignment import word_edits

        offset, rejected = 0, set(self.rejected)
        for piece, changes in self.numbered_changes():
            offset += len(piece.lead)
            yield from (each.shifted(offset) for each in piece.edits)
            for number, change in changes.items():
                if number not in rejected:
                    old = piece.before[change.start : change.end]
                    yield from word_edits(old, change.new, offset + change.start)
            offset += len(piece.before)

    def export_file_name(self, title: str) -> str:
        if not self.file_id:
            return title
        what = _DONE_NAMES.get(self.operation, self.detail)
        if self.characters_done < self.characters:
            what = tr("{what}, unfinished", what=what)
        return f"{PurePath(self.file_name).stem} ({what})"

    def export_heading(self, title: str) -> str:
        return ""

    def unfinished_note(self) -> str:
        return tr("Unfinished. The rest of the text is missing.")


def chosen_files(path: Sequence[Message]) -> tuple[Attachment, ...]:
    """Chooses the chat's files that the last message names, or else the latest to be added."""
    asked = path[-1].text.casefold()
    among = path[-1].attachments or attachments_in(path)
    named = tuple(each for each in among if each.name.casefold() in asked)
    return named or next((each.attachments for each in reversed(path) if each.attachments), ())


@lru_cache(maxsize=65_536)
def _marked_up(
    piece: Piece, changes: tuple[tuple[int, Edit], ...], rejected: frozenset[int]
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
        words.append(f"[{shown}]({TASK_SCHEME}:{number}{REJECTED * (number in rejected)})")
        done = change.end
    words.append(_escaped_lines(piece.before[done:] if changes else piece.after))
    if piece.fault:
        words.append(f" ***({page.words(piece.kept_note())})***")
    elif piece.is_guessed:
        words.append(f" ***({page.words(_CHECK_FORMATTING)})***")
    return "".join(words)


def _escaped_lines(text: str) -> str:
    # An exclamation mark would turn a change that follows it into a picture.
    lines = re.sub(r"\n[ \t]+", "\n", text).split("\n")
    return "\n".join(map(escaped, lines)).replace("!", "\\!")
