-- How the wall clock stood to the steady one when the open messages' deadlines were last right.
CREATE TABLE outbox_clock (boot TEXT NOT NULL, offset_seconds REAL NOT NULL) STRICT;
