"""The value of a reading through: the passages that answer the question, and how far it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.attachments.document_cache import attachments_in
from hearthside.chat.page_builder import Page
from hearthside.chat.tasks.task import Task
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment, Gap, Source
from hearthside.domain.messages import Message

_MOST_SHOWN = 8


@dataclass(frozen=True)
class ReadThrough(Task):
    """A question that is put to every section of a chat's files."""

    kind = "read_through"

    # The sentences that the model's answers rest on, the likeliest first.
    quotes: tuple[Source, ...] = ()
    names_files: bool = False
    words: int = 0
    words_read: int = 0
    unread: tuple[Gap, ...] = ()
    # If the question was put to these alone.
    files: tuple[Attachment, ...] = ()

    def request_text(self, file_count: int) -> str:
        return "Read all of it."

    def files_in(self, path: Sequence[Message]) -> tuple[Attachment, ...]:
        return self.files or attachments_in(path)

    def render(self, page: Page, is_finished: bool) -> None:
        if self.quotes:
            page.blocks.append(tr("These passages bear on the question, the likeliest first:"))
            page.bullets(
                f"“{page.words(each.quote)}” {page.cite([each], self.names_files)}"
                for each in self.sources()
            )
        else:
            page.blocks.append(
                tr("I found no answer to this.") if is_finished else tr("Nothing so far.")
            )
        if more := len(self.quotes[_MOST_SHOWN:]):
            page.blocks.append(
                page.aside(tr("{n:,} less likely passage(s) are left out.", "", more))
            )
        page.list_unread(self.unread)
        if is_finished:
            page.blocks.append(
                page.aside(tr("The model read all {words:,} words.", words=self.words))
            )

    def sources(self) -> tuple[Source, ...]:
        return self.quotes[:_MOST_SHOWN]

    @property
    def fraction_done(self) -> float:
        return self.words_read / max(1, self.words)

    def activity(self) -> str:
        return tr("Reading")

    def recalled_result(self, plain_text: str) -> str:
        return "\n".join(each.quote for each in self.quotes[:2])
