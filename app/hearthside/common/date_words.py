"""Writes dates in words, in the window's language."""

from datetime import date

from hearthside.common.i18n import tr

_MONTHS = (
    tr("January"),
    tr("February"),
    tr("March"),
    tr("April"),
    tr("May"),
    tr("June"),
    tr("July"),
    tr("August"),
    tr("September"),
    tr("October"),
    tr("November"),
    tr("December"),
)
WEEKDAYS = (
    tr("Monday"),
    tr("Tuesday"),
    tr("Wednesday"),
    tr("Thursday"),
    tr("Friday"),
    tr("Saturday"),
    tr("Sunday"),
)


def day_in_words(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)


def month_in_words(day: date) -> str:
    return tr("{month} {year}", month=_MONTHS[day.month - 1], year=day.year)
