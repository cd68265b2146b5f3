"""Writes a chat as JSON, plain text or Markdown."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from hearthside.chat import rendering
from hearthside.chat.export.markdown import as_markdown
from hearthside.chat.export.plain import as_plain
from hearthside.chat.markdown import parse
from hearthside.chat.page_builder import Page, end_places
from hearthside.chat.tasks.task import task_of
from hearthside.common.i18n import tr
from hearthside.common.text import without_overrides
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Source
from hearthside.domain.messages import Message

_SPEAKERS = {"user": tr("You"), "assistant": tr("Assistant")}
_UNFINISHED_SPEAKERS = {"user": tr("You (unfinished)"), "assistant": tr("Assistant (unfinished)")}


def public_finish(message: Message) -> str | None:
    """Returns how a reply ended, as the commands' JSON gives it.

    Scripts know a fixed set of endings, so a reply that the repetition guard cut is reported as
    "length".
    """
    return "length" if message.finish == "looping" else message.finish


def as_json(conversation: Conversation) -> dict[str, object]:
    return {
        "id": conversation.id,
        "title": conversation.chat.title,
        "instructions": conversation.chat.instructions,
        "messages": [
            {
                "role": message.role,
                "text": rendering.plain(message),
                "finish": public_finish(message),
                "reasoning": message.reasoning,
                "stats": asdict(message.stats) if message.stats else None,
                "files": [attachment.name for attachment in message.attachments],
                "sources": list(map(rendering.public_source, rendering.sources_of(message))),
            }
            for message in conversation.path()
        ],
    }


def as_written(conversation: Conversation) -> str:
    """Writes a chat for a command's output, with each reply as the model wrote it."""
    page = Page(markdown=False)
    _add_chat(page, conversation, rendering.render)
    return page.text + "\n"


def as_text(conversation: Conversation, markdown: bool) -> str:
    """Writes a chat as plain text or Markdown, with each citation's quote listed at the end."""
    page = Page(markdown, numbered=True)
    _add_chat(page, conversation, _add_reply)
    return _finished(page)


def _add_chat(
    page: Page, conversation: Conversation, add_reply: Callable[[Message, Page], object]
) -> None:
    chat = conversation.chat
    page.heading(chat.title, level=1)

    def add_speaker(speaker: str) -> None:
        page.heading(speaker if page.markdown else f"{speaker}:", level=2)

    if chat.instructions:
        add_speaker(tr("Instructions"))
        page.typed(chat.instructions)
    for message in conversation.path():
        speakers = _SPEAKERS if message.finish in (None, "stop") else _UNFINISHED_SPEAKERS
        add_speaker(speakers[message.role])
        if message.attachments:
            names = ", ".join(attachment.name for attachment in message.attachments)
            page.blocks.append(page.aside(tr("Attached: {names}", names=names)))
        if message.role == "user":
            page.typed(message.text)
        else:
            add_reply(message, page)


def reply_as_text(title: str, reply: Message, markdown: bool) -> str:
    page = Page(markdown, numbered=True)
    task = task_of(reply)
    heading = task.export_heading(title) if task else title
    if heading and not rendering.is_letter(reply):
        page.heading(heading, level=1)
    _add_reply(rendering.for_sending(reply), page)
    if task and reply.finish != "stop":
        page.blocks.append(page.aside(task.unfinished_note()))
    return _finished(page)


def message_as_plain(message: Message) -> str:
    """Writes one message as plain text, with nothing around it."""
    if message.role == "user":
        return without_overrides(message.text)
    _add_reply(rendering.for_sending(message), page := Page(markdown=False))
    return without_overrides(page.text)


def _add_reply(reply: Message, page: Page) -> None:
    if not (page.markdown or task_of(reply)):
        reply = replace(reply, text=as_plain(parse(reply.text)))
    rendering.render(reply, page)


def _finished(page: Page) -> str:
    """Lists the quotes of numbered citations, and returns the page's text made safe to leave."""
    if page.citations:
        page.heading(tr("Sources"), level=2)
        page.blocks.append("\n".join(_quoted(page, *each) for each in enumerate(page.citations, 1)))
    if page.markdown:
        # One block at a time, so that none can change how the next is read.
        return "\n\n".join(filter(None, map(as_markdown, page.blocks))) + "\n"
    return without_overrides(page.text) + "\n"


def _quoted(page: Page, number: int, sources: Sequence[Source]) -> str:
    quotes = " … ".join(f"“{page.words(source.quote)}”" for source in sources)
    place = "–".join(end_places(sources))
    return f"{number}. {page.words(f'{sources[0].file}, {place}')}: {quotes}"
