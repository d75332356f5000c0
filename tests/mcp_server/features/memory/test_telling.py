from datetime import UTC, datetime

import pytest

from mcp_server.features.memory.telling import read_telling

NOW = datetime(2027, 3, 9, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("sentence", "claims"),
    [
        ("Mia and Leo are allergic to eggs and soy", "Mia+eggs Mia+soy Leo+eggs Leo+soy"),
        ("Mia is allergic to eggs and milk and Sam is vegan", "Mia+eggs Mia+milk Sam+vegan"),
        ("Mia is allergic to eggs and Leo and Sam are veggie", "Mia+eggs Leo+vegetarian Sam+vegetarian"),
        ("Mia is allergic to eggs and hates olives", "Mia+eggs Mia+olives"),
        ("Mia is allergic to eggs Sam is allergic to soy", "Mia+eggs Sam+soy"),
        ("Mia's allergic to cashews but not almonds", "Mia+cashews Mia-almonds"),
        ("Mia isn't allergic to eggs but to milk", "Mia-eggs Mia+milk"),
        ("Mia isn't allergic to eggs, she's allergic to milk", "Mia-eggs Mia+milk"),
        ("Mia is allergic to eggs but Leo isn't", "Mia+eggs"),
        ("Mia is allergic to eggs and so is Leo", "Mia+eggs Leo+eggs"),
        ("Mia is allergic to all nuts except almonds", "Mia+nuts"),
        ("Mia is allergic to both eggs and soy", "Mia+eggs Mia+soy"),
        ("neither Mia nor Leo is allergic to eggs", "Mia-eggs Leo-eggs"),
        ("Sam is not allergic to eggs or soy any more", "Sam-eggs Sam-soy"),
        ("Sam is no longer allergic to eggs", "Sam-eggs"),
        ("Sam doesn't have an egg allergy", "Sam-eggs"),
        ("Sam has no allergies", "Sam-"),
        ("Sam isn't allergic to anything", "Sam-"),
        ("Sam can eat eggs now", "Sam-eggs"),
        ("Sam's egg allergy is gone", "Sam-eggs"),
        ("Sam's got a severe tree nut allergy", "Sam+tree_nuts"),
        ("Sam has peanut and sesame allergies", "Sam+peanuts Sam+sesame"),
        ("Sam has a peanut allergy and a soy allergy", "Sam+peanuts Sam+soy"),
        ("Sam has a life-threatening peanut allergy", "Sam+peanuts"),
        ("Sam's allergies are eggs and soy", "Sam+eggs Sam+soy"),
        ("my son, Sam, has coeliac disease", "Sam+coeliac"),
        ("Olive is deathly allergic to shellfish", "Olive+shellfish"),
        ("Zoë is lactose intolerant", "Zoë+lactose"),
        ("Ana doesn't eat pork", "Ana+no_pork"),
        ("Ana is vegan and gluten-free", "Ana+vegan Ana+gluten-free"),
        ("Ana is not a vegetarian", "Ana-vegetarian"),
        ("Leo hates maths", ""),
        ("the dog is allergic to chicken", ""),
        ("is Mia allergic to eggs", ""),
        ("if Mia is allergic to eggs", ""),
    ],
)
def test_a_sentence_is_read_into_who_has_what(sentence, claims):
    found = read_telling(sentence, NOW).claims
    assert " ".join(f"{c.who.name}{'+' if c.holds else '-'}{c.what.replace(' ', '_')}" for c in found) == claims
