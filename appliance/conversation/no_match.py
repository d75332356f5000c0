"""The reply to words that were not understood: what Trivet heard, and the nearest thing that it can do."""

from appliance.conversation.command import Interpretation
from appliance.conversation.turn import Attention, Turn
from appliance.conversation.understanding import Understanding
from mcp_server.core.replies import Question, sentences
from mcp_server.core.secrecy import tells_a_secret

SORRY = "Sorry, I didn't get that."
MOST_WORDS_SAID_BACK = 14
NEAR = 0.05
"""The least confidence at which a reading is worth offering."""


def not_understood(understanding: Understanding, said: Interpretation, question: Question | None) -> Turn:
    text, attention = said.text, said.attention
    expects_reply = attention == Attention.ADDRESSED or (attention == Attention.IN_EXCHANGE and question)
    if not expects_reply or not text.strip():
        return Turn(understood=False)  # nor is it written down: it was probably not meant for Trivet
    words = text.strip(" .!?").split()
    is_repeatable = 0 < len(words) <= MOST_WORDS_SAID_BACK and not tells_a_secret(text)
    heard = f"I heard “{' '.join(words)[:200]}”." if is_repeatable else ""
    next_ = question.prompt if question else _nearest(understanding, text)
    return Turn(sentences(SORRY, heard, next_), asked=question is not None, understood=False)


def _nearest(understanding: Understanding, text: str) -> str:
    """The words are read with no cues, so that what came before does not colour the offer."""
    frames = (frame for request in understanding.catalogue.understander.requests(text) for frame in request)
    intents = (understanding.learned.get(frame.label) for frame in frames if frame.confidence >= NEAR)
    for intent in intents:
        for feature in understanding.catalogue.features:
            if feature.help and intent and any(tool.name == intent.tool for tool in feature.tools):
                return f"I can {feature.help}, if that helps."
    return ""
