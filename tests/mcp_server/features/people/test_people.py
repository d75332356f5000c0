from mcp_server.features import people
from mcp_server.features.people import Restriction


def test_one_persons_allergy_rules_a_dish_out_for_the_household(home):
    home.transact(people.FEATURE.demo)
    verdict = home.transact(lambda call: people.check_household(call.db, ["chicken satay"]))
    assert verdict.ruled_out
    assert [conflict.person for conflict in verdict.conflicts] == ["Mia"]


def test_a_person_is_found_by_name_relation_or_pet_name(home):
    home.transact(people.FEATURE.demo)
    for said, name in {"mia": "Mia", "my daughter": "Mia", "Grandad": "Grandpa"}.items():
        assert home.transact(lambda call, said=said: people.find_person(call.db, said)).name == name
    assert home.transact(lambda call: people.find_person(call.db, "Maya")) is None


def test_an_intolerance_binds_like_an_allergy():
    barred = tuple(Restriction("intolerance", what) for what in ("coeliac", "lactose", "onions"))
    eater = people.Person(1, "Ana", restrictions=barred).eater
    assert (eater.diets, eater.allergies) == (("gluten-free", "dairy-free"), ("onions",))
