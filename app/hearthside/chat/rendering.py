"""A reply with its citations, laid out as plain text or as Markdown."""

import re
from collections.abc import Sequence
from itertools import groupby

from hearthside.chat.page import CHANGE_SCHEME, Page, escaped
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.domain.documents import Gap, Source
from hearthside.domain.messages import (
    Basis,
    Message,
    Piece,
    Point,
    PointKind,
    Rewrite,
    Sum,
    Summary,
)

UNCHECKED = tr("(Unchecked: a figure or name in this was not found in the document.)")
_HEADINGS: dict[PointKind, str] = {
    "overview": tr("Overview"),
    "passage": tr("Key passages, picked without the model"),
    "fact": tr("Key facts, in the document’s own words"),
    "point": tr("From start to end"),
}
_SUM_CAPTIONS = {
    "question": tr("Calculator"),
    "model": tr("Calculator, on a sum that the model set up"),
    "correction": tr("The calculator corrects this reply"),
}


def plain(message: Message) -> str:
    return render(message, Page(markdown=False)).text


def render(message: Message, page: Page) -> Page:
    if message.summary:
        _summary(page, message.summary, message.finish == "stop")
    elif message.rewrite:
        _rewrite(page, message.rewrite, message.text)
    else:
        _answer(page, message)
    return page


def spoken(reply: Message) -> str:
    """For a screen reader: a reply's words with no markup, and only the news of a long job."""
    if reply.finish == "cancelled":
        return tr("Stopped.")
    if reply.is_long_job:
        return tr("The summary is ready.") if reply.summary else tr("The text is ready.")
    return re.sub(r"[*_`#]{2,}|^#+ |`", "", plain(reply), flags=re.M)


def sources_of(message: Message) -> tuple[Source, ...]:
    if message.summary:
        return tuple(dict.fromkeys(s for point in message.summary.points for s in point.sources))
    return (*message.basis.closest, *message.basis.others) if message.basis else ()


def public_source(source: Source) -> dict[str, str]:
    return {"file": source.file, "place": source.place, "quote": source.quote}


def progress(reply: Message, seconds_left: float, is_measured: bool) -> str:
    left = formatting.duration(seconds_left)
    left = (
        tr("about {time}", time=left) if is_measured else tr("at a first guess {time}", time=left)
    )
    if reply.rewrite and reply.rewrite.pieces:
        return tr(
            "{share_done:.0%} done, {left} left", share_done=share_done(reply.rewrite), left=left
        )
    if (summary := reply.summary) is None:
        return tr("This will take {left}", left=left)
    if not summary.words_read:
        return tr(
            "The {which} will take {left}",
            which=tr("summary") if summary.within else tr("full summary"),
            left=left,
        )
    if summary.words_read >= summary.words:
        return tr("All read. Writing the overview, {left} left", left=left)
    return tr("Read {share} of the text, {left} left", share=_share(summary), left=left)


def share_done(rewrite: Rewrite) -> float:
    return min(0.99, rewrite.characters_done / max(1, rewrite.characters))


def kept_note(piece: Piece) -> str:
    which = tr("Kept") if piece.after == piece.before else tr("Partly kept")
    return tr("{which} as it was: {fault}.", which=which, fault=piece.fault)


def _share(summary: Summary) -> str:
    return f"{min(99, round(100 * summary.words_read / summary.words))}%"


def coverage(summary: Summary) -> str:
    if summary.words_read >= summary.words:
        return tr("The model read all {words:,} words.", words=summary.words)
    words = tr(
        "{words_read:,} of {words:,} words", words_read=summary.words_read, words=summary.words
    )
    read = tr("the model read {share} of the text ({words})", share=_share(summary), words=words)
    if summary.within and not summary.words_read:
        return tr(
            "The model could read none of it in {duration}.",
            duration=formatting.duration(summary.within),
        )
    if summary.within:
        return tr(
            "To fit {duration}, {read}, in passages from all along it.",
            duration=formatting.duration(summary.within),
            read=read,
        )
    return tr("So far {read}.", read=read)


def describe(gap: Gap) -> str:
    return f"{gap.file}, {gap.place}: {gap.reason}"


