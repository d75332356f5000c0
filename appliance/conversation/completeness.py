"""Whether someone who has paused has finished, going by their words alone."""

from enum import Enum, auto

from appliance.conversation.deciding import decide, discourse_of
from appliance.conversation.turn import Attention
from appliance.conversation.understanding import Understanding
from appliance.conversation.utterance import Utterance
from mcp_server.core.situation import Situation

_NEVER_LAST = frozenset(
    "and or but plus then the a an my our your their another because if than called named".split()  # noqa: SIM905
)
_SELDOM_LAST = frozenset(
    "to for of on at in into onto from with by about until till before after is are i we that some every "  # noqa: SIM905
    "add put set remove take cancel remind me what how when where many much need can could would you please".split()
)
_HESITATIONS = frozenset({"um", "uh", "er", "erm"})


class Completeness(Enum):
    COMPLETE = auto()
    """A command, or an answer to the open question, as it stands. More may follow all the same."""
    UNFINISHED = auto()
    """It breaks off: "add milk and", "set a timer for"."""
    UNKNOWN = auto()


def completeness(understanding: Understanding, text: str, situation: Situation) -> Completeness:
    words = [word.plain for word in Utterance.of(text).words]
    if not words:
        return Completeness.UNKNOWN
    if text.lower().rstrip(" .,…-").rpartition(" ")[2] in _HESITATIONS:
        return Completeness.UNFINISHED
    commands = understanding.commands(text, discourse_of(situation))
    is_bare = len(commands) == 1 and commands[0].frame.said("duration") == [text.rstrip(".")]  # a name may follow
    is_clear = bool(commands) and all(command.is_clear for command in commands) and not is_bare
    if is_clear and (commands[-1].ends_firmly or text.endswith("?")):
        return Completeness.COMPLETE
    if words[-1] in _NEVER_LAST or (words[-1] in _SELDOM_LAST and not (is_clear and words[-1] in ("me", "you"))):
        return Completeness.UNFINISHED
    if is_clear:
        return Completeness.COMPLETE
    question = situation.open_question
    if question and not (question.blank and not understanding.catalogue.readers[question.blank.reader].strict):
        moves = decide(understanding, text, situation, Attention.ADDRESSED)
        if moves and moves[0].intent.startswith("answer."):
            return Completeness.COMPLETE
    return Completeness.UNKNOWN
