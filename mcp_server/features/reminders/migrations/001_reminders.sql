CREATE TABLE reminders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('reminder', 'alarm', 'medicine')),
    text TEXT NOT NULL,
    person TEXT NOT NULL,
    repeat TEXT,         -- in local time
    zone TEXT NOT NULL,  -- in which next_at was worked out
    next_at REAL
) STRICT;
CREATE INDEX reminders_next ON reminders (next_at);

-- A turn that has fallen due, or a coming one that was skipped, moved or done early.
CREATE TABLE reminder_turns (
    reminder INTEGER NOT NULL REFERENCES reminders,
    due_at REAL NOT NULL,
    speak_at REAL NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('waiting', 'missed', 'done', 'skipped', 'lapsed')),
    heard_at REAL,
    done_at REAL,
    message_queued INTEGER NOT NULL,
    PRIMARY KEY (reminder, due_at)
) STRICT;
CREATE INDEX reminder_turns_open ON reminder_turns (reminder) WHERE state IN ('waiting', 'missed');
