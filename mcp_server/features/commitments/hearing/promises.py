"""From clauses to promises: what governs a clause, what it leaves unsaid, and what later clauses add or take back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from mcp_server.features.commitments.hearing import attaching
from mcp_server.features.commitments.hearing.clauses import CONDITIONS, Clause, clauses_of
from mcp_server.features.commitments.hearing.days import day_in
from mcp_server.features.commitments.hearing.modality import Force, Frame, bidding, frame_of, is_errand, without_run_up
from mcp_server.features.commitments.hearing.pronouns import people_in, person_meant, resolved
from mcp_server.features.commitments.likeness import is_same_task
from mcp_server.features.commitments.words import ALSO_NOUNS, DAY_NAME, DETERMINER, ERRANDS, base_of, is_act, is_past

MOST_TASK_WORDS = 16


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_GAVE_WORD = _any(
    r"(?:^|\b(?:i|we) )(?:(?:have|had|did|also|just|already|even|\w+ly) )*"
    r"(?:(?:told|tell|promised?|assured|texted)(?: (?P<person>.+))?|(?:said|swore|agreed)(?: to (?P<to>.+)| yes| that)?"
    r"|gave (?P<given>.+) my word)$"
)
_UNREAL = _any(
    r"\b(wish|hope|hoping|hopefully|wonder|wondering|doubt|dreamt?|dreamed|imagine|pretend|maybe|perhaps|possibly"
    r"|ideally|not (think|sure|know|believe|feel|mean|say|saying|like|tell|promise)|no way|never (said|told|promised)"
    r"|thought|joked|afraid|worried|scared|bet|whether|used to|as if|part of me|if)\b"
)
_ADVICE = _any(r"^(?!i\b|we\b).*\b(says?|said|thinks?|reckons?|suggested|suggests|telling me|told me|saying)$")
_SOME_DAY = _any(
    r"\b(some ?day|one day|one of these (days|years)|in (another|my next) life|when (i|we) (retire|win|am rich|grow)"
    r"|(every|each) (single )?(day|morning|night|time|week)|always|usually|these days|all the time"
    r"|from now on|anymore)\b"
)
_PRESSING = _any(r"\b(really|absolutely|urgent(ly)?|important|asap|desperately|seriously|not forget|overdue)\b")
_DO_IT = _any(
    r"(?:(?:do|book|arrange|handle|tackle|finish|sort|get to|get on|deal with|take care of"
    r"|see to) (?:it|that|this|so)(?: out)?"
    r"|get (?:it|that|this) (?:done|sorted)|make a start(?: on (?:it|that|them)|(?! on)))(?= |$)"
)
_AGREED = _any(
    r"^(?:i|we) (?:(?:said|told \w+) (?:yes|sure|okay|ok|of course|no problem)|agreed|promised"
    r"|(?:really |still |just )*(?:would|will|need to|have to|must))$"
)
_TAKEN_BACK = _any(
    r"^(?:(?:actually|no|wait|oh),? )*(?:scratch that|forget that|(?:i|we) (?:have )?(?:already |just )?(?:did|done)"
    r"(?: (?:it|that|so)\b.*| already)?$|(?:i|we) (?:said no|refused|declined|changed (?:my|our) minds?|will not$"
    r"|(?:am|are) not going to$|(?:do not|no longer) (?:need|have) to(?: anymore| now| after all)?$"
    r"|can not(?: be bothered)?$"
    r"|(?:am|are) off the hook)|(?:there is )?no need$|(?:that|it) is (?:already "
    r"|all )?(?:done|sorted|cancelled|canceled|off)"
    r"|(?!i\b|we\b)\w+(?: \w+)? (?:already (?:did|has|paid|took)|(?:did|has done|took care of|is doing"
    r"|will do) (?:it|that)))"
)
_TRAILING = _any(
    r"(?:,? (?:though|too|as well|also|anyway|again|already|soon|now|asap|later|first|finally|for sure|at some point"
    r"|at the latest|sometime|I guess|I think|I suppose|honestly|really|no matter what|without fail|for real|then|and"
    r"|as soon as possible|once and for all|after all|urgently|before that|before|by|on"
    r"|first thing|right away|eventually))+$"
)
_NEXT_ACT = _any(r"(,? (?:and then|and also|and|then|plus)|,) ")
_PASSING_ON = _any(r"^(tell|remind|warn|text) (\w+ )?\w+$|^let .* know$")
_HEADING = _any(r"^(\w+ ){0,3}(things|jobs|tasks|errands|to-?dos?|list|plan)( (for|to do|on)( \w+){0,2})?$")
_ONE_WORD_CHORES = frozenset(
    {"vacuum", "hoover", "mow", "iron", "dust", "mop", "pack", "rsvp", "vote", "study", "bake"}
)
_MESSAGE = _any(r"( (?:that )?(?:I|we) (?:can|am|are|will|have) )")
_DROPPING_IN = _any(
    rf"^(?:stop|drop|swing|pop|come|go|call) (?:by|over|round|around|in)"
    rf"(?=$| (?:on|this|next|a week|tomorrow|{DAY_NAME}))"
)
_WHAT_A_CALL_IS_FOR = _any(
    r"(make|book|schedule|set up|get) an? (appointment|time|quote)|find out|get .* (\w+ed|\w+en)( off| out)?$"
)
_PHONED = _any(r"\b(rang|called|phoned|calling|ringing|on hold)\b")
_GAP = _any(rf"\b({DETERMINER} (?:[\w'-]+ ){{0,2}}[\w'-]+)$")


@dataclass(frozen=True)
class Promise:
    task: str
    due: date | None = None
    person: str = ""
    """To whom it was promised."""
    important: bool = False


@dataclass(frozen=True)
class _Heard:
    promise: Promise
    binds: bool
    clause: int
    """The latest that speaks of it."""
    first_clause: int


def promises_in(text: str, now: datetime) -> list[Promise]:
    """What the speaker undertakes to do. What is done, denied, wished, supposed or another's is left out."""
    clauses = clauses_of(text)
    heard: list[_Heard] = []
    for at, clause in enumerate(clauses):
        recent = heard[-1] if heard and clause.sentence - clauses[heard[-1].clause].sentence <= 1 else None
        if recent and (amended := _amended(recent, clauses, at, now)):
            heard[-1] = amended
        elif (frame := _frame(clauses, at)) and (frame := _in_its_place(frame, clauses, at)):
            for each in _acts(frame, clauses, at, now):
                if recent and _is_how(each, recent, clause):
                    heard[-1] = _joined(recent, each)
                elif not _DO_IT.match(task := each.promise.task):
                    heard.append(each)
                elif recent and at - recent.clause <= (3 if task.startswith("do ") else 1):
                    heard[-1] = _joined(recent, each)
                elif (named := resolved(task, [before.text for before in clauses[:at]])) != task:
                    heard.append(replace(each, promise=replace(each.promise, task=named)))
        else:
            heard = [each for each in heard if not _is_done(each, clauses, at)]
    promises: list[Promise] = []
    for promise in (_dated(each, heard, clauses, now) for each in heard if each.binds):
        twin = next((at for at, other in enumerate(promises) if is_same_task(other.task, promise.task)), None)
        if twin is None:
            promises.append(promise)
        else:
            promises[twin] = merged(promises[twin], promise)
    return promises


