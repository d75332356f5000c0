CREATE TABLE backup_state (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    tried_at REAL,
    line INTEGER NOT NULL DEFAULT 0,  -- the last line of the ledger that the daily backup holds
    problem TEXT NOT NULL DEFAULT '',
    forgotten INTEGER NOT NULL DEFAULT 0,  -- times that something was erased which the dailies still hold
    reset_due INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO backup_state (id) VALUES (1);
