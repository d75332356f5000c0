"""A household of 0.1.0 with more medicine in it than its snapshot has, in rows as that release wrote them."""

import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

import apsw
import pytest

from appliance.console.chat import Chat
from tests.kit.household import Home, understanding

ZONE = "America/New_York"


def at(day, hour):
    return datetime.fromisoformat(f"2027-03-{day:02}T{hour:02}:00-05:00").timestamp()


@pytest.fixture
def old(tmp_path):
    shutil.copy(Path(__file__).with_name("releases") / "0.1.0" / "trivet.db", tmp_path)
    daily = "FREQ=DAILY;START=2027-03-01;AT=08:00:00"
    with closing(apsw.Connection(str(tmp_path / "trivet.db"))) as db:
        db.execute("INSERT INTO people VALUES (7, 'mum', 'Mum', '')")
        db.executemany(
            "INSERT INTO reminders VALUES (?, 'medicine', ?, ?, ?, ?, ?)",
            [
                (10, "metformin with food", "Mom", daily, ZONE, at(10, 8)),
                (11, "aspirin", "", None, ZONE, at(9, 17)),
                (12, "inhaler", "Mia", None, ZONE, None),
            ],
        )
        db.executemany(
            "INSERT INTO reminder_turns VALUES (10, ?1, ?1, ?2, ?1, ?3, 0)",
            [
                (at(6, 8), "lapsed", None),
                (at(7, 8), "skipped", None),
                (at(8, 8), "done", at(8, 9)),
                (at(9, 8), "missed", None),
            ],
        )
        db.executemany(
            "INSERT INTO facts VALUES (NULL, 'medicine', ?, ?, ?, ?, ?)",
            [
                ("Mum takes metformin at 8 am", "metformin", "at 8 am", "Mum", at(1, 9)),
                ("Mum takes warfarin at 6 pm", "warfarin", "at 6 pm", "Mum", at(1, 9)),
                ("Sam takes Zyrtec when the pollen is high", "Zyrtec", "when the pollen is high", "Sam", at(1, 9)),
                ("I take vitamin D every morning", "vitamin D", "every morning", "Someone here", at(1, 9)),
            ],
        )
    with Home(tmp_path, "2027-03-09T15:00:00-05:00") as home:
        yield home


def say(home, line):
    """With no scheduler, so that nothing visits the addresses that the household's stand-ins once had."""
    return home.portal.call(Chat(home.chat.link, understanding(), None).step, line).speech


def test_reminders_and_facts_become_medicines(old):
    found = old.call("get_medicines").data["medicines"]
    assert [tuple(each[name] for name in ("label", "schedule", "directions", "reminders")) for each in found] == [
        ("Grandpa's pills", "every day at 8 pm", "", True),
        ("Mum's metformin", "every day at 8 am", "with food", True),
        ("your aspirin", "today at 5 pm", "", True),
        ("Mia's inhaler", "", "", True),
        ("Mum's warfarin", "every day at 6 pm", "", False),
        ("Sam's Zyrtec", "", "when the pollen is high", False),
        ("your vitamin D", "every day at 9 am", "", False),
    ]
    assert old.call("get_reminders", kind="medicine").speech.startswith("You have 4 medicine reminders")
    assert [each["name"] for each in old.call("get_memory").data["people"]] == ["Mia", "Sam", "Mum", "Grandpa"]


def test_every_dose_keeps_its_outcome_and_its_time(old):
    doses = old.call("get_medicines", person="Mum").data["doses"]
    assert [(each["outcome"], each["at"][8:16]) for each in doses] == [
        ("not confirmed", "09T08:00"),
        ("taken", "08T09:00"),
        ("skipped", "07T08:00"),
        ("not confirmed", "06T08:00"),
    ]
    assert "due at 8 am" in say(old, "Mum took her metformin")


def test_its_medicines_and_calendars_follow_a_new_name(old):
    old.call("edit_person", name="Sam", new_name="Samuel")
    assert "Zyrtec" in say(old, "what does Samuel take")
    assert "Dentist" in old.call("get_calendar", calendar="Samuel", when="this week").speech
