"""The plugin in docs/changing/extending.md, built from the page's own code blocks and installed with pip."""

import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from appliance.conversation import Understanding
from mcp_server import plugins
from mcp_server.backup import exports
from mcp_server.backup.copies import reading
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.settings import Setting
from mcp_server.core.store import rows
from tests.kit.household import Home

pytest_plugins = ["tests.kit.cards"]

PAGE = (Path(__file__).parent.parent / "docs/changing/extending.md").read_text()
FILES = dict(re.findall(r"^### `(.+?)`\n.*?^```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
TALK = re.findall(r"^> (.+)\n((?![>`]).*)?", PAGE.partition("```console")[2], re.MULTILINE)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The folder that pip has installed it into."""
    project, site = tmp_path_factory.mktemp("trivet-pets"), tmp_path_factory.mktemp("site")
    for name, text in FILES.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    offline = ("--no-index", "--no-build-isolation", "--disable-pip-version-check")
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *offline, "--target", site, project], check=True)
    return site


@pytest.fixture
def home(site, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(site)
    catalogue, _ = plugins.load()
    monkeypatch.setattr("appliance.home.lifecycle.CATALOGUE", catalogue)
    monkeypatch.setattr("tests.kit.household.understanding", cache(lambda: Understanding(catalogue)))
    with Home(tmp_path / "home") as home:
        yield home


def trivet(*arguments, site="", lines=()):
    command, environment = [sys.executable, "-m", "appliance", *arguments], os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(command, input="\n".join(lines), env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_installed_example_talks_as_the_page_shows_and_its_data_outlasts_its_removal(site, tmp_path):
    def chat(*lines, site=""):
        printed = trivet("chat", "--json", "--now", "2027-03-09T15:00", "--home", tmp_path, site=site, lines=lines)
        return [json.loads(line)["speech"] for line in printed.splitlines()]

    lines, answers = zip(*TALK, strict=True)
    assert chat(*lines, site=site) == list(answers)
    assert "pets" not in " ".join(chat("what can you do", "what else can you do"))
    assert chat("has the rat been fed", site=site) == ["The rat was fed today at 3 pm."]


def test_a_removed_plugins_rows_and_settings_do_not_leave_the_device(home, tmp_path):
    home.say("I fed the dog")
    home.transact(lambda call: Setting("feeder_key", "", str, "", secret=True).put(call.db, "swordfish"))
    database = home.household.custodian.database
    exports.export(database, tmp_path / "with.json", home.household.catalogue)
    exports.export(database, tmp_path / "without.json", CATALOGUE)
    exports.portable_backup(database, tmp_path / "without.db", CATALOGUE)

    assert json.loads((tmp_path / "with.json").read_text())["tables"]["feedings"][0]["pet"] == "dog"
    assert "feedings" not in json.loads((tmp_path / "without.json").read_text())["tables"]
    assert b"swordfish" not in (tmp_path / "without.json").read_bytes() + (tmp_path / "without.db").read_bytes()
    with reading(tmp_path / "without.db") as db:
        assert rows(db, "SELECT * FROM feedings") == []


def test_the_example_works_by_touch_too(home, cards):
    assert [(line, home.say(line)) for line, _ in TALK] == TALK != []
    assert "who fed the pets" in home.say("what else can you do")
    for example, intent in (("I've just fed the cat", "pet.fed"), ("has the cat been fed", "pet.query")):
        assert example in FILES["trivet_pets/sentences.yaml"]
        assert home.turn(example).intent == intent

    dog = cards.show("get_feedings").get_by_role("listitem").filter(has_text="dog")
    expect(dog).to_contain_text("today at 3 pm")
    dog.get_by_role("button", name="Fed").click()
    expect(dog).to_contain_text("today at 6:30 pm")

    home.restart()
    assert home.say("has the dog been fed") == "The dog was fed today at 6:30 pm."
