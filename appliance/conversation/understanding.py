"""From words to commands, offline, changing nothing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from appliance.assistant.shortlist import Shortlist
from appliance.conversation import references, self_corrections
from appliance.conversation.command import CERTAIN, LIKELY, SURE, Command
from appliance.conversation.exact_match import Templates
from appliance.conversation.intents import Filling, Intent, Strength, learned_intents
from appliance.conversation.resolver import read, resolved
from mcp_server.core.catalogue import Catalogue
from mcp_server.core.readers import Scene
from mcp_server.core.replies import Context, Question
from mcp_server.language import OLD, SAME, STRUCK, Act, Frame, Request, Span, corpus
from mcp_server.language.words import wording

NOTHING = Intent("none")
UNDO = Intent("history.undo", "correct_change")
MOST_REQUESTS = 6
EXAMPLES_OF_A_LABEL = 6


@dataclass(frozen=True)
class Discourse:
    """What a sentence is said in the light of."""

    scene: Scene
    contexts: Sequence[Context] = ()
    earlier: Sequence[Command] = ()
    """The latest first."""
    question: Question | None = None
    phrases: Mapping[str, str] = field(default_factory=dict)
    """What the household means by some wordings."""

    def context(self, names: Sequence[str]) -> Context | None:
        return next((context for context in self.contexts if context.name in names), None)


class Understanding:
    def __init__(self, catalogue: Catalogue) -> None:
        self.templates = Templates(catalogue)
        self.learned = learned_intents(catalogue)
        self.intents = [*self.templates.intents, *self.learned.values()]
        self.catalogue = catalogue

    def commands(
        self, text: str, discourse: Discourse, hears_out: Callable[[Intent], bool] = lambda intent: True
    ) -> list[Command]:
        """One for each request in a breath, in order, whether it is understood or not.

        A strong monologue, such as a cry for help, comes before all else. `hears_out` tells which are listened for.
        """
        monologue = self.templates.monologue(text, discourse.scene, discourse.contexts, hears_out)
        if monologue and monologue.intent.strength == Strength.STRONG:
            return [monologue]
        exact = self.templates.command(text, discourse.scene, discourse.contexts)
        if exact and exact.is_clear:
            return [exact]
        if meant := discourse.phrases.get(wording(text)):
            return self.commands(meant, replace(discourse, phrases={}), hears_out)
        commands: list[Command] = []
        requests = self.catalogue.understander.requests(text, self._cues(discourse))
        for request in _without_lead_up(requests) if len(requests) <= MOST_REQUESTS else ():
            so_far = replace(discourse, earlier=[*reversed(commands), *discourse.earlier])
            is_reworded = len(requests) > 1 or bool(request[0].said(STRUCK))
            part = self.templates.command(request[0].text, discourse.scene, discourse.contexts) if is_reworded else None
            commands += [part] if part and part.is_clear and part.step else self.of_request(request, so_far)
        if any(each.intent.name == "none" and not each.intent.say for each in commands):
            commands = [replace(each, is_amid_talk=True) for each in commands]
        loose = monologue or exact
        return [loose] if loose and not any(each.is_clear and each.step for each in commands) else commands

    def of_request(self, request: Request, discourse: Discourse) -> list[Command]:
        """By its likeliest reading that the discourse allows."""
        for at, frame in enumerate(request):
            allies = sum(other.confidence for other in request[at + 1 :] if self._are_alike(frame, other, discourse))
            if found := self._of_frame(replace(frame, confidence=frame.confidence + allies), discourse):
                return found
        return [Command(NOTHING, {}, request[0])]

    def changes(self, intent: Intent) -> bool:
        """A question may be put to a tool that also changes things, such as "what's the volume?"."""
        is_a_question = intent.name.endswith((".query", ".status"))
        return intent.tool is not None and self.catalogue.tools[intent.tool].effect == "changes" and not is_a_question

    @cached_property
    def shortlist(self) -> Shortlist:
        """What chooses the language model's tools. It is given a few things to say for each."""
        by_label: dict[str, list[str]] = {}
        for example in (each for path in self.catalogue.understander.files for each in corpus.examples_in(path)):
            if not example.cues and len(said := by_label.setdefault(example.label, [])) < EXAMPLES_OF_A_LABEL:
                said.append(example.text)
        by_tool: dict[str, list[str]] = {}
        for intent in self.intents:
            by_tool.setdefault(intent.tool or "", []).extend(intent.examples or by_label.get(intent.label, ()))
        return Shortlist(self.catalogue, {label: intent.tool for label, intent in self.learned.items()}, by_tool)

    def _are_alike(self, frame: Frame, other: Frame, discourse: Discourse) -> bool:
        """Whether the other reading is no rival: it is much the same, or both only ask, or it cannot be meant now."""
        one, rival = self.learned.get(frame.label), self.learned.get(other.label)
        if one is None or rival is None:  # `same` stands for the label before
            before = discourse.earlier[0].intent if discourse.earlier else None
            return before is not None and before.name in (frame.intent, other.intent)
        both_ask = one.tool and rival.tool and not (self.changes(one) or self.changes(rival))
        is_out = bool(rival.contexts) and not discourse.context(rival.contexts)
        return bool(both_ask or is_out or rival.label in one.like or one.label in rival.like)

    def _of_frame(self, frame: Frame, discourse: Discourse) -> list[Command]:
        frame = self_corrections.mended(frame, discourse.scene)
        if frame.label == SAME:
            return next(filter(None, self._over_again(frame, discourse)), [])
        if (intent := self.learned.get(frame.label)) is None:
            return []
        context = discourse.context(intent.contexts + (intent.refers if references.leans(frame) else ()))
        if intent.contexts and not discourse.context(intent.contexts):
            return []
        before = discourse.earlier[0] if discourse.earlier else None
        frame = references.without_pronouns(frame, discourse.earlier, discourse.scene)
        if frame.act != Act.NEW and before and not context:
            frame = references.carrying_on(frame, intent, before, discourse.scene)
        intent, frame = self._as_the_household_has_it(intent, frame, discourse.scene)
        if "without" in intent.fillings or (frame.said(OLD) and not frame.values):  # with no place, it is asked about
            frame = references.retagged_after(references.EXCEPT, "without", frame)
        if not frame.values and self._accepts(intent, discourse.scene, "wish", frame.text):
            frame = replace(frame, spans=(Span("wish", frame.text),))  # a wish may be all that is said
        needed = self.catalogue.tools[intent.tool].input_schema.get("required", ()) if intent.tool else ()
        for tag, filling in intent.fillings.items():
            frame = references.supplying(frame, tag) if filling.slots[0].argument in needed else frame
        commands = resolved(
            intent, frame, self.catalogue.readers, discourse.scene, context.arguments if context else {}
        )
        if commands and frame.confidence < SURE and commands[0].unread == (frame.text,):
            return []  # a guess, of which no word makes sense
        if not (commands and before and frame.act == Act.CORRECTION and before.intent.tool == intent.tool):
            return commands
        if len(commands) >= before.calls:
            return self._correcting(commands, before)
        # It is about one of several calls, and only the last can be taken back alone.
        is_the_last = any(commands[0].slots.get(name, "") == before.slots.get(name) for name in ("person", "name"))
        return self._correcting(commands, replace(before, calls=1)) if is_the_last else commands

    def _over_again(self, frame: Frame, discourse: Discourse) -> Iterator[list[Command]]:
        """A follow-up is of the last request. A correction that names what was wrong may be of the one before."""
        frame = references.without_pronouns(frame, discourse.earlier, discourse.scene)
        readers, scene = self.catalogue.readers, discourse.scene
        recent = discourse.earlier[:2]
        # Only a tool's latest use can be taken back.
        for earlier in recent if frame.said(OLD) and len({each.intent.tool for each in recent}) > 1 else recent[:1]:
            accepts = partial(self._accepts, earlier.intent, scene)
            if not earlier.step or (whole := references.once_more(frame, earlier, accepts, scene)) is None:
                continue
            is_correction, was = frame.act == Act.CORRECTION, {span.tag for span in earlier.frame.values}
            if is_correction and not frame.values and was - {span.tag for span in whole.values}:
                yield [_undoing(earlier, frame)] if self.changes(earlier.intent) else []  # nothing of it is left
                continue
            if not frame.values and not is_correction and frame.confidence < CERTAIN and self.changes(earlier.intent):
                continue  # a stray word must not make a change twice
            context = discourse.context(earlier.intent.contexts)
            given = {**(context.arguments if context else {}), **(earlier.answers if is_correction else {})}
            commands = resolved(earlier.intent, whole, readers, scene, given)
            yield self._correcting(commands, earlier) if is_correction else commands

    def _accepts(self, intent: Intent, scene: Scene, tag: str, words: str) -> bool | None:
        filling, readers = intent.fillings.get(tag, Filling(())), self.catalogue.readers
        return None if read(filling, words, readers, scene) is None else readers[filling.slots[0].reader].strict

    def _correcting(self, commands: list[Command], earlier: Command) -> list[Command]:
        if not (commands and (tool := commands[0].intent.tool) and self.changes(commands[0].intent)):
            return commands
        if self.catalogue.tools[tool].gathers or max(len(commands), earlier.calls) > 1:  # one call cannot do both
            return [_undoing(earlier, commands[0].frame), *commands]
        return [replace(commands[0], corrects=True)]

    def _as_the_household_has_it(self, intent: Intent, frame: Frame, scene: Scene) -> tuple[Intent, Frame]:
        """Only the household knows whether "move the vet to 5" is about an event or a reminder."""
        if intent.subject is None or intent.name.partition(".")[0] in frame.text.lower():
            return intent, frame
        tag, words = intent.subject.argument, " ".join(frame.said(intent.subject.argument))
        for rival in (intent, *(self.learned[label] for label in intent.yields_to)) if words else ():
            subject = rival.subject
            if subject is None or self.catalogue.readers[subject.reader].read(words, scene) is not None:
                own = subject.argument if subject else next(iter(rival.fillings), tag)
                spans = tuple(Span(own, each.text) if each.tag == tag else each for each in frame.spans)
                return rival, replace(frame, label=rival.label, spans=spans)
        return intent, frame

    def _cues(self, discourse: Discourse) -> tuple[str, ...]:
        cues, question = [context.name for context in discourse.contexts], discourse.question
        if discourse.earlier and discourse.earlier[0].confidence >= LIKELY:
            name = discourse.earlier[0].intent.name
            ringing = [cue for cue in cues if cue.startswith("ringing")]
            cues = [*ringing, name, *cues, name.partition(".")[0], "anything"]
        if question and question.blank:
            cues.insert(0, "asked_value" if self.catalogue.readers[question.blank.reader].strict else "asked_words")
        elif question:
            cues.insert(0, "asked_yes" if question.option("yes") else "asked_which")
        return tuple(cues)


def _undoing(earlier: Command, frame: Frame) -> Command:
    return Command(UNDO, {"tool_name": earlier.intent.tool, "uses": earlier.calls}, frame)


def _without_lead_up(requests: Sequence[Request]) -> Sequence[Request]:
    """In "I'm baking, so set a timer for an hour", the first part may pass for the same request, with nothing in it."""
    frames = [request[0] for request in requests[:2]]
    is_a_lead_up = len(frames) == 2 and frames[0].intent == frames[1].intent and not frames[0].values
    return requests[1:] if is_a_lead_up and frames[0].confidence < CERTAIN else requests