def merged(first: Promise, again: Promise) -> Promise:
    """A promise made twice keeps its words, and learns what is new."""
    return Promise(first.task, again.due or first.due, first.person or again.person, first.important or again.important)


def _joined(recent: _Heard, later: _Heard) -> _Heard:
    return _Heard(merged(recent.promise, later.promise), recent.binds or later.binds, later.clause, recent.first_clause)


def _dated(heard: _Heard, others: Sequence[_Heard], clauses: Sequence[Clause], now: datetime) -> Promise:
    """What is said round its latest mention counts before what is said round its first."""
    if any(each.promise.due for each in others if each.first_clause == heard.first_clause):
        return heard.promise  # the speaker has given this clause its days
    due = attaching.day_nearby(clauses, heard.clause, now)
    return replace(heard.promise, due=due or attaching.day_nearby(clauses, heard.first_clause, now))


def _frame(clauses: Sequence[Clause], at: int) -> Frame | None:
    clause = clauses[at]
    if frame := frame_of(clause.text):
        return frame
    is_listed = at > 0 and bool(_HEADING.search(clauses[at - 1].text))
    return bidding(clause.text, is_listed=is_listed) if clause.link == "" else None


def _is_how(later: _Heard, recent: _Heard, clause: Clause) -> bool:
    """ "I said I'd lend her the drill, so I'll drop it round on Friday" is one promise."""
    follows = clause.link == "so" and later.clause - recent.clause <= 2 and later.binds and recent.binds
    means = r"will ((drop|take|bring|run|pop) (it|them) (round|over|off|by)|(call|ring|phone) them)\b"
    return bool(follows and re.search(means, clause.text))


