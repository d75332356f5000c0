"""SQL for set-up's stage, Wi-Fi requests and PIN resets. Set-up resumes after a restart, and anew after a reset."""

from dataclasses import astuple

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.store import Database, first, rows
from mcp_server.core.table_policy import Before
from mcp_server.features.setup.model import STAGES, Stage, Survey, Watch
from mcp_server.features.setup.settings import FIRST_BOOT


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


def move_to(db: Database, stage: str, *, starts: bool) -> None:
    db.execute(
        "INSERT INTO setup VALUES (1, ?1, ?2, (SELECT coalesce(max(id), 0) FROM ledger)) "
        "ON CONFLICT DO UPDATE SET stage = ?1, is_asked_for = is_asked_for OR ?2, after_line = excluded.after_line",
        (stage, starts),
    )


def note_pin_reset(call: Call) -> None:
    call.db.execute("DELETE FROM pin_resets; INSERT INTO pin_resets VALUES (?)", (call.instant,))


def pin_resets(db: Database) -> list[float]:
    return [at for (at,) in rows(db, "SELECT at FROM pin_resets WHERE NOT EXISTS (SELECT 1 FROM pin)")]


def drop_pin_resets(db: Database) -> None:
    db.execute("DELETE FROM pin_resets")


def current_watch(call: Call) -> Watch | None:
    found = rows(call.db, "SELECT * FROM setup_watch WHERE boot = ?", call.moment.boot)
    return Watch(*found[0]) if found else None


def save_watch(call: Call, watch: Watch) -> Watch:
    call.db.execute("DELETE FROM setup_watch; INSERT INTO setup_watch VALUES (?, ?, ?, ?)", astuple(watch))
    return watch


def has_tokens(db: Database) -> bool:
    return bool(first(db, "SELECT 1 FROM tokens"))


def last_survey(db: Database) -> tuple[Survey | None, str]:
    for survey, problem in rows(db, "SELECT survey, problem FROM wifi_survey"):
        return wire.loads(Survey, survey) if survey else None, problem
    return None, ""


def joining(db: Database) -> str:
    return first(db, "SELECT name FROM wifi_requests") or ""


def has_wifi_request(call: Call) -> bool:
    return bool(first(call.db, "SELECT 1 FROM wifi_requests"))


def request_wifi(db: Database, name: str = "", password: str = "") -> None:
    """With no name, it asks for a scan. It overtakes any scan that is under way."""
    db.execute("DELETE FROM wifi_requests; INSERT INTO wifi_requests VALUES (NULL, ?, ?)", (name, password))


def wifi_requests(db: Database) -> list[tuple[int, str, str]]:
    return rows(db, "SELECT id, name, password FROM wifi_requests")


def note_survey(call: Call, request: int, survey: Survey | None, problem: str) -> None:
    sql = "DELETE FROM wifi_requests WHERE id = ?; DELETE FROM wifi_survey; INSERT INTO wifi_survey VALUES (?, ?)"
    rows(call.db, sql, request, wire.dumps(survey) if survey else "", problem)
