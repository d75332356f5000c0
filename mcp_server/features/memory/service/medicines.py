"""The bridge to the medicine feature, for what is told, asked or forgotten about a medicine."""

from mcp_server.backup import redaction
from mcp_server.core.call import Call
from mcp_server.core.replies import Reply, Step
from mcp_server.features import people
from mcp_server.features.medicine import store
from mcp_server.features.medicine.model.medicine import Medicine
from mcp_server.features.medicine.readers.drug import read_drug
from mcp_server.features.medicine.readers.regimen import Regimen, read_regimens
from mcp_server.features.medicine.speech import takes
from mcp_server.features.memory.model.facts import Fact, is_stopped


def tell(call: Call, fact: Fact) -> Reply:
    whose = {"person": fact.person}
    if is_stopped(fact):
        return call.run(Step("stop_medicine", {"drug": fact.subject, **whose}))
    if not read_drug(fact.subject):  # "he takes it at 9"
        return call.run(Step("change_medicine", {"schedule": fact.detail, **whose}))
    found = read_regimens(f"{fact.subject} {fact.detail}") or [Regimen(fact.subject, schedule=fact.detail)]
    lists = {f"{name}s": [getattr(each, name) for each in found] for name in ("drug", "dose", "schedule")}
    return call.run(Step("add_medicine", {**lists, **whose, "also": " also " in fact.text}))


def as_facts(call: Call, *, stopped_too: bool = False) -> dict[Fact, Medicine]:
    """Medicines in the form in which memory searches."""
    found = {}
    for each in store.medicines(call.db) if stopped_too else store.current(call):
        text = takes(each, call.now).replace("You take", "I take", 1)
        found[Fact("medicine", text, each.drug, "", each.person or people.SOMEONE, -each.id)] = each
    return found


def erase(call: Call, fact: Fact) -> list[str]:
    """With its history, and from the backups too. Returns the names by which the ledger may know it."""
    medicine = as_facts(call, stopped_too=True)[fact]
    redaction.note_erased(call.db, "doses", (dose.id for dose in store.recorded(call.db, medicine) if dose.id))
    redaction.note_erased(call.db, "medicines", [medicine.id])
    heard = [each for each, drug in store.hearings(call.db) if drug == medicine.drug]
    store.erase(call.db, medicine)
    return [medicine.drug, *heard]
