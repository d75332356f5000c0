"""Words that lean on the command before: "what about Friday", "no, I said oat milk"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from appliance.conversation.intents import Intent
from appliance.conversation.matching import Match, Matcher
from appliance.conversation.templates import Slot, slots_of
from appliance.conversation.understanding import Command, Understanding
from appliance.conversation.utterance import Utterance
from mcp_server.core.readers import Scene, read_name
from mcp_server.spoken.words import key

MOST_WORDS = 16
MOST_NAME_WORDS = 3
ALIKE = 0.5
"""How much of their spelling two things must share for one to be taken as a mishearing of the other."""


@dataclass(frozen=True)
class FollowUp:
    command: Command
    corrects: bool = False
    """The earlier command's change is to be taken back first."""


def follow_up(understanding: Understanding, text: str, scene: Scene, earlier: Command | None) -> FollowUp | None:
    utterance = Utterance.of(text)
    if len(utterance.words) > MOST_WORDS:
        return None
    matcher = understanding.matcher(utterance, scene)
    starts, ends = understanding.courtesies(matcher)
    changed = earlier is not None and understanding.changes(earlier.intent)

    def said(rule: str) -> dict[str, Any]:
        found = matcher.advance(understanding.rule(rule), starts, ends).values()
        return dict(max(found, key=lambda match: (match.evidence, -match.taken.bit_count()), default=Match()).slots)

    if correction := (outright := said("outright_correction")) or said("correction"):
        words = correction["new"]
        again = understanding.commands(words, scene)
        is_same = bool(earlier and again and earlier.intent.tool == again[0].intent.tool)
        # "The camping list" is a command by itself, but after "add milk" it says where the milk belongs.
        is_value = (
            earlier and not is_same and any(strict for _, strict in _readings(understanding, scene, earlier, words))
        )
        if len(again) == 1 and again[0].is_clear and again[0].step and not is_value:
            return FollowUp(again[0], corrects=changed and is_same and bool(outright))
        if earlier and (
            slots := _corrected(understanding, scene, earlier, words, correction.get("old"), bool(outright))
        ):
            return FollowUp(replace(earlier, slots=slots), corrects=changed)
    elif earlier and not changed and (further := said("further_question")):
        for values, _ in _readings(understanding, scene, earlier, further["new"]):
            return FollowUp(replace(earlier, slots=earlier.slots | values))
    return None


def _corrected(
    understanding: Understanding, scene: Scene, earlier: Command, new: str, old: str | None, is_outright: bool
) -> dict[str, Any] | None:
    """The earlier arguments with the new words in place. Free words must show what they replace, or follow a "no"."""
    for values, is_strict in _readings(understanding, scene, earlier, new):
        if is_strict:
            return earlier.slots | values
        (name, value), *others = values.items()
        before = earlier.slots.get(name, "")
        things = [str(each) for each in (before if isinstance(before, list) else [before])]
        wrong = max(things, key=lambda thing: _likeness(thing, old or new), default="")
        if _likeness(wrong, old or new) >= ALIKE or (is_outright and not old and len(things) == 1):
            if isinstance(value, list):
                value = list(dict.fromkeys(each for thing in things for each in (value if thing == wrong else [thing])))
            return earlier.slots | {name: value} | dict(others)
    return None


def _readings(
    understanding: Understanding, scene: Scene, earlier: Command, words: str
) -> Iterator[tuple[dict[str, Any], bool]]:
    """What the earlier command's slots make of some words, the best attested first, and whether that was strict."""
    matcher = understanding.matcher(Utterance.of(words), scene)
    count = len(matcher.utterance.words)
    led_in = matcher.advance(understanding.rule("before_a_value"), {0: Match()}, range(count))
    starts = {at: Match() for at in (0, *led_in)}
    kin = [
        each for each in understanding.intents if (each.name, each.tool) == (earlier.intent.name, earlier.intent.tool)
    ]
    found = [
        (dict(match.slots), match.evidence > 0)
        for pattern in (*(fragment for each in kin for fragment in each.slots), *_own_slots(earlier.intent))
        for match in matcher.advance(pattern, starts, [count]).values()
        if match.slots
    ]
    places = {name: place for place, name in enumerate(earlier.slots)}

    def rank(reading: tuple[dict[str, Any], bool]) -> tuple[bool, int]:
        return not reading[1], max(places.get(name, len(places)) for name in reading[0])

    for values, is_strict in sorted(found, key=rank):
        if is_strict or _could_replace(matcher, scene, values, earlier, understanding.changes(earlier.intent)):
            yield values, is_strict


def _own_slots(intent: Intent) -> list[Slot]:
    return list({(slot.reader, slot.argument): slot for each in intent.templates for slot in slots_of(each)}.values())


def _could_replace(matcher: Matcher, scene: Scene, values: dict[str, Any], earlier: Command, is_change: bool) -> bool:
    """Free words stand in only for an argument that was given, and in a question only if they read as a name."""
    words = matcher.utterance.plain
    is_name = len(key(words).split()) <= MOST_NAME_WORDS and read_name(key(words), scene) is not None
    return values.keys() <= earlier.slots.keys() and (is_change or is_name)


def _likeness(one: str, other: str) -> float:
    one, other = key(one), key(other)
    return max(SequenceMatcher(None, one, other).ratio(), ALIKE if {*one.split()} & {*other.split()} else 0)
