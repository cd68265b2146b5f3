"""Outlook's appointments, tasks, contacts and bodies."""

import struct
from datetime import datetime

import pytest
from compressed_rtf import compress

from documents.mail.outlook_files import attached, item, msg

BERLIN = bytes(6) + struct.pack("<H", 23) + "W. Europe Standard Time".encode("utf-16-le")
APPOINTMENT = {
    0x001A: "IPM.Appointment",
    0x820D: datetime(2026, 7, 6, 7, 30),
    0x820E: datetime(2026, 7, 6, 8, 0),
}


@pytest.fixture
def lines(places):
    def read(more, subject="Review", body=None, **others):
        return places("a.msg", msg(item(subject, body, more=more, **others)))["message"].split("\n")

    return read


def person(name, kind, answer=0):
    return {
        0x3001: name,
        0x3003: "/O=FIRM/CN=X",
        0x39FE: f"{name}@b.org".lower(),
        0x0C15: kind,
        0x5FFF: answer,
    }


def minutes(*moment):
    return int((datetime(*moment) - datetime(1601, 1, 1)).total_seconds()) // 60


def pattern(frequency, kind, period, details, ending=0x2023, removed=(), changes=b"\0\0"):
    numbers = (
        *details,
        ending,
        10,
        1,
        len(removed),
        *removed,
        0,
        minutes(2026, 7, 6),
        minutes(2026, 9, 28),
    )
    head = struct.pack("<5H3I", 0x3004, 0x3004, frequency, kind, 0, 0, period, 0)
    return head + struct.pack(f"<{len(numbers)}I", *numbers) + bytes(16) + changes


def test_an_appointment_has_its_times_zone_place_and_people(lines):
    people = [person("Bo", 1, answer=3), person("Cy", 2, answer=4)]
    assert lines(APPOINTMENT | {0x825E: BERLIN, 0x8208: "Room 4"}, recipients=people) == [
        "Appointment: Review",
        "Start: Monday 2026-07-06 09:30 Europe/Berlin (07:30 UTC)",
        "End: Monday 2026-07-06 10:00 Europe/Berlin (08:00 UTC)",
        "Place: Room 4",
        "Organizer: Ann",
        "Attendees: Bo <bo@b.org> (accepted)",
        "Optional: Cy <cy@b.org> (declined)",
    ]


@pytest.mark.parametrize(
    ("day", "hour"), [((3, 28), 8), ((3, 29), 9), ((10, 24), 9), ((10, 25), 8)]
)
def test_a_zone_that_is_kept_only_as_rules_has_its_summer_time(lines, day, hour):
    changes = (0, 0, 10, 0, 5, 3, 0, 0, 0, 0, 0, 3, 0, 5, 2, 0, 0, 0)
    zone = {0x8233: struct.pack("<3i18H", -60, 0, -60, *changes), 0x8234: "Rome"}
    found = lines(APPOINTMENT | zone | {0x820D: datetime(2026, *day, 7, 30)})
    assert found[1].endswith(f"0{hour}:30 Rome (07:30 UTC)")


def test_whole_days_are_the_days_of_their_own_zone(lines):
    days = {0x820D: datetime(2026, 7, 5, 22), 0x820E: datetime(2026, 7, 7, 22), 0x8215: True}
    expected = "When: Monday 2026-07-06 to Tuesday 2026-07-07 inclusive, all day (2 days)"
    assert lines(APPOINTMENT | days)[1] == expected


def test_a_cancellation_says_so_and_keeps_to_and_cc_apart(lines):
    cancelled = APPOINTMENT | {0x001A: "IPM.Schedule.Meeting.Canceled"}
    assert lines(cancelled, recipients=[person("Bo", 1), person("Cy", 2)])[1:7] == [
        *("To: Bo <bo@b.org>", "Cc: Cy <cy@b.org>", "Subject: Review", "This is: a cancellation"),
        *("Status: cancelled", "Start: Monday 2026-07-06 07:30 UTC"),
    ]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ((0x200A, 0, 2880, []), "every 2 days, with no end"),
        (
            (0x200B, 1, 1, [0b1000011], 0x2022),
            "every week on Monday, Saturday and Sunday, 10 times in all",
        ),
        ((0x200C, 3, 3, [0b0111110, 5]), "every 3 months on the last weekday, with no end"),
        ((0x200D, 2, 12, [6]), "every year on the 6th day of the month in July, with no end"),
    ],
)
def test_a_pattern_of_recurrence_is_put_into_words(lines, given, words):
    assert lines(APPOINTMENT | {0x8216: pattern(*given)})[-1] == f"Repeats: {words}"


def test_removed_and_moved_occurrences_are_told_apart(lines):
    times = minutes(2026, 7, 21, 14), minutes(2026, 7, 21, 15), minutes(2026, 7, 20, 9, 30)
    moved = struct.pack("<H3IHIHH", 1, *times, 0x14, 15, 5, 4) + b"Hall"
    series = pattern(0x200B, 1, 1, [2], 0x2021, [minutes(2026, 7, 13), minutes(2026, 7, 20)], moved)
    repeats, removed, changed = lines(APPOINTMENT | {0x825E: BERLIN, 0x8216: series})[-3:]
    assert repeats == "Repeats: every week on Monday, until Monday 2026-09-28"
    assert removed == "Not on: Monday 2026-07-13"
    assert "is changed to Tuesday 2026-07-21 14:00 Europe/Berlin" in changed and "“Hall”" in changed


