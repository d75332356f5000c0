CREATE TABLE medicines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER REFERENCES people ON DELETE CASCADE,  -- NULL: whoever says "I"
    drug TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('regular', 'as_needed', 'once', 'occasional')),
    dose TEXT NOT NULL,
    directions TEXT NOT NULL,
    schedule TEXT,       -- in local time
    reminds INTEGER NOT NULL,
    zone TEXT NOT NULL,  -- in which next_at was worked out
    next_at REAL,
    added_at REAL NOT NULL,
    stopped_at REAL
) STRICT;

-- A dose that has fallen due, or that somebody has told of.
CREATE TABLE doses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    medicine INTEGER NOT NULL REFERENCES medicines ON DELETE CASCADE,
    state TEXT NOT NULL CHECK (state IN ('waiting', 'unconfirmed', 'lapsed', 'moved', 'taken', 'skipped', 'missed')),
    due_at REAL,         -- NULL: off schedule
    at REAL,
    roughly TEXT NOT NULL,
    amount TEXT NOT NULL,
    called TEXT NOT NULL,
    speak_at REAL,
    heard_at REAL,
    message_queued INTEGER NOT NULL,
    UNIQUE (medicine, due_at)
) STRICT;
CREATE INDEX doses_by_time ON doses (medicine, at);
CREATE INDEX doses_open ON doses (medicine) WHERE state IN ('waiting', 'unconfirmed');