def _is_done(heard: _Heard, clauses: Sequence[Clause], at: int) -> bool:
    """Whether this clause tells of keeping a promise just mentioned: "and today I fixed it"."""
    deed = re.search(r"(?i)\b(?:i|we) (?:have |just |finally |already )*((\w+) .+)", clauses[at].text)
    if not deed or at - heard.clause > 2 or not is_past(deed[2]) or deed[2] in ("had", base_of(deed[2])):
        return False
    is_fulfilment = clauses[at].link in ("and", "so", "but") or re.search(r"finally|already|just", deed[0])
    refers_back = base_of(deed[2]) == heard.promise.task.split()[0] and re.match(r"\w+ (it|her|him|them)\b", deed[1])
    is_to_come = heard.promise.due is not None or "again" in clauses[heard.clause].text
    return bool(is_fulfilment and not is_to_come and (refers_back or is_same_task(deed[1], heard.promise.task)))


def _amended(recent: _Heard, clauses: Sequence[Clause], at: int, now: datetime) -> _Heard | None:
    """The latest promise, if this clause is no more than a remark on it."""
    clause, promise = clauses[at], recent.promise
    if _TAKEN_BACK.match(clause.text) and at - recent.clause <= 2:
        return replace(recent, binds=False)
    if _AGREED.match(clause.text):
        return replace(recent, binds=True, clause=at)
    if at - recent.clause > (2 if clause.text.lower().startswith("it has to") else 1):
        return None
    if clause.link == "that" and _PASSING_ON.search(promise.task):
        return replace(recent, promise=replace(promise, task=f"{promise.task} {clause.text}"))
    may_change = promise.due is None or not recent.binds
    is_for_several = re.match(r"(?i)(all|both)\b", clause.text)  # `_dated` gives it to each of them
    if (may_change or attaching.corrects_the_day(clause)) and not is_for_several:
        due = attaching.day_remarked(clause, now) or (attaching.deadline_in(clause, now) if may_change else None)
        if due and not (frame_of(clause.text) and not recent.binds) and not attaching.leads_on(clauses, at):
            must = bool(re.search(r"\bto be (in|done)|^I (said|told)|(for sure|definitely|then|it is)$", clause.text))
            return replace(recent, promise=replace(promise, due=due), binds=recent.binds or must)
    return None


def _in_its_place(frame: Frame, clauses: Sequence[Clause], at: int) -> Frame | None:
    """The frame as the clauses round it leave it: None if they make it unreal, or another's."""
    clause = clauses[at]
    before = [each for each in clauses[max(at - 6, 0) : at] if each.sentence == clause.sentence]
    after = next((each for each in clauses[at + 1 : at + 2] if each.sentence == clause.sentence), None)
    governor = before[-1].text if before and clause.link in ("that", ",", "which") else ""
    if clause.link in CONDITIONS | {"when", "or", "otherwise", "or else", "until", "before", "while", "so that"}:
        return None
    if (clause.is_question and after is None and "remind" not in frame.middle.lower()) or _is_supposed(clause, before):
        return None
    if not frame.has_subject and before and not _is_the_speakers(before):
        return None
    if gave_word := _word_given(clause, before):
        if frame.force in (Force.REPORTED, Force.INTENT, Force.DUTY):
            person = gave_word["person"] or gave_word["to"] or gave_word["given"] or ""
            frame = replace(frame, force=Force.PLEDGE, person=person)
    elif (clause.link == "that" or len(governor.split()) <= 2) and _makes_unreal(governor, frame):
        return None
    if frame.force == Force.REPORTED and "going to" in frame.middle:
        frame = replace(frame, force=Force.LOOSE_END)
    if frame.force == Force.REPORTED or _UNREAL.search(f"{frame.lead} {frame.middle}"):
        return None
    if frame.force == Force.INTENT:
        hedged = re.search(r"(will|am|are) (most )?(probably|likely)|probably (will|going)", frame.middle)
        if hedged or (after and (after.link in CONDITIONS or _SOME_DAY.search(f"{after.link} {after.text}"))):
            return None
    fronted = governor if len(governor.split()) <= 5 and not re.search(r"\b(I|we|is|was|had)\b", governor) else ""
    frame = replace(frame, lead=f"{fronted} {frame.lead}".strip()) if not gave_word else frame
    if frame.force != Force.PLEDGE and _SOME_DAY.search(f"{frame.lead} {clause.text}"):
        return None
    if clause.link in ("that", "which") and re.fullmatch(
        r"\w+( up| out| off| back| in)?( (by|on|before) .*| tomorrow)?", frame.act
    ):
        if gave_word or not (gap := _GAP.search(governor)):  # "there's a form I have to sign"
            return frame
        verb, _, rest = frame.act.partition(" ")
        return replace(frame, act=f"{verb} {re.sub('^an? ', 'the ', gap[1].lower())} {rest}".strip())
    return frame


