"""The table of drugs: which names are one drug, and which drugs are one family."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from mcp_server.spoken.phonetics import NEAR, SoundIndex
from mcp_server.spoken.words import fold, singular

TABLES = Path(__file__).parent.with_name("data")
ANY = frozenset({"medicine", "medication", "med", "pill", "tablet", "capsule", "dose", "drug", "prescription", "tab"})
"""Words that could be any medicine."""
FORMS = ANY | {"inhaler", "puffer", "injection", "eyedrop", "eardrop", "ointment", "suppository", "supplement"}
FORMS |= {"vitamin", "multivitamin", "nebuliser", "nebulizer", "lozenge", "pessary"}
_FORM_PHRASES = re.compile(r"\b((eye|ear|nose|nasal) (drop|spray)|(cough|cold|fever) (syrup|mixture)|\d+ ?(mg|mcg))\b")
_STEMS = re.compile(
    r"\w{2}(pril|statin|cillin|[mx]ycin|azole|sartan|dipine|olol|formin|azepam|oxine|semide|xaban|izine|etine|pentin"
    r"|isone|olone|oxacin|cycline|gliptin|gliflozin|glutide|triptan|tinib|umab|imab|ovir|avir|afil|tidine|setron)\b"
)
_SPELLINGS = {"bp": "blood pressure", "one": "1", "two": "2", "three": "3", "four": "4", "six": "6"}
_SPELLINGS |= {"ten": "10", "twelve": "12", "forty": "40"}
_DESCRIBING = frozenset(
    "heart blood pressure water pain allergy asthma cough cold flu fever eye ear nose nasal stomach tummy headache "  # noqa: SIM905
    "sleep sleeping travel sickness hay sugar chest skin morning evening night bedtime lunchtime daily new other big "
    "little small white blue brown pink red yellow green purple orange drop spray syrup mixture cream gel patch puff "
    "shot jab powder liquid worm worming flea seizure anxiety birth control".split()
)
MISHEARD = 0.27
"""The distance within which a name from the table is worth suggesting. Further off, most words are like some drug."""
_TWINS = 0.2
_LONGEST_NAME = 5
_RELATED = (
    {"penicillin", "cephalosporin", "carbapenem"},
    {"ace inhibitor", "arb"},
    {"nsaid", "salicylate"},
    {"sulfa", "sulfone"},
)
"""Families of which an allergy to one is worth a word before another."""


@dataclass(frozen=True)
class Drug:
    """What a name is known to stand for."""

    ingredients: frozenset[str] = frozenset()
    groups: frozenset[str] = frozenset()
    """The families and kinds that it names outright: "statin", "antibiotic"."""
    words: frozenset[str] = frozenset()
    """What tells it from others, if it is not in the table."""

    @property
    def families(self) -> frozenset[str]:
        own = (table().family.get(each, "") for each in self.ingredients)
        return frozenset(filter(None, own)) | (self.groups & set(table().family.values()))

    @property
    def belongs_to(self) -> frozenset[str]:
        return self.groups.union(*(table().groups[each] for each in self.ingredients))


@dataclass(frozen=True)
class Table:
    names: dict[str, frozenset[str]]
    """By any name, its ingredients."""
    group_names: dict[str, str]
    family: dict[str, str]
    groups: dict[str, frozenset[str]]


@cache
def table() -> Table:
    found = Table({}, {}, {}, {})
    family, groups = "", frozenset[str]()
    for line in (TABLES / "drugs.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("="):
            parts = [[_plain(name) for name in part.split(",")] for part in line[1:].split("|")]
            found.group_names.update({name: names[0] for names in parts for name in names if name})
            family, groups = parts[0][0], frozenset(names[0] for names in parts if names[0])
        elif line and not line.startswith("#"):
            for entry in line.split(";"):
                generic, *others = entry.split(",")
                ingredients = frozenset(map(_plain, generic.split("+")))
                if "+" not in generic:
                    found.family[_plain(generic)], found.groups[_plain(generic)] = family, groups
                    others.append(generic)
                found.names.update({_plain(name): ingredients for name in others})
    return found


@lru_cache(maxsize=1024)
def drug_called(name: str) -> Drug:
    words = _plain(name).split()
    ingredients: set[str] = set()
    groups: set[str] = set()
    at = 0
    while at < len(words):
        for length in range(min(_LONGEST_NAME, len(words) - at), 0, -1):
            phrase = " ".join(words[at : at + length])
            known = table().names.get(phrase) or table().names.get(phrase.replace(" ", ""))
            if known or phrase in table().group_names:
                ingredients |= known or set()
                groups |= {table().group_names[phrase]} if phrase in table().group_names else set()
                break
        at += length
    plain = re.sub(r"\b\d[\d ]*(mg|mcg|ml)?\b|\b(with|before|after) .*", "", " ".join(words))
    return Drug(frozenset(ingredients), frozenset(groups), frozenset(plain.split()) - ANY)


def drugs_like(name: str, within: float = NEAR) -> list[str]:
    """Names in the table that sound like a name that is not in it, as "amics a sillon" does. The nearest is first."""
    drug = drug_called(name)
    if drug.ingredients or drug.groups or not drug.words:
        return []
    near = [each for each, _ in _index().nearest(name, within=within)]
    # Of two spellings of one drug, the usual one.
    generic = (next((one for one in near if table().names.get(each) == frozenset([one])), each) for each in near)
    return list(dict.fromkeys(generic))


def twins_of(name: str) -> list[str]:
    """Other drugs in the table that sound very like one which is in it."""
    near = (each for each, _ in _index().nearest(name, 6, _TWINS))
    return [each for each in near if drug_called(each).ingredients and allergy_link(name, each) is None]


def is_listed(name: str) -> bool:
    drug = drug_called(name)
    return bool(drug.ingredients or drug.groups)


def own_name(name: str) -> str:
    """Without the words that only describe it: "met foreman" of "met foreman tablets", and nothing of "heart pills"."""
    words = fold(re.sub(r"\b\d[\d.]* ?(mg|mcg|ml)\b", "", name)).split()
    own = [word for word in words if singular(word) not in FORMS | _DESCRIBING]
    return " ".join(own) if any(len(word) > 2 for word in own) else ""


@cache
def _index() -> SoundIndex:
    return SoundIndex([*table().names, *table().group_names])


def is_numbered_name(words: str) -> bool:
    """They end in a name from the table that ends in a number, which is then no dose: "Tylenol 3", "omega three"."""
    parts = _plain(words).split()
    return (
        bool(parts) and parts[-1].isdigit() and any(" ".join(parts[at:]) in table().names for at in range(len(parts)))
    )


def mentions_a_drug(words: str) -> bool:
    """They hold a name from the table, a form such as "tablets", or a word that ends as only drugs do."""
    plain = _plain(words)
    is_form = not FORMS.isdisjoint(plain.split()) or _FORM_PHRASES.search(plain) or _STEMS.search(plain)
    return bool(is_form or drug_called(words).ingredients or drug_called(words).groups - _uses())


def is_vague(name: str) -> bool:
    """ "Pills" or "it", which could be any of a person's medicines."""
    return not drug_called(name).words and not any(map(str.isdigit, name))


