"""A sentence that fits no template: the classifier proposes an intent, words may overrule it, and slots are sought."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from appliance.conversation.intents import Intent, Strength
from appliance.conversation.matching import Match, Matcher, Places
from appliance.conversation.understanding import Command, Understanding
from appliance.conversation.utterance import Utterance
from mcp_server.core.readers import Scene

MOST_WORDS = 32
LIKELY = 0.33
"""The least score at which anything is guessed."""
CONFIDENT = 0.7
"""Below this, a language model is the better judge, and an open question is the likelier subject."""
_JOINERS = ("and", "so", "but", "then")


@dataclass(frozen=True)
class Guess:
    command: Command
    score: float
    asks_first: bool = False
    """It would change data, and no template bears it out."""
    gist: str = ""


def guess(understanding: Understanding, text: str, scene: Scene) -> Guess | None:
    utterance = Utterance.of(text)
    if not 0 < len(utterance.words) <= MOST_WORDS or not any(map(str.isalpha, utterance.plain)):
        return None
    matcher = understanding.matcher(utterance, scene)
    found = _settled(understanding, matcher, understanding.likelihood.of(utterance))
    if found is None:
        return None
    intent, score = found
    clause, start, stop = _best_clause(understanding, matcher, intent)
    if clause and _stands_apart(understanding, matcher, start, stop):
        return Guess(clause, score)
    slots = {**intent.arguments, **_slots(matcher, intent)}
    command = clause if clause and len(clause.slots) >= len(slots) else Command(intent, slots, 0)
    return Guess(command, score, asks_first=understanding.changes(intent), gist=command.intent.gist or intent.gist)


def read_alone(understanding: Understanding, text: str, scene: Scene) -> tuple[list[Command], Guess | None]:
    """A sentence's commands outside any conversation, and the guess, if that is what they come from."""
    commands = understanding.commands(text, scene)
    found = guess(understanding, text, scene) if all(each.is_a_shrug for each in commands) else None
    return ([found.command], found) if found and (found.command.step or not commands) else (commands, None)


def _settled(
    understanding: Understanding, matcher: Matcher, scores: Mapping[Intent | None, float]
) -> tuple[Intent, float] | None:
    """The likeliest intent that the words allow. Meaning can hardly tell "add" from "remove": they settle that."""
    by_name: dict[str, float] = {}
    for intent, score in scores.items():
        name = intent.name if intent else "none"
        by_name[name] = by_name.get(name, 0) + score
    likeliest = max(by_name, key=by_name.__getitem__, default="none")
    ranked = sorted(filter(None, scores), key=lambda each: (each.name != likeliest, -by_name[each.name], -scores[each]))
    for intent in ranked:
        if intent.name == "none":
            score = scores[intent] if likeliest == "none" and scores[intent] >= CONFIDENT else 0
        elif intent.name == likeliest:
            score = by_name[likeliest]
        else:
            is_kin = intent.name.partition(".")[0] == likeliest.partition(".")[0]
            inherits = intent.needs is not None and understanding.changes(intent) == understanding.changes(ranked[0])
            score = by_name[intent.name] + (by_name[likeliest] if inherits else 0) if is_kin else 0
        if score >= LIKELY and _is_allowed(understanding, matcher, intent):
            return intent, score
    return None


def _is_allowed(understanding: Understanding, matcher: Matcher, intent: Intent) -> bool:
    needed = matcher.covered(intent.needs) if intent.needs else 0
    if (intent.needs and not needed) or (intent.unless and matcher.covered(intent.unless)):
        return False
    if not understanding.changes(intent):
        return True
    rule = understanding.rule
    negated = matcher.covered(rule("negation")) & ~needed & ~matcher.covered(rule("harmless_negation"))
    starts, _ = understanding.courtesies(matcher)
    is_enquiry = matcher.advance(rule("enquiry"), starts, matcher.everywhere)
    return not (negated or is_enquiry or matcher.covered(rule("keeping")))


def _best_clause(understanding: Understanding, matcher: Matcher, intent: Intent) -> tuple[Command | None, int, int]:
    """The part of the sentence that one of the intent's templates accounts for best, and where it lies."""
    words = matcher.utterance.words
    stops = [at for at in range(1, len(words)) if _is_break(matcher.utterance, at)]
    ends = [*stops, *understanding.courtesies(matcher)[1]]
    found: list[tuple[Command | None, int, int]] = []
    for kin in understanding.intents:
        if (kin.name, kin.tool, kin.context) == (intent.name, intent.tool, None) and kin.tool:
            for template in kin.templates if kin.strength != Strength.WEAK else ():
                for stop, match in matcher.advance(template, matcher.anywhere, ends).items():
                    command = Command(kin, {**kin.arguments, **dict(match.slots)}, match.evidence)
                    found.append((command, match.start, stop))
    return max(found, key=lambda each: (each[0] and each[0].evidence, each[2]), default=(None, 0, 0))


def _stands_apart(understanding: Understanding, matcher: Matcher, start: int, stop: int) -> bool:
    """Whether a clause ends the sentence, and what comes before it is an aside that puts no condition on it."""
    utterance = matcher.utterance
    if stop not in understanding.courtesies(matcher)[1]:
        return False
    is_hedged = matcher.advance(understanding.rule("hedge"), matcher.anywhere, range(start + 1))
    if is_hedged or matcher.advance(understanding.rule("modifier"), {0: Match()}, range(start + 1)):
        return False
    breaks = {at: Match() for at in range(1, start + 1) if _is_break(utterance, at)}
    return start in understanding.courtesies(matcher, breaks)[0]


def _is_break(utterance: Utterance, at: int) -> bool:
    return utterance.words[at].plain in _JOINERS or any(mark in utterance.gap_before(at) for mark in ".,;:?!")


def _slots(matcher: Matcher, intent: Intent) -> dict[str, Any]:
    """Each of the intent's fragments in turn takes the best of the words that are left, if it has news."""
    slots: dict[str, Any] = {}
    taken: Places = 0
    for fragment in intent.slots:
        found = matcher.avoiding(taken).advance(fragment, matcher.anywhere, matcher.everywhere).values()
        news = [match for match in found if match.slots and slots.keys().isdisjoint(dict(match.slots))]
        if best := max(news, key=lambda match: (match.evidence, match.taken.bit_count()), default=None):
            slots |= best.slots
            taken |= best.taken
    return slots
