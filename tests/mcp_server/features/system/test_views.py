import json
from pathlib import Path

from mcp_server.catalogue import CATALOGUE
from mcp_server.core.catalogue import Catalogue
from mcp_server.core.feature import Feature
from mcp_server.core.settings import Setting
from mcp_server.features.system.views import pages
from tests.kit.calendars import Feed, event, ics
from tests.kit.fake_model import fails
from tests.kit.household import OWNER
from tests.kit.receiver import Receiver

pytest_plugins = ["tests.kit.fake_model"]


def test_every_setting_is_on_exactly_one_page_and_a_new_one_needs_no_section():
    jam = Setting("jam", "plum", str, "Which jam.")
    catalogue = Catalogue(*CATALOGUE.features, Feature(Path("preserves"), settings=(jam,)))
    found = [(page.title, setting.name) for page in pages(catalogue) for setting in page.settings]
    assert sorted(name for _, name in found) == sorted(catalogue.settings)
    assert ("Preserves", "jam") in found


def test_every_page_has_a_card_that_draws_and_a_test_that_answers(home, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))  # so that the test of Wi-Fi leaves this machine's own alone
    for page in pages(CATALOGUE):
        if page.card:
            assert home.call(page.card.tool, OWNER, **page.card.arguments).card, page.title
        if page.test:
            verdict = home.call(page.test.tool, OWNER, **page.test.arguments)
            assert verdict.speech, page.title
            assert verdict.data.get("error") not in ("internal", "invalid", "forbidden"), page.title


def test_a_secret_says_only_whether_it_is_set(home):
    home.call("set_setting", OWNER, name="aws_secret_access_key", value="hunter2")
    described = home.call("get_setting_pages", OWNER, title="Bedrock").data
    fields = {field["name"]: field["value"] for page in described["pages"] for field in page.get("fields", ())}
    assert (fields["aws_secret_access_key"], fields["aws_access_key_id"]) == (True, False)
    assert "hunter2" not in json.dumps([described, home.call("get_activity").data])
    assert home.call("get_setting_pages").data["error"] == "forbidden"


def test_the_test_of_bedrock_makes_a_request(bedrock, home):
    assert home.call("check_model", OWNER, engine="bedrock").speech.endswith("answered in time.")
    bedrock.probe_reply = fails(403)
    assert home.call("check_model", OWNER, engine="bedrock").status == "error"


def test_the_test_of_notifications_waits_for_the_far_end(home):
    with Receiver() as far_end:
        home.call("set_setting", OWNER, name="notify_webhook", value=far_end.address("/secret"))
        assert home.call("check_notifications", OWNER).speech == "Sent a test message to 1 destination."
        far_end.status = 500
        verdict = home.call("check_notifications", OWNER)
    assert verdict.data["failed"]
    assert "secret" not in verdict.speech


def test_the_test_of_calendars_reads_them_again(home):
    with Feed().serving() as feed:
        feed.text = ics(event("Swimming", "20270310T160000"))
        home.call("subscribe_calendar", OWNER, address=feed.address, name="Club")
        assert home.call("check_calendars", OWNER).speech == "The Club calendar: read just now."
        feed.status = 404
        assert home.call("check_calendars", OWNER).data["failed"]


def test_places_are_listed_and_forgotten(home):
    home.call("set_travel_time", place="School", minutes=12)
    home.call("add_event", title="Swimming", when="tomorrow at 4 pm", place="Leisure centre")
    listed = home.call("get_places").data
    assert (listed["places"], listed["unknown"]) == ([{"name": "School", "minutes": 12}], ["Leisure centre"])
    assert home.call("remove_place", place="school").data["places"] == []
