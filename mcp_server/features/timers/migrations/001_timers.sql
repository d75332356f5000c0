CREATE TABLE timers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    seconds INTEGER NOT NULL,    -- the length it was set to, which names a timer that has no name
    paused_with REAL,            -- the seconds left, while it is paused
    ends_at REAL NOT NULL,       -- counts after a reboot
    ends_monotonic REAL NOT NULL,  -- counts until then
    boot TEXT NOT NULL
) STRICT;
