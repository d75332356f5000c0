import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from appliance.cli import main
from appliance.daemon import restart
from mcp_server.backup import archive, disk_space
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.store import first, rows
from mcp_server.core.transfers import Transfers
from mcp_server.features.diary.settings import OPEN_TO_ASSISTANTS
from mcp_server.network import tokens
from tests.kit.household import ASSISTANT, OWNER, Home
from tests.kit.receiver import Receiver


def kept(home):
    return archive.backups_in(home.folder / "backups")


def scribble(path, table_page):
    with path.open("r+b") as file:
        file.seek(4096 * (table_page - 1))
        file.write(b"\xff" * 4096)


def root_page(home, table):
    return home.transact(lambda call: first(call.db, "SELECT rootpage FROM sqlite_schema WHERE name = ?", table))


def test_a_day_with_a_change_gets_a_backup_and_an_idle_one_does_not(home):
    home.say("add rice")
    home.at("15:06")
    assert [each.path.stat().st_mode & 0o777 for each in kept(home)] == [0o600]
    home.restart("2027-03-11T09:00")
    home.at("09:06")
    assert len(kept(home)) == 1
    assert "Tuesday" in home.say("when was the last backup")


def test_rotation_keeps_a_week_and_four_older_ones():
    start, backups = datetime(2027, 1, 1, tzinfo=UTC), []
    for number in range(90):
        backups.insert(0, archive.Backup(number, start + timedelta(days=number), "daily", Path(str(number))))
        backups = [each for each in backups if each not in archive.surplus(backups)]
    assert [89 - each.number for each in backups] == [0, 1, 2, 3, 4, 5, 6, 9, 16, 23, 30]


def test_hourly_tries_do_not_crowd_out_the_week():
    now = datetime(2027, 1, 20, 23, tzinfo=UTC)
    ages = [*range(10), *range(24, 24 * 7, 24)]
    backups = [archive.Backup(-age, now - timedelta(hours=age), "daily", Path(str(age))) for age in ages]
    assert archive.surplus(backups) == backups[1:10]


def test_a_stick_gets_a_copy_and_its_failure_is_told(home, tmp_path, monkeypatch):
    (tmp_path / "media/sda1").mkdir(parents=True)
    (tmp_path / "media/sdb1").mkdir()
    (tmp_path / "media/sdb1" / archive.ON_A_STICK).write_text("in the way")
    monkeypatch.setattr(Path, "is_mount", lambda path: True)
    home.call("set_setting", OWNER, name="backup_media", value=str(tmp_path / "media"))
    assert "couldn't back up on the stick sdb1" in home.at("15:06")
    assert len(archive.backups_in(tmp_path / "media/sda1" / archive.ON_A_STICK)) == len(kept(home)) == 1


def test_an_earlier_households_backups_stay_on_the_stick(home, tmp_path, monkeypatch):
    stick = tmp_path / "media/sda1" / archive.ON_A_STICK
    stick.mkdir(parents=True)
    earlier = [stick / f"trivet-{day:05}-202702{day:02}T1200Z-daily.db" for day in range(1, 21)]
    for path in earlier:
        path.write_text("another household")
    monkeypatch.setattr(Path, "is_mount", lambda path: True)
    home.call("set_setting", OWNER, name="backup_media", value=str(tmp_path / "media"))
    home.say("remember the spare key is in the zinnia pot")
    home.at("15:06")
    home.say("forget where the spare key is", "yes")
    assert {path.read_text() for path in earlier} == {"another household"}
    assert len(archive.backups_in(stick)) == len(earlier) + 1


def test_what_is_forgotten_leaves_the_daily_backups(home):
    home.say("remember the spare key is in the zinnia pot")
    home.at("15:06")
    home.say("forget where the spare key is", "yes")
    assert len(kept(home)) == 1
    assert not any(b"zinnia" in path.read_bytes() for path in home.folder.rglob("*.db*"))


def test_a_restore_voids_what_was_waiting_and_revives_no_token(home):
    token = home.call("create_token", OWNER, name="old", role="member").data["token"]
    home.say("add rice and beans", "set a timer for 9 minutes")
    proposal = home.call("change_list", ASSISTANT, action="clear").data["proposal_id"]
    home.say("make a backup")
    home.call("revoke_token", OWNER, name="old")
    later = home.call("create_token", OWNER, name="new", role="member").data["token"]
    home.say("add jam")
    name = kept(home)[0].path.name
    assert home.call("restore_backup", name=name).data["error"] == "forbidden"
    assert home.call("restore_backup", OWNER, name=name).status == "ok"
    assert re.search("since 3 pm on Tuesday, March 9 is missing.*allergies and medicines", home.say(""))
    assert home.say("what's on the list") == "The shopping list has 2 items: rice and beans."
    assert home.call("resolve_proposal", proposal_id=proposal, approve=True).status == "error"
    assert [bool(home.transact(lambda call, t=t: tokens.holder(call.db, t, 0))) for t in (token, later)] == [
        False,
        True,
    ]
    home.call("restore_backup", OWNER, name=kept(home)[0].path.name)
    assert "jam" in home.say("what's on the list")


