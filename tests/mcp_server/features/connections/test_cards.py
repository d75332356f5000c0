from playwright.sync_api import expect

from mcp_server.features.connections.store import clients, signins
from mcp_server.network import tokens
from tests.kit.household import OWNER

pytest_plugins = ["tests.kit.cards"]


def test_the_owner_makes_a_token_sees_it_once_and_revokes_it(home, cards):
    card = cards.show("get_tokens", OWNER)
    card.get_by_role("button", name="New token").click()
    card.get_by_label("Name").fill("<b>laptop")
    card.get_by_role("button", name="Create").click()
    token = card.get_by_text("trivet_").first.inner_text()
    expect(card.get_by_text("claude mcp add")).to_contain_text(token)
    assert home.transact(lambda call: tokens.holder(call.db, token, call.instant)).role == "assistant"
    card.get_by_role("button", name="Done").click()
    expect(card.locator("main")).not_to_contain_text(token)
    card.get_by_role("button", name="Revoke <b>laptop").wait_for()
    card.get_by_role("button", name="Revoke <b>laptop").click()
    card.get_by_role("button", name="Revoke", exact=True).click()
    expect(card.get_by_text("Nothing has a token yet.")).to_be_visible()


def test_the_kitchen_lets_an_app_in_by_its_number(home, cards):
    def ask(call):
        client, _ = clients.add(call.db, "<i>Notes", ["https://notes.example/back"])
        return signins.begin(call, client, client.redirect_uris[0], None, "challenge")

    key = home.transact(ask)
    card = cards.show("get_connection_requests")
    expect(card.locator("main")).to_contain_text("<i>Notes Access goes to notes.example.")
    card.get_by_role("button", name="Enter its number").click()
    card.get_by_label("The number").fill(home.transact(lambda call: signins.by_key(call, key).number))
    card.get_by_role("button", name="Allow").click()
    expect(card.get_by_text("No app is asking")).to_be_visible()
    assert home.transact(lambda call: signins.by_key(call, key).stage) == "allowed"
