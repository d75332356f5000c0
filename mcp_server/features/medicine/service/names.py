"""Which drug a name means: one of the household's or the table's, a mishearing of one, or a new one."""

from collections.abc import Sequence

from mcp_server.core import names
from mcp_server.core.call import Call
from mcp_server.features import people
from mcp_server.features.medicine import store
from mcp_server.features.medicine.model import drugs
from mcp_server.features.medicine.readers.person import ME, read_person
from mcp_server.features.medicine.speech import label
from mcp_server.spoken.phonemes import phonemes
from mcp_server.spoken.phonetics import NEAR, SoundIndex, distance
from mcp_server.spoken.words import capitalised, fold

DRUG = names.Sort(
    "drug_again",
    "is {name} another medicine",
    "another medicine",
    "I don't know {name} as a medicine. Shall I save it, spelt {letters}?",
)
ERRAND = names.Sort("drug_again", "is {name} no medicine", "no medicine", "Shall I set the reminder with {name} in it?")
MOST_ERRAND_WORDS, FEWEST_PHONEMES, ERRAND_CLOSE = 9, 6, 0.17
CLOSE = 0.22
"""The distance within which a typed name is asked about."""
MOST_SUGGESTED = 2


def patient_meant(call: Call, person: str) -> str:
    name = read_person(person)
    return person if name in ("", ME) or not people.person_key(name) else people.person_meant(call, name)


def drug_meant(call: Call, name: str) -> str:
    """The name under which to save a medicine or a dose. It stops the tool to ask, if that is in doubt."""
    meant = names.clarified(call, name, _checked, DRUG)
    if drugs.own_name(meant) and not drugs.is_listed(meant) and not _is_kept(call, meant):
        names.introduce(call, meant, is_checked=True)
    return meant


def errand_meant(call: Call, errand: str) -> str:
    """An errand to give or take something, with any drug that was heard as other words put right."""
    words = errand.split()
    if not call.is_spoken or len(words) > MOST_ERRAND_WORDS or fold(errand).partition(" ")[0] not in ("give", "take"):
        return errand
    tails = [" ".join(words[at:]) for at in range(1, len(words))]
    if heard := next((tail for tail in tails if as_known(call, tail) != tail), ""):
        return errand.removesuffix(heard) + as_known(call, heard)
    if drugs.is_listed(errand) or not (found := _drug_in(call, tails)):
        return errand
    heard, like = found

    def checked(call: Call, name: str) -> str:
        if name == heard:
            raise names.Doubt(ERRAND, heard, [like])
        return name

    return errand.removesuffix(heard) + names.clarified(call, heard, checked, ERRAND)


def as_known(call: Call, name: str) -> str:
    """The household's medicine, if the name is one that it has been misheard as."""
    return next((drug for heard, drug in store.hearings(call.db) if fold(heard) == fold(name)), name)


def taken_for(call: Call, name: str) -> tuple[str, str]:
    """For a question: the one medicine that an unknown name sounds like, and a sentence that says so."""
    is_known = drugs.is_listed(name) or _is_kept(call, as_known(call, name))
    like = [] if is_known else _kept_like(call, drugs.own_name(name), NEAR if call.is_spoken else CLOSE)
    return (like[0], f"I took {name} to mean {like[0]}.") if len(like) == 1 else (name, "")


def on_settled(call: Call, settled: names.NameSettled) -> None:
    learn_hearing(call, settled.name, settled.heard)


def learn_hearing(call: Call, drug: str, heard: str) -> None:
    """Never a name that is in the table: one real drug must not come to stand for another."""
    if drugs.own_name(heard) and not drugs.is_listed(heard) and distance(heard, drug) <= people.UNLIKE:
        for medicine in store.medicines(call.db):
            if fold(medicine.drug) == fold(drug):
                store.add_hearing(call.db, medicine, heard)


def word_of_doubles(call: Call, person_id: int | None) -> str:
    """Correcting a name may leave someone with one drug twice, and so with two calls for each dose."""
    theirs = [each for each in store.current(call) if each.person_id == person_id]
    twice = (a for at, a in enumerate(theirs) if any(drugs.is_same(a.drug, b.drug) for b in theirs[:at]))
    double = next(twice, None)
    return f"Careful: {capitalised(label(double))} is saved more than once. Check its times." if double else ""


def _checked(call: Call, name: str) -> str:
    if (known := as_known(call, name)) != name or _is_kept(call, name) or not (own := drugs.own_name(name)):
        return known
    if drugs.is_listed(name):
        like = [*_kept_like(call, own, NEAR), *drugs.twins_of(own)] if call.is_spoken else []
        like = [each for each in like if not drugs.overlap(each, name)]
    else:
        within = NEAR if call.is_spoken else CLOSE
        like = _kept_like(call, own, within) or drugs.drugs_like(own, min(within, drugs.MISHEARD))[:1]
    if like or (call.is_spoken and not drugs.is_listed(name)):
        raise names.Doubt(DRUG, name, list(dict.fromkeys(like))[:MOST_SUGGESTED])
    return name


def _drug_in(call: Call, tails: Sequence[str]) -> tuple[str, str] | None:
    """Which of an errand's endings sounds most like a drug, and that drug. Short words are like too many."""
    kept = [(who, drug) for drug, who in store.names(call.db) if drugs.own_name(drug)]
    meant = {drug: drug for _, drug in kept}
    # The name may have run into the drug.
    meant |= {f"{who} {its} {drug}": f"{who}'s {drug}" for who, drug in kept if who for its in ("his", "her")}
    index, found = SoundIndex(meant), []
    for tail in (each for each in tails if len(phonemes(each)) >= FEWEST_PHONEMES):
        found += [(each != meant[each], far, tail, meant[each]) for each, far in index.nearest(tail, 1, CLOSE)]
        found += [(True, distance(tail, each), tail, each) for each in drugs.drugs_like(tail, ERRAND_CLOSE)[:1]]
    return min(found)[2:] if found else None


def _is_kept(call: Call, name: str) -> bool:
    return any(drugs.may_mean(name, drug) for drug, _ in store.names(call.db))


def _kept_like(call: Call, name: str, within: float) -> list[str]:
    kept = {drugs.own_name(drug): drug for drug, _ in store.names(call.db)}
    return [kept[each] for each, _ in SoundIndex(kept).nearest(name, MOST_SUGGESTED, within)]