def test_a_restore_sends_nothing_twice_and_revives_no_grant_and_no_reset(home):
    def let_a_dose_go_unconfirmed():
        for _ in range(2):
            home.household.clock.advance_to(home.household.clock.read().instant + 1800)
            said = home.say("")
        return said

    with Receiver() as phone:
        home.call("set_setting", OWNER, name="notify_webhook", value=phone.address())
        home.call("set_setting", OWNER, name=OPEN_TO_ASSISTANTS.name, value=True)
        home.say("remind me to take my pills every day at 3:01 pm")
        home.transact(lambda call: rows(call.db, "UPDATE backup_state SET reset_due = 1"))
        backup = archive.add(home.folder / "trivet.db", home.folder / "backups", 0, "manual")
        home.transact(lambda call: rows(call.db, "UPDATE backup_state SET reset_due = 0"))
        home.call("set_setting", OWNER, name=OPEN_TO_ASSISTANTS.name, value=False)
        let_a_dose_go_unconfirmed()
        home.call("restore_backup", OWNER, name=backup.name)
        assert "nobody has confirmed the dose" in let_a_dose_go_unconfirmed()
    assert len(phone.taken) == 1
    assert not home.transact(lambda call: OPEN_TO_ASSISTANTS.get(call.db))


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"my recipes " * 99, "not a backup"), (b"", "it is empty"), (b"%PDF-1.7", "a PDF"), (b"PK\3\4", "a ZIP archive")],
)
def test_a_file_that_is_no_backup_changes_nothing(home, content, cause):
    home.say("add rice")
    ticket, path = Transfers(home.folder / "transfers").reserve("in", "notes.db")
    path.write_bytes(content)
    assert cause in home.call("restore_backup", OWNER, file=ticket).speech
    assert "rice" in home.say("what's on the list")


def test_damage_found_at_the_start_is_set_aside_and_the_last_good_backup_restored(tmp_path):
    with Home(tmp_path) as home:
        home.say("add rice", "make a backup", "add beans", "make a backup", "add jam")
        page = root_page(home, "list_items")
    for path in (tmp_path / "trivet.db", kept(home)[0].path):
        scribble(path, page)
    damaged = (tmp_path / "trivet.db").read_bytes()
    with Home(tmp_path) as home:
        assert "My data was damaged" in home.say("")
        assert home.say("what's on the list") == "The shopping list has 1 item: rice."
    assert (tmp_path / "damaged/1/trivet.db").read_bytes() == damaged


def test_damage_met_while_running_is_mended_there_and_then(home):
    home.say("add rice", "make a backup")
    page = root_page(home, "list_items")
    home.portal.call(home.household._store.while_closed, lambda: scribble(home.folder / "trivet.db", page))
    assert "storage was damaged" in home.call("get_list").speech
    assert "rice" in home.call("get_list").speech


def test_a_full_disk_is_warned_of_then_told_and_loses_nothing(home, monkeypatch):
    home.say("add rice")
    monkeypatch.setattr(disk_space, "free_bytes", lambda folder: 0)
    assert "nearly full" in home.say("")
    cap = "VACUUM; PRAGMA max_page_count = 1"
    home.portal.call(home.household._store.outside_transaction, lambda db: rows(db, cap))
    assert "disk is full" in home.call("save_diary_entry", text="What a long day. " * 400).speech
    assert (home.folder / disk_space.SPARE).exists()
    home.restart()
    assert not (home.folder / disk_space.SPARE).exists()
    assert "rice" in home.say("what's on the list")


def test_with_no_backup_it_starts_empty_and_says_so(tmp_path):
    (tmp_path / "trivet.db").write_text("my recipes " * 99)
    with Home(tmp_path) as home:
        assert "started empty" in home.say("")
    assert (tmp_path / "damaged/1/trivet.db").read_text() == "my recipes " * 99


@pytest.mark.parametrize("tool", ["export_household", "download_backup"])
def test_what_leaves_the_device_holds_the_data_and_no_secret(home, tool):
    home.say("add =rice")
    home.call("set_setting", OWNER, name="openai_api_key", value="hush-hush-key")
    home.transact(
        lambda call: rows(call.db, "INSERT INTO calendars (name, kind, password) VALUES ('a', 'local', 'hush')")
    )
    path = Transfers(home.folder / "transfers").find("out", home.call(tool, OWNER).data["download"])
    assert b"rice" in path.read_bytes()
    assert b"hush" not in path.read_bytes().replace(b"hushed_topics", b"")


def test_every_column_that_looks_secret_is_kept_from_an_export(home):
    sql = "SELECT t.name, c.name FROM pragma_table_list AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
    keeping = CATALOGUE.keeping
    assert [
        (table, column)
        for table, column in home.transact(lambda call: rows(call.db, sql))
        if re.search("sha256|password|secret|scrypt|^token$|^code$", column)
        and table not in ("pin", *keeping.access, *keeping.fleeting)
        and column not in keeping.secrets.get(table, ())
    ] == []


def test_a_reset_needs_a_yes_and_leaves_nothing(home):
    home.say("remember the spare key is in the zinnia pot", "make a backup")
    assert "erase everything" in home.say("do a factory reset")
    (home.folder / ".trivet-left-by-a-power-cut.part").write_text("zinnia")
    started_with = home.portal.call(restart.values_of, home.household, ())
    home.say("yes")
    assert home.portal.call(restart.values_of, home.household, ()) != started_with
    assert not any(b"zinnia" in path.read_bytes() for path in home.folder.rglob("*") if path.is_file())
    assert "rice" in home.say("add rice")


def test_the_commands_back_up_restore_export_and_reset(tmp_path, capfd):
    def trivet(*arguments):
        return main([*arguments, "--home", str(tmp_path / "home")]), "".join(capfd.readouterr())

    def volume():
        return json.loads(trivet("export")[1])["tables"]["settings"]

    assert "no household" in trivet("backup")[1]
    trivet("settings", "set", "volume", "3")
    assert trivet("backup", str(tmp_path / "kept.db"))[0] == 0
    assert "already there" in trivet("backup", str(tmp_path / "kept.db"))[1]
    assert trivet("reset")[0] == 1
    assert trivet("reset", "--yes")[0] == 0
    assert volume() == []
    assert "restored a backup" in trivet("restore", str(tmp_path / "kept.db"))[1]
    assert volume() == [{"name": "volume", "value": "3"}]
