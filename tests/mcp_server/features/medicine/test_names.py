"""Names that end in a number, and names that the table lacks."""

from datetime import datetime

import pytest

from mcp_server.features.medicine.model import drugs
from mcp_server.features.medicine.readers.drug import with_its_number
from mcp_server.features.medicine.readers.regimen import Regimen, read_errand, read_regimens

NOW = datetime(2027, 3, 9, 15)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("Tylenol 3", Regimen("Tylenol 3")),
        ("Tylenol three at 8", Regimen("Tylenol three", "", "at 8")),
        ("Tylenol #3 twice a day", Regimen("Tylenol #3", "", "twice a day")),
        ("Tylenol no. 3", Regimen("Tylenol no. 3")),
        ("Tylenol number 4", Regimen("Tylenol number 4")),
        ("Tylenol 3 two tablets", Regimen("Tylenol 3", "2 tablets")),
        ("two Tylenol 3s", Regimen("Tylenol 3s", "2")),
    ],
)
def test_the_number_of_a_name_is_no_dose(words, found):
    assert read_regimens(words) == [found]
    assert drugs.allergy_link("codeine", found.drug) == "has codeine in it"


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("Tylenol 3 ml", Regimen("Tylenol", "3 ml")),
        ("Tylenol 3 times a day", Regimen("Tylenol", "", "3 times a day")),
        ("aspirin 3", Regimen("aspirin", "3")),
    ],
)
def test_any_other_number_is(words, found):
    assert read_regimens(words) == [found]


def test_every_numbered_name_in_the_table_is_read_whole():
    names = [name for name in drugs.table().names if name.split()[-1].isdigit()]
    assert len(names) >= 5
    assert [read_regimens(f"{name} at 8") for name in names] == [[Regimen(name, "", "at 8")] for name in names]


@pytest.mark.parametrize("tool", ["add_medicine", "record_dose"])
@pytest.mark.parametrize("named", [{"drug": "Tylenol 3"}, {"drug": "Tylenol", "dose": "3"}])
def test_a_codeine_allergy_warns_however_the_name_was_split(home, tool, named):
    home.call("edit_person", name="Nana", allergies=["codeine"])
    more = {"schedule": "as needed"} if tool == "add_medicine" else {"outcome": "taken"}
    assert "Tylenol 3 has codeine in it" in home.call(tool, person="Nana", **named, **more).speech


@pytest.mark.parametrize(
    "errand", ["take zorblat", "take the zorblat", "give Theo his zorblat", "give zorblat to Theo"]
)
def test_an_unknown_drug_taken_once_is_a_medicine(home, errand):
    assert home.call("add_reminder", text=errand, when="at 8 pm").data["reminder"]["kind"] == "medicine"


@pytest.mark.parametrize(
    "errand",
    [
        *("take a look at the boiler", "take the bins out", "take the ferry", "take notes", "take Mia home"),
        *("give Sam feedback", "give Mum a ring", "give the keys to Sam", "take the lasagne", "give blood"),
    ],
)
def test_an_everyday_errand_is_not(errand):
    assert read_errand(errand, NOW) == []


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("record_dose", {"drug": "Tylenol", "when": "three"}),
        ("add_medicine", {"drug": "Tylenol", "schedule": "3 twice a day"}),
        ("add_reminder", {"text": "take Tylenol", "when": "3 at 8 pm"}),
    ],
)
def test_a_number_that_strayed_into_the_time_goes_back_to_its_name(home, tool, arguments):
    home.call("edit_person", name="Nana", allergies=["codeine"])
    assert "has codeine in it" in home.call(tool, person="Nana", **arguments).speech


@pytest.mark.parametrize("time", ["3 pm", "3 times a day", "4 hourly", "3 hours ago", "at 3", "three thirty"])
def test_a_number_that_is_a_time_stays_one(time):
    assert with_its_number("Tylenol", time) == ("Tylenol", time)


def test_an_allergy_keeps_the_number_of_its_name(home):
    home.call("remember", kind="allergy", who=["Ravi"], foods=["tylenol", "3"], is_meant=True)
    assert "Careful: Ravi is allergic to tylenol 3" in home.call("record_dose", drug="codeine", person="Ravi").speech