def is_same(one: str, other: str) -> bool:
    """Tylenol and paracetamol are one drug, and so are "heart pills" and "heart medicine"."""
    a, b = drug_called(one), drug_called(other)
    return a.ingredients == b.ingredients if a.ingredients or b.ingredients else a.words == b.words


def may_mean(said: str, name: str) -> bool:
    """ "Antibiotics" may mean amoxicillin, and "inhaler" the blue inhaler."""
    a, b = drug_called(said), drug_called(name)
    return is_same(said, name) or a.words <= b.words or bool(not a.ingredients and a.groups & b.belongs_to)


def overlap(one: str, other: str) -> bool:
    """One drug, or two that share an ingredient, as co-codamol and paracetamol do."""
    return is_same(one, other) or bool(drug_called(one).ingredients & drug_called(other).ingredients)


def allergy_link(allergy: str, name: str) -> str | None:
    """How a drug bears on an allergy, as words that follow its name: "" if it is that thing, None if not at all."""
    a, b = drug_called(allergy), drug_called(name)
    if a.words and a.words <= b.words:
        return ""
    if shared := a.ingredients & b.ingredients:
        return f"has {min(shared)} in it"
    if shared := (a.families & b.families) or (frozenset() if a.ingredients else a.groups & b.belongs_to):
        return f"is in the {min(shared)} family"
    if any(a.families & related and b.families & related for related in _RELATED):
        return f"is in the {min(b.families)} family, which is related"
    return None


def _uses() -> frozenset[str]:
    """Kinds that are ordinary words until "pills" follows them."""
    return frozenset({"blood pressure", "cholesterol", "diabete", "diabetes", "thyroid", "epilepsy", "sleeping"})


def _plain(name: str) -> str:
    words = fold(name.replace("-", " ").replace("#", " ")).split()
    plain = " ".join(_SPELLINGS.get(singular(word), singular(word)) for word in words)
    return re.sub(r"\b(?:(?:number|no) )?(\d+)s?\b", r"\1", plain)
