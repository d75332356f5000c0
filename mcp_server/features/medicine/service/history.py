"""A person's other doses of the same drug, under any of its names."""

from mcp_server.core.call import Call
from mcp_server.features.medicine import store
from mcp_server.features.medicine.model import drugs
from mcp_server.features.medicine.model.medicine import Dose, Medicine, soon_seconds
from mcp_server.features.medicine.speech import label, particulars, taken_when


def akin(call: Call, medicine: Medicine) -> list[Medicine]:
    """The same person's medicines that are this drug or share an ingredient with it, itself included."""
    theirs = (each for each in store.medicines(call.db) if each.person_id == medicine.person_id)
    return [each for each in theirs if drugs.overlap(each.drug, medicine.drug)]


def taken_near(call: Call, medicine: Medicine, at: float) -> tuple[Medicine, Dose] | None:
    """The nearest dose to an instant, if it is near enough to be worth a word."""
    soon = soon_seconds(medicine, at)
    found = [
        (each, dose)
        for each in akin(call, medicine)
        for dose in store.recorded(call.db, each, at - soon, at + soon)
        if dose.state == "taken" and abs(dose.time - at) < soon
    ]
    return min(found, key=lambda pair: abs(pair[1].time - at), default=None)


def word_of_a_recent_dose(call: Call, medicine: Medicine, at: float) -> str:
    if not (near := taken_near(call, medicine, at)):
        return ""
    other, dose = near
    when = taken_when(dose, call.now).removeprefix("today ") if not dose.roughly else taken_when(dose, call.now)
    said = f"Careful: I already recorded {label(other)}{particulars(dose)} as taken {when}."
    shared = drugs.drug_called(other.drug).ingredients & drugs.drug_called(medicine.drug).ingredients
    return (
        f"{said} Both have {min(shared)} in them." if shared and not drugs.is_same(other.drug, medicine.drug) else said
    )
