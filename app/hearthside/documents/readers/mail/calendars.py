"""Reads iCalendar files: each event or to-do is a part, with its fields in words."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

from icalendar import Calendar, Component
from icalendar.timezone import tzp

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Unread
from hearthside.documents.outline import Block, part_of, section_under
from hearthside.documents.readers.html import mail_lines
from hearthside.documents.readers.inner_files import ONLY_A_LINK, inner_file
from hearthside.documents.readers.mail.dates import day_from, period, written
from hearthside.documents.readers.mail.letters import labelled
from hearthside.documents.readers.mail.recurrence import in_words
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import MailAttachment, Region

_KINDS = {
    "VEVENT": "Event",
    "VTODO": "Task",
    "VJOURNAL": "Journal entry",
    "VFREEBUSY": "Busy times",
}
_METHODS = {
    "REQUEST": "an invitation",
    "REPLY": "a reply to an invitation",
    "CANCEL": "a cancellation",
    "COUNTER": "a proposal to change it, not yet agreed",
    "DECLINECOUNTER": "a refusal of a proposed change",
}
_STATES = {"NEEDS-ACTION": "not answered", "IN-PROCESS": "in progress"}
_ROLES = {"OPT-PARTICIPANT": "optional", "NON-PARTICIPANT": "for information"}
_PLAIN_FIELDS = {"LOCATION": "Place", "URL": "Link", "CONTACT": "Contact", "COMMENT": "Comment"}
_MARKUP = re.compile(r"</(?:a|b|p|div|span|li|html)>|<br ?/?>", re.I)
_FOLD = r"(?:\r\n?|\n)[ \t]"
_MARK = re.compile(r"^(BEGIN:VCALENDAR|END:V(?:CALENDAR|EVENT|TODO|JOURNAL))", re.M | re.I)


def read_calendar(file: SourceFile) -> Iterator[Finding]:
    text = _text_of(file).strip()
    marks = list(_MARK.finditer(text))
    if marks[-1][1].upper() == "END:VCALENDAR":
        text = text[: marks[-1].end()]
    else:
        yield Unread(Region("the end"), tr("The file is cut short."))
        whole = max(each.end() for each in marks if each[1].upper().startswith("END"))
        text = f"{text[:whole]}\nEND:VCALENDAR"
    # This also makes it forget the last file's own zones, whose names another file may use.
    tzp.use_zoneinfo()
    for calendar in Calendar.from_ical(text.encode(), multiple=True):
        entries = [each for each in calendar.subcomponents if each.name in _KINDS]
        _show_in_zone(entries, _text(calendar, "X-WR-TIMEZONE"))
        changes: defaultdict[str, list[Component]] = defaultdict(list)
        for entry in entries:
            if "RECURRENCE-ID" in entry:
                changes[_text(entry, "UID")].append(entry)
        method = _text(calendar, "METHOD").upper()
        for entry in sorted(entries, key=_first_time):
            yield from _read_entry(entry, method, changes[_text(entry, "UID")], file)


def _text_of(file: SourceFile) -> str:
    try:
        # Lines are folded by bytes, which can cut a character in two.
        text = re.sub(_FOLD.encode(), b"", file.data).decode("utf-8-sig")
    except UnicodeDecodeError:
        text = re.sub(_FOLD, "", file.text)
    # The library refuses the whole file for a space after a time.
    return "\n".join(line.rstrip() for line in re.split(r"\r\n?|\n", text))


def _show_in_zone(entries: list[Component], name: str) -> None:
    """Puts times by the clock of the calendar's owner. Google exports single events in UTC."""
    if not (zone := name and tzp.timezone(name)):
        return
    # A rule's weekdays are those of its own zone.
    for entry in (each for each in entries if "RRULE" not in each and not each.errors):
        for value in (each for key in ("DTSTART", "DTEND", "DUE") for each in _all(entry, key)):
            if not _zone(value) and getattr(value.dt, "tzinfo", None):
                value.dt = value.dt.astimezone(zone)


def _read_entry(
    entry: Component, method: str, changes: list[Component], file: SourceFile
) -> Iterator[Finding]:
    kind, title = _KINDS[entry.name or ""], _text(entry, "SUMMARY")
    place = section_under(", ".join(filter(None, (title[:60] or kind, _first_time(entry)[:10]))))
    status = "CANCELLED" if method == "CANCEL" else _text(entry, "STATUS").upper()
    status = "not started" if status == "NEEDS-ACTION" else _STATES.get(status, status.lower())
    fields = {kind: title or "(no title)", "This is": _METHODS.get(method, ""), "Status": status}
    is_whole = not entry.errors
    for describe in (_times, partial(_repeats, changes=changes), _details):
        try:
            fields |= describe(entry)
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
            is_whole = False
    yield part_of(place, [*labelled(fields), *_description(entry)])
    if not is_whole:
        yield Unread(place, tr("Some of its dates or details could not be read."))
    for attached in _all(entry, "ATTACH"):
        given = attached.params
        name = given.get("FILENAME") or given.get("X-FILENAME") or given.get("X-APPLE-FILENAME")
        if given.get("ENCODING", "").upper() == "BASE64":
            name, content = name or "unnamed", base64.b64decode(attached.to_ical())
            yield from inner_file(MailAttachment, name, partial(file.read_inner, name, content))
        elif not str(attached).lower().startswith("cid:"):  # That is attached to the email.
            yield Unread(MailAttachment(name or str(attached)[:80]), ONLY_A_LINK)


