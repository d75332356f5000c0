"""Questions about who is allergic to what, and the like, and their answers. Pure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from mcp_server.features import food
from mcp_server.features.memory.grammar import KIN, SMALL_WORDS, is_food
from mcp_server.features.people import KINDS, MEDICAL, Kind, Person, Restriction, describe, person_key
from mcp_server.spoken.words import fold

_CANT_EAT: tuple[Kind, ...] = (*MEDICAL, "diet")
_NO_TIME = r"(?! (on|at|this|next|to\w+|\w+day)\b)"  # "is Leo free on Friday"
_TOPICS: list[tuple[re.Pattern[str], tuple[Kind, ...], str]] = [
    (re.compile(pattern), kinds, noun)
    for pattern, kinds, noun in (
        (r"\b(allerg\w+|intoleran\w+|reacts?)\b", MEDICAL, "allergy"),
        (r"\b(?=co?eliac)", MEDICAL, "intolerance"),
        (rf"\b(?=vegetarian|vegan|veggie|pesc[ae]tarian|halal|kosher|\w+ free\b{_NO_TIME})", _CANT_EAT, "diet"),
        (r"\bwill not\b(?=.*\beat\b)|\brefuses?\b", KINDS, "dislike"),
        (r"\b(diet|diets|dietary|restrictions?|avoids?)\b|\bnot\b(?=.*\b(eat|allowed)\b)", _CANT_EAT, "restriction"),
        (r"\b(?<=can )not\b(?=.*\bhave\b)", _CANT_EAT, "restriction"),
        (r"\b(dislikes?|hates?)\b|\bnot\b(?=.*\b(like|stand)\b)", ("dislike",), "dislike"),
    )
]
_FILLER = (SMALL_WORDS - {"i", "my", "me", "will", "may"}) | frozenset(
    "food foods thing things eat eats like likes stand allowed got known know tell list show remind requirements needs "  # noqa: SIM905
    "kind sort family house household home people person kids children follow follows keep keeps special suffer "
    "suffers saved remember exactly currently".split()
)


@dataclass(frozen=True)
class Enquiry:
    kinds: tuple[Kind, ...]
    noun: str
    people: tuple[Person, ...]
    """Empty if it is about everyone."""
    strangers: str
    """Words that are neither a known person nor a food: most likely somebody else's name."""
    what: str
    is_about_me: bool


def read_enquiry(question: str, everyone: Sequence[Person]) -> Enquiry | None:
    text = re.sub(r"\b(i|we) (should|need to|ought to) (know|be aware)\b", "", fold(re.sub(r"'s\b", "", question)))
    topic = next((topic for topic in _TOPICS if topic[0].search(text)), None)
    if topic is None or text.startswith("where"):
        return None
    pattern, kinds, noun = topic
    named, text = _named(pattern.sub("", text), everyone)
    before, _, after = f" {text} ".partition(" to ")
    words = [word for word in before.split() if word not in _FILLER]
    is_about_me = bool(words) and all(word in ("i", "my", "me") for word in words if not _is_matter(word))
    is_about_me = is_about_me and not named and not {"i", "my"}.isdisjoint(words)
    words = [word for word in words if word not in ("i", "my", "me")]
    matter = [word for word in words if _is_matter(word)] + [word for word in after.split() if word not in _FILLER]
    strangers = " ".join(word for word in words if not _is_matter(word))
    return Enquiry(kinds, noun, named, strangers, " ".join(matter), is_about_me)


def people_in(words: str, everyone: Sequence[Person]) -> tuple[Person, ...]:
    return _named(fold(re.sub(r"['’]s\b", "", words)), everyone)[0]


def _named(text: str, everyone: Sequence[Person]) -> tuple[tuple[Person, ...], str]:
    """The people whom folded words name, outright or by relation, and the other words."""
    text = " ".join(map(person_key, text.split()))
    named = []
    for name_of in (attrgetter("name"), attrgetter("relation"), _without_title):
        for person in sorted(everyone, key=lambda person: -len(person.name)):
            if (name := person_key(name_of(person))) and re.search(rf"\b{re.escape(name)}\b", text):
                named.append((person, name))
        for _, name in named:
            text = re.sub(rf"\b{re.escape(name)}\b", "", text)
    return tuple(dict.fromkeys(person for person, _ in named)), text


def _without_title(person: Person) -> str:
    """Uncle Bob is also Bob."""
    title, _, name = person.name.partition(" ")
    return name if fold(title) in KIN else ""


def answer(enquiry: Enquiry, everyone: Sequence[Person]) -> str:
    if enquiry.strangers and not enquiry.people:
        return f"I don't know. I have no {enquiry.noun} saved for {enquiry.strangers.title()}."
    if enquiry.people:
        return " ".join(_about(person, enquiry) for person in enquiry.people)
    found = [describe(person.name, held) for person in everyone if (held := _bearing(person, enquiry))]
    if not found:
        return f"I have no {'such ' * bool(enquiry.what)}{enquiry.noun} saved for anyone."
    caveat = "I can't tell voices apart. " * enquiry.is_about_me
    return caveat + " ".join(f"{each}." for each in found)


def _about(person: Person, enquiry: Enquiry) -> str:
    if held := _bearing(person, enquiry):
        return f"{describe(person.name, held)}."
    others = person.having(*enquiry.kinds)
    nothing = f"I have no {'such ' * bool(enquiry.what)}{enquiry.noun} saved for {person.name}."
    return f"{nothing} {describe(person.name, others)}." if others else nothing


def bearing_on(what: str, person: Person) -> list[Restriction]:
    return [each for each in person.restrictions if _bears_on(each, what)]


def _bearing(person: Person, enquiry: Enquiry) -> list[Restriction]:
    return [each for each in person.having(*enquiry.kinds) if not enquiry.what or _bears_on(each, enquiry.what)]


def _bears_on(held: Restriction, what: str) -> bool:
    if diet := food.read_diet(what):
        is_stricter = (held.what, diet) == ("vegan", "vegetarian")
        return is_stricter or diet in (held.what, *Person(0, "", restrictions=(held,)).eater.diets)
    # Either way round: an allergy to cashews bears on "nuts", and one to nuts on "cashews".
    holder = Person(0, "", restrictions=(held,)).eater
    conflicts = list(food.check(food.read_allergen(what), [holder]).conflicts)
    if held.kind != "diet":
        conflicts += food.check([held.what], [food.Eater("", dislikes=(what,))]).conflicts
    return bool(held.covers & Restriction("allergy", what).covers) or any(each.certain for each in conflicts)


def _is_matter(word: str) -> bool:
    return word == "free" or is_food(word) or food.read_diet(word) is not None
