"""The verbs, and the words for people, that promises are made of."""

# ruff: noqa: SIM905 (a table of words reads best as one string)

import re

ERRANDS = frozenset(
    """answer apologise apologize apply arrange ask assemble attend babysit back bake bathe book borrow bring brush
    build buy call cancel carry catch change charge chase check choose claim clean clear close collect complete confirm
    contact cook copy cover cut declutter defrost deliver deposit descale dig do donate download draft drive drop dry
    dust edit email empty enrol enroll exchange feed fetch figure file fill find finish fix fold follow forward freeze
    get give go grab grade hand hang head help hem hire hoover host install invite invoice iron join label learn lend
    let load lock look mail make mark measure meet mend message mop move mow nip notify open order organise organize
    pack paint patch pay phone pick plan plant polish pop post practice practise prep prepare present print proofread
    prune pump put rake reach read rebook record recycle redo refill register rehearse reimburse remind remove renew
    reorder repaint repair repay replace reply report repot request reschedule research reserve respond restock return
    review revise rewrite ring rsvp run scan schedule scrub sell send service set settle sew share ship shop shovel show
    sign sort speak stain start stop study submit swap sweep swing switch take talk teach tell test text thank throw
    tidy top transfer trim turn type unblock unclog unload unpack update upload vacuum visit volunteer vote walk wash
    water weed wipe work wrap write""".split()
)
"""Things that one sets out to do."""
OTHER_ACTS = frozenset(
    "add bleed come deal decide discuss explain finalise finalize handle have keep leave lodge nail oil pot quit rent "
    "save see sharpen sit tackle tighten try use watch".split()
)
STATES = frozenset(
    """accept admit agree appreciate be become believe bet breathe calm chill collapse concede confess cope crash cry
    die dream end enjoy explode faint fall feel forget forgive guess hate hear hope imagine know laugh like
    live lose love manage mention miss need realise realize regret relax remember rest say scream seem sleep slow sound
    suppose survive think treasure trust understand unwind vent wait wake want win wish wonder worry""".split()
)
"""What befalls a person, or is only a manner of speaking: "I have to say", "I'm going to miss her"."""
# Most of these are far more often things: "buy milk and water", "get stamps and paint".
ALSO_NOUNS = frozenset("water paint iron oil mail top back brush test plan report book file label record type".split())

_IRREGULAR = dict(
    pair.split(":")
    for pair in """bought:buy brought:bring built:build caught:catch chose:choose chosen:choose came:come dealt:deal
    did:do done:do dug:dig drove:drive driven:drive fed:feed found:find froze:freeze frozen:freeze got:get gotten:get
    gave:give given:give went:go gone:go hung:hang had:have kept:keep learnt:learn left:leave lent:lend made:make
    met:meet mown:mow paid:pay rang:ring rung:ring ran:run redid:redo repaid:repay rewrote:rewrite saw:see seen:see
    sold:sell sent:send sewn:sew shown:show spoke:speak spoken:speak swept:sweep swung:swing took:take taken:take
    taught:teach told:tell threw:throw thrown:throw wrote:write written:write sat:sit babysat:babysit bled:bleed
    put:put cut:cut read:read set:set let:let quit:quit""".split()
)
_ACTS = ERRANDS | OTHER_ACTS

_WOMEN = "mom|mum|mother|mama|sister|wife|daughter|aunt|auntie|grandma|granny|gran|nana|nan|grandmother|niece"
_WOMEN += "|girlfriend|granddaughter|landlady|mrs|ms|miss"
_MEN = "dad|father|papa|brother|husband|son|uncle|grandpa|granddad|grandad|grandfather|nephew|boyfriend|grandson|mr"
_SEVERAL = "kids|children|parents|folks|in-laws|neighbou?rs|twins|girls|boys|team|guys|family|grandkids|friends"
_EITHER = (
    "boss|manager|friend|neighbou?r|colleague|coworker|cousin|partner|roommate|flatmate|teacher|coach|client|landlord"
    "|dentist|doctor|vet|plumber|electrician|accountant|mechanic|lawyer|supervisor|tutor|contractor|professor|dr"
)
ROLE = rf"(?:{_SEVERAL}|(?:{_WOMEN}|{_MEN})(?:-in-law)?|{_EITHER})"
DETERMINER = r"(?:the|my|our|a|an|his|her|their|that|this|those|these|some)"
DAY_NAME = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"


def is_act(word: str) -> bool:
    return word.lower() in _ACTS


def base_of(word: str) -> str | None:
    """The plain form of an act's past or -ing form: "rang" and "ringing" are "ring"."""
    word = word.lower()
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if (stem := re.sub(r"('?ed|'d|ing)$", "", word)) == word:
        return None
    return next((form for form in (stem + "e", stem, stem[:-1], stem[:-1] + "y") if form in _ACTS), None)


def is_past(word: str) -> bool:
    return word.lower() in _IRREGULAR or bool(re.fullmatch(r"\w{2,}[^e]ed", word))


def pronoun_for(person: str) -> str | None:
    """ "her", "him" or "them", where the words tell."""
    if re.search(rf"\b({_SEVERAL}|and)\b", person, re.IGNORECASE):
        return "them"
    kinds = (("her", _WOMEN), ("him", _MEN))
    return next((pronoun for pronoun, roles in kinds if re.search(rf"\b({roles})\b", person, re.IGNORECASE)), None)
