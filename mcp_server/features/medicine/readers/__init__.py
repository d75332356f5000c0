"""One reader for each kind of span: a person, a drug, a dose, a past time and a schedule."""

from mcp_server.core.readers import Reader, Scene
from mcp_server.features.medicine.readers.dose import read_dose
from mcp_server.features.medicine.readers.drug import drug_slots, known_drug_slots
from mcp_server.features.medicine.readers.past_time import read_past_time
from mcp_server.features.medicine.readers.person import person_slots
from mcp_server.features.medicine.readers.regimen import regimen_slots
from mcp_server.features.medicine.readers.schedule import is_a_schedule


def _past_time(words: str, scene: Scene) -> str | None:
    return words if read_past_time(words, scene.now) else None


def _schedule(words: str, scene: Scene) -> str | None:
    """Kept as words: the tool reads them against the old schedule, and refuses in words what it cannot keep."""
    return words if is_a_schedule(words, scene.now) else None


def _patient(words: str, scene: Scene) -> dict[str, object] | None:
    """Someone who has a medicine, or "she" once anyone has: of others, "did he have it" is not about a dose."""
    slots = person_slots(words, scene)
    is_known = slots and scene.known("patient", str(slots["person"]))
    return slots if is_known or (slots == {} and scene.vocabulary.get("drug")) else None


def _timed_regimen(words: str, scene: Scene) -> dict[str, object] | None:
    slots = regimen_slots(words, scene, taken=False)
    return slots if slots and (_schedule(str(slots.get("schedule", "")), scene) or "schedules" in slots) else None


READERS = {
    "person": Reader(person_slots, strict=False, max_words=3),
    "drug": Reader(drug_slots, strict=False, max_words=6),
    "dose": Reader(lambda words, scene: read_dose(words), max_words=6),
    "past_time": Reader(_past_time, max_words=9),
    "schedule": Reader(_schedule, max_words=40),
    # A template, unlike a model, cannot tell from the sentence that a span is a drug.
    "known_drug": Reader(known_drug_slots, max_words=6),
    "regimen": Reader(regimen_slots, max_words=60),
    "timed_regimen": Reader(_timed_regimen, max_words=60),
    "patient": Reader(_patient, max_words=3),
    "named_patient": Reader(lambda words, scene: _patient(words, scene) or None, max_words=3),
}
