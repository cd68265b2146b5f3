"""iCalendar and vCard files."""

from email.message import EmailMessage

import pytest

START = "DTSTART;TZID=Europe/Berlin:20260706T093000"


def calendar(*entries, head="", kind="VEVENT"):
    inside = "".join(f"BEGIN:{kind}\nUID:1\nSUMMARY:Review\n{e}\nEND:{kind}\n" for e in entries)
    return f"BEGIN:VCALENDAR\n{head}{inside}END:VCALENDAR\n".replace("\n", "\r\n").encode()


@pytest.fixture
def lines(reader):
    def read(*entries, **others):
        return reader.read("a.ics", calendar(*entries, **others)).parts[0].text.split("\n")[1:]

    return read


def test_an_event_is_its_fields_in_words(places):
    entry = (
        f"{START}\nDURATION:PT30M\nLOCATION:Room 4\\, upstairs\nORGANIZER;CN=Ann:mailto:a@b.org\n"
        "ATTENDEE;ROLE=OPT-PARTICIPANT;PARTSTAT=DECLINED:mailto:bo@b.org\n"
        "DESCRIPTION:Save <b>12\\,500</b> €\\nthis year.\n"
        "BEGIN:VALARM\nDESCRIPTION:REMINDER\nEND:VALARM"
    )
    # A fold may cut a character in two.
    data = calendar(entry, head="METHOD:REPLY\n").replace(b"\xe2\x82", b"\xe2\r\n \x82")
    assert places("a.ics", data)["Review, 2026-07-06"].split("\n") == [
        *("Event: Review", "This is: a reply to an invitation"),
        "Start: Monday 2026-07-06 09:30 Europe/Berlin (07:30 UTC)",
        "End: Monday 2026-07-06 10:00 Europe/Berlin (08:00 UTC)",
        *("Place: Room 4, upstairs", "Organizer: Ann <a@b.org>"),
        *("Attendees: bo@b.org (optional, declined)", "Save 12,500 €", "this year."),
    ]


def test_whole_days_end_on_the_day_before_the_stored_end(lines):
    one = "DTSTART;VALUE=DATE:20260706\nDTEND;VALUE=DATE:20260707"
    assert lines(one) == ["When: Monday 2026-07-06, all day"]
    assert "to Friday 2026-07-10 inclusive" in lines(one.replace("0707", "0711"))[0]


@pytest.mark.parametrize("line_end", [b" \r\n", b"\r"])
def test_untidy_line_ends_change_nothing(places, line_end):
    data = calendar(f"{START}\nDTSTAMP:20260501T080000Z")
    assert places("a.ics", data.replace(b"\r\n", line_end)) == places("a.ics", data)


def test_a_cancellation_and_a_task(lines):
    assert "Status: cancelled" in lines(f"{START}\nSTATUS:CONFIRMED", head="METHOD:CANCEL\n")
    assert lines("DUE;VALUE=DATE:20260310\nSTATUS:NEEDS-ACTION", kind="VTODO") == [
        *("Status: not started", "Due: Tuesday 2026-03-10")
    ]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("WEEKLY;INTERVAL=2;BYDAY=MO,TH;COUNT=6", "2 weeks on Monday and Thursday, 6 times in all"),
        ("MONTHLY;BYDAY=-1FR", "month on the last Friday, with no end"),
        ("MONTHLY;BYDAY=TU;BYSETPOS=2", "month on the 2nd Tuesday, with no end"),
        ("DAILY;UNTIL=20260710T073000Z", "day, until Friday 2026-07-10"),
        # It ends before that day's meeting would start.
        ("DAILY;UNTIL=20260710T065959Z", "day, until Thursday 2026-07-09"),
    ],
)
def test_recurrence_is_put_into_words(lines, rule, words):
    assert lines(f"{START}\nRRULE:FREQ={rule}")[-1] == f"Repeats: every {words}"


