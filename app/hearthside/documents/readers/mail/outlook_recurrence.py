"""Reads the pattern by which an Outlook appointment or task recurs ([MS-OXOCAL] 2.2.1.44)."""

import io
import struct
from datetime import tzinfo
from typing import Any

from hearthside.documents.readers.mail.dates import written
from hearthside.documents.readers.mail.mapi import since_1601
from hearthside.documents.readers.mail.recurrence import DAY_CODES, in_words

_YEARLY = 0x200D
_DAY, _WEEK, _MONTH, _NTH_OF_MONTH, _MONTH_END = range(5)
_ENDS_ON_A_DAY, _ENDS_AFTER_A_COUNT = 0x2021, 0x2022
# What a changed occurrence may have of its own, in the order in which it is stored.
_SUBJECT, _PLACE = 0x01, 0x10
_OVERRIDES = (_SUBJECT, 0x02, 0x04, 0x08, _PLACE, 0x20, 0x40, 0x80, 0x100)


class _Stream(io.BytesIO):
    def take(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(f"<{layout}", self.read(struct.calcsize(f"<{layout}")))

    def numbers(self) -> tuple[int, ...]:
        return self.take(f"{self.take('I')[0]}I")


def recurrence(
    pattern: bytes, zone: tzinfo | None = None, zone_name: str = "", is_all_day: bool = False
) -> dict[str, str]:
    stream = _Stream(pattern)
    frequency, kind, calendar, period, slides = stream.take("4xHHH4xII")
    if kind > _MONTH_END or calendar > 2:
        raise ValueError("not the Gregorian calendar")
    details = stream.take("I" * (2 if kind == _NTH_OF_MONTH else int(kind != _DAY)))
    ending, count = stream.take("II4x")
    removed, _ = stream.numbers(), stream.numbers()
    first, last = (since_1601(60 * minutes).date() for minutes in stream.take("II"))
    rule: dict[str, list[Any]] = {"FREQ": ["MONTHLY"], "INTERVAL": [period]}
    if kind == _DAY:
        rule = {"FREQ": ["DAILY"], "INTERVAL": [period // 1440]}
    elif kind == _WEEK:
        rule["FREQ"] = ["WEEKLY"]
    elif frequency == _YEARLY:
        rule = {"FREQ": ["YEARLY"], "INTERVAL": [period // 12], "BYMONTH": [first.month]}
    if slides:
        return {"Repeats": f"{in_words(rule).partition(',')[0]}, counted from when it is completed"}
    if kind in (_WEEK, _NTH_OF_MONTH):  # The lowest bit is for Sunday.
        rule["BYDAY"] = [day for at, day in enumerate(DAY_CODES, 1) if details[0] >> at % 7 & 1]
    if kind == _NTH_OF_MONTH:
        rule["BYSETPOS"] = [-1 if details[1] == 5 else details[1]]
    elif kind in (_MONTH, _MONTH_END):
        rule["BYMONTHDAY"] = [-1 if kind == _MONTH_END or details[0] == 31 else details[0]]
    if ending == _ENDS_ON_A_DAY:
        rule["UNTIL"] = [last]
    elif ending == _ENDS_AFTER_A_COUNT:
        rule["COUNT"] = [count]

    def when(minutes: int) -> str:
        moment = since_1601(60 * minutes).replace(tzinfo=zone)
        return written(moment.date()) if is_all_day else written(moment, zone_name)

    # A changed occurrence counts as removed too.
    gone = {since_1601(60 * minutes).date() for minutes in removed}
    changes = []
    for _ in range(stream.take("16xH")[0] if stream.tell() + 18 <= len(pattern) else 0):
        start, end, original, flags = stream.take("IIIH")
        gone.discard(since_1601(60 * original).date())
        words = [f"{when(original)} is changed to {when(start)}"]
        words += [] if is_all_day else [f"ending {when(end)}"]
        for flag in (each for each in _OVERRIDES if flags & each):
            length = stream.take("HH")[1]
            if flag in (_SUBJECT, _PLACE):
                text = stream.read(length).decode("cp1252", "replace")
                words.append(f"{'place' if flag == _PLACE else 'title'} “{text}”")
        changes.append(", ".join(words))
    return {
        "Repeats": in_words(rule),
        "Not on": "; ".join(map(written, sorted(gone))),
        "Exceptions": "; ".join(changes),
    }
