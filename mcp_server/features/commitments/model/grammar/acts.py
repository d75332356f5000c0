"""The things to be done that one clause names, each in words fit for a to-do list."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime

from mcp_server.features.commitments.model.commitment import Promise
from mcp_server.features.commitments.model.grammar import deadlines
from mcp_server.features.commitments.model.grammar.clauses import Clause
from mcp_server.features.commitments.model.grammar.days import day_in
from mcp_server.features.commitments.model.grammar.modality import Force, Frame, without_run_up
from mcp_server.features.commitments.model.grammar.pronouns import people_in, person_meant, resolved
from mcp_server.features.commitments.model.words import ALSO_NOUNS, DAY_NAME, DETERMINER, ERRANDS, ROLE, STATES, is_act
from mcp_server.spoken.words import capitalised, caseless

MOST_TASK_WORDS = 16

DO_IT = caseless(
    r"(?:(?:do|book|arrange|handle|tackle|finish|sort|get to|get on|deal with|take care of"
    r"|see to) (?:it|that|this|so)(?: out)?"
    r"|get (?:it|that|this) (?:done|sorted)|make a start(?: on (?:it|that|them)|(?! on)))(?= |$)"
)
_PRESSING = caseless(r"\b(really|absolutely|urgent(ly)?|important|asap|desperately|seriously|not forget|overdue)\b")
_TRAILING = caseless(
    r"(?:,? (?:though|too|as well|also|anyway|again|already|soon|now|asap|later|first|finally|for sure|at some point"
    r"|at the latest|sometime|I guess|I think|I suppose|honestly|really|no matter what|without fail|for real|then|and"
    r"|as soon as possible|once and for all|after all|urgently|before that|before|by|on"
    r"|first thing|right away|eventually))+$"
)
_NEXT_ACT = caseless(r"(,? (?:and then|and also|and|then|plus)|,) ")
_ONE_WORD_CHORES = frozenset(
    {"vacuum", "hoover", "mow", "iron", "dust", "mop", "pack", "rsvp", "vote", "study", "bake"}
)
_MESSAGE = caseless(r"( (?:that )?(?:I|we) (?:can|am|are|will|have) )")
_DROPPING_IN = caseless(
    rf"^(?:stop|drop|swing|pop|come|go|call) (?:by|over|round|around|in)"
    rf"(?=$| (?:on|this|next|a week|tomorrow|{DAY_NAME}))"
)
_WHAT_A_CALL_IS_FOR = caseless(
    r"(make|book|schedule|set up|get) an? (appointment|time|quote)|find out|get .* (\w+ed|\w+en)( off| out)?$"
)
_PHONED = caseless(r"\b(rang|called|phoned|calling|ringing|on hold)\b")
_NO_ERRAND = re.compile(
    r"(?:not|never|have (?:been|\w+ed|\w+en|done|gone|made|got|left|said|told|known|thought|slept|lost|put|sent|paid)"
    r"|(?:go|head|get) (?:back |off )?(?:to (?:bed|sleep)|now|crazy|mad|nuts|home)|(?:go|run|head off|stop|leave)$"
    r"|(?:get|go|be) (?:up|used|over|through|better|more (?:sleep|rest|exercise|time|done|\w+ed\b)|some (?:sleep"
    r"|rest)|an early|going|sick|fired"
    r"|old|there|by|a life"
    r"|a grip|out more|in shape|my (?:act|life))|stop (?:\w+ing|there|here|now)|start (?:being|\w+ing (?:more|better))"
    r"|keep (?:going|\w+ing|you|an eye|my|it)|take (?:it (?:easy|slow|one)|a (?:break|nap|bath|breath|shower)|things"
    r"|better care|care of myself)|call it a|turn in$|make (?:it|do)(?! up)|let (?:it|that|things) go"
    r"|tell you|give it to"
    r"|hand it to|give (?:\w+ )?(?:credit|that)|see$|see (?:how|what|about that)|find out$|figure (?:it|something) out$"
    r"|do (?:better|my best|nothing|fine)|learn (?:to|how)|work on (?:my(?:self| patience)|being)"
    r"|put (?:my feet|up with)"
    r"|leave it|look (?:like|back|forward)|live|deal$|try$|try (?:harder|again|not|my)|sign off|wrap (?:this|it) up"
    r"|(?!buy|order|get|make|print)\w+ (?:more|less|better|healthier)(?:$| and)|.* more often"
    r"|(?:eat|drink|spend) (?:more|less)"
    r"|work(?: late| from home| all \w+)?$|practi[cs]e$|book club|do (?:anything|something|whatever)$)(?!\w)",
    re.IGNORECASE,
)
_NOT_A_VERB = re.compile(
    rf"({DETERMINER}|i|it|what|how|well|by|on|in|at|for|and|but|so|off|too|though|now|soon|anyway|\d.*|\w+day)$"
)


def acts_in(frame: Frame, clauses: Sequence[Clause], at: int, now: datetime) -> Iterator[tuple[Promise, bool]]:
    """Each, and whether it binds already. One that does not may yet be taken up by a later clause."""
    earlier = [clause.text for clause in clauses[max(at - 8, 0) : at]]
    person = _person(frame.person, earlier)
    shared = deadlines.day_before_the_verb(frame, clauses, at, now)
    earlier += [f"to {person}"] if person else []
    important = bool(_PRESSING.search(clauses[at].text))
    acts = _coordinated(frame.act)
    shared = shared or _closing_day(frame, acts, now)
    for act in acts:
        act = _DROPPING_IN.sub(lambda _: f"visit {person}", act) if person else act
        if _PHONED.search(" ".join(earlier)):
            act = re.sub(r"^try (?=(her|him|them) again)", "call ", act)
        main, *message = _MESSAGE.split(act, maxsplit=1)  # in "tell Sam I can't come on Sunday" the day is Sam's
        due, words = day_in(main, now)
        words = "".join([words, *message])
        task = _TRAILING.sub("", " ".join(words.split(",")[0].split()[:MOST_TASK_WORDS])).strip(" ,.:")
        if not task or not _is_errand(task, frame.force):
            continue
        due = None if frame.force == Force.LOOSE_END else due or shared  # its day is the one that was missed
        task = task if DO_IT.match(task) and frame.force != Force.LOOSE_END else resolved(task, earlier)
        earlier = [*earlier, task]
        if frame.force == Force.ARRANGED and (due is None or due == now.date()):
            continue
        binds = frame.force != Force.LOOSE_END and (frame.force != Force.ASKED or due is not None)
        if " " in task or frame.force != Force.INTENT or due or task in _ONE_WORD_CHORES:
            yield Promise(task, due, person, important), binds


def _closing_day(frame: Frame, acts: Sequence[str], now: datetime) -> date | None:
    """In "call the school and pay for the trip on Friday" it is for both, but not in "and on Friday pay"."""
    *others, last = (day_in(_MESSAGE.split(act)[0], now)[0] for act in acts)
    is_its_own = re.search(rf"(?i)\b(and|then),? (on |by )?({DAY_NAME}|tomorrow|tonight)", frame.act)
    return None if is_its_own or any(others) else last


def _is_errand(act: str, force: Force) -> bool:
    """Whether these words name something that can be done and ticked off."""
    verb = act.split()[0].lower().strip(",")
    if re.match(r"be (at|in|there|home|back) ", act) and force in (Force.DUTY, Force.PLEDGE):
        return True
    if verb in STATES or _NO_ERRAND.match(act) or _NOT_A_VERB.match(verb):
        return False
    if force in (Force.DUTY, Force.PLEDGE):
        return is_act(verb) or not re.search(r"(ing|ed|[^s]s)$", verb)
    if force == Force.ARRANGED:
        is_vague = verb in {"go", "work", "start", "look", "get", "do", "turn", "run", "head"} or verb == act
        return act == "do it" or (verb in ERRANDS and not is_vague)
    return verb in ERRANDS or bool(re.match(rf"(?!have |watch |keep )\w+ (with |up |out )?{DETERMINER} ", act))


def _person(words: str, earlier: Sequence[str]) -> str:
    if (pronoun := words.lower().split(" ")[0]) in ("her", "him", "them", "she", "he", "they"):
        return person_meant({"she": "her", "he": "him", "they": "them"}.get(pronoun, pronoun), earlier) or ""
    if words.isalpha() and pronoun not in ("myself", "ourselves", "everyone") and not re.fullmatch(ROLE, words):
        return capitalised(words)  # a transcript may have no capitals
    named = people_in(f"to {words}")
    return named[0] if named else words if len(words.split()) <= 2 and pronoun not in ("myself", "ourselves") else ""


def _coordinated(act: str) -> list[str]:
    """ "Call Mum and pay the rent" is two acts. "Buy bread and milk" is one, as is "wash and iron the shirts"."""
    first, *rest = _NEXT_ACT.split(re.sub(r"\b(and|then), ((?:on |by )?\w+day|tomorrow|tonight), ", r"\1 \2 ", act))
    acts = [first]
    for joint, words in zip(rest[::2], rest[1::2], strict=True):
        fronted = re.match(r"(?i)((?:on|by) \w+day|tomorrow|tonight) (.+)", words)
        following = without_run_up(re.sub(r"^to ", "", f"{fronted[2]} {fronted[1]}" if fronted else words))
        verb, _, what = following.partition(" ")
        takes_object = re.match(rf"({DETERMINER}|up|out|off|it|them|him)\b|[A-Z]", what)
        is_verb = (
            (verb in ERRANDS - ALSO_NOUNS and what) or (is_act(verb) and takes_object) or following.startswith("be at ")
        )
        same_errand = re.match(r"(\w+ (it|them)|ask|see|tell|get (it|them))\b", following) and "," not in joint
        on_the_way = re.match(r"(go|run|pop|nip|stop|swing|head|drive) (to|by|in|into|over|round|down)\b", acts[-1])
        on_the_way = on_the_way or (re.match("(call|ring|phone) ", acts[-1]) and _WHAT_A_CALL_IS_FOR.match(following))
        if re.match(r"(maybe|perhaps|not|hopefully)\b", words):
            break
        if is_verb and " " in acts[-1] and not same_errand and not (on_the_way and "," not in joint):
            acts.append(following)
        else:  # a comma that is left ends the task: what follows it is an aside
            is_listed = joint == "," and len(words.split()) <= 2 and " and " in act[act.index(words) :]
            acts[-1] += f"{' and' if is_listed else joint} {words}"
    return [re.sub(r", and (?=\w+( \w+)?$)", " and ", each) for each in acts]
