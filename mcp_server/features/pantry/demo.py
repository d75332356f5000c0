"""The demonstration's pantry: the eggs are out, the milk runs out tomorrow, and there is enough for a quick dinner."""

from dataclasses import replace
from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.features.pantry import store
from mcp_server.features.pantry.model.portions import read_portion
from mcp_server.features.pantry.model.things import Level, Purchase, Thing, seen

CUPBOARD = """
    500 g couscous, 3 cans of chickpeas, 1 kg pasta, 500 g spaghetti, 2 kg rice, 400 g noodles, 500 g red lentils,
    4 cans of tinned tomatoes, 2 cans of coconut milk, 2 cans of black beans, 2 cans of tuna, 5 onions, garlic, ginger,
    4 lemons, 6 carrots, 1 cucumber, 6 tomatoes, 2 bell peppers, 1 kg potatoes, parsley, frozen peas, 200 g feta,
    parmesan, cheddar, butter, yogurt, bread, tortillas, flour, sugar, honey, olive oil, vegetable oil, soy sauce,
    vinegar, tomato paste, vegetable stock, salt, pepper, cumin, paprika, turmeric, curry powder, chilli flakes, oregano
"""
# What is on hand, and the days until it expires.
PERISHABLES = {"300 g spinach": 2, "600 g chicken thighs": 3}
# How much is on hand, and the amount, unit and product bought each week for a month.
STAPLES = {
    "eggs": (0, 12, "", "Hilltop Farm large eggs"),
    "milk": (0.3, 2, "liter", "Meadowbank whole milk"),
    "oats": (0.8, 1, "kilogram", "Stonemill rolled oats"),
}


def seed(call: Call) -> None:
    today = call.now.date()

    def on_hand(words: str) -> Thing:
        portion = read_portion(words)
        return seen(Thing(portion.name), today, Level.IN_STOCK, portion.amount, portion.unit)

    for name, (left, amount, unit, product) in STAPLES.items():
        bought = [Purchase(today - timedelta(weeks=ago), amount, unit, product) for ago in (4, 3, 2, 1)]
        store.save(call, seen(Thing(name), today, Level.IN_STOCK, left, unit), bought)
    for words, days in PERISHABLES.items():
        store.save(call, replace(on_hand(words), expires=today + timedelta(days)))
    for words in CUPBOARD.split(","):
        store.save(call, on_hand(words))
