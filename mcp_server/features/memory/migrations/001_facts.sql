CREATE TABLE facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('place', 'medicine', 'note')),
    text TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL,
    person TEXT NOT NULL,
    learnt_at REAL NOT NULL
) STRICT;
CREATE INDEX facts_by_kind ON facts (kind);
