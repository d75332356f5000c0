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
