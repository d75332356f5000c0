-- Instants are seconds since 1970 in UTC. Structured values are JSON.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE tokens (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    role TEXT NOT NULL,
    sha256 TEXT NOT NULL UNIQUE,
    created_at REAL NOT NULL,
    business TEXT NOT NULL DEFAULT '',  -- for which a courier's token speaks; empty: any
    expires_at REAL                     -- null: it lasts until it is revoked
) STRICT;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    caller TEXT NOT NULL,
    role TEXT NOT NULL,
    engine TEXT NOT NULL,
    tool TEXT NOT NULL,
    status TEXT NOT NULL,
    changed INTEGER NOT NULL,
    took_ms INTEGER NOT NULL
) STRICT;
CREATE TRIGGER ledger_is_never_edited BEFORE UPDATE ON ledger
    BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_is_never_cut BEFORE DELETE ON ledger
    BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

-- Apart from the lines, so that it can be erased.
CREATE TABLE ledger_wording (
    line INTEGER PRIMARY KEY REFERENCES ledger,
    said TEXT NOT NULL,
    arguments TEXT NOT NULL,
    speech TEXT NOT NULL,
    view TEXT
) STRICT;

-- The last ten minutes' changes. One with no changeset cannot be undone.
CREATE TABLE recent_changes (
    line INTEGER PRIMARY KEY REFERENCES ledger,
    did TEXT NOT NULL,
    changeset BLOB,
    passed_over INTEGER NOT NULL
) STRICT;

-- Only that an alert stands, and whether it was said. Its wording is worked out afresh each time.
CREATE TABLE alerts (
    key TEXT PRIMARY KEY,
    feature TEXT NOT NULL,
    raised_at REAL NOT NULL,
    prompted INTEGER NOT NULL,
    spoken_at REAL
) STRICT;

CREATE TABLE questions (
    caller TEXT PRIMARY KEY,
    question TEXT NOT NULL,
    expires_at REAL NOT NULL,
    alert TEXT REFERENCES alerts ON DELETE CASCADE
) STRICT;

CREATE TABLE contexts (
    caller TEXT NOT NULL,
    name TEXT NOT NULL,
    context TEXT NOT NULL,
    fleeting INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (caller, name)
) STRICT;

-- The content goes as soon as a proposal stops being pending.
CREATE TABLE proposals (
    id TEXT PRIMARY KEY,
    state TEXT NOT NULL CHECK (state IN ('pending', 'approved', 'declined', 'expired', 'altered', 'replaced')),
    caller TEXT NOT NULL,
    role TEXT NOT NULL,
    expires_at REAL NOT NULL,
    step TEXT,
    terms TEXT
) STRICT;
CREATE INDEX proposals_pending ON proposals (expires_at) WHERE state = 'pending';

-- Stretches in which Trivet keeps to itself. Someone who is heads-down is still at home, to be told what cannot wait.
CREATE TABLE holds (name TEXT PRIMARY KEY, until REAL NOT NULL, at_home INTEGER NOT NULL DEFAULT 0) STRICT;

CREATE TABLE hushed_topics (key TEXT PRIMARY KEY, topic TEXT NOT NULL) STRICT;

-- At most one row. `failures` counts the wrong tries since the last right one.
CREATE TABLE pin (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    salt BLOB NOT NULL,
    scrypt BLOB NOT NULL,
    failures INTEGER NOT NULL,
    tried_at REAL NOT NULL
) STRICT;

-- What each caller has lately entered the PIN for.
CREATE TABLE pin_entries (
    caller TEXT NOT NULL,
    purpose TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (caller, purpose)
) STRICT;

-- The last restore, until a person has checked what it may have lost. With no `kept_until`, everything was.
CREATE TABLE restorations (id TEXT PRIMARY KEY, cause TEXT NOT NULL, kept_until REAL) STRICT;

-- At most one row: whether the clock can be believed in this boot, and where it stood against the monotonic one.
CREATE TABLE clock_watch (boot TEXT PRIMARY KEY, sure INTEGER NOT NULL, offset_seconds REAL NOT NULL) STRICT;
