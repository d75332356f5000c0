import os
import re
from datetime import date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import icalendar
import pytest
import recurring_ical_events

from mcp_server.features.calendar import occurrences
from tests.kit.calendars import agenda, bring, event, ics

GOOD = event("Fencing", "20270310T1000", "20270310T1100")


def custom_zone(offset):
    rule = f"BEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:{offset}\nTZOFFSETTO:{offset}\nEND:STANDARD"
    return f"BEGIN:VTIMEZONE\nTZID:Customized Time Zone\n{rule}\nEND:VTIMEZONE"


def test_a_second_import_adds_nothing_and_a_changed_event_replaces_its_uid(home):
    assert "added 1 event" in bring(home, ics(GOOD))
    assert "Nothing" in bring(home, ics(GOOD), "copy.ics")
    assert "updated 1 event" in bring(home, ics(event("Foil", "20270311T1000", "20270311T1100", uid="Fencing")))
    assert agenda(home) == ["Foil 03-11 10:00-11:00"]
    home.say("undo that")
    assert agenda(home) == ["Fencing 03-10 10:00-11:00"]


@pytest.mark.parametrize(
    "lines",
    [
        "",
        "DTSTART:whenever",
        "DTSTART:20270230T100000",
        "DTSTART:20270310T100000\nRRULE:FREQ=SECONDLY",
        "DTSTART:20270310T100000\nRRULE:FREQ=DAILY;INTERVAL=0",
        "DTSTART:20270310T100000\nRRULE:FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30",
        "DTSTART:20270310T100000\nRRULE:FREQ=DAILY;INTERVAL=7;BYDAY=MO",
        "DTSTART:20270310T100000\nRRULE:FREQ=WEEKLY;BYDAY=MO;BYSETPOS=5",
        "DTSTART:00020310T100000\nRRULE:FREQ=DAILY",
    ],
)
def test_a_bad_or_hostile_event_costs_only_itself(home, lines):
    assert "skipped 1 event: Odd" in bring(home, ics(event("Odd", None, None, lines), GOOD))
    assert agenda(home) == ["Fencing 03-10 10:00-11:00"]


@pytest.mark.parametrize(
    "start",
    [
        "DTSTART:20270310T150000Z",
        "DTSTART:20270310T100000",
        "dtstart:2027-03-10T10:00:00",
        "DTSTART;TZID=Romance Standard Time:20270310T160000",
        "DTSTART;TZID=/mozilla.org/20050126_1/Europe/Paris:20270310T160000",
        "DTSTART;TZID=(UTC-08:00) Pacific Time (US & Canada):20270310T070000",
        'DTSTART;TZID="(UTC+01:00) Amsterdam, Berlin, Bern":20270310T160000',
        "DTSTART;TZID=GMT+0200:20270310T170000",
    ],
)
def test_a_start_is_read_in_its_own_zone(home, start):
    bring(home, ics(event("Call", None, None, start, "DURATION:PT30M")))
    assert agenda(home) == ["Call 03-10 10:00-10:30"]


def test_two_files_may_mean_different_zones_by_one_name(home):
    for title, offset in (("East", "+0100"), ("West", "-0800")):
        bring(
            home,
            ics(event(title, None, None, "DTSTART;TZID=Customized Time Zone:20270310T120000"), custom_zone(offset)),
        )
    assert agenda(home) == ["East 03-10 06:00-06:00", "West 03-10 15:00-15:00"]


def test_an_unknown_zone_and_a_cut_off_file_are_owned_up_to(home):
    assert "time zone Atlantis" in bring(home, ics(event("Dive", None, None, "DTSTART;TZID=Atlantis:20270310T120000")))
    assert "cut off" in bring(home, ics(GOOD, event("Half", "20270311T1000"))[:-30])
    assert agenda(home) == ["Fencing 03-10 10:00-11:00", "Dive 03-10 12:00-12:00"]


def test_a_series_keeps_its_own_clocks_when_they_change_on_another_day_than_ours(home):
    lines = "DTSTART;TZID=Europe/London:20270309T150000", "DURATION:PT1H", "RRULE:FREQ=WEEKLY;COUNT=4"
    bring(home, ics(event("Sync", None, None, *lines)))
    assert [each[11:16] for each in agenda(home)] == ["10:00", "11:00", "11:00", "10:00"]


