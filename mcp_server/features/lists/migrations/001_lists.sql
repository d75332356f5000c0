CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
) STRICT;
INSERT INTO lists VALUES (1, 'shopping', 'shopping'), (2, 'to-do', 'to do');

CREATE TABLE list_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL REFERENCES lists,
    thing TEXT NOT NULL,  -- as it was given
    key TEXT NOT NULL,    -- what makes two spellings one item
    amount TEXT,          -- an exact fraction: '3/2'
    unit TEXT NOT NULL,
    added_at REAL NOT NULL,
    ticked_at REAL,
    UNIQUE (list_id, key)
) STRICT;
