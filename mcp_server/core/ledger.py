"""The ledger, an append-only log of who asked for what and what was done. Its wording can be erased."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import apsw

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.callers import Origin
from mcp_server.core.mentions import Phrases
from mcp_server.core.replies import Reply, Step
from mcp_server.core.secrecy import holds_a_secret
from mcp_server.core.store import Database, first, rows

LONGEST_ARGUMENT = 500
WORDED_LINES = 100_000
"""About a busy year's. Older lines lose their wording, or forgetting, which reads it all, would take ever longer."""
PRUNED_AT_ONCE = 500


@dataclass(frozen=True)
class Line:
    id: int
    at: float
    caller: str
    role: str
    engine: str
    tool: str
    status: str
    changed: bool
    took_ms: int
    said: str | None
    """None, as are `arguments` and `speech`, where the wording was private, has been erased, or is too old."""
    arguments: dict[str, Any] | None
    speech: str | None


@dataclass(frozen=True)
class ShownChange:
    """A recent change that a card can show."""

    line: int
    caller: str
    view: Step


@dataclass(frozen=True)
class Erased:
    """An event: something has been forgotten, and must not live on in a copy."""

    mentions: Callable[..., bool]
    """Whether these texts, taken together, speak of it."""


def private_if_secret(call: Call, origin: Origin, reply: Reply) -> Reply:
    """An exchange that gives a code or a password is private, whichever tool it reached, and if it reached none."""
    if reply.private or reply.heard or not holds_a_secret(origin.said, call.step.arguments, reply.speech):
        return reply
    return replace(reply, private=True, undo="even_if_private" if reply.undo == "possible" else reply.undo)


def record(call: Call, origin: Origin, reply: Reply, *, changed: bool, took_ms: int) -> int:
    caller, tool, status = call.caller, call.step.tool[:80], "started" if reply.act else reply.status
    line: int = first(
        call.db,
        "INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(call.instant, caller.name, caller.role.value, origin.engine, tool, status, changed, took_ms),
    )
    if not reply.private:
        # Refused arguments were never checked: they may be huge, or a secret sent to the wrong place.
        known = call.catalogue.tools.get(call.step.tool)
        given = {} if reply.status == "error" else call.step.arguments
        checked = known.without_secrets(given) if known else given  # a model's call has a line, but is no tool
        arguments = {name: _brief(value) for name, value in checked.items()}
        view = wire.dumps(reply.view) if reply.view else None
        call.db.execute(
            "INSERT INTO ledger_wording VALUES (?, ?, ?, ?, ?)",
            (line, reply.heard or origin.said, wire.dumps(arguments), reply.redacted or reply.speech, view),
        )
    if line % PRUNED_AT_ONCE == 0:
        call.db.execute("DELETE FROM ledger_wording WHERE line <= ?", (line - WORDED_LINES,))
    return line


def _brief(value: object) -> object:
    return f"({len(value)} characters)" if isinstance(value, str) and len(value) > LONGEST_ARGUMENT else value


def recent(db: Database, limit: int) -> list[Line]:
    found = rows(
        db,
        "SELECT ledger.*, said, arguments, speech FROM ledger LEFT JOIN ledger_wording ON line = id "
        "ORDER BY id DESC LIMIT ?",
        limit,
    )
    return [wire.typed(Line, _named(row)) for row in found]


def _named(row: tuple[Any, ...]) -> dict[str, Any]:
    line = dict(zip(Line.__dataclass_fields__, row, strict=True))
    return line | {"arguments": json.loads(line["arguments"] or "null")}


def view_of(db: Database, line: int) -> Step | None:
    view = first(db, "SELECT view FROM ledger_wording WHERE line = ?", line)
    return wire.loads(Step, view) if view else None


def has_wording(db: Database, line: int) -> bool:
    return bool(first(db, "SELECT 1 FROM ledger_wording WHERE line = ?", line))


def last_change_shown(db: Database) -> ShownChange | None:
    found = rows(
        db,
        "SELECT id, caller, view FROM recent_changes r CROSS JOIN ledger ON id = r.line "
        "CROSS JOIN ledger_wording w ON w.line = id WHERE view IS NOT NULL ORDER BY r.line DESC LIMIT 1",
    )
    return ShownChange(found[0][0], found[0][1], wire.loads(Step, found[0][2])) if found else None


def erase_mentions(call: Call, phrases: Iterable[str]) -> None:
    """Erase every line's wording, recent change, question and context that holds all the words of any phrase.

    The caller's own reply should be `private`, or its ledger line would mention them again.
    """
    wanted = Phrases(phrases)

    def mentions(*texts: Any) -> bool:
        return wanted.are_in(" ".join(map(_text_of, texts)))

    call.db.create_scalar_function("mentions", mentions)
    call.db.execute(
        """
        UPDATE recent_changes SET did = '', changeset = NULL WHERE mentions(did, changeset);
        DELETE FROM ledger_wording WHERE mentions(concat_ws(' ', said, arguments, speech, view));
        DELETE FROM questions WHERE mentions(question);
        DELETE FROM contexts WHERE mentions(context);
        """
    )
    call.emit(Erased(mentions))


def is_unfit_to_keep(said: str, arguments: str, speech: str) -> bool:
    """Whether a line's wording, as it is stored, holds a secret or an imported file."""
    return '"content_base64"' in arguments or holds_a_secret(said, json.loads(arguments), speech)


def erase_secrets(call: Call) -> None:
    wording = call.db.execute("SELECT line, said, arguments, speech FROM ledger_wording")
    if lines := [(line,) for line, *texts in wording if is_unfit_to_keep(*texts)]:
        call.db.executemany("DELETE FROM ledger_wording WHERE line = ?", lines)
        call.emit(Erased(lambda *texts: False))


def _text_of(value: str | bytes | None) -> str:
    if not isinstance(value, bytes):
        return value or ""
    changes = apsw.Changeset.iter(value)
    cells = (cell for change in changes for row in (change.old, change.new) for cell in row or ())
    return " ".join(cell for cell in cells if isinstance(cell, str))
