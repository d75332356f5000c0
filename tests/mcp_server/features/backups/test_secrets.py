"""A code or a password, wherever it was put, reaches no assistant, export or stick, and a restore keeps it."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from mcp_server.backup import archive, exports
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.secrecy import hidden
from mcp_server.core.store import first, rows
from mcp_server.features.diary import store
from tests.kit.calendars import Feed, event, ics
from tests.kit.household import ASSISTANT, OWNER, Home

SECRETS = ("739154", "zinniapot", "582046", "917364", "marigold77", "846201", "hunter2", "630917")
READS = (
    ("get_list", {"list_name": "to-do"}),
    ("get_list", {}),
    ("get_commitments", {}),
    ("get_reminders", {}),
    ("get_calendar", {"when": "tomorrow"}),
)


@pytest.fixture
def stick(home, tmp_path, monkeypatch):
    (tmp_path / "media/sda1").mkdir(parents=True)
    monkeypatch.setattr(Path, "is_mount", lambda path: True)
    home.call("set_setting", OWNER, name="backup_media", value=str(tmp_path / "media"))
    return tmp_path / "media/sda1" / archive.ON_A_STICK


@pytest.fixture(autouse=True)
def secrets(home):
    place = "LOCATION:Flat 2\\nwifi pass\r\n word: marigold77"
    file = ics(event("Cleaner\\, door code 917364", "20270310T0900", "20270310T1000", place, uid="cleaner"))
    for result in (
        home.call("remember", note="the alarm code is 739154"),
        home.call("add_to_list", items=["the wifi password is zinniapot", "fix the tap"], list_name="to-do"),
        home.call("add_to_list", items=["630917 is the gate code"]),
        home.call("add_reminder", text="tell Sam the gate code is 582046", when="tomorrow at 5 pm"),
        home.call("import_file", OWNER, name="family.ics", content_base64=b64encode(file.encode()).decode()),
        home.call("set_setting", OWNER, name="notify_webhook", value="http://127.0.0.1:9/hunter2"),
    ):
        assert result.status == "ok", result.speech
    home.transact(lambda call: store.add(call, "We swam. The locker code is 846201.", awaits_reading=False))


def found_in(text):
    return [each for each in SECRETS if each in text]


def read_by(home, caller):
    return json.dumps([home.call(tool, caller, **arguments).structured() for tool, arguments in READS])


def in_file(path):
    return found_in(path.read_bytes().decode("latin-1"))


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Cleaner, door code 9173", "Cleaner, door (secret)"),
        (
            "Bring a pen. The password is correct horse, battery. Park behind.",
            "Bring a pen. The (secret). Park behind.",
        ),
        ("correct horse is the wifi password", "(secret)"),
        ("Use a combination of 200 g of flour and some rye.", "Use a combination of 200 g of flour and some rye."),
    ],
)
def test_only_the_words_around_a_secret_are_hidden(text, left):
    assert hidden(text) == left


def test_an_assistant_reads_all_but_the_secrets(home):
    assert found_in(read_by(home, OWNER)) == ["zinniapot", "582046", "917364", "marigold77", "630917"]
    assert found_in(read_by(home, ASSISTANT)) == []
    speech = home.call("get_list", ASSISTANT, list_name="to-do").speech
    assert speech == "The to-do list has 2 items: the wifi (secret) and fix the tap."


@pytest.mark.parametrize("kind", ["", "lists"])
def test_no_export_has_them(home, tmp_path, kind):
    exports.export(home.folder / "trivet.db", tmp_path / "export", CATALOGUE, kind)
    assert in_file(tmp_path / "export") == []
    assert b"fix the tap" in (tmp_path / "export").read_bytes()


def test_a_stick_has_none_and_restoring_from_it_loses_none(home, stick):
    with Feed().serving() as feed:
        feed.text = ics(event("Standup", "20270310T1100", "20270310T1115"))
        home.call("subscribe_calendar", OWNER, address=feed.address, name="Work")
    home.call("back_up")
    (backup,), (own,) = archive.backups_in(stick), archive.backups_in(home.folder / "backups")
    assert (in_file(backup.path), in_file(own.path)) == ([], list(SECRETS))
    assert feed.address.encode() not in backup.path.read_bytes()

    assert home.call("restore_backup", OWNER, name=f"sda1/{backup.path.name}").status == "ok"
    assert found_in(read_by(home, OWNER)) == ["zinniapot", "582046", "917364", "marigold77", "630917"]
    assert in_file(home.folder / "trivet.db") == list(SECRETS)
    assert (
        home.transact(lambda call: first(call.db, "SELECT address FROM calendars WHERE name = 'Work'")) == feed.address
    )
    assert home.transact(lambda call: rows(call.db, "SELECT * FROM calendar_unsent")) == []


def test_another_device_gets_everything_else_from_the_stick(home, stick, tmp_path):
    home.call("back_up")
    with Home(tmp_path / "new") as new:
        new.call("set_setting", OWNER, name="backup_media", value=str(tmp_path / "media"))
        name = f"sda1/{archive.backups_in(stick)[0].path.name}"
        assert new.call("restore_backup", OWNER, name=name).status == "ok"
        assert new.call("get_list", list_name="to-do").speech.endswith("the wifi (secret) and fix the tap.")
        assert "Cleaner, door (secret)" in new.call("get_calendar", when="tomorrow").speech


def test_a_stick_holds_them_only_for_as_long_as_the_owner_wants(home, stick):
    home.call("set_setting", OWNER, name="backup_media_secrets", value=True)
    home.call("back_up")
    assert in_file(archive.backups_in(stick)[0].path) == list(SECRETS)
    home.call("set_setting", OWNER, name="backup_media_secrets", value=False)
    home.at("15:06")
    assert [in_file(each.path) for each in archive.backups_in(stick)] == [[], []]
