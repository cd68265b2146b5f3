"""Writes out the fields of Outlook's appointments, tasks and contacts. Ids are [MS-OXPROPS]'s."""

import re
import struct
from collections.abc import Iterator
from datetime import UTC, date, tzinfo
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta, weekday
from dateutil.tz import tzrange
from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from hearthside.documents.readers.mail.dates import day_from, period, written
from hearthside.documents.readers.mail.mapi import CLASS, MEMBERS, NAME, Item
from hearthside.documents.readers.mail.outlook_recurrence import recurrence

_START, _END, _ALL_DAY, _PLACE, _STATE, _PATTERN = 0x820D, 0x820E, 0x8215, 0x8208, 0x8217, 0x8216
_IS_CANCELLED, _IS_ORGANIZER = 4, 2
_MEETING_MAIL = {
    "request": "an invitation",
    "canceled": "a cancellation",
    "resp.pos": "a reply that accepts",
    "resp.neg": "a reply that declines",
    "resp.tent": "a reply that accepts tentatively",
}
_ANSWERS = {2: " (tentative)", 3: " (accepted)", 4: " (declined)"}
_TASK_STATES = ("not started", "in progress", "completed", "waiting on someone else", "deferred")
_CONTACT = {
    "Contact": (NAME, 0x8005),
    "Email": (0x8084, 0x8083),
    "Email 2": (0x8094, 0x8093),
    "Email 3": (0x80A4, 0x80A3),
    "Address (work)": (0x801B, 0x3A15),
    "Web page": (0x802B, 0x3A51, 0x3A50),
} | {
    label: (tag,)
    for group in (
        {"Job title": 0x3A17, "Company": 0x3A16, "Department": 0x3A18, "Office": 0x3A19},
        {"Phone (work)": 0x3A08, "Phone (work 2)": 0x3A1B, "Phone (company)": 0x3A57},
        {"Phone (mobile)": 0x3A1C, "Phone (home)": 0x3A09, "Phone (home 2)": 0x3A2F},
        {"Phone (main)": 0x3A1A, "Phone (other)": 0x3A1F, "Phone (assistant)": 0x3A2E},
        {"Fax (work)": 0x3A24, "Fax (home)": 0x3A25, "Fax (other)": 0x3A23, "Chat": 0x8062},
        {"Address (home)": 0x801A, "Address (other)": 0x801C, "Nickname": 0x3A4F},
        {"Profession": 0x3A46, "Manager": 0x3A4E, "Assistant": 0x3A30, "Partner": 0x3A48},
    )
    for label, tag in group.items()
}


def kind_of(item: Item) -> str:
    """Returns "Appointment", "Task", "Contact" or "Note", or nothing for what was sent as mail."""
    name = item.text(CLASS).lower()
    if name.startswith("ipm.ole.class") and item.time(_START):
        return "Appointment"  # One changed occurrence of a series.
    kinds = {"appointment": "Appointment", "task": "Task", "stickynote": "Note"}
    return (kinds | {"contact": "Contact", "distlist": "Contact"}).get(f"{name}.".split(".")[1], "")


def fields_of(item: Item) -> Iterator[dict[str, str]]:
    """Yields them in groups, so that a damaged one does not take the earlier ones with it."""
    kind = kind_of(item)
    if kind == "Appointment" or item.text(CLASS).lower().startswith("ipm.schedule.meeting"):
        yield from _appointment(item)
    elif kind == "Contact":
        yield _contact(item)
    elif kind == "Task":
        yield _task(item)
        if item.get(0x8126) and (pattern := item.get(0x8116)):
            yield recurrence(pattern)


def person(name: str, address: str) -> str:
    """Writes a name and an address. Exchange's own kind of address means nothing to a reader."""
    name = name.strip("'")
    return (
        f"{name} <{address}>"
        if "@" in address and name and address not in name
        else name or address
    )


def recipients(item: Item, kind: int) -> str:
    """Lists those of one kind: 1 for To or required, 2 for Cc or optional, 3 for Bcc or a room."""
    return "; ".join(
        person(each.text(NAME), each.text(0x39FE, 0x3003)) + _ANSWERS.get(each.get(0x5FFF), "")
        for each in item.recipients
        if (each.get(0x0C15) or 1) & 3 == kind and not (each.get(0x5FFD) or 0) & _IS_ORGANIZER
    )


