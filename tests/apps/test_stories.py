"""The demo household's stories, by touch alone, with nothing clipped and no serious finding by axe-core."""

import re
from dataclasses import replace

import httpx2
import pytest
from playwright.sync_api import expect

from mcp_server.features.frontdesk.demo import GROCER, RESTAURANT
from tests.kit.daemon import daemon
from tests.kit.kiosk import Kiosk

pytest_plugins = ["tests.kit.browser"]


@pytest.fixture(scope="module")
def trivet(tmp_path_factory):
    with daemon(tmp_path_factory.mktemp("home"), "--no-audio", "--demo") as trivet:
        yield trivet


@pytest.fixture
def kiosk(trivet, page):
    yield Kiosk(page, trivet.screen)
    page.close()


@pytest.fixture
def inspect(kiosk, axe):
    def inspect():
        assert kiosk.faults() + [finding for frame in kiosk.settle() for finding in axe(frame)] == []

    return inspect


def test_the_evening_rescue(kiosk, inspect):
    expect(kiosk.page.locator("#tiles")).to_contain_text("Leave by 7:05 pm")
    inspect()
    kiosk.tap("Meeting runs late", kiosk.card("demo"))
    expect(kiosk.card("evening").get_by_text("45 min, with")).to_be_visible()
    inspect()
    kiosk.tap("yes")
    expect(kiosk.prompt).to_contain_text("draft")
    kiosk.tap("yes")
    expect(kiosk.prompt).to_have_text("Which pesto?")
    kiosk.tap("skip it")
    expect(kiosk.prompt).to_contain_text("hand")
    kiosk.tap("yes")
    expect(kiosk.card("order").get_by_text("Handed off", exact=True)).to_be_visible()
    inspect()
    kiosk.tap("Today")
    expect(kiosk.page.locator("#tiles")).not_to_contain_text("curry")


def test_cook_mode_in_the_dark(kiosk, inspect):
    kiosk.page.emulate_media(color_scheme="dark")
    kiosk.open("Recipes")
    kiosk.card("meal-choice").get_by_label("Search the recipes").tap()
    inspect()
    kiosk.press(*"shakshuka", "Search")
    kiosk.tap("Cook", kiosk.card("recipe"))
    cooking = kiosk.card("cook-mode")
    kiosk.tap("Start", cooking)
    expect(cooking.get_by_text("Step 1 of")).to_be_visible()
    kiosk.tap(re.compile("Timer:"), cooking)
    expect(kiosk.page.locator("#pinned iframe[title=timers]")).to_be_visible()
    inspect()
    steps = int(cooking.get_by_text("Step 1 of").text_content().split()[-1])
    for step in range(2, steps + 1):
        kiosk.tap("Next", cooking)
        expect(cooking.get_by_text(f"Step {step} of")).to_be_visible()
    kiosk.tap("Finish", cooking)
    kiosk.tap("We cooked it", cooking)
    expect(kiosk.said).to_contain_text("You cooked shakshuka")


def test_a_trip(kiosk, inspect):
    kiosk.tap("Demo", kiosk.card("demo"))
    kiosk.tap("A weekend away", kiosk.card("demo"))
    trip = kiosk.card("trip")
    kiosk.tap(re.compile("^Swap"), trip)
    expect(kiosk.page.locator("#undo")).to_be_visible()
    inspect()
    kiosk.tap("Stay", trip)
    kiosk.tap(re.compile("Quote"), trip)
    expect(trip.get_by_text("pays for and reserves nothing")).to_be_visible()
    kiosk.tap("yes")
    expect(trip.get_by_role("img", name="A QR code")).to_be_visible()
    inspect()


def test_the_front_desks_digest(kiosk, trivet, inspect):
    kiosk.open("Front desk")
    desk = kiosk.card("front-desk")
    kiosk.tap("Heads-down", desk)
    kiosk.tap("1 hour", desk)
    expect(desk.get_by_text("Heads-down until")).to_be_visible()

    demo_home = trivet.process.stdout.readline().decode().split("--home ")[1].strip()
    token = replace(trivet, home=demo_home).command("token", "create", "line", "--role", "courier")
    for sender, text in (
        (GROCER, "Hola, traigo su pedido. ¿Cómo llego a la puerta?"),
        (RESTAURANT, "Olive Court here. Could we move your table to 9:45 pm?"),
    ):
        address, headers = trivet.mcp.replace("/mcp", "/contact"), {"Authorization": f"Bearer {token}"}
        httpx2.post(address, json={"sender": sender, "text": text}, headers=headers, trust_env=False).raise_for_status()

    kiosk.tap("End focus", desk)
    digest = kiosk.card("digest")
    expect(digest.get_by_text("9:45 pm").first).to_be_visible()
    expect(digest.get_by_text("Handled", exact=True)).to_be_visible()
    inspect()
    kiosk.tap("Yes", digest)
    expect(digest.get_by_text("Approved", exact=True)).to_be_visible()
