"""Allergies, diets and dislikes, read from a sentence. Pure.

The sentence is cut at each predicate ("is allergic to", "hates"). What lies between two of them is the first one's
foods and then the second one's people.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from mcp_server.features import food
from mcp_server.features.memory.grammar import Who, is_food, read_who
from mcp_server.features.people import COELIAC, KINDS, MEDICAL, SOMEONE, Kind
from mcp_server.spoken.lists import read_items
from mcp_server.spoken.words import plural


@dataclass(frozen=True)
class Claim:
    who: Who
    kinds: tuple[Kind, ...]
    """One, if it holds. A denial may reach further: "can eat eggs now" denies an allergy and a diet alike."""
    what: str
    """Empty in a denial of them all: "has no allergies"."""
    holds: bool = True


@dataclass(frozen=True)
class _Predicate:
    pattern: re.Pattern[str]
    kinds: tuple[Kind, ...]
    holds: bool


# Not every word in -ly, or Emily and Billy would be adverbs.
_ADVERBS = (
    r"(?:(?:(?:real|actual|usual|normal|general|total|especial|particular|absolute|definite|complete|extreme|severe"
    r"|high|mild|slight|bad|dead|death|strict|most|on|simp|tru|recent|late|sad|fair|incredib|terrib|horrib|probab"
    r"|awful|dreadful|\w+ous|\w+ical|\w+ive|\w+ate|appare?nt|current|sudden|genuine|official|final|strong|utter)ly"
    r"|also|very|super|quite|now|still|both|all|just|a bit|a little|in fact) )*"
)
_NOT = r"(?P<no>not |no longer |never )?"
_IS = rf"(?:(?:is|are|am|has become|became|has gone|have gone|went|is going) (?:\w+ly )?)?{_ADVERBS}{_NOT}{_ADVERBS}"
_HAS = (
    r"(?:(?P<no>(?:(?:does|do) not have|no longer ha(?:s|ve)|ha(?:s|ve) (?:no|not got)|(?:has |have )?"
    r"(?:outgrown|outgrew|gr[eo]wn? out of)|is over) )|(?:ha(?:s|ve)(?: got| developed)?|suffers from|developed|"
    r"(?:was|has been) diagnosed with) )(?:(?:an?|any|his|her|my|their|known|food|severe|mild|bad|serious|slight"
    r"|life.threatening|deadly|major|minor|terrible|really|very|pretty) )*"
)
_SOME_FOODS = r"(?P<what>(?:(?!(?:is|has|have|an?|allergy|allergic)\b)[\w-]+,? ){0,5}?[\w-]+)"
_DIET = (
    r"(?P<what>(?:(?:lacto|ovo|pure)[- ])*(?:vegetarian|veggie|veg)|vegan|pesc[ae]tarian|jain|halal|kosher|teetotal"
    r"|plant[- ]based|keto|paleo|\w+[- ]free)s?"
)
_DOES_NOT = rf"(?:(?:does|do) not {_ADVERBS}|never |no longer )"
_ALLERGY: tuple[Kind, ...] = ("allergy",)
_INTOLERANCE: tuple[Kind, ...] = ("intolerance",)
_A_DIET: tuple[Kind, ...] = ("diet",)
_DISLIKE: tuple[Kind, ...] = ("dislike",)
_PREDICATES = [
    _Predicate(re.compile(rf"(?:(?<![\w'-])|(?='s )){_ADVERBS}(?:{pattern})(?![\w-])", re.I), kinds, holds)
    for pattern, kinds, holds in (
        (rf"{_IS}(?:allergic|anaphylactic) to", _ALLERGY, True),
        (r"used to be allergic to", _ALLERGY, False),
        (rf"{_HAS}(?:allerg(?:y|ies)|(?:allergic )?reactions?) to", _ALLERGY, True),
        (r"reacts (?:badly )?to|gets (?:hives|a rash|anaphylaxis) from", _ALLERGY, True),
        (rf"{_HAS}(?:{_SOME_FOODS} )??allerg(?:y|ies)(?! (?:test|shot|med|pill|tablet|appoint))", _ALLERGY, True),
        (rf"'s {_SOME_FOODS} allergy (?:is|has) (?:gone(?: away)?|over|cleared up)", _ALLERGY, False),
        (r"'s allerg(?:y is|ies are)(?: to)?", _ALLERGY, True),
        (rf"{_IS}(?:intolerant (?:to|of)|sensitive to)", _INTOLERANCE, True),
        (rf"{_HAS}(?:intolerance|sensitivity) (?:to|of)", _INTOLERANCE, True),
        (rf"(?=is|are|am){_IS}(?P<what>\w+(?: and \w+)?)[- ](?:intolerant|sensitive)", _INTOLERANCE, True),
        (rf"{_HAS}{_SOME_FOODS} (?:intolerance|sensitivity)", _INTOLERANCE, True),
        (rf"{_IS}(?:an? )?(?P<what>co?eliac)s?", _INTOLERANCE, True),
        (rf"{_HAS}(?P<what>co?eliac)(?:'?s)?(?: disease)?", _INTOLERANCE, True),
        (r"(?:can|must|should) (?:not|never|no longer) (?:have|eat|drink|tolerate|digest)", _INTOLERANCE, True),
        (r"(?:is|are|am) not (?:allowed|supposed)(?: to (?:have|eat))?", _INTOLERANCE, True),
        (r"can (?:now )?(?:have|eat|drink)(?=.* (?:now|again|after all)$)|can now (?:have|eat)", KINDS, False),
        (r"(?:is|are|am) (?:fine|okay|ok) with", MEDICAL, False),
        (rf"(?=is|are|am|ha|bec|went){_IS}(?:on )?(?:an? )?(?:strict )?{_DIET}(?: diet)?", _A_DIET, True),
        (rf"(?P<no>{_DOES_NOT})?(?:keeps?|eats?|follows?) (?:only |an? )?{_DIET}(?: diet| food| meat)?", _A_DIET, True),
        (rf"(?=is|are|am){_IS}on an? (?P<what>\w+(?:[- ]\w+)?) diet", _A_DIET, True),
        (rf"{_DOES_NOT}(?:eats?|drinks?)|avoids?|(?:has |have )?(?:given up|gave up|stopped eating)", _A_DIET, True),
        (r"(?:eats?|is eating)(?=.* (?:now|again)$)", ("diet", "dislike"), False),
        (r"(?:is|are|am) not (?:an? (?:big )?fan of|keen on|fond of)|can not (?:stand|bear)", _DISLIKE, True),
        (rf"{_DOES_NOT}(?:likes?|enjoy|care for)|(?:will not|refuses to) (?:eat|touch)", _DISLIKE, True),
        (rf"(?P<no>{_DOES_NOT})?(?:hates?|dislikes?|detests?|loathes?)", _DISLIKE, True),
        (r"(?:does |do )?(?:now )?(?:likes?|loves?)|does not mind", _DISLIKE, False),
    )
]
_JOINT = re.compile(r"\s*(?:[,;.&]|\b(?:and|but|while|whereas|plus)\b)[\s,]*", re.I)
_PRONOUN = re.compile(r"(?:he|she|they|who)?", re.I)
_ASIDE = re.compile(
    r"\b(?:any ?more|any longer|after all|at all|these days|now|again|too|as well(?! as)|either|also|both|though"
    r"|very much|\w+ badly|actually|neither)\b",
    re.I,
)
_CLAUSE = re.compile(
    r"\b(?:is|are|was|has|have|had|do|does|can|will|it|carries|needs|takes|keeps|gets|he|she|they|we|i|you|her|his|so"
    r"|because|since|when|if|unless|which|except|apart|today|tonight|tomorrow|add|put|set|remind|make|please)\b",
    re.I,
)
_EVERYTHING = re.compile(r"anything|any foods?|nothing", re.I)


def read_claims(sentence: str, known: Collection[str] = ()) -> tuple[list[Claim], str]:
    """The claims in an `evened` sentence, and whatever else it goes on to say."""
    sentence = re.sub(r"^it is (\w+) (?:who|that) ", r"\1 ", sentence, flags=re.I)
    found = list(_predicates_in(sentence))
    if not found or not (people := _people(sentence[: found[0][1].start()], known)):
        return [], sentence
    claims: list[Claim] = []
    for at, (predicate, match) in enumerate(found):
        following = found[at + 1][1] if at + 1 < len(found) else None
        between, next_people = sentence[match.end() : following.start() if following else None], people
        if following:
            between, next_people = _part(between, following[0], people, known)
        is_denied = bool(match.groupdict().get("no")) or sentence.lower().startswith("neither ")
        new, rest = _claims_of(predicate, match, between, people, holds=predicate.holds and not is_denied)
        claims += new
        if also := re.fullmatch(r"(?:so|as) (?:is|does|are|do|am) (.+)|(.+) (?:is|does)(?: too| as well)", rest, re.I):
            others = _people(also[1] or also[2], known)
            claims += [replace(claim, who=who) for who in others for claim in new]
            rest = "" if others else rest
        if rest or not new or not next_people:
            tail = sentence[match.end() + len(between) :] if following else ""
            return list(dict.fromkeys(claims)), f"{rest}{tail}".strip(" ,.")
        people = next_people
    return list(dict.fromkeys(claims)), ""


def _predicates_in(sentence: str) -> Iterator[tuple[_Predicate, re.Match[str]]]:
    at = 0
    while hits := [(each, match) for each in _PREDICATES if (match := each.pattern.search(sentence, at))]:
        predicate, match = min(hits, key=lambda hit: (hit[1].start(), -hit[1].end()))
        yield predicate, match
        at = match.end()


def _people(words: str, known: Collection[str]) -> list[Who]:
    words = re.sub(r"^(?:both|neither) ", "", words.strip(" ,"), flags=re.I)
    if words.lower() in ("we", "we all"):
        return [Who(SOMEONE)]
    if one := read_who(words, known):
        return [one]
    people = [read_who(part, known) for part in re.split(r",? (?:and|nor|&) |, ", words)]
    return [who for who in people if who] if all(people) else []


def _part(between: str, predicate: str, last: list[Who], known: Collection[str]) -> tuple[str, list[Who]]:
    """In "eggs and milk and Sam", before "is vegan", where the foods end and whom the next predicate is about."""
    joints = list(_JOINT.finditer(between))
    if not joints:
        bare = re.fullmatch(r"(.*?) ?\b(\w+) ?", between)  # a transcript may have no punctuation
        if bare and _PRONOUN.fullmatch(bare[2]):
            return bare[1], last
        return (bare[1], _people(bare[2], known)) if bare and bare[2].istitle() else (between, [])
    cut = joints.pop()
    if _PRONOUN.fullmatch(between[cut.end() :].strip()):
        return between[: cut.start()], last
    is_plural = re.match(r"(both |all )?(are|have|do|hate|dislike|can)\b", predicate, re.I)
    while is_plural and joints:
        earlier = between[joints[-1].end() : cut.start()]
        if not read_who(earlier, known) or (is_food(earlier) and earlier not in known):
            break
        cut = joints.pop()
    return between[: cut.start()], _people(between[cut.end() :], known)


def _claims_of(
    predicate: _Predicate, match: re.Match[str], after: str, people: list[Who], *, holds: bool
) -> tuple[list[Claim], str]:
    objects, rest = _up_to_a_clause(after)
    named, *contrary = re.split(r",? ?\b(?:but |and )?not (?:to |an? )?|,? (?=but (?:to|only) )", objects, maxsplit=1)
    inner = match.groupdict().get("what")
    things = [(what, holds) for what in _things(inner or named)]
    if inner and (more := _things(named)):
        if not _JOINT.match(named):
            return [], after  # "is vegan food ..." was no predicate
        things += [(what, holds) for what in more]
    if not things or any(_EVERYTHING.fullmatch(what) for what, _ in things):
        is_denial = not holds or "nothing" in named.lower()
        things = [("", False)] if is_denial and predicate.kinds == _ALLERGY else []
    for other in contrary:
        things += [(what, other.startswith("but")) for what in _things(re.sub(r"^but (only )?(to )?", "", other))]
    if predicate.kinds == _A_DIET:
        things = [(_diet(what, named=bool(inner)), is_so) for what, is_so in things]
    claims = [
        Claim(who, _INTOLERANCE if what in COELIAC else predicate.kinds[: 1 if is_so else None], what, is_so)
        for who in people
        for what, is_so in things
    ]
    return claims, rest


def _up_to_a_clause(words: str) -> tuple[str, str]:
    """ "peanuts and her EpiPen is upstairs" is "peanuts", and then something else."""
    if not (clause := _CLAUSE.search(words)):
        return words, ""
    joints = list(_JOINT.finditer(words, 0, clause.start()))
    opens_itself = re.fullmatch(r"so|because|since|when|if|unless|which|except|apart", clause[0], re.I)
    if joints and not opens_itself:
        return words[: joints[-1].start()], words[joints[-1].end() :].strip()
    return words[: clause.start()], words[clause.start() :].strip()


def _things(words: str) -> list[str]:
    listed = re.sub(r"\b(?:n?or)\b", "and", _ASIDE.sub("", words), flags=re.I)
    bare = (
        re.sub(r"^((to|an?|any|all|eating|kinds of|but)\b ?)+| (allergy|intolerance)$", "", item.lower())
        for item in read_items(listed)
    )
    return [_as_usually_said(item) for item in bare if item]


def _as_usually_said(name: str) -> str:
    """A "nut allergy" is an allergy to nuts."""
    return (
        plural(name)
        if re.search(r"(nut|egg|seed|sting|prawn|cashew|almond|berry)$", name) and name != "coconut"
        else name
    )


def _diet(words: str, *, named: bool) -> str:
    return food.read_diet(words if named else f"no {words}") or (words if named else f"no {words}")
