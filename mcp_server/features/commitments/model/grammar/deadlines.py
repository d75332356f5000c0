"""How a day that is said outside a promise's own words becomes its day. The first rule that gives one wins.

1. A day before the verb holds for every act after it, and on through "and", "then" and "also".
2. A remark that is only a day dates the promise before it: "Maybe Thursday."
3. A reason lends its day: "we fly on Saturday, so I must pack", "or they'll charge me on the 16th".
4. So does a deadline next to the promise ("It runs out on the 15th"), or an occasion on either side of it ("Her
   party's on Saturday").

A day is never taken from the past tense, from a denial, from another promise's own words, or across "anyway".
"""

import re
from collections.abc import Sequence
from datetime import date, datetime

from mcp_server.features.commitments.model.grammar.clauses import Clause
from mcp_server.features.commitments.model.grammar.days import day_in
from mcp_server.features.commitments.model.grammar.modality import Force, Frame, frame_of
from mcp_server.features.commitments.model.words import DAY_NAME, DETERMINER, is_past
from mcp_server.spoken.words import caseless

_HEDGES = (
    r"probably|definitely|ideally|maybe|perhaps|hopefully|possibly|preferably|most likely|realistically|actually|no"
    r"|at the (very )?latest|not until|like|by|on|for sure|then|I (think|guess|reckon|suppose|hope)|I am thinking"
    r"|let's say|say|sometime|at some point|(after|before) (work|school|lunch|dinner|tea)|(at|on my|in my) lunch\w*"
    r"( break| hour)?|on (the|my) way( home| to work| back)?|instead|first thing|also|now|all|both"
)
_ONLY_HEDGES = caseless(
    rf"(?:\b(?:{_HEDGES}|(that|it) (is|will be|can wait)|a job for|make (it|that)|(is|would be|works) (better|best)"
    r"|I (said|told (her|him|them))|better|should work|works|(it )?(is |has )?to be|will do)\b|'s\b|\W)*"
)
_SETS_ABOUT = caseless(
    rf"(?:(?:{_HEDGES}) )*(?:(?:i|we) )?(?:(?:{_HEDGES}) )*(?:will|might|can|could|should|(?:am |are )?going to) "
    rf"(?:(?:{_HEDGES}|try to|try and|have to) )*(?:go|try|ring|call|catch|start|pop (?:in|round|over)|have a go"
    r"|make a start"
    r"|have time|(?:do|get to) (?:it|that))(?: her| him| them)?(?: again)?\b"
)
_CORRECTS = caseless(r"\b(better|instead|make (it|that)|actually)\b")
_SETS_THE_DAY = caseless(
    rf"^(?:(?P<is>tomorrow|{DAY_NAME})(?:'s| is| will be| looks)\b"
    rf"|(?:\w+ ){{0,5}}(?:day|things|jobs|errands|list|plan|to do) (?:for |on )?(?P<for>tomorrow|{DAY_NAME})$)"
)
_DEADLINE = caseless(
    r"\b(?:due|deadline|last (?:day|chance)|cut-?off"
    r"|(?:has|have|needs?|got) to (?:be|go) (?:in|done|back|out|off|there|\w+ed|paid|sent)|expires?|closes"
    r"|(?:go|goes|runs?) out|(?:needs?|wants?) (?:it|them|an answer|to know)|be ready)\b"
)
_OCCASION = caseless(
    rf"(?:(?:{DETERMINER} |\w+'s )(?:[\w'-]+ ){{0,2}}[\w-]+|that)(?:'s| is| are| starts)(?: on| this| next)?"
    r"|there is an? (?:[\w'-]+ ){0,2}[\w-]+(?: on)?|it is (?:\w+ )?(?:\w+'s|his|her|their) \w+(?: on)?"
)
_POINTS_BACK = caseless(r"\b(before|by|for) (then|that)$|\bfor it$")
_SAME_OUTING = caseless(r"\b(also|as well|too|after that|afterwards|on the way|on my way)\b")
_STILL_TO_COME = caseless(
    r"\b(tomorrow|next|will|going to|by \w+day|due|is|are|am|wants?|needs?|(moved|changed|pushed) .*to)\b"
)
_NOT_THEN = caseless(r"\b(not|never|until|till|since|every|month|year)\b")
_GIVES_A_REASON = frozenset({"because", "cause", "'cause", "since", "as", "or", "or else", "otherwise", "so that"})
_GIVES_A_TIME = frozenset({"before", "when", "once", "as soon as", "after", "while"})


def day_before_the_verb(frame: Frame, clauses: Sequence[Clause], at: int, now: datetime) -> date | None:
    if frame.force == Force.PLEDGE and re.search(r"(ed|swore|undertook)\b", frame.middle):
        return None  # "on Monday I agreed to" tells when the word was given
    day, rest = day_in(frame.lead.strip(" ,"), now)
    is_a_remark = _is_over(frame.lead) or (day == now.date() and not _ONLY_HEDGES.fullmatch(rest))  # "Long day today,"
    if own := (None if is_a_remark else day) or day_in(frame.middle, now)[0]:
        return own
    clause = clauses[at]
    if not at or clause.changes_subject:
        return None
    previous = clauses[at - 1]
    if scene := _SETS_THE_DAY.match(previous.text):
        return day_in(scene["is"] or scene["for"], now)[0]
    if previous.link == "" and clause.link == "" and (heading := day_in(previous.text, now))[1].strip(" ,") == "":
        return heading[0] if at == 1 else None  # "Right, tomorrow. I've got to"
    if _POINTS_BACK.search(clause.text):
        return next(filter(None, (day_in(each.text, now)[0] for each in reversed(clauses[:at][-3:]))), None)
    if clause.link in ("and", "so") and frame.act.startswith("bring "):
        return day_in(previous.text, now)[0]
    goes_on = clause.link in ("and", "then", "plus", ",") or _SAME_OUTING.search(clause.text)
    if goes_on and not re.search(r"at some point|sometime|eventually|soon|still", clause.text):
        return _day_carried_on(clauses, at - 1, now) or (_own_day(previous, now) if clause.link == "then" else None)
    return None