def test_an_event_is_hidden_when_its_owner_declined_but_not_when_a_guest_did(home):
    def invited(title, **answers):
        guests = (f"ATTENDEE;PARTSTAT={answer}:mailto:{name}@example.org" for name, answer in answers.items())
        return event(title, "20270310T1000", "20270310T1100", *guests)

    bring(
        home,
        ics(
            "X-WR-CALNAME:sam@example.org", invited("No", sam="DECLINED", jo="ACCEPTED"), invited("Yes", jo="DECLINED")
        ),
    )
    bring(home, ics(invited("Other", ana="DECLINED", jo="ACCEPTED"), invited("Alone", ana="DECLINED")))
    assert [each.split()[0] for each in agenda(home)] == ["Yes", "Other"]
    home.call("set_setting", name="calendar_emails", value="Ana@example.org")
    assert [each.split()[0] for each in agenda(home)] == ["Yes"]


def test_events_with_no_uid_or_a_shared_one_are_all_kept_once(home):
    text = ics(
        *(event(f"Match {day}", f"202703{day}T1000", uid="same") for day in (10, 11)), GOOD.replace("UID:Fencing\n", "")
    )
    bring(home, text)
    bring(home, text)
    assert len(agenda(home)) == 3


def test_a_series_is_found_outside_the_window_and_after_the_window_has_moved(home):
    bring(home, ics(event("Bins", "20200106T0700", "20200106T0710", "RRULE:FREQ=WEEKLY")))
    assert agenda(home, "2021-01-04", "2021-01-10") == ["Bins 01-04 07:00-07:10"]
    assert agenda(home, "2035-01-01", "2035-01-07") == ["Bins 01-01 07:00-07:10"]
    home.restart("2028-03-06T06:00")
    assert home.say("what's next") == "Next is Bins, today at 7 am."


def test_an_all_day_event_keeps_its_day_when_the_household_changes_zone(home):
    bring(home, ics(event("Fair", None, None, "DTSTART;VALUE=DATE:20270312"), GOOD))
    home.call("set_setting", name="time_zone", value="America/Los_Angeles")
    assert agenda(home) == ["Fencing 03-10 07:00-08:00", "Fair 03-12"]


def test_public_exports_give_the_occurrences_that_the_library_finds_in_the_whole_file(home):
    if not (folder := os.environ.get("TRIVET_TEST_DATA")):
        pytest.skip("TRIVET_TEST_DATA is not set")
    zone, first, last = ZoneInfo("America/New_York"), date(2018, 1, 1), date(2027, 12, 31)

    def instant(moment):
        moment = moment if isinstance(moment, datetime) else datetime(moment.year, moment.month, moment.day)
        return moment.replace(tzinfo=moment.tzinfo or zone).timestamp()

    paths = sorted(Path(folder, "calendars").glob("*.ics"))
    assert paths
    for path in paths:
        assert "skipped" not in home.bring(path)
        whole = recurring_ical_events.of(icalendar.Calendar.from_ical(path.read_bytes()))
        expected = [
            (instant(each["DTSTART"].dt), instant(each["DTEND"].dt), str(each["SUMMARY"]))
            for each in whole.between(*(datetime(day.year, 1, 1, tzinfo=zone) for day in (first, last + timedelta(1))))
            if each.get("STATUS") != "CANCELLED"
        ]
        years = [(date(year, 1, 1), date(year, 12, 31)) for year in range(first.year, last.year + 1)]
        found = {each for days in years for each in home.transact(lambda call, days=days: occurrences(call, *days))}
        # The library drops the last turn of Outlook's all-day series, whose end is given as the evening before in UTC.
        for eve in re.findall(r"UNTIL=(\d{8})T230000Z", path.read_text(encoding="utf-8")):
            found.remove(next(each for each in found if each.start.date() == date.fromisoformat(eve) + timedelta(1)))
        assert sorted((each.start.timestamp(), each.end.timestamp(), each.title) for each in found) == sorted(
            expected
        ), path.name
        home.say("undo that")


def test_an_all_day_series_from_outlook_keeps_its_last_turn(home):
    lines = ["BEGIN:VEVENT", "UID:bins", "SUMMARY:Bins", "DTSTART;VALUE=DATE:20270408", "DTEND;VALUE=DATE:20270409"]
    lines += ["RRULE:FREQ=WEEKLY;UNTIL=20270414T220000Z", "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE", "END:VEVENT"]
    bring(home, ics("\r\n".join(lines)))
    assert agenda(home) == ["Bins 04-08", "Bins 04-15"]
