"""The feature in docs/extending.md, built from the page's own code blocks."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from playwright.sync_api import expect

from appliance.conversation import Understanding
from mcp_server import features
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.catalogue import Catalogue
from tests.kit.household import Home

pytest_plugins = ["tests.kit.cards"]

PAGE = (Path(__file__).parent.parent / "docs/extending.md").read_text()
FILES = dict(re.findall(r"^### `(.+?)`\n.*?^```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
TALK = re.findall(r"^> (.+)\n((?![>`]).*)?", PAGE.partition("```console")[2], re.MULTILINE)


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "pets"
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    monkeypatch.setattr(features, "__path__", [*features.__path__, str(tmp_path)])
    catalogue = Catalogue(*CATALOGUE.features, import_module("mcp_server.features.pets").FEATURE)
    monkeypatch.setattr("appliance.home.CATALOGUE", catalogue)
    monkeypatch.setattr("tests.kit.household.understanding", cache(lambda: Understanding(catalogue)))
    with Home(tmp_path / "home") as home:
        yield home


def test_the_example_talks_as_the_page_shows_and_works_by_touch(home, cards):
    assert [(line, home.say(line)) for line, _ in TALK] == TALK != []
    assert "who fed the pets" in home.say("what else can you do")
    for example, intent in (("I've just fed the cat", "pet.fed"), ("has the cat been fed", "pet.query")):
        assert example in FILES["sentences.yaml"]
        assert home.turn(example).intent == intent

    dog = cards.show("get_feedings").get_by_role("listitem").filter(has_text="dog")
    expect(dog).to_contain_text("today at 3 pm")
    dog.get_by_role("button", name="Fed").click()
    expect(dog).to_contain_text("today at 6:30 pm")

    home.restart()
    assert home.say("has the dog been fed") == "The dog was fed today at 6:30 pm."
