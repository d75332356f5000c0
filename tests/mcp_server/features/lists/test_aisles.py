def aisles(home, name, *items):
    data = home.call("add_to_list", list_name=name, items=items).data
    texts = {item["id"]: item["text"] for item in data["items"]}
    return [(each["aisle"], [texts[item_id] for item_id in each["item_ids"]]) for each in data["aisles"]]


def test_the_shopping_is_in_the_order_of_a_shop_and_soap_is_not_food(home):
    assert aisles(home, "shopping", "frozen peas", "kitchen roll", "milk", "coconut shampoo", "2 lemons", "stamps") == [
        ("produce", ["2 lemons"]),
        ("dairy and eggs", ["milk"]),
        ("household", ["kitchen roll", "coconut shampoo"]),
        ("frozen", ["frozen peas"]),
    ]


def test_another_list_has_aisles_only_if_it_is_mostly_food(home):
    assert aisles(home, "party", "lemons", "limes", "balloons") == [("produce", ["lemons", "limes"])]
    assert aisles(home, "packing", "passport", "toothpaste", "apples") == []
    assert aisles(home, "to-do", "buy milk") == []
