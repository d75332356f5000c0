"""Whether a clause binds its speaker to do something: its subject, modal verb, tense and negation."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from mcp_server.features.commitments.model import words
from mcp_server.features.commitments.model.words import ALSO_NOUNS, DAY_NAME, DETERMINER, ERRANDS


class Force(Enum):
    DUTY = auto()
    """ "I have to": binding, whatever the verb."""
    PLEDGE = auto()
    """ "I promised to"."""
    INTENT = auto()
    """ "I'll", "I should": binding if the verb is an errand, since these also foretell and muse."""
    REPORTED = auto()
    """ "I would": binding only after "I told her"."""
    ARRANGED = auto()
    """ "I'm taking the car in", "I want to ring him": binding only with a day to come."""
    ASKED = auto()
    """ "She asked me to", "it needs paying by": binding with a day to come, or once the speaker agrees."""
    LOOSE_END = auto()
    """ "I forgot to", "the gate needs fixing": not binding, but what a later "I'll do it" means."""


@dataclass(frozen=True)
class Frame:
    force: Force
    lead: str
    """What stands before the subject: "tomorrow", "maybe"."""
    middle: str
    """From the subject to the verb."""
    act: str
    """From the verb on, which is in its plain form."""
    person: str = ""
    has_subject: bool = True


_ADVERBS = (
    r"(?:(?:(?!reply|apply|supply|fly)\w+ly|also|still|just|do|so|now|then|both|all|first|already|even"
    r"|kind of|sort of|for sure|at least|maybe"
    r"|perhaps|\w+day|tomorrow|tonight),? )*"
)
_BE = rf"(?:am|are) {_ADVERBS}"
_PERSON = r"(?P<person>(?!to\b|not\b)[\w.'-]+(?: (?!to\b|not\b)[\w.'-]+){0,3})"
_NEED = r"(?:need to|have to|have got to)"
_MODALS = (
    (Force.DUTY, rf"(?:will |{_BE}going to )?{_ADVERBS}{_NEED}|have {_ADVERBS}got to"),
    (Force.DUTY, r"(?:must|can|should|will|would|had better|better) not forget to|must|(?:had )?better|had best"),
    (Force.DUTY, rf"{_BE}(?:supposed|meant|due|expected|required) to|(?:keep|have been) (?:meaning|forgetting) to"),
    (Force.DUTY, rf"{_BE}(?:responsible for|on the hook for)"),
    (Force.DUTY, r"have (?:got )?(?:until|till) (?:\w+ ){1,4}?to|have yet to|am to"),
    (Force.PLEDGE, rf"(?:have |had )?{_ADVERBS}promised? (?:{_PERSON} )?to"),
    (
        Force.PLEDGE,
        rf"(?:have |had )?{_ADVERBS}(?:agreed|offered|volunteered|committed|signed up|swore|vowed"
        rf"|undertook|pledged) to",
    ),
    (Force.INTENT, rf"will(?! be \w+ing)|shall|should|ought to|{_BE}(?:going|planning|determined) to|{_BE}planning on"),
    (Force.INTENT, r"(?:plan|intend|aim) (?:to|on)|(?:have )?decided to"),
    (Force.ASKED, r"(?:have been|was|were|got) (?:asked|told) to"),
    (Force.REPORTED, r"would|(?:was|were) going to|could"),
    (Force.LOOSE_END, r"(?:forgot|meant|wanted|tried|planned|(?:was|were) (?:meant|supposed|hoping|planning)) to"),
    (
        Force.LOOSE_END,
        r"(?:did not|could not) (?:get|manage|have time|get a chance|have a chance) to|did not do (?:is|was)",
    ),
    (Force.LOOSE_END, rf"(?:have not|did not|never) {_ADVERBS}(?:(?:got|gotten|get) a?round to)?"),
    (Force.LOOSE_END, r"(?:keep|have been) putting off"),
    (Force.ARRANGED, r"(?:got|want) to|(?:am|are|will be)(?= (?:also )?\w+ing\b)"),
)
_OWN = [
    (force, re.compile(rf"(?P<middle>{_ADVERBS}(?:{modal}),? ?{_ADVERBS.replace('|do|', '|')})(?<= )(?P<act>.+)", re.I))
    for force, modal in _MODALS
]
_SPEAKER = re.compile(r"(?P<lead>.*?)\b(?:i|we) ", re.IGNORECASE)
_FRONTED = re.compile(
    r"(?:(?:on|by|this|next|first thing|tomorrow|tonight|today|\w+day|week|weekend|morning|note to self),? )*", re.I
)
_DROPPED_AM = re.compile(
    rf"^(?=(going|planning|supposed) to |\w{{3,}}ing (it|them|{DETERMINER}) (?!.*\b(is|was|went|took|made)\b))",
    re.IGNORECASE,
)
_TO_SELF = re.compile(
    r"(?P<lead>.*?)\b(?P<middle>(?<!not )remind me (?:\w+ ){0,2}?to|do not (?:let me )?forget to|^remember to"
    r"|(?:note to self|reminder)(?: to|[,:])?(?<!^reminder)|to.do(?: list)?[,:]|^reminder(?: to|[,:])"
    r"|^make sure (?:to|i)"
    rf"|^(?:note|reminder) for (?:tomorrow|{DAY_NAME})[,:]?"
    r"|(?:things|stuff|jobs|errands|list|plan) (?:to do|for)(?: \w+){0,2}[,:]"
    r"|is my (?:turn|job) to|(?:is (?:up to|on) me) to|(?:my|the) (?:plan|job|goal|priority|task)(?: \w+){0,2} is to"
    r"|(?:next (?:step|job|thing)|left(?: to do)?) is to|is (?:the|my|our) (?:last day|last chance|deadline) to"
    r"|(?:i|we) (?:\w+ )?(?:need|have|have got) to do(?: \w+){0,2}?(?: is(?: to)?|[:,])) (?P<act>.+)",
    re.IGNORECASE,
)
_ASKED = re.compile(
    r"(?P<person>.+?) (?:has |have |is |also )?(?:asked|wants?|needs?|told|reminded|expects|expecting|begged"
    r"|counting on|keeps asking|been asking) (?:me|us) (?:today |yesterday |this \w+ |on \w+day |again )?"
    r"to (?P<act>.+)",
    re.IGNORECASE,
)
_NEEDS_DOING = re.compile(
    rf"(?P<thing>{DETERMINER} (?:[\w'-]+ ){{1,3}}?|^(?:it|that) (?=needs)){_ADVERBS}(?:needs?|has|have) (?:to be )?"
    r"(?P<act>\w+(?:ing|ed)\b.*)",
    re.IGNORECASE,
)
_SO_MANY = r"(?:\d+|two|three|four|five|six|ten|twenty|thirty|forty)"
_HAS_TO_DO = re.compile(
    rf"{_ADVERBS}(?:have (?:got )?|^(?={_SO_MANY} .* by ))(?P<thing>(?:{DETERMINER}|{_SO_MANY}) "
    rf"(?!minutes|hours|days|weeks|months|lot|chance|right|choice)(?:[\w'-]+ ){{1,2}})"
    r"to (?P<verb>\w+)(?P<rest>.*)",
    re.IGNORECASE,
)
_HAS_A_HEAP = re.compile(
    rf"{_ADVERBS}have (?:got )?(?:an? (?:\w+ )?(?:ton|lot|pile|load|heap|bunch|stack) of|(?:lots|loads|tons|heaps) of"
    r"|so much|some) (?P<work>(?!work|things|stuff|thinking)\w+) to do\b(?P<rest>.*)",
    re.IGNORECASE,
)
_PROMISED_A_THING = re.compile(
    rf"(?:have )?{_ADVERBS}promised (?P<person>(?:my |our |the )?[\w-]+) (?P<thing>(?:an?|the|some) .+)", re.IGNORECASE
)
_OWED = re.compile(
    rf"{_ADVERBS}owe (?P<person>(?:my |our |the )?(?:(?:mr|mrs|ms|dr)\.? )?[\w-]+) (?!it\b|so\b|every"
    rf"|big\b|one\b|a lot)"
    r"(?P<debt>.+)",
    re.IGNORECASE,
)
# Words that only lead up to the real verb.
_RUN_UP = re.compile(
    r"^(?:(?:remember to|make sure (?:to|that i|i)|be sure to|try (?:to|and)|go ahead and|(?:go|come)(?: back)? and"
    r"|get a?round to|(?:find|make) (?:the |some )?time to|sit down and|hurry up and|bite the bullet and"
    r"|actually|finally|just|also|really|definitely|quickly|then|still|first|probably|(?:need|have) to) )+",
    re.IGNORECASE,
)
_ALSO_IDIOMS = frozenset({"get", "go", "take", "tell", "talk", "look", "work", "do", "give", "make", "turn", "stop"})


def frame_of(clause: str) -> Frame | None:
    """None if the clause is about the past, or someone else, or has no modal verb."""
    if found := _TO_SELF.match(clause):
        inner = frame_of(found["act"])
        return inner or _framed(Force.DUTY, found["lead"], found["middle"], found["act"])
    speaker = _SPEAKER.match(clause)
    fronted = _FRONTED.match(clause)
    assert fronted is not None  # it may be empty
    # Diaries drop the subject. "Got to call the vet" is a duty, where "I got to see her" was a treat.
    bare = re.sub(r"(?i)^got to\b", "have got to", clause[fronted.end() :])
    if frame := _own(fronted[0], _DROPPED_AM.sub("am ", bare)):
        return replace(frame, has_subject=False)
    if speaker and (frame := _own(speaker["lead"], clause[speaker.end() :])):
        return frame
    if found := _ASKED.match(clause):
        return _framed(Force.ASKED, "", "", found["act"], found["person"])
    if found := _NEEDS_DOING.search(clause):
        verb, _, rest = found["act"].partition(" ")
        if base := words.base_of(verb):
            thing = found["thing"][0].lower() + found["thing"][1:]
            has_deadline = re.search(r"\b(needs?|to be) \w+ (.* )?(by|before) ", found[0])
            return Frame(Force.ASKED if has_deadline else Force.LOOSE_END, "", "", f"{base} {thing}{rest}".strip())
    return None


def bidding(clause: str, *, is_listed: bool) -> Frame | None:
    """A sentence that is a bare order to oneself: "Call Mum." `is_listed`: it follows "two things for tomorrow"."""
    found = re.match(rf"(?i:(?:{DAY_NAME}|tomorrow|tonight),? )?(?P<act>(?P<verb>\w+) (?P<what>.+))", clause)
    if not found or (verb := found["verb"].lower()) not in ERRANDS - ALSO_NOUNS or words.is_past(verb):
        return None
    has_object = re.match(rf"({DETERMINER}|up|off|out)\b|(?!\w+day)[A-Z]", found["what"])
    if re.search(r"\b(is|was|were|are|went|had)\b", found["what"]) or not (has_object or is_listed):
        return None  # "Visit this morning went well"
    force = Force.INTENT if is_listed or verb not in _ALSO_IDIOMS else Force.ARRANGED
    return _framed(force, clause[: found.start("act")], "", found["act"])


def without_run_up(act: str) -> str:
    """ "Try and remember to go buy stamps" is "buy stamps"."""
    act = _RUN_UP.sub("", act.strip())
    first, _, rest = act.partition(" ")
    if first.lower() == "go" and rest.split(" ")[0] in ERRANDS - {"back", "shop", "work"}:
        return rest
    plain = first if words.is_act(first) else words.base_of(first) if first.endswith("ing") else None
    return f"{plain.lower()} {rest}".strip() if plain else act


def _own(lead: str, rest: str) -> Frame | None:
    if owed := _OWED.match(rest):
        person, debt = owed["person"], owed["debt"]
        verb = "give" if re.match(r"an? ", debt) else "pay"
        verb = "send" if re.match(r"an? (\w+ )?(email|reply|letter|text|message|card|note)", debt) else verb
        return Frame(Force.PLEDGE, lead, "owe", f"{verb} {person} {debt}", person)
    if treat := _PROMISED_A_THING.match(rest):
        return Frame(Force.PLEDGE, lead, "promised", f"give {treat['person']} {treat['thing']}", treat["person"])
    if heap := _HAS_A_HEAP.match(rest):
        return Frame(Force.DUTY, lead, "have", f"do the {heap['work']}{heap['rest']}")
    if (has := _HAS_TO_DO.match(rest)) and has["verb"] in ERRANDS - {"go", "work", "get", "look"}:
        thing = re.sub(r"^an? ", "the ", has["thing"])  # "I've got a report to finish"
        return Frame(Force.DUTY, lead, "have", f"{has['verb']} {thing}{has['rest'].strip()}".strip())
    for force, pattern in _OWN:
        if found := pattern.match(rest):
            return _framed(force, lead, found["middle"], found["act"], found.groupdict().get("person") or "")
    return None


def _framed(force: Force, lead: str, middle: str, act: str, person: str = "") -> Frame | None:
    verb, _, rest = act.partition(" ")
    done, _, what = rest.partition(" ")
    if (
        verb == "have"
        and re.search(r"(need|have|got) to $", middle)
        and what
        and words.is_past(done)
        and words.base_of(done)
    ):
        act = f"{words.base_of(done)} {what}"  # "I need to have read it by Friday"
    elif middle.endswith("get to ") and re.fullmatch(DETERMINER, verb):
        act = f"get to {act}"
    elif force == Force.LOOSE_END and not words.is_act(verb):
        act = f"{words.base_of(verb) or verb} {rest}"
    if verb[:1].isupper() and middle.endswith("going to "):  # a place
        return None
    act = without_run_up(re.sub(r"^be (?=\w+ing )", "", act) if force == Force.DUTY else act)
    return Frame(force, lead, middle, act, person) if act else None
