from playwright.sync_api import expect

pytest_plugins = ["tests.kit.cards"]


def test_a_tap_records_the_dose_that_is_due_and_text_stays_text(home, cards):
    home.call("add_medicine", drug="<b>pills</b>", person="Nana", schedule="at 6 pm", reminders=True)
    home.at("18:05")
    card = cards.show("get_medicines")
    card.get_by_role("button", name="Snooze").click()
    card.get_by_role("button", name="Taken: Nana's <b>pills</b>").click()
    expect(card.get_by_text("Last taken today at 6:05 pm")).to_be_visible()
    expect(card.get_by_text("taken", exact=True)).to_be_visible()
    assert home.at("19:00") == ""
