CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    relation TEXT NOT NULL
) STRICT;

-- No cascade: an allergy goes only when it is deleted by name, behind the approval gate.
CREATE TABLE restrictions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people,
    kind TEXT NOT NULL CHECK (kind IN ('allergy', 'intolerance', 'diet', 'dislike')),
    what TEXT NOT NULL,
    learnt_at REAL NOT NULL,
    UNIQUE (person, kind, what)
) STRICT;
