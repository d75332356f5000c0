from playwright.sync_api import expect

from mcp_server.features import diary

pytest_plugins = ["tests.kit.cards"]


def test_a_tap_completes_a_commitment(home, cards, tmp_path):
    home.transact(diary.FEATURE.demo)
    card = cards.show("get_commitments")
    expect(card.get_by_text("Promised to Dana")).to_be_visible()
    cards.screenshot(tmp_path / "commitments.png")
    card.get_by_role("checkbox", name="ladder").click()
    expect(card.get_by_role("checkbox")).to_have_count(2)
    assert "ladder" not in home.say("what's on my to-do list")


def test_the_diary_shows_counts_and_entries_as_text_and_asks_before_deleting(home, cards, tmp_path):
    home.transact(diary.FEATURE.demo)
    expect(cards.show("get_diary", summary=True).get_by_role("listitem").first).to_contain_text("3 of 6 days")
    cards.screenshot(tmp_path / "week.png")
    home.say("dear diary, I saw <b>a heron</b> today")
    card = cards.show("get_diary", days="this week")
    expect(card.get_by_text("<b>a heron</b>")).to_be_visible()
    cards.screenshot(tmp_path / "entries.png")
    card.get_by_role("button", name="Delete the entry from today").click()
    expect(card.get_by_text("Shall I delete")).to_be_visible()
