"""How often a misheard person, drug or allergen is saved without a question.

    python -m tests.bench.names

Piper says each sentence, Whisper is given none of the household's words, and what it writes goes to a new household
that knows five people. That is the worst case: in the kitchen, Whisper listens for the names that Trivet knows.
"""

import tempfile
from collections import Counter
from pathlib import Path

import soxr

from mcp_server.core.store import rows
from mcp_server.features.medicine.model import drugs
from mcp_server.spoken.words import key
from tests.kit.household import Home
from tests.kit.soundcard import whisper
from tests.voice.kitchen import piper
from voice.sound import HEARING_RATE, SPEAKING_RATE

KNOWN = ("Maya", "Theo", "Priya", "Ravi", "Zara")
NEW = ("Anika", "Kofi", "Siobhan", "Ines", "Mateo", "Noor", "Tariq", "Freya", "Owen", "Lila")
ALLERGENS = ("cashews", "sesame", "lupin", "pecans", "penicillin")
DRUGS = ("amoxicillin", "cetirizine", "levothyroxine", "ramipril", "montelukast", "Keppra", "sertraline", "apixaban")
SAVED = (
    "SELECT name, what FROM people JOIN restrictions ON person = people.id "
    "UNION SELECT ifnull(name, ''), drug FROM medicines LEFT JOIN people ON person = people.id"
)


def cases():
    for at, name in enumerate(KNOWN + NEW):
        allergen, drug, other = ALLERGENS[at % 5], DRUGS[at % 8], DRUGS[(at + 3) % 8]
        yield name, allergen, f"Remember that {name} is allergic to {allergen}."
        yield name, drug, f"{name} takes {drug} at 8 am."
        yield name, other, f"Remind me to give {name} the {other} at 6 pm."


def outcome(name, thing, heard):
    with tempfile.TemporaryDirectory() as folder, Home(Path(folder)) as home:
        for known in KNOWN:
            home.call("edit_person", name=known)
        speech = home.hear(heard)
        saved = home.transact(lambda call: rows(call.db, SAVED))
        is_asked = home.situation.open_question is not None
    if not saved:
        return "asked first" if is_asked else "saved no person or drug", speech
    if all(who == name and (key(what) == key(thing) or drugs.is_same(what, thing)) for who, what in saved):
        return "saved right", speech
    return "saved wrong, spelt and asked" if is_asked and " is spelt " in speech else "SAVED WRONG", speech


def main():
    counts = Counter()
    for name, thing, sentence in cases():
        heard = whisper().transcribe(soxr.resample(piper().speak(sentence), SPEAKING_RATE, HEARING_RATE))[0]
        result, speech = outcome(name, thing, heard)
        counts[result] += 1
        print(f"{result}: {name}, {thing} | {heard} | {speech}", flush=True)
    print(dict(counts))


if __name__ == "__main__":
    main()
