"""A request that has been understood: its intent, and the arguments for its tool."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from appliance.conversation.intents import Intent, Strength
from mcp_server.core.replies import Step
from mcp_server.language import Frame

LIKELY = 0.4
"""The least confidence at which a question is answered, or a change is asked about."""
SURE = 0.7
"""From here on, a change is made at once, and a language model is not asked."""
CERTAIN = 0.9
"""What it takes to act on words that came with no wake word, or in place of an answer."""
_AS_A_QUESTION = re.compile(r"(is|are|was|were|did|does|has) (the|my|our|it|that|there|i|we)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Command:
    intent: Intent
    slots: dict[str, Any]
    """The tool's arguments: the context's, the intent's own, and those read from the words."""
    frame: Frame
    unread: tuple[str, ...] = ()
    """Spans of which no value could be made."""
    calls: int = 1
    """How many commands its request makes, this among them: one for each of several people or things."""
    corrects: bool = False
    """The change before it is to be taken back first."""
    answers: Mapping[str, Any] = field(default_factory=dict)
    """Arguments that came later, in answer to its tool's questions."""
    is_amid_talk: bool = False
    """Other words in its breath were not for Trivet, so these may not be."""
    is_monologue: bool = False
    ends_firmly: bool = False
    """Its last word is a template's own, not a slot's, which might have taken half a phrase."""

    @property
    def confidence(self) -> float:
        return self.frame.confidence

    @property
    def is_understood(self) -> bool:
        return self.confidence >= LIKELY and bool(self.intent.tool or self.intent.say or self.intent.name != "none")

    @property
    def is_urgent(self) -> bool:
        """It is neither the answer to an open question nor left to a language model."""
        is_a_danger = self.intent.name.startswith("emergency.") and self.intent.strength != Strength.WEAK
        return self.is_understood and (self.intent.strength == Strength.STRONG or is_a_danger)

    @property
    def is_clear(self) -> bool:
        is_firm = self.intent.strength != Strength.WEAK and not self.is_monologue
        return self.is_understood and self.confidence >= SURE and is_firm

    @property
    def is_in_doubt(self) -> bool:
        """If it is a change, Trivet asks first."""
        enough = CERTAIN if _AS_A_QUESTION.match(self.frame.text) else SURE
        return self.confidence < enough or bool(self.unread or self.frame.unplaced) or self.is_amid_talk

    @property
    def step(self) -> Step | None:
        return Step(self.intent.tool, self.slots) if self.intent.tool else None
