"""The code as it is, against every release's snapshot. Never edit a snapshot to make these pass."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import apsw
import pytest

from appliance.console.chat import Chat
from mcp_server.catalogue import CATALOGUE
from mcp_server.core import folders
from mcp_server.core.callers import COMMAND_LINE
from mcp_server.core.store import rows
from mcp_server.core.transfers import Transfers
from mcp_server.features.pairing import store
from mcp_server.network import tokens
from tests.compatibility.household import row_counts
from tests.compatibility.narrowing import breaches, is_announced, upgrade_steps
from tests.compatibility.promises import promises
from tests.kit.household import Home, understanding

pytestmark = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("releases/*")), ids=lambda folder: folder.name
)


MOVED = {"reminders": "medicines", "reminder_turns": "doses"}
"""Tables of which a migration has moved some rows to another."""


@pytest.fixture
def notes(release):
    return json.loads((release / "household.json").read_text())


def say(home, line):
    """With no scheduler, so that nothing visits the addresses that the household's stand-ins once had."""
    return home.portal.call(Chat(home.chat.link, understanding(), None).step, line).speech


def test_what_was_promised_still_works_unless_the_changelog_gives_an_upgrade_step(release, home):
    steps = upgrade_steps((Path(__file__).parents[2] / "CHANGELOG.md").read_text(), since=release.name)
    broken = breaches(json.loads((release / "promises.json").read_text()), promises(home))
    assert [breach for breach in broken if not is_announced(breach, steps)] == []


def test_its_household_opens_whole_and_answers(release, notes, tmp_path):
    shutil.copy(release / "trivet.db", tmp_path)
    with closing(apsw.Connection(str(tmp_path / "trivet.db"))) as db:
        before = row_counts(db)
    with Home(tmp_path, notes["left_at"]) as home:
        after = home.transact(lambda call: row_counts(call.db))
        for old, new in MOVED.items():
            after[old] += after[new] - before.get(new, 0)
        assert {table for table in before.keys() & after.keys() if after[table] < before[table]} == set()
        assert home.transact(lambda call: rows(call.db, "PRAGMA foreign_key_check")) == []
        assert not (tmp_path / "damaged").exists()

        assert home.transact(lambda call: tokens.holder(call.db, notes["token"], call.instant)).role == "assistant"
        assert home.transact(lambda call: store.holder(call.db, notes["phone"])) is not None
        say(home, "yes")
        assert "tent pegs" not in say(home, "what's on the camping list")
        assert forgotten(home, notes) == {}
        assert home.call("enter_pin", purpose="read the diary", pin=notes["pin"]).status == "ok"
        assert "heron" in home.call("get_diary").speech

        for tool in CATALOGUE.tools.values():
            if tool.effect == "reads" and not tool.gathers and "required" not in tool.input_schema:
                assert home.call(tool.name, COMMAND_LINE).data.get("error") != "internal", tool.name
        home.transact(lambda call: [setting.get(call.db) for setting in CATALOGUE.settings.values()])


def test_its_household_is_restored_as_a_backup(release, notes, tmp_path):
    with Home(tmp_path, notes["left_at"]) as home:
        ticket, place = Transfers(tmp_path / folders.TRANSFERS).reserve("in", "trivet.db")
        shutil.copy(release / "trivet.db", place)
        assert home.call("restore_backup", COMMAND_LINE, file=ticket).status == "ok"
        assert list(forgotten(home, notes)) == ["how long is left on the pasta timer"]  # a restore ends timers


def forgotten(home, notes):
    answers = {question: say(home, question) for question in notes["facts"]}
    return {
        question: answer
        for question, answer in answers.items()
        if not all(fact.lower() in answer.lower() for fact in notes["facts"][question])
    }
