from playwright.sync_api import expect

from mcp_server.features import memory, people

pytest_plugins = ["tests.kit.cards"]


def test_the_card_shows_people_and_facts_and_a_tap_asks_before_forgetting(home, cards):
    home.transact(people.FEATURE.demo)
    home.transact(memory.FEATURE.demo)
    home.call("remember", sentence="the <b>kite</b> is in the shed")
    card = cards.show("get_memory")
    expect(card.get_by_text("Allergy: peanuts")).to_be_visible()
    expect(card.get_by_text("The <b>kite</b> is in the shed")).to_be_visible()
    card.get_by_role("button", name="Forget: The spare key").click()
    expect(card.get_by_text("Shall I forget that the spare key")).to_be_visible()


def test_the_emergency_card_shows_the_number_and_the_epipen(home, cards):
    home.say("Mia's EpiPen is in the hall drawer")
    card = cards.show("get_emergency_help", words="Mia can't breathe")
    expect(card.get_by_role("heading")).to_have_text("Call 911")
    expect(card.get_by_text("hall drawer")).to_be_visible()


def test_a_misheard_name_is_corrected_on_its_card(home, cards):
    home.hear("Robbie is allergic to cashews")
    card = cards.show("get_memory")
    card.get_by_role("button", name="Change Robbie").click()
    card.get_by_role("button", name="Correct the name").click()
    card.get_by_label("Name", exact=True).fill("Ravi")
    card.get_by_role("button", name="Save").click()
    expect(card.get_by_text("also heard as Robbie")).to_be_visible()
    expect(card.get_by_role("button", name="Change Ravi")).to_be_visible()
