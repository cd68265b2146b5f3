"""Lays out a reply with its citations, as plain text or as Markdown."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hearthside.chat.page_builder import Page
from hearthside.chat.segments import closing_fence
from hearthside.chat.tasks.task import task_of
from hearthside.common.i18n import tr
from hearthside.domain.documents import Source
from hearthside.domain.messages import Basis, Message, Sum

_MOST_PLACES = 4
_SUM_CAPTIONS = {
    "question": tr("Calculator"),
    "model": tr("Calculator, on a sum that the model set up"),
    "correction": tr("The calculator corrects this reply"),
}


def plain(message: Message) -> str:
    return render(message, Page(markdown=False)).text


def render(message: Message, page: Page) -> Page:
    if task := task_of(message):
        for warning in message.basis.warnings if message.basis else ():
            page.warn(warning)
        task.render(page, is_finished=message.finish == "stop")
    else:
        _add_answer(page, message)
    return page


def for_sending(message: Message) -> Message:
    """Returns a letter without its warnings and sources, and any other message as it is."""
    return replace(message, basis=None, sums=()) if is_letter(message) else message


def is_letter(message: Message) -> bool:
    return bool(message.basis and message.basis.is_letter)


def spoken(reply: Message) -> str:
    """Returns what a screen reader says when a reply ends.

    That is the reply's text without markup or, for a task, only the news that it is ready.
    """
    if reply.finish == "cancelled":
        return tr("Stopped.")
    if task := task_of(reply):
        return task.ready_text()
    return re.sub(r"[*_`#]{2,}|^#+ |`", "", plain(reply), flags=re.M)


def sources_of(message: Message) -> tuple[Source, ...]:
    if task := task_of(message):
        return task.sources()
    return (*message.basis.closest, *message.basis.others) if message.basis else ()


def public_source(source: Source) -> dict[str, str]:
    """Returns a source as it appears in the commands' JSON."""
    return {"file": source.file, "place": source.place, "quote": source.quote}


def _add_answer(page: Page, reply: Message) -> None:
    for warning in reply.basis.all_warnings if reply.basis else ():
        page.warn(warning)
    if reply.basis and reply.basis.is_unchecked and reply.text:
        page.blocks.append(page.aside(tr("Not yet checked against the text")))
    corrections = [each for each in reply.sums if each.origin == "correction"]
    # A line that is itself the answer is not shown twice.
    _add_sums(
        page,
        [
            s
            for s in reply.sums
            if s not in corrections and f"{s.line}." not in reply.text.split("\n\n")
        ],
    )
    if not reply.text:
        return
    page.blocks.append(reply.text)
    # A reply that broke off inside a code block would swallow what follows.
    if page.markdown and (reply.basis or corrections):
        page.blocks[-1] += closing_fence(reply.text)
    _add_sums(page, corrections)
    if reply.basis:
        _add_basis(page, reply.basis)


def _add_sums(page: Page, sums: Sequence[Sum]) -> None:
    layout = "> {}: **{}**" if page.markdown else "{}: {}"
    if sums:
        lines = (layout.format(_SUM_CAPTIONS[each.origin], page.words(each.line)) for each in sums)
        page.blocks.append("\n".join(lines))


def _add_basis(page: Page, basis: Basis) -> None:
    cited = {source.document for source in (*basis.closest, *basis.others)}
    name_files = basis.names_files or len(cited) > 1
    for source in basis.closest:
        quote = f"“{page.words(source.quote)}” {page.cite([source], name_files)}"
        page.blocks.append(f"> {quote}" if page.markdown else quote)
    notes = [page.aside(note) for note in basis.notes]
    if others := _also_cited(basis):
        label = tr("See", "a label in front of a list of citations")
        notes.append(f"{page.aside(label)} {page.cite(others, name_files)}")
    if notes:
        page.blocks.append(" ".join(notes))


def _also_cited(basis: Basis) -> Sequence[Source]:
    """Picks the nearest places only, since nobody scans a long row of citations."""
    if basis.found is None:
        return basis.others  # A reply of store format 6 or older has them in no such order.
    if basis.closest and basis.read_whole:
        return ()
    quoted = {(each.document, each.part) for each in basis.closest}
    # Of files that a search has picked, only those that are quoted have proved to be of use.
    files = {each.document for each in (basis.closest if basis.files else basis.others)}
    near = dict.fromkeys((e.document, e.part) for e in basis.others if e.document in files)
    places = [each for each in near if each not in quoted][:_MOST_PLACES]
    return [each for each in basis.others if (each.document, each.part) in places]
