"""The base class of a task's value: what was asked for, the result so far, and how they read."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from hearthside.attachments.document_cache import DocumentCache, attachments_in
from hearthside.chat.page_builder import Page
from hearthside.chat.titles import title_for, title_for_files
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment, Source
from hearthside.domain.grids import Grid
from hearthside.domain.messages import Message

# Enough for any medium summary of one file. More would hold up every later question.
MOST_RECALLED_CHARACTERS = 4500


@dataclass(frozen=True)
class Suggestion:
    """Is a message that the user may want to send next, and its button's text."""

    caption: str
    # What is sent, and so is not translated.
    message: str
    # The user has to finish the message, so it is put in the box and not sent.
    is_unfinished: bool = False


@dataclass(frozen=True)
class Task(ABC):
    """Holds a long job's parameters and its result so far. A new one is the request for that job.

    Subclasses are frozen dataclasses, stored as JSON under their field names. Once released, a
    field keeps its name, and a new one needs a default.
    """

    # The name that it is stored under.
    kind: ClassVar[str]
    # Whether questions about its files are suggested under it.
    invites_questions: ClassVar[bool] = False

    # The request

    @abstractmethod
    def request_text(self, file_count: int) -> str:
        """Words the user's message, for a task that was started without any typing."""

    def accepts(self, question: Message) -> bool:
        """Says whether this message gives the task something to work on."""
        return True

    def files_in(self, path: Sequence[Message]) -> tuple[Attachment, ...]:
        """Chooses the files to work on: the last message's or, if it has none, the whole chat's."""
        return path[-1].attachments or attachments_in(path)

    def chat_title(self, question: Message) -> str:
        """Names a chat that begins with this task."""
        files = question.attachments
        return title_for_files(files) if files else title_for(question.text)

    # The result

    @abstractmethod
    def render(self, page: Page, is_finished: bool) -> None:
        """Writes the result on a page: for the window, the clipboard, a command or a file."""

    def plain_text(self, is_finished: bool) -> str:
        page = Page(markdown=False)
        self.render(page, is_finished)
        return page.text

    def sources(self) -> tuple[Source, ...]:
        """Lists the passages that the result cites."""
        return ()

    def grids(self) -> tuple[Grid, ...]:
        """Lists the result's tables, which can be saved as a spreadsheet."""
        return ()

    def suggestions(self) -> tuple[Suggestion, ...]:
        """Lists what to offer under the result, while it is the chat's last message."""
        return ()

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is in doubt, for a command's JSON. `render` shows it too."""
        return ()

    @property
    def found(self) -> bool | None:
        """Whether the files hold an answer, if the task is one."""
        return None

    # Progress

    @property
    @abstractmethod
    def fraction_done(self) -> float: ...

    def activity(self) -> str:
        """Names the work in one word, for the speed meter."""
        return tr("Working")

    def progress_text(self, time_left: str) -> str:
        """Says how far it has come. `time_left` is an amount, such as “about 2 min”."""
        if not self.fraction_done:
            return tr("This will take {time_left}", time_left=time_left)
        return tr("{done:.0%} done, {time_left} left", done=self.fraction_done, time_left=time_left)

    def forecast(self, seconds_left: float) -> float:
        """Gives the seconds that a command announces at its start, or 0 until they are known."""
        return seconds_left

    def ready_text(self) -> str:
        """Words what a screen reader says when it has finished."""
        return tr("The result is ready.")

    def reading_advice(self) -> str:
        """Says how to spend less time on reading, if this kind has a way of its own."""
        return ""

    # What the model is given of it in later turns

    def recalled_request(self, question: Message) -> str:
        return question.text

    def recalled_result(self, plain_text: str) -> str:
        return plain_text if len(plain_text) <= MOST_RECALLED_CHARACTERS else ""

    # Saving it as a file

    @property
    def own_suffix(self) -> str:
        """The kind of file that `as_own_file` writes, if there is one."""
        return ""

    @property
    def has_clean_form(self) -> bool:
        """Whether its own file means anything without tracked changes."""
        return True

    def as_own_file(self, documents: DocumentCache, is_tracked: bool) -> bytes:
        """Writes a file that is more than the rendered result, such as the user's own, reworded."""
        raise NotImplementedError

    def export_title(self, chat_title: str) -> str:
        return chat_title

    def export_file_name(self, title: str) -> str:
        return title

    def export_heading(self, title: str) -> str:
        """Words the file's first heading. With an empty one, the file has none."""
        return title

    def unfinished_note(self) -> str:
        return tr("Unfinished. The rest is missing.")


def task_of(message: Message | None) -> Task | None:
    """Returns a reply's task. One of a kind that this version lacks counts as a plain reply."""
    return message.task if message and isinstance(message.task, Task) else None
