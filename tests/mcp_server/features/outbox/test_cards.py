import numpy as np
import pytest
import zxingcpp
from playwright.sync_api import expect

pytest_plugins = ["tests.kit.cards"]

# Chromium reads its own screenshot back, so the test needs no library for pictures.
GREY_PIXELS = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  const greens = data.filter((_, at) => at % 4 === 1);
  return [picture.width, Array.from(greens, (green) => String.fromCharCode(green)).join("")];
}"""


def scanned(cards, card):
    width, greys = cards.page.evaluate(GREY_PIXELS, list(card.get_by_role("img").screenshot()))
    return zxingcpp.read_barcode(np.frombuffer(greys.encode("latin-1"), np.uint8).reshape(-1, width)).text


@pytest.mark.parametrize(
    "items", [["crème fraîche", "豆腐", "<b>jam</b>"], [f"spare part {n}" for n in range(52)]], ids=["short", "longest"]
)
def test_the_code_on_the_card_decodes_to_the_list(home, cards, items):
    home.call("add_to_list", items=items)
    card = cards.mount(home.call("send_to_phone"), theme="dark")
    assert scanned(cards, card) == "\n- ".join(["Shopping list", *items])
    expect(card.get_by_text(items[-1])).to_be_visible()


def test_a_list_that_is_too_long_has_no_code(home, cards):
    home.call("add_to_list", items=[f"spare part {n}" for n in range(60)])
    card = cards.show("send_to_phone")
    expect(card.get_by_text("Too long")).to_be_visible()
    expect(card.get_by_role("img")).to_be_hidden()
