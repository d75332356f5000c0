"""A week in the demonstration household's diary."""

from datetime import datetime, time, timedelta

from mcp_server.core.call import Call
from mcp_server.features import commitments
from mcp_server.features.diary import store

WEEK = (
    "Slow start. We walked along the river and I baked bread in the afternoon. Lovely.",
    "Work was hectic, three meetings before lunch. I really need to book the dentist.",
    "Went for a swim before breakfast and felt great all morning.",
    "My boss moved the deadline again, so that was stressful. Soup for dinner.",
    "Quiet evening. The kids built a fort out of the sofa cushions and we ate in it.",
    "Work ran late and I'm exhausted. I told my sister I'd call her in three days.",
    "Good chat with Dana over the fence. I promised her I'd return her ladder tomorrow.",
)


def seed(call: Call) -> None:
    """The last is yesterday's. None awaits a second reading, which would speak up."""
    for days_ago, text in enumerate(reversed(WEEK), 1):
        told_at = datetime.combine(call.now.date() - timedelta(days=days_ago), time(21), call.zone)
        entry = store.add(call, text, awaits_reading=False, at=told_at)
        for promise in commitments.promises_in(text, told_at):
            store.note_to_do(call.db, entry, commitments.note(call, promise)[0].item.id)
