import pytest

DUMPLINGS = """Attic dumplings
Serves 4
Time: 15 minutes

Ingredients
200g/7oz flour
2 eggs
1-2 tbsp tahini
Salt

Steps
1. Knead everything together.
2. Boil the dumplings for 8-10 minutes.
3. Drain.
"""


@pytest.fixture
def dumplings(home):
    """The household has this recipe. Returns its text."""
    home.call("import_recipe", text=DUMPLINGS)
    return DUMPLINGS


@pytest.fixture
def stocked(home, dumplings):
    """And all that it takes."""
    home.say("I bought 1 kg of flour, 6 eggs and tahini")
