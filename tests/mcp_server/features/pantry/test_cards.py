from playwright.sync_api import expect

from mcp_server.features import pantry

pytest_plugins = ["tests.kit.cards"]


def test_what_needs_attention_comes_first_and_a_tap_restocks_it(home, cards):
    home.transact(pantry.FEATURE.demo)
    card = cards.show("get_pantry")
    expect(card.get_by_role("listitem").first).to_contain_text("eggs")
    card.get_by_role("button", name="Why: milk").click()
    expect(card.get_by_text("You bought 8 liters of milk in 28 days")).to_be_visible()
    card.get_by_role("button", name="Bought eggs").click()
    expect(card.get_by_role("listitem").first).to_contain_text("milk")
    assert home.say("do we have eggs").startswith("Yes, you have eggs.")


def test_any_thing_can_be_marked_out_and_its_name_stays_text(home, cards):
    home.call("update_pantry", action="have", items=["<b>relish</b>"])
    card = cards.show("get_pantry")
    card.get_by_role("button", name="<b>relish</b>").click()
    card.get_by_role("button", name="Out of <b>relish</b>").click()
    expect(card.get_by_role("button", name="Bought <b>relish</b>")).to_be_visible()
    assert "<b>relish</b>" in home.say("what's on the list")
