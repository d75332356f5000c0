"""The official sample card, built on the official SDK, in Trivet's host and sandbox."""

from playwright.sync_api import expect

pytest_plugins = ["tests.kit.cards"]

SAMPLE = "node_modules/@modelcontextprotocol/server-basic-vanillajs/dist/mcp-app.html"


def told(time):
    return {"content": [{"type": "text", "text": time}], "structuredContent": {"time": time}}


def test_the_sample_gets_its_result_calls_its_tool_follows_the_theme_and_is_torn_down(cards, page, kit):
    card = cards.mount_foreign((kit / SAMPLE).read_text(), told("at first"), answer=told("after a tap"))
    expect(card.locator("#server-time")).to_have_text("at first")
    card.get_by_role("button", name="Get Server Time").click()
    expect(card.locator("#server-time")).to_have_text("after a tap")

    page.evaluate("frame.adapt({ theme: 'dark' })")
    expect(card.locator("html")).to_have_attribute("data-theme", "dark")
    with page.expect_console_message(lambda message: "torn down" in message.text):
        page.evaluate("frame.close()")
    expect(page.locator("iframe")).to_have_count(0)
