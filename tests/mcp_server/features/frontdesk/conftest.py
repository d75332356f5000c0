import pytest

from tests.kit.household import COURIER

GROCER, RESTAURANT, STRANGER = "+12025550143", "+12025550172", "+12025550188"


class Desk:
    """A household that expects a delivery today, and has a table tonight at 7."""

    def __init__(self, home):
        self.home = home
        rules = {"directions": "use the side gate", "price_cap": 5, "move_from": "18:00", "move_until": "21:00"}
        home.call("set_house_rules", **rules)
        home.call("expect_arrangement", business="Green Basket", phone="(202) 555-0143")
        home.call("expect_arrangement", kind="booking", business="Olive Court", when="7 pm", phone="202-555-0172")

    def hears(self, sender, text, caller=COURIER):
        return self.home.call("handle_inbound_contact", caller, **{"from": sender, "text": text}).data["reply"]

    def grocer(self, text):
        return self.hears(GROCER, text)

    def restaurant(self, text):
        return self.hears(RESTAURANT, text)

    def stranger(self, text):
        return self.hears(STRANGER, text)

    @property
    def waiting(self):
        return self.home.call("get_digest").data["waiting"]

    @property
    def table(self):
        return next(each["time"] for each in self.home.call("get_front_desk").data["expected"] if each["time"])


@pytest.fixture
def desk(home):
    return Desk(home)
