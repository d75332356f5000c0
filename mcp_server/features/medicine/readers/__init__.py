"""One reader for each kind of span: a person, a drug, a dose, a past time and a schedule."""

from mcp_server.core.readers import Reader, Scene
from mcp_server.features.medicine.readers.dose import read_dose
from mcp_server.features.medicine.readers.drug import drug_slots, read_drug
from mcp_server.features.medicine.readers.past_time import read_past_time
from mcp_server.features.medicine.readers.person import person_slots
from mcp_server.features.medicine.readers.regimen import Regimen, read_regimens
from mcp_server.features.medicine.readers.schedule import is_a_schedule


def _past_time(words: str, scene: Scene) -> str | None:
    return words if read_past_time(words, scene.now) else None


def _schedule(words: str, scene: Scene) -> str | None:
    """Kept as words: the tool reads them against the old schedule, and refuses in words what it cannot keep."""
    return words if is_a_schedule(words, scene.now) else None


def _dosed_drug(words: str, scene: Scene) -> dict[str, object]:
    """One of several, so that each keeps its own dose: "two aspirin"."""
    if dose := read_dose(words):  # "and one at dinner", of the same drug
        return {"drugs": [""], "doses": [dose]}
    found = next(iter(read_regimens(words)), Regimen(read_drug(words)))
    return {"drugs": [found.drug], "doses": [found.dose]}


READERS = {
    "person": Reader(person_slots, strict=False, max_words=3),
    "drug": Reader(drug_slots, strict=False, max_words=6),
    "dosed_drug": Reader(_dosed_drug, strict=False, max_words=9),
    "dose": Reader(lambda words, scene: read_dose(words), max_words=6),
    "past_time": Reader(_past_time, max_words=9),
    "schedule": Reader(_schedule, max_words=40),
}
