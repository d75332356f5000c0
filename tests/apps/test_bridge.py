"""Every card under the official AppBridge, which checks each message against the specification's schemas."""

import pytest
from playwright.sync_api import expect

from mcp_server.catalogue import CATALOGUE
from mcp_server.core.callers import KITCHEN
from mcp_server.core.ui.cards import card_page, card_uri
from tests.kit.cards import as_sent
from tests.kit.household import ASSISTANT, OWNER, Home
from tests.kit.kiosk import FILLS_ITS_FRAME, LOOKS

pytest_plugins = ["tests.kit.browser"]

HOSTILE = "<img src=x onerror=alert(1)>"
SCENES = {
    "approvals": [("change_list", ASSISTANT, {"action": "clear"}), ("get_proposals", KITCHEN, {})],
    "cook-mode": [("start_cooking", KITCHEN, {})],
    "order": [("draft_order", KITCHEN, {"any_product": True})],
    "timers": [("start_timer", KITCHEN, {"seconds": 540, "name": HOSTILE})],
}
"""The calls that fill a card, if the first tool that reads it with no arguments does not."""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with Home(tmp_path_factory.mktemp("home")) as home:
        home.transact(lambda call: [feature.demo(call) for feature in call.catalogue.features])
        home.call("add_to_list", items=["lemons", HOSTILE])
        yield home


@pytest.fixture(scope="module")
def host(browser, home, kit):
    page, errors = browser.new_page(), []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.expose_function("server", lambda name, arguments: as_sent(home.call(name, **arguments)))
    page.add_script_tag(path=kit / "bundle.js")
    return page, errors


def result_for(home, name):
    readers = [tool for tool in CATALOGUE.tools.values() if tool.card == name and tool.effect == "reads"]
    tries = [[(tool.name, OWNER, {})] for tool in readers if "required" not in tool.input_schema]
    for calls in [SCENES[name]] if name in SCENES else tries:
        result = [home.call(tool, caller, **arguments) for tool, caller, arguments in calls][-1]
        if result.card == card_uri(name):
            return result
    pytest.fail(f"Nothing shows the card {name}. Add it to SCENES.")


def mount(page, home, name):
    page.evaluate(
        "given => mount(given)", {"html": card_page(CATALOGUE.cards[name]), "result": as_sent(result_for(home, name))}
    )
    card = page.main_frame.child_frames[0]
    expect(card.locator("main")).to_be_visible()
    page.wait_for_function("document.querySelector('iframe').offsetHeight > 0")
    card.wait_for_function(FILLS_ITS_FRAME)
    return card


@pytest.mark.parametrize("name", CATALOGUE.cards)
def test_a_card_is_drawn_sized_themed_and_torn_down(name, home, host, axe):
    page, errors = host
    errors.clear()
    card = mount(page, home, name)
    assert card.evaluate(LOOKS) + axe(card) == []
    assert not card.locator("img[src=x]").count()
    page.evaluate("darken()")
    expect(card.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate("unmount()") == {}
    assert not errors


def test_a_tap_and_a_form_reach_the_household(home, host):
    card = mount(host[0], home, "lists")
    card.get_by_role("checkbox", name="lemons").click()
    expect(card.get_by_role("checkbox", name="lemons")).to_be_checked()
    card.get_by_label("Add an item").fill("saffron")
    card.get_by_role("button", name="Add").click()
    expect(card.get_by_role("checkbox", name="saffron")).to_be_visible()
    assert "saffron" in home.call("get_list").speech