def _appointment(item: Item) -> Iterator[dict[str, str]]:
    mail = item.text(CLASS).lower().removeprefix("ipm.schedule.meeting.")
    is_cancelled = mail == "canceled" or (item.get(_STATE) or 0) & _IS_CANCELLED
    yield {"This is": _MEETING_MAIL.get(mail, ""), "Status": "cancelled" if is_cancelled else ""}
    zone, name = _zone(item)

    def local(*ids: int) -> date | None:
        moment = item.time(*ids)
        if moment and item.get(_ALL_DAY):
            return day_from(moment)
        return moment and moment.astimezone(zone or UTC)

    if start := local(_START, 0x0060):
        yield period(start, local(_END, 0x0061), name, name)
    if item.get(0x8257) and (proposed := local(0x8250)):
        times = period(proposed, local(0x8251), name, name).values()
        yield {"Proposed instead": " to ".join(filter(None, times))}
    yield {"Place": item.text(_PLACE)}
    if kind_of(item):  # In mail, these are its sender and recipients.
        yield {
            "Organizer": person(item.text(0x0042, 0x0C1A), item.text(0x5D02, 0x0065)),
            "Attendees": recipients(item, 1) or item.text(0x823B),
            "Optional": recipients(item, 2) or item.text(0x823C),
            "Rooms and equipment": recipients(item, 3),
        }
    if original := local(0x8228):
        yield {"Applies to": f"the occurrence of {written(original, name)} only"}
    elif pattern := item.get(_PATTERN):
        yield recurrence(pattern, zone, name, bool(item.get(_ALL_DAY)))


def _zone(item: Item) -> tuple[tzinfo | None, str]:
    """Returns an appointment's zone and its name, from Windows' name for it or else its rules."""
    definition = item.get(0x825E, 0x8260) or bytes(8)
    key = definition[8 : 8 + 2 * definition[6]].decode("utf-16-le", "replace")
    if name := WINDOWS_TO_OLSON.get(key):
        return ZoneInfo(name), name
    if not (rules := item.get(0x8233)):
        return None, ""
    bias, winter, summer, *changes = struct.unpack_from("<3i4x5H8x5H", rules)

    def change(month: int, day: int, week: int, hour: int, minute: int) -> relativedelta:
        on = weekday((day - 1) % 7, -1 if week == 5 else week)
        return relativedelta(
            month=month, day=31 if week == 5 else 1, weekday=on, hours=hour, minutes=minute
        )

    name = item.text(0x8234) or "local time"
    if not changes[0]:
        return tzrange(name, -60 * (bias + winter)), name
    # Windows gives the end of summer time by the summer's clock, and the library by the winter's.
    start, end = change(*changes[5:]), change(*changes[:5]) + relativedelta(minutes=summer - winter)
    return tzrange(name, -60 * (bias + winter), name, -60 * (bias + summer), start, end), name


def _task(item: Item) -> dict[str, str]:
    days = {"Start": item.time(0x8104), "Due": item.time(0x8105), "Completed": item.time(0x810F)}
    return (
        {"Status": dict(enumerate(_TASK_STATES)).get(item.properties.get(0x8101, -1), "")}
        | {label: written(day_from(day)) for label, day in days.items() if day}
        | {
            "Done": f"{item.get(0x8102):.0%}" if item.get(0x8102) else "",
            "Owner": item.text(0x811F),
            "Assigned by": item.text(0x8121),
            "Priority": {0: "low", 2: "high"}.get(item.properties.get(0x0017, 1), ""),
        }
    )


def _contact(item: Item) -> dict[str, str]:
    fields = {label: re.sub(r"\s*\n", ", ", item.text(*ids)) for label, ids in _CONTACT.items()}
    for label, day in (("Birthday", item.time(0x3A42)), ("Anniversary", item.time(0x3A41))):
        fields[label] = day_from(day).isoformat() if day else ""
    return fields | {"Members": "; ".join(map(_member, item.get(MEMBERS) or ()))}


def _member(entry: bytes) -> str:
    is_unicode = struct.unpack_from("<H", entry, 22)[0] & 0x8000
    name, _, address, *_ = (
        entry[24:].decode("utf-16-le" if is_unicode else "cp1252", "replace").split("\0")
    )
    return person(name, address)