def test_a_damaged_pattern_is_named_and_the_times_are_kept(reader):
    document = reader.read("a.msg", msg(item("Review", "", more=APPOINTMENT | {0x8216: b"\4\x30"})))
    assert "2026-07-06 07:30" in document.parts[0].text and "dates" in document.unread[0].reason


def test_a_task_a_contact_and_a_note(lines):
    task = {
        0x001A: "IPM.Task",
        0x8101: 0,
        0x8104: datetime(4501, 1, 1),
        0x8105: datetime(2026, 3, 10),
    }
    assert lines(task | {0x811F: "Bo"}) == [
        *("Task: Review", "Status: not started", "Due: Tuesday 2026-03-10", "Owner: Bo")
    ]
    contact = {0x001A: "IPM.Contact", 0x801B: "1 High St\r\nLeeds", 0x3A1C: "0770"}
    assert lines(contact | {0x3A42: datetime(1980, 5, 1, 23)}, "Bo Li") == [
        *("Contact: Bo Li", "Address (work): 1 High St, Leeds", "Phone (mobile): 0770"),
        "Birthday: 1980-05-02",
    ]
    assert lines({0x001A: "IPM.StickyNote"}, body="Ring Bo.") == ["Note: Review", "", "Ring Bo."]


def test_an_attached_appointment_has_its_times(places):
    outer = item("FW", "See.", attached("Review", item("Review", "", more=APPOINTMENT)))
    assert "2026-07-06 07:30 UTC" in places("a.msg", msg(outer))["attachment Review.msg, message"]


@pytest.mark.parametrize(
    ("rtf", "expected"),
    [
        (rb"{\rtf1\ansi\ansicpg1252 It costs \'80 40.\par Pay.}", ["It costs € 40.", "Pay."]),
        (rb"{\rtf1\ansi\fromtext{\fonttbl{\f0 Arial;}}One\par Two}", ["One", "Two"]),
        (
            rb"{\rtf1\ansi\ansicpg1252\fromhtml1{\fonttbl{\f1\fswiss\fcharset204 Arial;}}"
            rb"{\*\htmltag <table><tr><td>}{\f1\'c4\'e0}\htmlrtf\tab x\htmlrtf0{\*\htmltag <td>}"
            rb"\u8364?9{\*\mhtmltag <td>}{\*\htmltag <tr><td>}"
            rb"\u-10179?\u-8704?{\*\htmltag <td>}\{1\}}",
            ["Да | €9", "😀 | {1}"],
        ),
    ],
)
def test_a_body_that_is_kept_only_as_rtf_is_read(lines, rtf, expected):
    assert lines({0x1009: compress(rtf)})[3:] == expected


def test_a_damaged_rtf_body_is_named(reader):
    document = reader.read("a.msg", msg(item("Hi", None, more={0x1009: b"LZFu" * 9})))
    assert [each.reason for each in document.unread] == ["Its text is damaged."]


def test_a_signed_message_is_read_from_its_wrapper(places):
    content = b"Content-Type: multipart/signed; boundary=B\n\n--B\n\nPay 40.\n--B--\n"
    wrapper = attached("smime.p7m", content) | {0x370E: "multipart/signed"}
    signed = item("Hi", None, wrapper, more={0x001A: "IPM.Note.SMIME.MultipartSigned"})
    assert [text[-7:] for text in places("a.msg", msg(signed)).values()] == ["Pay 40."]


def test_winmail_dat_is_read_with_its_attachments(reader):
    attributes = [
        *((1, 0x69007, struct.pack("<II", 1252, 0)), (1, 0x2800C, b"It costs \x80 40.\0")),
        *((2, 0x69002, bytes(14)), (2, 0x18010, b"terms.txt\0"), (2, 0x6800F, b"Thirty days net.")),
    ]
    data = b"\x78\x9f\x3e\x22\1\0" + b"".join(
        struct.pack("<BII", level, tag, len(value)) + value + struct.pack("<H", sum(value))
        for level, tag, value in attributes
    )
    document = reader.read("winmail.dat", data)
    assert {part.place: part.text for part in document.parts} == {
        "message": "It costs € 40.",
        "attachment terms.txt, line 1": "Thirty days net.",
    }
    assert not document.unread
    assert reader.read("winmail.dat", data[:-6]).unread[-1].place == "the end"


def test_a_message_has_the_day_of_its_senders_clock(lines):
    sent = {0x0039: datetime(2026, 12, 29, 2, 0)}
    assert "Date: 2026-12-29 02:00 UTC" in lines(sent)
    travelled = {0x007D: "Date: Mon, 28 Dec 2026 18:00:00 -0800\r\n"}
    assert "Date: 2026-12-28 18:00 UTC-08:00" in lines(sent | travelled)


def test_a_draft_does_not_pass_for_a_message_that_was_sent(lines, places):
    assert "Draft: not sent" in lines({0x0E07: 9})
    assert "Draft: not sent" not in lines({0x0E07: 1})
    for labels, is_draft in (("Opened,Drafts", True), ("Inbox,Draft contracts", False)):
        data = f"From: a@b.org\nX-Gmail-Labels: {labels}\n\nWe accept.".encode()
        assert ("Draft: not sent" in places("a.eml", data)["message"]) == is_draft
