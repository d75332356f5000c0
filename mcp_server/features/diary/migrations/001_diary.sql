CREATE TABLE diary_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    day TEXT NOT NULL,  -- the local date that it tells of
    text TEXT NOT NULL,
    awaits_reading INTEGER NOT NULL  -- a model may yet give it a second reading
) STRICT;
CREATE INDEX diary_entries_by_day ON diary_entries (day);
CREATE INDEX diary_entries_by_time ON diary_entries (at);
CREATE INDEX diary_entries_unread ON diary_entries (at) WHERE awaits_reading;

-- The stems of each entry's words, to search by. They go when it does.
CREATE TABLE diary_stems (
    stem TEXT NOT NULL,
    entry_id INTEGER NOT NULL REFERENCES diary_entries ON DELETE CASCADE,
    PRIMARY KEY (stem, entry_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX diary_stems_by_entry ON diary_stems (entry_id);

-- The to-do items that an entry added.
CREATE TABLE diary_to_dos (
    item_id INTEGER PRIMARY KEY,  -- no foreign key: the list's own changes, and their undoing, owe nothing to the diary
    entry_id INTEGER NOT NULL REFERENCES diary_entries ON DELETE CASCADE
) STRICT;
CREATE INDEX diary_to_dos_by_entry ON diary_to_dos (entry_id);

-- Tasks that a second reading must not propose: heard the first time, or ticked or removed since.
CREATE TABLE diary_settled_tasks (
    entry_id INTEGER NOT NULL REFERENCES diary_entries ON DELETE CASCADE,
    task TEXT NOT NULL,
    PRIMARY KEY (entry_id, task)
) STRICT;

-- What a second reading found, until a person answers.
CREATE TABLE diary_missed_promises (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES diary_entries ON DELETE CASCADE,
    promise TEXT NOT NULL  -- JSON
) STRICT;
