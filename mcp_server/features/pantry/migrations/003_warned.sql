-- The day of the latest run-out alert that has been taken down. What was running out by then has been said.
CREATE TABLE pantry_warned (only INTEGER PRIMARY KEY CHECK (only = 1), day TEXT NOT NULL) STRICT;
