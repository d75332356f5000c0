CREATE TABLE phones (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    sha256 TEXT NOT NULL UNIQUE,
    paired_at REAL NOT NULL,
    seen_at REAL NOT NULL
) STRICT;

-- At most one row: the codes that are on show. They are kept as they are, for minutes, so that a card can draw them.
CREATE TABLE pairing_invitation (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    caller TEXT NOT NULL,
    link_code TEXT NOT NULL,
    typed_code TEXT NOT NULL,
    made_at REAL NOT NULL,
    failures INTEGER NOT NULL
) STRICT;

-- Where the daemon says that a phone can reach it, best first.
CREATE TABLE pairing_addresses (address TEXT NOT NULL) STRICT;
