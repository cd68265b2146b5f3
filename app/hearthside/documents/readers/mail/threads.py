"""Makes a part of each message in an email or a mailbox, oldest first."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial

from hearthside.documents.document import Finding, Unread
from hearthside.documents.outline import Block, part_of, text_of
from hearthside.documents.readers.html_colours import unmarked
from hearthside.documents.readers.inner_files import inner_file
from hearthside.documents.readers.mail.introductions import ADDRESS, display_name
from hearthside.documents.readers.mail.letters import Email, Letter, Remark, labelled
from hearthside.documents.readers.mail.pictures import picture_in_text
from hearthside.documents.readers.mail.quoting import split
from hearthside.domain.locations import MailAttachment, MailMessage
from hearthside.domain.parts import Part

# What programs add when they turn HTML into plain text.
_LINKS = re.compile(r"<(?:https?|mailto|tel):[^<>]*>|\[(?:image|cid):[^\[\]]*\]")
_WORDS = re.compile(r"(?:(?<!\S)-(?=\d))?[^\W_]+(?:[.,]\d+)*|[%€$£]")
# A shortened quotation is looked for in this many of a sender's messages of one day.
_MOST_COMPARED = 50
# Two messages of one sender and day that open with this many of the same words are one.
_OPENING_WORDS = 5
_EARLIEST = datetime.min.replace(tzinfo=UTC)


def read_emails(emails: Iterable[Email]) -> Iterator[Finding]:
    threads = []
    for email in emails:
        own = Letter(email.headers.get("From", ""), email.sent, labelled(email.headers), [], email)
        threads.append(split(own, email.body))
        email.body = []
        yield Part(MailMessage(), "")  # Reading goes on.
    is_mailbox = len(threads) > 1
    yield from findings_of(_merged(threads) if is_mailbox else threads[0], is_mailbox)


def findings_of(letters: list[Letter], is_mailbox: bool = False) -> Iterator[Finding]:
    seen: set[bytes] = set()
    for number, letter in enumerate(letters, 1):
        place = MailMessage(number, len(letters), display_name(letter.sender), letter.sent)
        yield _part(place, letter)
        if letter.email is None:
            continue
        locate = partial(MailAttachment, message=number if is_mailbox else 0)
        for name, read in letter.email.attachments:
            yield from inner_file(locate, name, read)
        for content, (name, read) in letter.email.pictures.items():
            # Each reply brings the earlier messages' pictures along.
            if content not in seen:
                seen.add(content)
                yield from picture_in_text(content, inner_file(locate, name, read))
        for remark in letter.email.remarks:
            if isinstance(remark, Unread) and (is_mailbox or remark.location == MailMessage()):
                remark = replace(remark, location=place)
            yield remark


def _part(place: MailMessage, letter: Letter) -> Part:
    head = letter.head
    if place.count > 1:
        rank = ", the latest" if place.is_latest else ", the earliest" if place.number == 1 else ""
        head = [f"[Message {place.number} of {place.count}{rank}]", *head]
    # Blank lines ride on the block before them, since `part_of` leaves out empty blocks.
    blocks: list[Block] = ["\n".join(head)]
    is_parted = True
    for block in letter.body:
        if not text_of(block).strip():
            is_parted = True
            continue
        if is_parted and isinstance(blocks[-1], str):
            blocks[-1] += "\n"
        blocks.append(block)
        is_parted = False
    return part_of(place, blocks)


def _merged(threads: list[list[Letter]]) -> list[Letter]:
    """Orders a mailbox by date, with a quoted message only where it adds something."""
    known = _Known()
    dated, moment = [], _EARLIEST
    for thread in threads:
        known.add(thread[-1])
        # One with no date stays after the one before it.
        moment = _moment(thread[-1], moment)
        dated.append((moment, thread))
    letters: list[tuple[datetime, Letter]] = []
    for moment, (*quoted, own) in sorted(dated, key=lambda each: each[0]):
        kept = [(moment, own)]
        for letter in reversed(quoted):
            if not known.has(letter):
                if known.has_opening(letter):
                    name = display_name(own.sender)
                    letter.head.append(
                        f"[A copy that {name} quotes. What differs from the original may be"
                        " somebody else's words.]"
                    )
                known.add(letter)
                # Whatever its clock said, it is no later than the message that quotes it.
                kept.append((min(_moment(letter, kept[-1][0]), kept[-1][0]), letter))
        letters += reversed(kept)
    return [letter for _, letter in sorted(letters, key=lambda each: each[0])]


def _moment(letter: Letter, otherwise: datetime) -> datetime:
    if not letter.sent:
        return otherwise
    moment = datetime.fromisoformat(letter.sent)
    return moment if moment.tzinfo else moment.replace(tzinfo=otherwise.tzinfo)


class _Known:
    """Remembers who wrote which words on which day."""

    def __init__(self) -> None:
        self._whole: set[tuple[str, int | None, str]] = set()
        self._recent: dict[tuple[str, int | None], deque[str]] = {}

    def add(self, letter: Letter) -> None:
        words = _words(letter)
        for person in _identities(letter):
            for day in (_day(letter), None):
                self._whole.add((person, day, words))
                self._recent.setdefault((person, day), deque(maxlen=_MOST_COMPARED)).append(words)

    def has(self, letter: Letter) -> bool:
        words = _words(letter)
        is_whole = any((*key, words) in self._whole for key in _keys(letter))
        return is_whole or any(words in text for text in self._texts(letter))

    def has_opening(self, letter: Letter) -> bool:
        opening = " ".join(_words(letter).split()[:_OPENING_WORDS])
        return any(text.startswith(f" {opening} ") for text in self._texts(letter))

    def _texts(self, letter: Letter) -> Iterator[str]:
        return (text for key in _keys(letter) for text in self._recent.get(key, ()))


def _keys(letter: Letter) -> list[tuple[str, int | None]]:
    # A quotation is dated by the clock of whoever quoted it.
    days = (day, day - 1, day + 1) if (day := _day(letter)) else (None,)
    return [(person, each) for person in _identities(letter) for each in days]


def _words(letter: Letter) -> str:
    text = " ".join(text_of(each) for each in letter.body if not isinstance(each, Remark))
    return f" {' '.join(_WORDS.findall(_LINKS.sub(' ', unmarked(text))))} "


def _identities(letter: Letter) -> set[str]:
    name = " ".join(sorted(re.findall(r"\w+", display_name(letter.sender).lower())))
    return {name, *ADDRESS.findall(letter.sender.lower())}


def _day(letter: Letter) -> int | None:
    return date.fromisoformat(letter.sent[:10]).toordinal() if letter.sent else None