def _times(entry: Component) -> dict[str, str]:
    start, end, due = (_one(entry, name) for name in ("DTSTART", "DTEND", "DUE"))
    fields = {}
    if entry.name != "VEVENT":
        names = {"Start": start, "End": end, "Due": due, "Completed": _one(entry, "COMPLETED")}
        fields = {label: _written(value) for label, value in names.items() if value}
        if start and "DURATION" in entry:
            fields["Due"] = written(start.dt + _one(entry, "DURATION").dt, _zone(start))
    elif start:
        first, last = start.dt, end.dt if end else None
        if last is None and "DURATION" in entry:
            last = first + _one(entry, "DURATION").dt
        if _text(entry, "X-MICROSOFT-CDO-ALLDAYEVENT") == "TRUE" and isinstance(first, datetime):
            is_midnight = first.time() == datetime.min.time()
            first = first.date() if is_midnight else first
        fields = period(first, last, _zone(start), _zone(end or start))
    if original := _one(entry, "RECURRENCE-ID"):
        reach = "and all later ones" if original.params.get("RANGE") else "only"
        fields["Applies to"] = f"the occurrence of {_written(original)} {reach}"
    return fields


def _repeats(entry: Component, changes: list[Component]) -> dict[str, str]:
    start = getattr(_one(entry, "DTSTART"), "dt", None)
    zone = _zone(_one(entry, "DTSTART")) if start else ""

    def local(moment: Any) -> Any:
        is_zoned = all(getattr(each, "tzinfo", None) for each in (moment, start))
        return moment.astimezone(getattr(start, "tzinfo", None)) if is_zoned else moment

    def rules(name: str) -> str:
        given = (dict(rule) for rule in _all(entry, name))
        return "; ".join(in_words(r | _last_day(r, start, local)) for r in given)

    def dates(name: str) -> str:
        moments = (each.dt for line in _all(entry, name) for each in line.dts)
        starts = (each[0] if isinstance(each, tuple) else each for each in moments)
        return "; ".join(written(local(each), zone) for each in starts)

    changed = [] if "RECURRENCE-ID" in entry else changes
    return {
        "Repeats": rules("RRULE"),
        "Also on": dates("RDATE"),
        "Not on": "; ".join(filter(None, (dates("EXDATE"), rules("EXRULE")))),
        "Exceptions": "; ".join(map(_change, changed)),
    }


def _last_day(rule: dict[str, Any], start: Any, local: Any) -> dict[str, Any]:
    """Gives a rule's end as the last day on which it can fall. It is stored as an instant."""
    end = local(rule["UNTIL"][0]) if "UNTIL" in rule else None
    if not isinstance(end, datetime) or rule["FREQ"][0] in ("HOURLY", "MINUTELY"):
        return {}
    if not isinstance(start, datetime) and not end.second:
        return {"UNTIL": [day_from(end)]}  # For whole days, it is the last one's midnight.
    is_too_early = isinstance(start, datetime) and end.time() < start.time()
    return {"UNTIL": [end.date() - timedelta(is_too_early)]}


def _change(entry: Component) -> str:
    original, start = _one(entry, "RECURRENCE-ID"), _one(entry, "DTSTART")
    what = "has other details"
    if _text(entry, "STATUS").upper() == "CANCELLED":
        what = "is cancelled"
    elif start and start.dt != original.dt:
        what = f"is moved to {_written(start)}"
    reach = ", and likewise all later ones" if original.params.get("RANGE") else ""
    return f"{_written(original)} {what}{reach}"


def _details(entry: Component) -> dict[str, str]:
    spans = (each.dt for each in _all(entry, "FREEBUSY") if each.params.get("FBTYPE") != "FREE")
    return {label: _text(entry, name) for name, label in _PLAIN_FIELDS.items()} | {
        "Organizer": "; ".join(map(_person, _all(entry, "ORGANIZER"))),
        "Attendees": "; ".join(map(_person, _all(entry, "ATTENDEE"))),
        "Done": f"{int(_one(entry, 'PERCENT-COMPLETE'))}%" if "PERCENT-COMPLETE" in entry else "",
        "Categories": ", ".join(str(c) for each in _all(entry, "CATEGORIES") for c in each.cats),
        "Busy": "; ".join(
            f"{written(start)} to {written(start + end if isinstance(end, timedelta) else end)}"
            for start, end in spans
        ),
    }


def _description(entry: Component) -> list[Block]:
    text = _text(entry, "DESCRIPTION")
    page = _text(entry, "X-ALT-DESC")
    if _MARKUP.search(text):  # Google's descriptions are HTML, with its line breaks as typed.
        page = text.replace("\n", "<br>")
    elif text and "<table" not in page.lower():
        return [text]
    return [line.block for line in mail_lines(page)] or [text]


def _person(address: Any) -> str:
    given = address.params
    name, mailbox = given.get("CN", ""), re.sub("(?i)^mailto:", "", str(address))
    state = given.get("PARTSTAT", "").upper()
    remarks = (_ROLES.get(given.get("ROLE", "").upper()), _STATES.get(state, state.lower()))
    person = (
        f"{name} <{mailbox}>" if name not in ("", mailbox) and "@" in mailbox else name or mailbox
    )
    return f"{person} ({', '.join(filter(None, remarks))})" if any(remarks) else str(person)


def _first_time(entry: Component) -> str:
    try:
        moment = (_one(entry, "DUE") or _one(entry, "DTSTART")).dt
    except (ValueError, AttributeError):
        return ""
    return moment.isoformat() if isinstance(moment, date) else ""


def _written(value: Any) -> str:
    return written(value.dt, _zone(value))


def _zone(value: Any) -> str:
    return str(value.params.get("TZID", ""))


def _all(entry: Component, name: str) -> list[Any]:
    found = entry.get(name, [])
    return found if isinstance(found, list) else [found]


def _one(entry: Component, name: str) -> Any:
    return next(iter(_all(entry, name)), None)


def _text(entry: Component, name: str) -> str:
    return "\n".join(map(str, _all(entry, name))).strip()
