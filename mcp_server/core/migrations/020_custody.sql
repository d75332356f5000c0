-- The last restore, until a person has checked what it may have lost. With no `kept_until`, everything was.
CREATE TABLE restorations (id TEXT PRIMARY KEY, cause TEXT NOT NULL, kept_until REAL) STRICT;

-- At most one row: whether the clock can be believed in this boot, and where it stood against the monotonic one.
CREATE TABLE clock_watch (boot TEXT PRIMARY KEY, sure INTEGER NOT NULL, offset_seconds REAL NOT NULL) STRICT;
