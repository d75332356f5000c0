"""How far set-up has come. It is stored, so it resumes after a restart and begins again after a factory reset."""

from typing import Literal, get_args

from mcp_server.core.call import Call
from mcp_server.core.callers import KITCHEN, PEOPLE
from mcp_server.core.keeping import Before
from mcp_server.core.replies import Context, Reply, Step
from mcp_server.core.settings import Setting
from mcp_server.core.store import Database, first, rows
from mcp_server.core.tools import tool
from mcp_server.features.pairing.pins import require_at_home

Stage = Literal["time", "units", "wifi", "sound", "people", "pin", "phone", "command"]
STAGES: tuple[Stage, ...] = get_args(Stage)
VIEW = Step("get_setup")
SOUND_CHECK = "sound_check"
PIN_LASTS_SECONDS = 600
"""Long enough to find the router, and to type what is written on it."""

FIRST_BOOT = Setting(
    "first_boot", False, bool, "Give the screen over to set-up until that is finished.", owner_only=True
)


def stage(db: Database) -> Stage | None:
    """None when set-up is not under way."""
    reached, is_asked_for = next(iter(rows(db, "SELECT stage, is_asked_for FROM setup")), (STAGES[0], False))
    return reached if reached in STAGES and (is_asked_for or FIRST_BOOT.get(db)) else None


def line_before_stage(db: Database) -> int:
    return first(db, "SELECT after_line FROM setup") or 0


def on_restore(db: Database, before: Before) -> None:
    """Set-up stays where it was. The first backup is made in the middle of it, and must not open it again."""
    if reached := before("SELECT * FROM setup"):
        db.execute("INSERT OR REPLACE INTO setup VALUES (?, ?, ?, ?)", reached[0])
    elif first(db, "SELECT 1 FROM ledger LIMIT 1"):
        db.execute("INSERT OR REPLACE INTO setup VALUES (1, 'done', 0, 0)")


def require_owner(call: Call, purpose: str) -> None:
    """Whoever is setting Trivet up at its screen is taken for the owner. Afterwards that takes the PIN."""
    if not (call.caller == KITCHEN and stage(call.db)):
        require_at_home(call, purpose, lasts_seconds=PIN_LASTS_SECONDS)


@tool("Move through set-up", "changes", roles=PEOPLE, idempotent=True)
def move_setup(call: Call, to: Literal[Stage, "done"] = "time") -> Reply:
    """Go to a stage of set-up, or finish it. Starting it again erases nothing, and needs the PIN."""
    require_owner(call, "run set-up")
    was_running = stage(call.db) is not None
    call.db.execute(
        """
        INSERT INTO setup VALUES (1, :to, :starts, (SELECT coalesce(max(id), 0) FROM ledger))
        ON CONFLICT DO UPDATE SET
            stage = :to, is_asked_for = is_asked_for OR :starts, after_line = excluded.after_line
        """,
        {"to": to, "starts": not was_running},
    )
    end_of_check = Context(SOUND_CHECK, lasts_seconds=0)
    if to == "done":
        return Reply("Trivet is ready. Set-up stays in the menu.", context=end_of_check, undo="impossible")
    speech = "" if was_running else "Set-up is on the screen, and on any paired phone."
    return Reply(speech, view=VIEW, context=end_of_check, undo="impossible")
