"""The demonstration, typed and on the real page."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.kit.daemon import TRIVET, daemon

pytest_plugins = ["tests.kit.browser"]


def card(page, name):
    return page.frame_locator(f"iframe[title={name}]").frame_locator("iframe")


@pytest.fixture
def picture(page):
    """Keeps a screenshot of each step, if SCREENSHOTS names a folder."""

    def take(name):
        if folder := os.environ.get("SCREENSHOTS"):
            page.wait_for_timeout(1500)
            page.screenshot(path=Path(folder) / f"{name}.png")

    return take


def test_a_typed_demo_waits_for_the_meeting_starts_over_and_leaves_nothing_behind(tmp_path):
    lines = ["any alerts", "the budget meeting now runs until 7", "no", "start over", "what time is it", "run late"]
    command = [TRIVET, "chat", "--demo", "--json", "--home", tmp_path / "home"]
    env = os.environ | {"TMPDIR": str(tmp_path)}
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, env=env, check=True)
    calm, late, declined, _, clock, again = (json.loads(line)["speech"] for line in done.stdout.splitlines())
    assert calm == "Nothing needs your attention."
    assert "Leave by 7:05 pm" in late
    assert "out of eggs" in declined
    assert clock.startswith("It's 3")
    assert again == late
    assert (done.stderr, list(tmp_path.iterdir())) == ("", [])


def test_a_real_household_has_no_demo_controls(home):
    assert home.call("start_demo_over").data == {"error": "not_found"}


def test_the_story_plays_on_the_page(tmp_path, page, picture):
    def answer(label):
        page.locator("#options").get_by_role("button", name=label, exact=True).tap()

    with daemon(tmp_path / "home", "--demo", "--no-audio", env={"TMPDIR": str(tmp_path)}) as trivet:
        page.goto(trivet.screen)
        demo, order, prompt = card(page, "demo"), card(page, "order"), page.locator("#prompt")
        expect(page.locator("#time")).to_contain_text("3:0")
        demo.get_by_role("button", name="Demo").tap()
        expect(demo.get_by_text("It all just fits")).to_be_visible()
        expect(page.locator("#alerts")).to_be_hidden()
        picture("1-calm")

        demo.get_by_role("button", name="Meeting runs late").tap()
        expect(page.locator("#said")).to_contain_text("Leave by 7:05 pm")
        expect(card(page, "evening").get_by_text("45 min, with 30 free")).to_be_visible()
        picture("2-late")

        answer("yes")
        expect(prompt).to_have_text("Shall I draft one?")
        picture("3-run-out")

        answer("yes")
        expect(prompt).to_have_text("Which pesto?")
        expect(order.get_by_text("Hilltop Farm large eggs")).to_be_visible()
        picture("4-which")

        page.get_by_label("Type to Trivet").fill("Green Hill basil pesto")
        page.keyboard.press("Enter")
        expect(prompt).to_contain_text("hand it off")
        order.get_by_role("button", name="More milk").tap()
        expect(order.get_by_text("2 packs of Meadowbank")).to_be_visible()
        expect(page.locator("iframe[title=approvals]")).to_have_count(0)
        picture("5-read-back")

        answer("yes")
        expect(order.get_by_role("img", name="QR code")).to_be_visible()
        picture("6-handed-off")

        order.get_by_role("link", name="pesto").tap()
        expect(page.get_by_role("dialog").get_by_role("img")).to_be_visible()
        expect(page.locator("#link-tab")).to_have_attribute(
            "href", "https://duckduckgo.com/?ia=shopping&q=Green%20Hill%20basil%20pesto"
        )
        picture("7-link")
        page.get_by_role("button", name="Close").tap()

        order.locator("body").evaluate("() => card.openLink('file:///shopping.txt')")
        expect(order.get_by_text("can't be opened here")).to_be_visible()
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert page.url == f"{trivet.screen}/"

        demo.get_by_role("button", name="Start over").tap()
        expect(card(page, "evening").get_by_text("45 min, with 65 free")).to_be_visible()
        expect(demo.get_by_role("button", name="Meeting runs late")).to_be_enabled()
        picture("8-again")
        page.close()
        assert trivet.log == ""
    assert list(tmp_path.iterdir()) == []
