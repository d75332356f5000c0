"""The dialogue step: from what was understood, whether to act, ask or say something. It does nothing itself."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from appliance.conversation.answers import picked
from appliance.conversation.command import CERTAIN, SURE, Command
from appliance.conversation.intents import Intent, Strength
from appliance.conversation.turn import Attention
from appliance.conversation.understanding import Discourse, Understanding
from mcp_server.core.replies import Blank, Question, Step, sentences
from mcp_server.core.secrecy import tells_a_secret
from mcp_server.core.situation import Situation
from mcp_server.language import SAME

DROP = Step("drop_question")
FEWEST_WORDS_OF_A_COMMAND = 3
"""Fewer, in answer to "What shall I call it?", are the answer."""
_BUT = re.compile(r"\b(but|only|except|unless)\b", re.IGNORECASE)
_YES_BUT = re.compile(rf"(yes|yeah|yep|ok|okay|sure)\W+{_BUT.pattern}", re.IGNORECASE)


@dataclass(frozen=True)
class Move:
    """Call a tool, or say something without one."""

    intent: str
    step: Step | None = None
    say: str = ""
    keeps_question: bool = False
    """For something said: the open question stays open."""
    command: Command | None = None
    preface: str = ""
    """Said before the tool's reply."""

    @property
    def is_sure(self) -> bool:
        command = self.command
        return command is None or command.is_urgent or (command.confidence >= SURE and not command.unread)


def discourse_of(situation: Situation, earlier: Sequence[Command] = ()) -> Discourse:
    return Discourse(situation.scene, situation.contexts, earlier, situation.open_question, situation.phrases)


def decide(
    understanding: Understanding,
    text: str,
    situation: Situation,
    attention: Attention,
    last_speech: str = "",
    earlier: Sequence[Command] = (),
) -> list[Move]:
    """No moves means that the words were not understood. `earlier` holds the recent commands, the latest first."""
    discourse = discourse_of(situation, earlier if attention in (Attention.ADDRESSED, Attention.IN_EXCHANGE) else ())
    commands = understanding.commands(text, discourse, partial(_hears_out, attention))
    first = commands[0] if commands else None
    comes_first = first is not None and first.is_urgent
    is_dictated = first is not None and first.is_monologue and bool(first.intent.contexts)
    if attention == Attention.OVERHEARD:
        is_ringing = first is not None and any(name.startswith("ringing") for name in first.intent.contexts)
        commands = commands[:1] if comes_first or is_ringing else []
    elif not (comes_first or is_dictated) and (answer := _answer(understanding, text, commands, discourse, attention)):
        return _with_the_rest(answer, understanding, commands, situation, attention)
    if attention != Attention.ADDRESSED and not all(_needs_no_wake_word(each) for each in commands):
        return []
    return _moves(understanding, commands, situation, last_speech)


def _with_the_rest(
    answer: Move, understanding: Understanding, commands: Sequence[Command], situation: Situation, attention: Attention
) -> list[Move]:
    """Requests may follow an answer. A yes with a "but" that makes no sense is no yes."""
    question = situation.open_question
    if not (question and commands and (commands[0].intent.name.startswith("answer.") or _may_be_a_value(commands[0]))):
        return [answer]
    if question.blank and answer.intent == "answer.value" and not _is_strict(understanding, question.blank):
        return [answer]  # free words take the whole breath
    rest = [each for each in commands[1:] if attention == Attention.ADDRESSED or _needs_no_wake_word(each)]
    moves = _moves(understanding, rest, replace(situation, open_question=None), "")
    if answer.intent == "answer.yes" and not moves and any(_BUT.search(each.frame.text) for each in commands):
        return [Move(answer.intent, say=ask_again(question), keeps_question=True)]
    return [answer, *moves]


def ask_again(question: Question) -> str:
    return sentences("I need a plain yes or no." if question.option("yes") else "", question.prompt)


def _hears_out(attention: Attention, intent: Intent) -> bool:
    """With no wake word, a monologue is for Trivet only if Trivet was asked to listen. Any other is the room's talk."""
    return attention == Attention.ADDRESSED or (attention == Attention.IN_EXCHANGE and bool(intent.contexts))


def _needs_no_wake_word(command: Command) -> bool:
    """Nothing is guessed from what may be the room's talk, and no hint in it is taken up."""
    if command.intent.templates or command.intent.strength == Strength.STRONG:
        return True
    if command.is_urgent:
        return command.confidence >= SURE
    is_plain = command.is_clear and not command.is_in_doubt and not command.intent.asks_first
    return is_plain and command.confidence >= CERTAIN and command.intent.name != "none"


