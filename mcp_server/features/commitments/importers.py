"""A to-do's day, person and weight, as further columns in the table of the lists."""

from mcp_server.core.call import Call
from mcp_server.core.importers import Rows
from mcp_server.core.secrecy import hidden
from mcp_server.core.store import Database
from mcp_server.features import lists
from mcp_server.features.commitments import store
from mcp_server.features.commitments.model.commitment import Promise


def with_details(db: Database, table: Rows) -> Rows:
    known = {(lists.TO_DO.name, hidden(each.item.quantity.thing)): each.promise for each in store.everything(db)}
    headings, *items = table
    yield *headings, *lists.TASK_HEADINGS
    for row in items:
        promise = known.get((str(row[0]), str(row[1]))) or Promise("")
        yield *row, promise.due, promise.person, "yes" if promise.important else ""


def on_imported(call: Call, task: lists.TaskImported) -> None:
    """What is known already stands, for a file may be old."""
    store.fill_in(call.db, task.item, Promise(task.item.text, task.due, task.person, task.important))
