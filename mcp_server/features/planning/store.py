"""SQL for the one dinner plan in hand."""

from mcp_server.core import wire
from mcp_server.core.store import Database, first
from mcp_server.features.planning.model import Plan


def current(db: Database) -> Plan | None:
    content = first(db, "SELECT content FROM dinner_plan")
    return wire.loads(Plan, content) if content else None


def save(db: Database, plan: Plan) -> None:
    db.execute("INSERT INTO dinner_plan VALUES (1, ?1) ON CONFLICT DO UPDATE SET content = ?1", (wire.dumps(plan),))


def drop(db: Database) -> None:
    db.execute("DELETE FROM dinner_plan")
