from playwright.sync_api import expect

from tests.mcp_server.features.trips.maps import bring, names, shown, town

pytest_plugins = ["tests.kit.cards"]


def tap(card, name):
    card.get_by_role("button", name=name, exact=True).click()


def test_a_trip_is_planned_reshaped_and_handed_off_by_touch_alone(home, cards):
    card = cards.show("get_trips")
    tap(card, "Napa")
    expect(card.get_by_text("Invented sample", exact=True)).to_be_visible()
    lunch = names(shown(home))["day 1 lunch"]
    tap(card, f"Swap {lunch}")
    expect(card.get_by_text(f"In place of {lunch}")).to_be_visible()
    tap(card, "Wishes")
    tap(card, "pet")
    expect(card.get_by_role("button", name="pet", exact=True)).to_have_attribute("aria-pressed", "true")
    card.get_by_role("button", name="changed").click()
    expect(card.locator("s").first).to_have_text("Quillfeather House")
    tap(card, "Stay")
    tap(card, "$195 Quote Lazy Trellis Inn")
    expect(card.get_by_text("1 night, 1 room, about $195")).to_be_visible()
    assert shown(home)["hand_off"] is None
    tap(card, "Hand off")
    expect(card.get_by_role("img", name="QR code")).to_be_visible()
    assert "Lazy Trellis Inn" in home.say("what's on the calendar on Saturday")


def test_a_failed_tap_shows_an_error_and_a_name_stays_text(home, cards):
    name = "<img src=x onerror=alert(1)> Green"
    bring(home, town((name, 0, {"leisure": "park"})))
    card = cards.mount(home.call("plan_trip", destination="Wrenford"), width=320)
    tap(card, f"Swap {name}")
    expect(card.get_by_role("status")).to_contain_text("I know nothing else in Wrenford")
    expect(card.get_by_text(name, exact=True)).to_be_visible()
    expect(card.get_by_text("© OpenStreetMap contributors")).to_be_visible()
    assert card.locator("body").evaluate("body => body.scrollWidth <= innerWidth")