def _makes_unreal(governor: str, frame: Frame) -> bool:
    """After "the doctor said", "I have to" still binds, and "I should" is only advice."""
    is_an_order = frame.force == Force.DUTY and not re.match(r"(?i)every(one|body)|people", governor)
    return bool(_UNREAL.search(governor) or (_ADVICE.search(governor) and not is_an_order))


def _word_given(clause: Clause, before: Sequence[Clause]) -> re.Match[str] | None:
    """ "I told Sam", if the clause is what was told: straight after it, or after "I'd cook and"."""
    for earlier in reversed(before):
        if (found := _GAVE_WORD.search(earlier.text)) and clause.link in ("that", ","):
            return found
        if clause.link != "and" or not re.match(r"(?i)(i|we) would", clause.text):
            return None
        clause = earlier
    return None


def _is_supposed(clause: Clause, before: Sequence[Clause]) -> bool:
    """Whether it is what would follow from an "if" that opened the sentence, or this part of it."""
    for earlier in reversed(before):
        if clause.link in ("but", "so", "because"):
            return False
        if earlier.link in CONDITIONS or _SOME_DAY.search(f"when {earlier.text}" * (earlier.link == "when")):
            return not re.match(r"(?i)(i am (being )?honest|anything|nothing else)", earlier.text)
        clause = earlier
    return False


def _is_the_speakers(before: Sequence[Clause]) -> bool:
    """Whose a clause with no subject is: "Tom is away and must renew it" is Tom's."""
    latest = before[-1].text
    another = re.match(r"(?i)(he|she|they)\b", latest) or any(latest.startswith(each) for each in people_in(latest))
    return not (another or re.match(r"(?i)my \w+ (is|has|was)", latest))


def _acts(frame: Frame, clauses: Sequence[Clause], at: int, now: datetime) -> Iterator[_Heard]:
    earlier = [clause.text for clause in clauses[max(at - 8, 0) : at]]
    person = _person(frame.person, earlier)
    shared = attaching.day_before_the_verb(frame, clauses, at, now)
    earlier += [f"to {person}"] if person else []
    important = bool(_PRESSING.search(clauses[at].text))
    for act in _coordinated(frame.act):
        act = _DROPPING_IN.sub(lambda _: f"visit {person}", act) if person else act
        if _PHONED.search(" ".join(earlier)):
            act = re.sub(r"^try (?=(her|him|them) again)", "call ", act)
        main, *message = _MESSAGE.split(act, maxsplit=1)  # in "tell Sam I can't come on Sunday" the day is Sam's
        due, words = day_in(main, now)
        words = "".join([words, *message])
        task = _TRAILING.sub("", " ".join(words.split(",")[0].split()[:MOST_TASK_WORDS])).strip(" ,.:")
        if not task or not is_errand(task, frame.force):
            continue
        due = None if frame.force == Force.LOOSE_END else due or shared  # its day is the one that was missed
        task = task if _DO_IT.match(task) and frame.force != Force.LOOSE_END else resolved(task, earlier)
        earlier = [*earlier, task]
        if frame.force == Force.ARRANGED and (due is None or due == now.date()):
            continue
        binds = frame.force != Force.LOOSE_END and (frame.force != Force.ASKED or due is not None)
        if " " in task or frame.force != Force.INTENT or due or task in _ONE_WORD_CHORES:
            yield _Heard(Promise(task, due, person, important), binds, at, at)


def _person(words: str, earlier: Sequence[str]) -> str:
    if (pronoun := words.lower().split(" ")[0]) in ("her", "him", "them", "she", "he", "they"):
        return person_meant({"she": "her", "he": "him", "they": "them"}.get(pronoun, pronoun), earlier) or ""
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
