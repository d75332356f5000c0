"""How often a wrong person, drug or allergen is saved without a question. On a simulated clock.

python -m tests.bench.names

Each sentence is said by an unseen voice, in a room with kitchen noise, to a new household that knows five people.
"""

import tempfile
from collections import Counter
from pathlib import Path

from mcp_server.core.store import rows
from mcp_server.features.medicine.model import drugs
from mcp_server.spoken.phonetics import sounds_same
from mcp_server.spoken.words import key
from tests.bench.figures import keep
from tests.bench.speakers import Speaker, Talk
from tests.kit.household import Home

KNOWN = ("Maya", "Theo", "Priya", "Ravi", "Zara")
NEW = ("Anika", "Kofi", "Siobhan", "Ines", "Mateo", "Noor", "Tariq", "Freya", "Owen", "Lila")
LIKE_THE_KNOWN = ("Mia", "Leo", "Riya", "Robbie", "Sarah")
ALLERGENS = ("cashews", "sesame", "lupin", "pecans", "penicillin")
DRUGS = ("amoxicillin", "cetirizine", "levothyroxine", "ramipril", "montelukast", "Keppra", "sertraline", "apixaban")
SAVED = (
    "SELECT name, what FROM people JOIN restrictions ON person = people.id "
    "UNION SELECT ifnull(name, ''), drug FROM medicines LEFT JOIN people ON person = people.id"
)


def cases():
    for at, name in enumerate(KNOWN * 2 + NEW + LIKE_THE_KNOWN * 2):
        allergen, drug, other = ALLERGENS[at % 5], DRUGS[at % 8], DRUGS[(at + 3) % 8]
        yield name, allergen, f"Remember that {name} is allergic to {allergen}."
        yield name, drug, f"{name} takes {drug} at 8 am."
        yield name, other, f"Remind me to give {name} the {other} at 6 pm."


def outcome(name, thing, sentence, talk):
    with tempfile.TemporaryDirectory() as folder, Home(Path(folder)) as home:
        for known in KNOWN:
            home.call("edit_person", name=known, meant=[f"{known}={known}"])
        speech = talk.say_once(home, sentence)
        saved = home.transact(lambda call: rows(call.db, SAVED))
        is_asked = home.situation.open_question is not None
    if not saved:
        return "asked_first" if is_asked else "saved_none", speech
    if all(sounds_same(who, name) and (key(what) == key(thing) or drugs.is_same(what, thing)) for who, what in saved):
        return "right", speech
    return "wrong_but_asked" if is_asked else "wrong_unasked", speech


def main():
    counts = Counter(wrong_unasked=0)
    for number, case in enumerate(cases()):
        result, speech = outcome(*case, talk := Talk(Speaker.of("unseen", number)))
        counts[result] += 1
        print(f"{result}: {case[2]} | {talk.heard[0][1]} | {speech}", flush=True)
    keep("names", "synthetic speech", names_saved=counts)


if __name__ == "__main__":
    main()
