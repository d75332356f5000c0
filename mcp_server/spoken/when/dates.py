"""Date arithmetic, with the skipped and repeated hours of daylight saving."""

from datetime import UTC, date, datetime, timedelta, tzinfo

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
LAST = -1
"""The last day of a month, or its last Friday, where a number would say which."""


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def on_or_after(day: date, weekday: int) -> date:
    return day + timedelta((weekday - day.weekday()) % 7)


def day_of_month(month: date, number: int) -> date:
    """That day of the month, or its last if the month is too short."""
    last = (month.replace(day=28) + timedelta(4)).replace(day=1) - timedelta(1)
    return last if number == LAST or number > last.day else month.replace(day=number)


def months_after(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return day_of_month(date(year, month + 1, 1), day.day)


def nth_weekday(month: date, nth: int, weekday: int) -> date:
    """The month's second Sunday, say. A fifth may fall in the month after."""
    if nth == LAST:
        return on_or_after(day_of_month(month, LAST) - timedelta(6), weekday)
    return on_or_after(month.replace(day=1), weekday) + timedelta(weeks=nth - 1)


def instant_of(wall: datetime, zone: tzinfo) -> datetime:
    """When the zone's clocks show `wall`, in UTC. A time that they skip is the next valid minute."""
    while (instant := wall.replace(tzinfo=zone).astimezone(UTC)).astimezone(zone).replace(tzinfo=None) != wall:
        wall = wall.replace(second=0) + timedelta(minutes=1)
    return instant