def _answer(page: Page, reply: Message) -> None:
    corrections = [each for each in reply.sums if each.origin == "correction"]
    _sums(page, [each for each in reply.sums if each not in corrections])
    if not reply.text:
        return
    page.blocks.append(reply.text)
    # A reply that broke off inside a code block would swallow what follows.
    is_followed = page.markdown and (reply.basis or corrections)
    if is_followed and len(re.findall(r"^ {0,3}```", reply.text, re.M)) % 2:
        page.blocks[-1] += "\n```"
    _sums(page, corrections)
    if reply.basis:
        _basis(page, reply.basis)


def _sums(page: Page, sums: Sequence[Sum]) -> None:
    layout = "> {}: **{}**" if page.markdown else "{}: {}"
    if sums:
        lines = (layout.format(_SUM_CAPTIONS[each.origin], page.words(each.line)) for each in sums)
        page.blocks.append("\n".join(lines))


def _rewrite(page: Page, rewrite: Rewrite, text: str) -> None:
    """Only the window shows changes and marks: what is taken away is the text alone."""
    from hearthside.features.rewrite.changes import numbered

    if not page.linked:
        page.typed(text)
        return
    words = []
    for piece, changes in numbered(rewrite):
        words.append(_escaped_lines(piece.lead))
        done = 0
        for number, change in changes.items():
            old, new = page.words(piece.before[change.start : change.end]), page.words(change.new)
            shown = f"{old} ~~{new}~~" if number in rewrite.rejected else f"~~{old}~~ {new}"
            words += [
                _escaped_lines(piece.before[done : change.start]),
                f"[{shown}]({CHANGE_SCHEME}:{number})",
            ]
            done = change.end
        words.append(_escaped_lines(piece.before[done:] if changes else piece.after))
        if piece.fault:
            words.append(f" ***({page.words(kept_note(piece))})***")
    page.blocks.append(re.sub(r"(?m)^[ \t]+", "", "".join(words)))
    if rewrite.unread:
        page.heading(tr("Not read"))
        page.blocks.append(_bullets([page.words(describe(gap)) for gap in rewrite.unread]))


def _escaped_lines(text: str) -> str:
    # An exclamation mark would turn a change that follows it into a picture.
    lines = re.sub(r"\n[ \t]+", "\n", text).split("\n")
    return "\n".join(map(escaped, lines)).replace("!", "\\!")


def _summary(page: Page, summary: Summary, is_finished: bool) -> None:
    is_several = len(summary.files) > 1
    if is_several:
        page.blocks.append(
            tr(
                "{count:,} files, {words:,} words in all.",
                count=len(summary.files),
                words=summary.words,
            )
        )
    for title, run in groupby(summary.points, lambda point: _title(point, is_several)):
        points = list(run)
        is_overview = points[0].kind == "overview"
        page.heading(title)
        lines = [_point(page, point, name_files=not point.file) for point in points]
        page.blocks.append(" ".join(lines) if is_overview else _bullets(lines))
    if summary.unread:
        page.heading(tr("Not read"))
        page.blocks.append(_bullets([page.words(describe(gap)) for gap in summary.unread]))
    if is_finished:
        page.blocks.append(page.aside(coverage(summary)))


def _title(point: Point, is_several: bool) -> str:
    return point.file if is_several and point.file else _HEADINGS[point.kind]


def _point(page: Page, point: Point, name_files: bool) -> str:
    words = page.words(point.text)
    if point.quoted and point.kind != "fact" and not words.startswith(("“", '"')):
        words = f"“{words}”"
    mark = "" if point.checked else f" {page.aside(UNCHECKED)}"
    return f"{words} {page.cite(point.sources, name_files)}{mark}"


def _basis(page: Page, basis: Basis) -> None:
    name_files = len({source.document for source in (*basis.closest, *basis.others)}) > 1
    for source in basis.closest:
        quote = f"“{page.words(source.quote)}” {page.cite([source], name_files)}"
        page.blocks.append(f"> {quote}" if page.markdown else quote)
    notes = [page.aside(note) for note in basis.notes]
    if basis.others:
        notes.append(f"{page.aside(tr('See'))} {page.cite(basis.others, name_files)}")
    if notes:
        page.blocks.append(" ".join(notes))


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
