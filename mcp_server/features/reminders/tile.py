"""The next reminder or alarm, within a day from now."""

from collections.abc import Iterator
from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.core.feature import Rank
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.reminders.agenda import due_between
from mcp_server.features.reminders.wording import brief_moment

SOON = timedelta(hours=1)
LOOKS = {"reminder": ("bell", Rank.DUE), "alarm": ("bell", Rank.OTHER)}


def tiles(call: Call) -> Iterator[Tile]:
    """What has fallen due is pinned, with its buttons, so it needs no tile."""
    now, limit = call.now, call.now + timedelta(1)
    coming = [due for due in due_between(call, now.date(), limit.date()) if now < due.at < limit]
    if due := next((due for due in coming if due.kind != "medicine"), None):
        icon, rank = LOOKS[due.kind]
        when, rank = brief_moment(due.at.timestamp(), now), rank if due.at - now <= SOON else Rank.OTHER
        yield Tile(due.kind.capitalize(), due.label, when, icon, Step("get_reminders"), rank, order=30)
