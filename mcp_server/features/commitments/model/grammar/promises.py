"""From clauses to promises, with what later clauses add to them or take back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from mcp_server.features.commitments.model.commitment import Promise, merged
from mcp_server.features.commitments.model.grammar import deadlines
from mcp_server.features.commitments.model.grammar.acts import DO_IT, acts_in
from mcp_server.features.commitments.model.grammar.clauses import Clause, clauses_of
from mcp_server.features.commitments.model.grammar.context import frame_at
from mcp_server.features.commitments.model.grammar.modality import frame_of
from mcp_server.features.commitments.model.grammar.pronouns import resolved
from mcp_server.features.commitments.model.likeness import is_same_task
from mcp_server.features.commitments.model.words import base_of, is_past
from mcp_server.spoken.words import caseless

_AGREED = caseless(
    r"^(?:i|we) (?:(?:said|told \w+) (?:yes|sure|okay|ok|of course|no problem)|agreed|promised"
    r"|(?:really |still |just )*(?:would|will|need to|have to|must))$"
)
_TAKEN_BACK = caseless(
    r"^(?:(?:actually|no|wait|oh),? )*(?:scratch that|forget that|(?:i|we) (?:have )?(?:already |just )?(?:did|done)"
    r"(?: (?:it|that|so)\b.*| already)?$|(?:i|we) (?:said no|refused|declined|changed (?:my|our) minds?|will not$"
    r"|(?:am|are) not going to$|(?:do not|no longer) (?:need|have) to(?: anymore| now| after all)?$"
    r"|can not(?: be bothered)?$"
    r"|(?:am|are) off the hook)|(?:there is )?no need$|(?:that|it) is (?:already "
    r"|all )?(?:done|sorted|cancelled|canceled|off)"
    r"|(?!i\b|we\b)\w+(?: \w+)? (?:already (?:did|has|paid|took)|has already \w+ (?:it|them|that)|(?:did|has done"
    r"|took care of|is doing"
    r"|will do) (?:it|that)))"
)
_SETTLES_IT = re.compile(r"\bto be (in|done)|^I (said|told|will (go|try))|(for sure|definitely|then|it is)$")
_PASSING_ON = caseless(r"^(tell|remind|warn|text) (\w+ )?\w+$|^let .* know$")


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
        elif frame := frame_at(clauses, at):
            for promise, binds in acts_in(frame, clauses, at, now):
                each = _Heard(promise, binds, at, at)
                if recent and _is_how(each, recent, clause):
                    heard[-1] = _joined(recent, each)
                elif not DO_IT.match(task := each.promise.task):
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


def _joined(recent: _Heard, later: _Heard) -> _Heard:
    return _Heard(merged(recent.promise, later.promise), recent.binds or later.binds, later.clause, recent.first_clause)


def _dated(heard: _Heard, others: Sequence[_Heard], clauses: Sequence[Clause], now: datetime) -> Promise:
    """What is said round its latest mention counts before what is said round its first."""
    if any(each.promise.due for each in others if each.first_clause == heard.first_clause):
        return heard.promise  # the speaker has given this clause its days
    due = deadlines.day_nearby(clauses, heard.clause, now)
    return replace(heard.promise, due=due or deadlines.day_nearby(clauses, heard.first_clause, now))


def _is_how(later: _Heard, recent: _Heard, clause: Clause) -> bool:
    """ "I said I'd lend her the drill, so I'll drop it round on Friday" is one promise."""
    follows = clause.link == "so" and later.clause - recent.clause <= 2 and later.binds
    if not recent.binds:  # "I forgot to buy stamps, so I'll get them tomorrow"
        return follows and bool(re.search(r"will (get|buy|grab) (it|them|some|one)\b", clause.text))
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
    if clause.text.lower() == "did not" and not recent.binds:  # "Meant to ring. Didn't. Tomorrow."
        return replace(recent, clause=at)
    follows_an_excuse = not recent.binds and clauses[at - 1].link in ("but", "because")
    if at - recent.clause > (2 if follows_an_excuse or clause.text.lower().startswith("it has to") else 1):
        return None
    if clause.link == "that" and _PASSING_ON.search(promise.task):
        return replace(recent, promise=replace(promise, task=f"{promise.task} {clause.text}"))
    may_change = promise.due is None or not recent.binds
    is_for_several = re.match(r"(?i)(all|both)\b", clause.text)  # `_dated` gives it to each of them
    if (may_change or deadlines.corrects_the_day(clause)) and not is_for_several:
        due = deadlines.day_remarked(clause, now) or (deadlines.deadline_in(clause, now) if may_change else None)
        must = bool(_SETTLES_IT.search(clause.text))
        if due and (must or recent.binds or not frame_of(clause.text)) and not deadlines.leads_on(clauses, at):
            return replace(recent, promise=replace(promise, due=due), binds=recent.binds or must)
    return None