def _day_carried_on(clauses: Sequence[Clause], at: int, now: datetime) -> date | None:
    frame = frame_of(clauses[at].text)
    if frame is None:  # "tomorrow I have the dentist"
        lead = re.match(r"(?i)(.+?) (i|we) ", clauses[at].text)
        return _day_to_come(clauses[at], now) if lead and day_in(lead[1], now)[0] else None
    if frame.force == Force.LOOSE_END:
        return None
    return day_before_the_verb(frame, clauses, at, now)


def day_remarked(clause: Clause, now: datetime) -> date | None:
    """The day of a clause that says nothing else, or only that the speaker will set about it then."""
    day, rest = day_in(clause.text, now)
    if sets_about := _SETS_ABOUT.match(rest):
        rest = rest[sets_about.end() :]
    return day if _ONLY_HEDGES.fullmatch(rest) else None


def corrects_the_day(clause: Clause) -> bool:
    return bool(_CORRECTS.search(clause.text))


def deadline_in(clause: Clause, now: datetime) -> date | None:
    return _day_to_come(clause, now) if _DEADLINE.search(clause.text) else None


def leads_on(clauses: Sequence[Clause], at: int) -> bool:
    """Whether a clause is said for the sake of the promise that follows it: "Rent's due Friday, so I have to"."""
    clause = clauses[at]
    opens = clause.sentence != clauses[at - 1].sentence or clause.link == "and"
    return opens and any(
        each.sentence == clause.sentence and each.link in (",", "so", "that") and frame_of(each.text)
        for each in clauses[at + 1 : at + 2]
    )


def day_nearby(clauses: Sequence[Clause], at: int, now: datetime) -> date | None:
    """The day that its neighbours lend to the promise in this clause."""
    first = at
    while first and clauses[first].link == "that" and _only_leads_in(clauses[first - 1]):
        first -= 1
    return _day_after(clauses[at:], now) or (_day_before(clauses[first - 1], clauses[first], now) if first else None)


def _only_leads_in(clause: Clause) -> bool:
    return bool(re.fullmatch(r"(?i)((that|this) )?means|I (think|guess|suppose|know|reckon|said|told .+)", clause.text))


def _day_after(clauses: Sequence[Clause], now: datetime) -> date | None:
    own, *later = clauses[:4]
    for distance, clause in enumerate(later):
        if clause.changes_subject or clause.sentence - own.sentence > 2:
            break
        if leads_on(clauses, distance + 1):
            break
        if day := day_remarked(clause, now):
            return day
        frame = frame_of(clause.text)
        if frame and frame.force not in (Force.ARRANGED, Force.ASKED):
            break
        is_joined = clause.link in _GIVES_A_REASON | _GIVES_A_TIME and clause.sentence == own.sentence
        is_about_it = re.match(r"(?i)(it|they|that|he|she)\b", clause.text) and deadline_in(clause, now)
        if (is_about_it or (not distance and (is_joined or _is_a_date(clause, now)))) and (
            day := _day_to_come(clause, now)
        ):
            return day
    return None


def _day_before(previous: Clause, own: Clause, now: datetime) -> date | None:
    if own.changes_subject:
        return None
    is_joined = previous.sentence == own.sentence and (
        own.link == "which" or previous.link in _GIVES_A_TIME | {"since", "as"} or re.search(r"\bstill\b", own.text)
    )
    follows = own.link == "so" or own.text.lower().endswith("means")
    subject = re.match(rf"(?i){DETERMINER} (\w+)", previous.text)
    is_about_it = subject and re.search(rf"(?i)\b{subject[1]}\b", own.text)
    is_lent = is_joined or follows or is_about_it or _is_a_date(previous, now)
    return _day_to_come(previous, now) if is_lent else None


def _is_a_date(clause: Clause, now: datetime) -> bool:
    """A deadline or an occasion, where "it's going to rain on Thursday" is only news."""
    return bool(_DEADLINE.search(clause.text) or _OCCASION.fullmatch(day_in(clause.text, now)[1].strip(" ,")))


def _day_to_come(clause: Clause, now: datetime) -> date | None:
    frame, is_a_deadline = frame_of(clause.text), _DEADLINE.search(clause.text)
    if _is_over(clause.text) or (_NOT_THEN.search(clause.text) and not is_a_deadline):
        return None
    if frame and frame.force != Force.ARRANGED and not is_a_deadline and not frame.act.startswith("be "):
        return None
    day = day_in(clause.text, now)[0]
    return day if day != now.date() or is_a_deadline else None  # the rest of today is what the entry tells of


def _own_day(clause: Clause, now: datetime) -> date | None:
    """That of the speaker's undertaking in this clause, if it is one."""
    frame = frame_of(clause.text)
    return day_in(frame.act, now)[0] if frame and frame.force in (Force.DUTY, Force.INTENT) else None


def _is_over(words: str) -> bool:
    has_past = any(is_past(word) or word in ("was", "were", "said", "agreed") for word in words.lower().split())
    is_present = re.search(r"(?i)\b(have got|has got|to be|gets? \w+)\b|'s (got|\w+ed|on)\b", words)
    return has_past and not is_present and not _STILL_TO_COME.search(words)
