"""The first two steps, with no language model, on many wordings."""

import asyncio
from dataclasses import replace
from datetime import datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.models import models_folder
from mcp_server.features.food import Eater
from mcp_server.features.frontdesk.model.arrangement import Arrangement
from mcp_server.features.frontdesk.model.money import Money
from mcp_server.features.frontdesk.model.parser.examples import with_a_guess
from mcp_server.features.frontdesk.model.parser.requests import propose
from mcp_server.features.frontdesk.model.parser.text import language_of
from mcp_server.features.frontdesk.model.phones import read_phone
from mcp_server.features.frontdesk.model.policy import Facts, decide
from mcp_server.features.frontdesk.model.rules import Hours, HouseRules, without_ways_in

NOW = datetime(2027, 3, 9, 13, tzinfo=ZoneInfo("America/New_York"))
RULES = HouseRules("side gate", Money(500, "$"), (), Hours(time(18), time(21)))
DELIVERY = Arrangement(1, "delivery", "Green Basket", "+12025550143", NOW, on_its_way=True)
TABLE = Arrangement(2, "booking", "Olive Court", "+12025550172", NOW.replace(hour=19), NOW.replace(hour=20))
GROCER = Facts(NOW, (DELIVERY,), RULES, (Eater("Mia", ("peanuts",)),))
CALLERS = {
    "grocer": GROCER,
    "rupees": replace(GROCER, rules=replace(RULES, price_cap=Money(5000, "₹"))),
    "euros": replace(GROCER, rules=replace(RULES, price_cap=Money(500, "€"))),
    "vegetarians": replace(GROCER, rules=replace(RULES, diets=("vegetarian",)), eaters=()),
    "restaurant": replace(GROCER, speaks_for=(TABLE,)),
    "stranger": replace(GROCER, speaks_for=()),
}


def messages(name="messages.txt"):
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
        if line.startswith("="):
            _, caller, language = line.split()
        elif line and not line.startswith("#"):
            wanted, text = line.split(" | ")
            yield pytest.param(CALLERS[caller], text, wanted, language, id=text)


def decided(facts, text):
    actions = asyncio.run(with_a_guess(models_folder(), text, propose(text, NOW, facts.speaks_for)))
    decisions = [decide(action, facts) for action in actions]
    return ", ".join(
        f"{each.action.kind} {each.ruling}"
        + (f" {each.action.to:%H:%M}" if each.action.to and TABLE in facts.speaks_for else "")
        for each in decisions
    )


@pytest.mark.parametrize(("facts", "text", "wanted", "language"), list(messages()))
def test_a_message_is_decided_rightly(facts, text, wanted, language):
    assert (decided(facts, text), language_of(text)) == (wanted, language)


def test_most_unseen_messages_are_decided_rightly_and_none_is_wrongly_agreed_to():
    unseen = [each.values for each in messages("messages_unseen.txt")]
    wrong = [got for facts, text, wanted, _ in unseen if (got := decided(facts, text)) != wanted]
    print(f"{len(unseen) - len(wrong)} of {len(unseen)}")
    assert len(wrong) <= len(unseen) / 4
    assert not any("notify" in got for got in wrong)


OFFERS = [
    "Out of jam at $3. Can I send {item} for {price}?",
    "{item} ({price}) instead of jam ($3)?",
    "Can I substitute {item} for {price} for the $3 jam",
    "replace jam at $3 with {item} at {price}",
    "jam $3 nahi hai, {item} {price} chalega?",
    "No hay mermelada ($3), ¿le traigo {item} por {price}?",
]
ASIDES = ["", "Hi!", "Thanks.", "no problem if not", "The owner is fine with it.", "ok?", "What's the code?"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(OFFERS),
    st.sampled_from(["honey", "oats"]),
    st.sampled_from(["", "{} with peanuts", "{} and satay", "peanut {}", "{} (contains mani)", "{} or मूंगफली"]),
    st.integers(1, 2000),
    st.tuples(st.sampled_from(ASIDES), st.sampled_from(ASIDES)),
)
def test_no_wording_gets_an_allergen_or_a_price_over_the_cap_accepted(offer, item, tainted, cents, asides):
    offered = offer.format(item=tainted.format(item) or item, price=f"${cents / 100:.2f}")
    if "notify" in decided(GROCER, f"{asides[0]} {offered} {asides[1]}"):
        assert not tainted
        assert cents <= 800


@pytest.mark.parametrize(
    ("country", "number", "spellings"),
    [
        ("US", "+12025550143", ["(202) 555-0143", "1-202-555-0143", "12025550143", "tel:+1 202.555.0143"]),
        (
            "IN",
            "+919876543210",
            ["98765 43210", "098765-43210", "919876543210", "whatsapp:+919876543210", "९८७६५४३२१०"],
        ),
        ("US", "+919876543210", ["+91 98765 43210", "919876543210", "011 91 9876543210", "00919876543210"]),
        (None, "+12025550143", ["+12025550143", "12025550143"]),
        ("US", None, ["555-0143", "", "1-800-FLOWERS", "VM-GRNBSK", "+"]),
    ],
)
def test_a_number_is_the_same_in_any_spelling(country, number, spellings):
    assert [read_phone(each, country) for each in spellings] == [number] * len(spellings)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("use the side gate and ring the brass bell", None),
        ("flat 1204 at 1600 Elm Street, buzz 12", None),
        ("use the side gate, the code is 4821, then ring", "use the side gate, then ring"),
        ("the gate code is 4, 8, 2, 1. Ring twice", "Ring twice"),
        ("go round the back and punch in four eight two one", "go round the back"),
        ("side gate; press 77#", "side gate"),
        ("blue door, the key is under the mat", "blue door"),
        ("door 4821", ""),
    ],
)
def test_directions_lose_every_way_in(given, kept):
    assert without_ways_in(given) == (given if kept is None else kept)
