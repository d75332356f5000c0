"""`python -m tests.apps.tour FOLDER`: every view and card of the demo, at each size and in both themes.

It prints what is clipped or too small, and leaves in FOLDER each picture and contact sheets of them.
"""

import re
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.kit.browser import OFFLINE, PATIENCE_MS, PROGRAMS
from tests.kit.daemon import daemon
from tests.kit.kiosk import SIZES, Kiosk

A_SHEET = 20
SAID = {
    "timers": ("set a pasta timer for 9 minutes", "set a sauce timer for 25 minutes"),
    "list": ("add lemons, basil and olive oil to the list",),
    "code": ("show the list as a QR code",),
    "approval": ("clear the shopping list",),
    "recipe": ("no", "show me the recipe for shakshuka"),
    "cooking": ("let's cook shakshuka", "next"),
    "rescue": ("stop cooking", "cancel all timers", "make the meeting run late"),
    "order": ("yes", "yes"),
}


def views(kiosk):
    """Goes to each in turn, and yields its name."""
    yield "idle"
    kiosk.tap("Menu")
    yield "menu"
    kiosk.tap("Menu")
    for entry in kiosk.page.locator("#entries button").all_text_contents():
        kiosk.open(entry)
        yield re.sub(r"\W+", "-", entry.lower())
    for name, lines in SAID.items():
        kiosk.say(*lines)
        yield f"said-{name}"
        if name == "list":
            kiosk.page.get_by_label("Type to Trivet").tap()
            yield "keyboard"
            kiosk.tap("Put the keyboard away")
            kiosk.tap("Today")
            expect(kiosk.page.locator("#tiles")).to_be_visible()
            yield "idle-timers"


def photograph(kiosk, folder):
    """Returns the pictures by size and theme, and how many faults there were."""
    pictures, count = defaultdict(list), 0
    for view in views(kiosk):
        for width, height in SIZES:
            kiosk.page.set_viewport_size({"width": width, "height": height})
            for theme in ("light", "dark"):
                kiosk.page.emulate_media(color_scheme=theme)
                expect(kiosk.page.locator("html")).to_have_attribute("data-theme", theme)
                kind = f"{width}x{height}-{theme}"
                kiosk.settle()
                kiosk.page.screenshot(path=folder / f"{view}-{kind}.png")
                pictures[kind].append(f"{view}-{kind}.png")
            for fault in kiosk.faults():
                print(f"{view} at {width}x{height}: {fault}", flush=True)
                count += 1
    return pictures, count


def paste_up(page, folder, kind, names):
    width = 280 if kind.startswith("720") else 490
    page.set_viewport_size({"width": 2000, "height": 100})
    for first in range(0, len(names), A_SHEET):
        images = "".join(f'<img src="{name}" width="{width}"> ' for name in names[first : first + A_SHEET])
        (folder / "sheet.html").write_text(f'<body style="margin: 0; background: grey">{images}')
        page.goto((folder / "sheet.html").as_uri())
        page.screenshot(path=folder / f"sheet-{kind}-{first // A_SHEET + 1}.png", full_page=True)


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    expect.set_options(timeout=PATIENCE_MS)
    with (
        tempfile.TemporaryDirectory() as home,
        daemon(home, "--no-audio", "--demo") as trivet,
        sync_playwright() as run,
    ):
        browser = run.chromium.launch(executable_path=next(filter(None, map(shutil.which, PROGRAMS))), args=OFFLINE)
        page = browser.new_page(locale="en-US", has_touch=True)
        pictures, faults = photograph(Kiosk(page, trivet.screen), folder)
        for kind, names in pictures.items():
            paste_up(page, folder, kind, names)
    print(f"{sum(map(len, pictures.values()))} pictures in {folder}, with {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
