"""Keeps the board true to the household."""

import asyncio

from appliance.conversation import ToolCall
from appliance.link import Link
from appliance.screen.board import Card, LiveBoard
from mcp_server.core.callers import KITCHEN
from mcp_server.core.replies import Step
from mcp_server.core.situation import Situation

LINGER_SECONDS = 300
"""How long a reply stays up with nothing happening, unless it holds a context such as cooking."""


class Mirror:
    def __init__(self, link: Link, board: LiveBoard) -> None:
        self._link = link
        self._board = board
        self._card: Card | None = None
        self._last_line: int | None = None
        self._shown_at = 0.0
        self._one_at_a_time = asyncio.Lock()

    async def show(self, call: ToolCall | None, **words: str) -> Situation:
        """Put up a reply: its card if it has one, and what was `heard` and `said`."""
        async with self._one_at_a_time:
            situation = await self._link.situation()
            self._card = _card(call) if call else None
            self._shown_at = situation.instant
            await self._draw(situation, **words)
            return situation

    async def refresh(self) -> Situation:
        async with self._one_at_a_time:
            situation = await self._link.situation()
            change = situation.last_change
            view = self._card.view if self._card else None
            words = {}
            if change and change.line != self._last_line and change.caller != KITCHEN.name:
                view, self._shown_at = change.view, situation.instant
            elif _has_lingered(situation, self._shown_at):
                view, self._card, words = None, None, {"heard": "", "said": ""}
            self._last_line = change.line if change else None
            if view:
                self._card = await self._look(view)
            await self._draw(situation, **words)
            return situation

    async def _draw(self, situation: Situation, **words: str) -> None:
        cards = [await self._look(view) for view in situation.pinned]
        pinned = tuple(card for card in cards if card and not (self._card and card.uri == self._card.uri))
        question, alerts = situation.open_question, situation.alerts
        self._board.update(
            zone=situation.zone, question=question, alerts=alerts, card=self._card, pinned=pinned, **words
        )

    async def _look(self, view: Step) -> Card | None:
        return _card(ToolCall(view, await self._link.glance(view)))


def _card(call: ToolCall) -> Card | None:
    result = call.result
    return Card(result.card, call.step, result.structured(), result.view) if result.card else None


def _has_lingered(situation: Situation, shown_at: float) -> bool:
    is_busy = situation.open_question or any(not context.fleeting for context in situation.contexts)
    return not is_busy and situation.instant - shown_at > LINGER_SECONDS
