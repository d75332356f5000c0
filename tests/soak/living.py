"""The daemon's kitchen, screen and scheduler over a household whose clock moves when told."""

from appliance.kitchen import Kitchen
from mcp_server.core.scheduler import CHECK_SECONDS, Scheduler
from tests.kit.household import understanding


class Living:
    def __init__(self, home):
        self.kitchen = Kitchen(home.chat.link, understanding(), None, home.assistant)
        self._clock, self._scheduler = home.household.clock, Scheduler(home.household)

    async def say(self, words):
        turn = await self.kitchen.type(words)
        await self._look()
        return turn

    async def wait(self, seconds, stride=CHECK_SECONDS):
        """With a look at every instant that a feature names, and otherwise at each stride."""
        goal = self._clock.read().instant + seconds
        while (now := self._clock.read().instant) < goal:
            self._clock.advance_to(min(goal, now + stride, await self._look() or goal))

    async def _look(self):
        next_look = await self._scheduler.catch_up()
        await self.kitchen.catch_up()
        return next_look