def _answer(
    understanding: Understanding,
    text: str,
    commands: Sequence[Command],
    discourse: Discourse,
    attention: Attention,
) -> Move | None:
    if (question := discourse.question) is None:
        return None
    templates, scene, first = understanding.templates, discourse.scene, commands[0] if commands else None
    plain = templates.command(text, scene)
    word = plain if plain and plain.intent.name.startswith("answer.") else first
    enough = SURE if attention == Attention.ADDRESSED else CERTAIN
    name = word.intent.name if word and word.confidence >= enough else "none"
    if name in ("answer.yes", "answer.no") and (option := question.option(name.removeprefix("answer."))):
        if name == "answer.yes" and word is not plain and (question.is_approval or attention == Attention.INVITED):
            return Move(name, say=ask_again(question), keeps_question=True)
        if name == "answer.yes" and question.is_approval and attention == Attention.INVITED:
            return Move(name, say="To approve that, say the wake word and then yes, or tap.", keeps_question=True)
        return Move(name, option.call, say="Okay.")
    if first and first.corrects and question.option("yes") and _YES_BUT.match(text):  # it is about the question
        return Move("answer.unsure", say=ask_again(question), keeps_question=True)
    values = [span.text for span in first.frame.values] if first and _may_be_a_value(first) else []
    wordings, blank = [text, *([" ".join(values)] if values else [])], question.blank
    is_strict = blank is not None and _is_strict(understanding, blank)
    for words in wordings:
        if blank and is_strict and (step := templates.fill(blank, words, scene)):
            return Move("answer.value", step)
        if option := picked([each for each in question.options if each.label not in ("yes", "no")], words):
            return Move("answer.choice", option.call, say="Okay.")
    if blank and not is_strict and not (first and _is_a_command(first, text)):
        return Move("answer.value", step) if (step := templates.fill(blank, text, scene)) else None
    return None


def _is_strict(understanding: Understanding, blank: Blank) -> bool:
    return understanding.catalogue.readers[blank.reader].strict


def _may_be_a_value(command: Command) -> bool:
    return command.intent.name == "answer.value" or command.frame.label == SAME


def _is_a_command(command: Command, text: str) -> bool:
    if command.intent.templates:
        return command.intent.strength != Strength.WEAK
    is_long = len(text.split()) >= FEWEST_WORDS_OF_A_COMMAND
    is_talk = command.intent.name.startswith("conversation.") or command.intent.name == "none"
    return command.is_clear and command.confidence >= CERTAIN and (is_talk or (is_long and command.step is not None))


def _moves(
    understanding: Understanding, commands: Sequence[Command], situation: Situation, last_speech: str
) -> list[Move]:
    usable = [each.is_understood and each.intent.name != "answer.value" for each in commands]
    if not any(usable):
        return []
    return [
        _move(understanding, command, situation, last_speech)
        if is_usable
        else Move(
            "none", say=f"I didn't get {_quoted(command.frame.text, command)}.", keeps_question=True, command=command
        )
        for command, is_usable in zip(commands, usable, strict=True)
    ]


def _move(understanding: Understanding, command: Command, situation: Situation, last_speech: str) -> Move:
    name, question = command.intent.name, situation.open_question
    blank = question.blank if question and not question.options else None
    takes_any_words = blank is not None and not _is_strict(understanding, blank)
    match name:
        case "conversation.repeat":
            return Move(name, say=last_speech or "I haven't said anything yet.", keeps_question=True)
        case "conversation.cancel" | "answer.no" if question:
            return Move(name, DROP)
        case "answer.yes" | "answer.unsure" | "conversation.thanks" if question:
            return Move(name, say=ask_again(question), keeps_question=True)
        case "answer.yes" if situation.question_lapsed:
            return Move(name, say="I asked that more than 10 minutes ago, so it has expired and I've done nothing.")
        case "none" if question and command.intent.label.startswith("none/cannot") and not takes_any_words:
            return Move(name, say=sentences(command.intent.say or "", question.prompt), keeps_question=True)
    move = Move(name, command.step, command.intent.say or "", command=command)
    if command.step and command.unread:
        move = replace(move, preface=f"I couldn't make out {_quoted(' '.join(command.unread), command)}.")
    step = _by_way_of("correct_change", move.step) if move.step and command.corrects else move.step
    is_hint = command.intent.asks_first and not command.corrects
    if step and understanding.changes(command.intent) and (is_hint or command.is_in_doubt):
        values = [span.text[:80] for span in command.frame.values if span.text not in command.unread]
        step = _by_way_of("ask_first", step).with_(gist=command.intent.gist, values=values[:10])
    return replace(move, step=step)


def _quoted(words: str, command: Command) -> str:
    return "part of that" if tells_a_secret(command.frame.text) else f"“{words}”"


def _by_way_of(tool: str, step: Step) -> Step:
    return Step(tool, {"tool_name": step.tool, "arguments": step.arguments})
