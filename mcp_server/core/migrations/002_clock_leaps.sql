-- Each recent jump of the clock, and each gap between two boots. Nothing is deleted on the word of one that is still here.
CREATE TABLE clock_leaps (
    id INTEGER PRIMARY KEY,
    seconds REAL NOT NULL,    -- negative: backwards
    landed_at REAL NOT NULL,  -- by the clock as it is now: later leaps move it along
    line INTEGER NOT NULL     -- the ledger's last, at the time
) STRICT;
