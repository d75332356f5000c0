"""What to do about something heard, from the cheapest reading to the dearest. It does nothing itself."""

from dataclasses import dataclass
from functools import partial

from appliance.conversation.answers import picked
from appliance.conversation.following import follow_up
from appliance.conversation.guessing import guess
from appliance.conversation.intents import Intent, Strength
from appliance.conversation.turn import Attention
from appliance.conversation.understanding import Command, Understanding
from mcp_server.core.replies import Question, Step, sentences
from mcp_server.core.situation import Situation

DROP = Step("drop_question")


@dataclass(frozen=True)
class Move:
    """Call a tool, or say something without one."""

    intent: str
    step: Step | None = None
    say: str = ""
    keeps_question: bool = False
    """For something said: the open question stays open."""
    command: Command | None = None


def decide(
    understanding: Understanding,
    text: str,
    situation: Situation,
    attention: Attention,
    last_speech: str,
    earlier: Command | None = None,
) -> list[Move]:
    """No moves means that the words were not understood. `earlier` is the command just before, if any."""
    commands = understanding.commands(text, situation.scene, situation.contexts, partial(_hears_out, attention))
    first = commands[0] if commands else None
    is_strong = first is not None and first.intent.strength == Strength.STRONG
    if attention == Attention.OVERHEARD:
        commands = commands[:1] if is_strong or (first and (first.intent.context or "").startswith("ringing")) else []
    elif situation.open_question and not is_strong and not (first and first.is_monologue and first.intent.context):
        plain = understanding.commands(text, situation.scene) if first and first.intent.context else commands
        word = plain[0].intent.name if plain else "none"
        if answer := _answer(understanding, text, word, first, situation, attention):
            return [answer]
    may_follow = attention in (Attention.ADDRESSED, Attention.IN_EXCHANGE) and not (first and first.is_clear)
    if (
        may_follow
        and not (first and first.is_monologue)
        and (next_ := follow_up(understanding, text, situation.scene, earlier))
    ):
        return [_by_way_of("correct_change", next_.command) if next_.corrects else _move(next_.command, situation, "")]
    return [_move(command, situation, last_speech) for command in commands]


def guessed(understanding: Understanding, text: str, situation: Situation, least_score: float) -> list[Move]:
    """The classifier's reading of words that no template fits. Unless a template bears it out, it changes nothing."""
    found = guess(understanding, text, situation.scene)
    if found is None or found.score < least_score:
        return []
    intent, question = found.command.intent, situation.open_question
    if intent.name.startswith("answer."):
        return [Move(intent.name, say=ask_again(question), keeps_question=True)] if question else []
    if found.asks_first:
        return [_by_way_of("ask_first", found.command, gist=found.gist)]
    return [_move(found.command, situation, "")]


def _by_way_of(tool: str, command: Command, **more: str) -> Move:
    step = Step(tool, {"tool_name": command.intent.tool, "arguments": command.slots, **more})
    return Move(command.intent.name, step, command=command)


def _hears_out(attention: Attention, intent: Intent) -> bool:
    """With no wake word, a monologue is for Trivet only if Trivet was asked to listen. Any other is the room's talk."""
    return attention == Attention.ADDRESSED or (attention == Attention.IN_EXCHANGE and intent.context is not None)


def _answer(
    understanding: Understanding,
    text: str,
    intent: str,
    command: Command | None,
    situation: Situation,
    attention: Attention,
) -> Move | None:
    question = situation.open_question
    assert question is not None
    if intent in ("answer.yes", "answer.no") and (option := question.option(intent.removeprefix("answer."))):
        if question.is_approval and intent == "answer.yes" and attention == Attention.INVITED:
            return Move(intent, say="To approve that, say the wake word and then yes, or tap.", keeps_question=True)
        return Move(intent, option.call, say="Okay.")
    choices = [option for option in question.options if option.label not in ("yes", "no")]
    blank = question.blank
    if blank and understanding.is_strict(blank) and (step := understanding.fill(blank, text, situation.scene)):
        return Move("answer.value", step)
    if option := picked(choices, text):
        return Move("answer.choice", option.call, say="Okay.")
    is_command = command is not None and command.intent.strength != Strength.WEAK
    if blank and not is_command and (step := understanding.fill(blank, text, situation.scene)):
        return Move("answer.value", step)
    return None


def _move(command: Command, situation: Situation, last_speech: str) -> Move:
    name, question = command.intent.name, situation.open_question
    match name:
        case "conversation.repeat":
            return Move(name, say=last_speech or "I haven't said anything yet.", keeps_question=True)
        case "conversation.cancel" | "answer.no" if question:
            return Move(name, DROP)
        case "answer.yes" | "answer.unsure" | "conversation.thanks" if question:
            return Move(name, say=ask_again(question), keeps_question=True)
        case "answer.yes" if situation.question_lapsed:
            return Move(name, say="I asked that more than 10 minutes ago, so it has expired and I've done nothing.")
    if command.intent.asks_first:
        return _by_way_of("ask_first", command, gist=command.intent.gist)
    return Move(name, command.step, command.intent.say or "", command=command)


def ask_again(question: Question) -> str:
    return sentences("I need a plain yes or no." if question.option("yes") else "", question.prompt)
