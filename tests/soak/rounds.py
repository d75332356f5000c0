"""Plays the round of every tool in a household, and keeps what each call cost."""

import inspect
from collections import Counter, defaultdict
from contextlib import ExitStack

from appliance.client.link import Link
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Step
from mcp_server.core.scheduler import Scheduler
from tests.kit.household import OWNER
from tests.soak.every_tool import ROUND


class Rounds:
    def __init__(self, home, meter):
        """`meter` is a running count of whatever is spent: seconds, or steps of SQLite's machine."""
        self.home, self.far_end, self._meter = home, home.far_end, meter
        self.costs = defaultdict(list)
        """By case: the tool, and where in the round it is called."""
        self.tools = Counter()
        self._stack = ExitStack()
        self._scheduler = Scheduler(home.household)

    def __enter__(self):
        link = self.home.portal.wrap_async_context_manager(Link.in_process(self.home.server, OWNER))
        self._link = self._stack.enter_context(link)
        return self

    def __exit__(self, *_):
        self._stack.close()

    def play(self):
        for part in ROUND:
            part(self)
            self.home.portal.call(self._scheduler.catch_up)

    def __call__(self, tool, /, **arguments):
        result = self._call(Step(tool, arguments))
        assert result.status != "error", f"{tool} {arguments}: {result.speech}"
        return result

    def refused(self, tool, /, **arguments):
        result = self._call(Step(tool, arguments))
        assert result.data.get("error") != "internal", f"{tool} {arguments}: {result.speech}"

    def yes(self, result):
        assert result.question, result.speech
        answer = self._call(result.question.option("yes").call)
        assert answer.status == "ok", answer.speech

    def say(self, words):
        self._measured(f'"{words}"', self.home.chat.step, words)

    def look(self, name):
        self._measured(name, self._scheduler.catch_up)

    def _call(self, step):
        self.tools[step.tool] += 1
        line = inspect.currentframe().f_back.f_back.f_lineno
        return self._measured(f"{step.tool}:{line}", self._link.call, step, Origin())

    def _measured(self, case, work, *arguments):
        async def measured():
            before = self._meter()
            outcome = await work(*arguments)
            self.costs[case].append(self._meter() - before)
            return outcome

        return self.home.portal.call(measured)
