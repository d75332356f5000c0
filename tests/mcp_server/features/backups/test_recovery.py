"""What a power cut or a worn card leaves, and what the next start makes of it."""

import asyncio
import shutil
from contextlib import closing
from itertools import count
from pathlib import Path

import apsw
import pytest

from appliance.home.lifecycle import open_household
from mcp_server.backup import archive, copies, wal
from mcp_server.backup.repair import mend
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.store import Database, first, rows
from tests.kit.household import OWNER, Home
from tests.mcp_server.features.backups.test_backups import kept, root_page, scribble

FRAME_BYTES = 24 + 4096


class PowerCut(BaseException):
    pass


@pytest.fixture(scope="module")
def unplugged(tmp_path_factory):
    """A home as the plug is pulled: rice is backed up, beans are in the file, and the rest is only in the log."""
    folder = tmp_path_factory.mktemp("unplugged")
    with Home(folder / "running") as home:
        home.say("add rice", "make a backup", "add beans")
        home.call("create_token", OWNER, name="tablet", role="member")
        home.portal.call(home.household.custodian.scrub)
        home.say("add jam", "add tea", "add oats", "add figs", "add salt")
        shutil.copytree(home.folder, folder / "left")
        return folder / "left", root_page(home, "recipes")


@pytest.fixture
def database(unplugged, tmp_path):
    return shutil.copytree(unplugged[0], tmp_path / "left") / "trivet.db"


def held(database):
    with closing(Database(str(database))) as db:
        names = [name for (name,) in rows(db, "SELECT thing FROM list_items ORDER BY id")]
        return " ".join(names), first(db, "SELECT name FROM tokens"), first(db, "SELECT cause FROM restorations")


def spoil(path, offset):
    with path.open("r+b") as file:
        file.seek(offset, 0 if offset >= 0 else 2)
        file.write(b"spoilt")


def test_a_write_that_the_cut_tore_is_no_damage(database):
    spoil(wal.beside(database), -FRAME_BYTES - 100)
    assert not mend(database, CATALOGUE)
    assert held(database) == ("rice beans jam tea oats figs", "tablet", None)


@pytest.mark.parametrize("offset", [26, 1000])
def test_damage_in_the_log_is_owned_up_to_and_what_came_before_it_is_kept(database, offset):
    spoil(wal.beside(database), offset)
    log = wal.beside(database).read_bytes()
    assert mend(database, CATALOGUE)
    assert held(database) == ("rice beans", None, "damage")
    assert (database.parent / "damaged/1/trivet.db-wal").read_bytes() == log


@pytest.mark.parametrize("length", [0, 1, 9000])
def test_a_truncated_file_is_set_aside_with_its_log(database, length):
    database.write_bytes(database.read_bytes()[:length])
    assert mend(database, CATALOGUE)
    assert held(database)[::2] == ("rice", "damage")
    assert wal.has_frames(database.parent / "damaged/1/trivet.db")


@pytest.mark.parametrize("renames", range(5))
def test_a_cut_in_the_middle_of_mending_loses_nothing_more(database, unplugged, monkeypatch, renames):
    scribble(database, unplugged[1])
    done, replace = count(), Path.replace

    def until_the_cut(path, target):
        if next(done) == renames:
            raise PowerCut
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", until_the_cut)
    with pytest.raises(PowerCut):
        mend(database, CATALOGUE)
    assert mend(database, CATALOGUE)
    assert held(database) == ("rice", "tablet", "damage")
    assert len(list(database.parent.glob("damaged/*/trivet.db*"))) == 3


def test_a_look_at_a_copy_never_mends_the_file(database, unplugged):
    async def look():
        async with open_household(database.parent, scratch=True) as household:
            await household.transact(lambda call: rows(call.db, "SELECT * FROM recipes NOT INDEXED"))

    scribble(database, unplugged[1])
    with pytest.raises(apsw.CorruptError):
        asyncio.run(look())
    assert not (database.parent / "damaged").exists()


def test_a_good_backup_is_restored_over_damage_that_nothing_has_met_yet(home):
    home.say("add rice", "make a backup", "add beans", "make a backup")
    page = root_page(home, "destination_lookups")
    home.portal.call(home.household._store.while_closed, lambda: scribble(home.folder / "trivet.db", page))
    assert home.call("restore_backup", OWNER, name=kept(home)[1].path.name).status == "ok"
    assert home.call("get_list").speech == "The shopping list has 1 item: rice."


def test_two_copies_at_once_do_not_share_a_draft(database):
    target = archive.beside(database) / "twice.db"
    copies.copy(database, target, edit=lambda db: copies.copy(database, target))
    assert held(target)[0].endswith("salt")
