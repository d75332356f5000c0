from playwright.sync_api import expect

from mcp_server.features.calendar import FEATURE

pytest_plugins = ["tests.kit.cards"]


def test_the_card_shows_the_journey_between_events_and_turns_the_page(home, cards):
    home.transact(FEATURE.demo)
    home.say("the budget meeting now runs until 7", "add Spirit day to the calendar today")
    home.call("add_event", title="Pick up <b>Leo</b>", when="9 pm", place="station")
    card = cards.show("get_calendar")
    expect(card.get_by_role("listitem")).to_contain_text(["Budget meeting", "7:05 pm", "Study group", "<b>Leo</b>"])
    card.get_by_role("button", name="10 min").click()
    expect(card.get_by_text("10 min to station")).to_be_visible()
    card.get_by_role("button", name="The day after").click()
    expect(card.get_by_text("Dentist")).to_be_visible()
