"""N-best rescoring: of the readings that Whisper finds about as likely, which makes most sense to this household."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.audio.endpointing import patience
from appliance.audio.rivals import rivals
from appliance.conversation import Attention, Understanding
from appliance.conversation.command import CERTAIN, Command
from appliance.conversation.discourse import Discourse
from mcp_server.core.situation import Situation
from voice import Rival, Verdict

FLAW, RANK = 0.25, 0.1
"""Out of a sense of 1: what each flaw costs, and what each step down Whisper's list costs."""


@dataclass(frozen=True)
class Candidate:
    commands: Sequence[Command]
    rivals: tuple[Rival, ...]
    sense: float


def verdict(understanding: Understanding, readings: Sequence[str], situation: Situation) -> Verdict:
    candidates: list[Candidate] = []
    for rank, text in enumerate(readings):
        if all(each.sense < 1 - RANK * rank for each in candidates):  # or it could not win
            commands = understanding.commands(text, Discourse.of(situation, Attention.ADDRESSED))
            doubted = rivals(text, commands, situation.scene, situation.open_question, understanding.catalogue)
            sense = min((_sense(each) for each in commands), default=0)
            candidates.append(Candidate(commands, doubted, sense - FLAW * bool(doubted) - RANK * rank))
    best, chosen = max(enumerate(candidates), key=lambda each: each[1].sense)
    if any(each.intent.changes for each in chosen.commands) and all(map(_is_talk, candidates[0].commands)):
        best, chosen = 0, candidates[0]
    text, people = readings[best], _people_changed(chosen.commands)
    # Whom a change is about is never repaired: the tool asks, and remembers the answer.
    kept = tuple(rival for rival in chosen.rivals if text[rival.start : rival.end] not in people)
    vital = tuple(name for name in people if name in text and situation.scene.known("person", name))
    return Verdict(patience(understanding, text, chosen.commands, situation), best, kept, vital)


def _people_changed(commands: Sequence[Command]) -> list[str]:
    return [name for command in commands if command.intent.changes for name in command.frame.said("person")]


def _sense(command: Command) -> float:
    if not command.is_understood:
        return 0
    lacks_values = command.intent.changes and command.intent.fillings and not command.frame.values
    flaws = (lacks_values, command.unread or command.frame.unplaced, command.intent.name == "none")
    return min(command.confidence / CERTAIN, 1) - FLAW * sum(map(bool, flaws))


def _is_talk(command: Command) -> bool:
    """Surely no request, so no other reading may make a change of it."""
    return command.frame.label == "none" and command.confidence >= CERTAIN
