"""Warm-up: the tables that common spoken commands need are read at the start, so that no first command waits."""

import asyncio
import logging
from datetime import UTC, datetime

from appliance.client.link import Link
from appliance.conversation import Understanding
from appliance.conversation.discourse import Discourse
from mcp_server.core.ports import Lexicon
from mcp_server.core.readers import Scene
from mcp_server.core.replies import Step
from voice.heap import hand_back_memory

log = logging.getLogger(__name__)

SENTENCES = (
    "add 2 eggs and some rice to the list",
    "remind me to feed the cat at 6 tomorrow",
    "set a 4 minute timer for the tea",
    "remember that Sam is allergic to eggs",
    "what could I make with leeks",
)
"""They are understood, and nothing is done."""
GLANCES = (Step("find_recipes", {"query": "leeks", "suggest": True}),)


async def preload(link: Link, understanding: Understanding) -> None:
    try:
        await asyncio.to_thread(_understand, understanding)
    except Exception:  # only the commands that need that table should fail
        log.exception("A table could not be loaded")
    for step in GLANCES:
        await link.glance(step)
    hand_back_memory()


def _understand(understanding: Understanding) -> None:
    for sentence in SENTENCES:
        understanding.commands(sentence, Discourse(Scene(datetime.now(UTC))))
    for lexicon in understanding.catalogue.all(Lexicon):
        lexicon.like("aspirim")