def test_a_series_names_its_exceptions(lines):
    moved = "RECURRENCE-ID:20260720T073000Z\nDTSTART:20260721T120000Z"
    assert lines(moved, f"{START}\nRRULE:FREQ=WEEKLY\nEXDATE:20260713T073000Z")[-2:] == [
        "Not on: Monday 2026-07-13 09:30 Europe/Berlin (07:30 UTC)",
        "Exceptions: Monday 2026-07-20 07:30 UTC is moved to Tuesday 2026-07-21 12:00 UTC",
    ]


def test_a_change_to_the_rest_of_a_series_says_so(lines):
    moved = "RECURRENCE-ID;RANGE=THISANDFUTURE:20260720T073000Z\nDTSTART:20260720T120000Z"
    assert lines(moved, f"{START}\nRRULE:FREQ=WEEKLY")[-1].endswith("likewise all later ones")


def test_a_series_of_whole_days_keeps_its_last_day(lines):
    entry = "DTSTART;VALUE=DATE:20260706\nRRULE:FREQ=WEEKLY;UNTIL=20260726T220000Z"
    assert lines(entry)[-1] == "Repeats: every week, until Monday 2026-07-27"


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        (
            "America/Los_Angeles",
            "Monday 2026-07-06 19:00 America/Los_Angeles (2026-07-07 02:00 UTC)",
        ),
        ("Nowhere", "Tuesday 2026-07-07 02:00 UTC"),
    ],
)
def test_an_event_is_shown_by_the_clock_of_its_calendar(lines, zone, start):
    assert lines("DTSTART:20260707T020000Z", head=f"X-WR-TIMEZONE:{zone}\n") == [f"Start: {start}"]


def test_a_zone_of_one_files_own_is_not_used_for_the_next_file(lines):
    for offset, utc in (("+0100", "08:30"), ("-0500", "14:30")):
        zone = (
            "BEGIN:VTIMEZONE\nTZID:Ours\nBEGIN:STANDARD\nDTSTART:16010101T000000\n"
            f"TZOFFSETFROM:{offset}\nTZOFFSETTO:{offset}\nEND:STANDARD\nEND:VTIMEZONE\n"
        )
        assert lines(START.replace("Europe/Berlin", "Ours"), head=zone)[0].endswith(f"({utc} UTC)")
    assert lines("DTSTART:20260706T093000")[0].endswith("09:30 (no time zone given)")


def test_what_is_damaged_cut_off_or_only_linked_is_named(reader):
    entries = "DTSTART:soon\nATTACH;FILENAME=plan.pdf:https://example.com/1", START
    document = reader.read("a.ics", calendar(*entries)[:-40])
    assert [each.place for each in document.unread] == ["the end", "Review", "attachment plan.pdf"]


def test_an_invitation_that_is_sent_twice_is_read_once(places):
    message = EmailMessage()
    message["From"] = "a@b.org"
    message.set_content("Please come.")
    message.add_alternative(calendar(START).decode(), subtype="calendar")
    message.add_attachment(calendar(START), "application", "ics", filename="invite.ics")
    expected = ["message", "attachment invitation.ics, Review, 2026-07-06"]
    assert list(places("a.eml", message.as_bytes())) == expected


def test_contact_cards_old_and_new(places):
    cards = (
        "BEGIN:VCARD\nVERSION:2.1\nN:Li;Bo;;Dr\nTEL;WORK;FAX:0113\n"
        "PHOTO;ENCODING=BASE64:\n QUJD\n\n"
        "ADR;HOME;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:;;Hauptstra=C3=9Fe 1;K=C3=B6=\nln\n"
        "END:VCARD\nBEGIN:VCARD\nVERSION:4.0\nFN:Ann Lee\nN:Lee;Ann\nitem1.EMAIL:a@b.org\n"
        "BDAY:19800502\nNOTE:Late\\, often\nEND:VCARD\n"
    )
    assert places("a.vcf", cards.encode()) == {
        "Dr Bo Li": "Name: Dr Bo Li\nPhone (work, fax): 0113\nAddress (home): Hauptstraße 1, Köln",
        "Ann Lee": "Contact: Ann Lee\nEmail: a@b.org\nBirthday: 1980-05-02\nNotes: Late, often",
    }
