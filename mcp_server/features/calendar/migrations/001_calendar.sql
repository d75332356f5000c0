CREATE TABLE calendars (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('local', 'feed', 'caldav')),
    person TEXT,
    email TEXT NOT NULL DEFAULT '',  -- the attendee whose "declined" hides an event
    address TEXT NOT NULL DEFAULT '',
    username TEXT NOT NULL DEFAULT '',
    password TEXT NOT NULL DEFAULT '',
    version TEXT NOT NULL DEFAULT '',  -- of the last good copy as a whole
    tried_at REAL,
    refreshed_at REAL,
    problem TEXT NOT NULL DEFAULT '',  -- why the last refresh failed
    unreadable INTEGER NOT NULL DEFAULT 0
) STRICT;

-- One row a UID: an event, or a series with its exceptions, as it stands here.
CREATE TABLE calendar_events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    calendar INTEGER NOT NULL REFERENCES calendars,
    uid TEXT NOT NULL,
    words TEXT NOT NULL,
    first_at REAL NOT NULL,  -- no occurrence lies outside these two
    last_at REAL NOT NULL,
    ics TEXT NOT NULL,
    UNIQUE (uid, calendar)
) STRICT;
CREATE INDEX calendar_events_by_calendar ON calendar_events (calendar);
CREATE INDEX calendar_events_by_end ON calendar_events (last_at, first_at, words);

-- What a feed or a server last held. An event is overwritten only when its version there changes.
CREATE TABLE calendar_originals (
    calendar INTEGER NOT NULL REFERENCES calendars,
    uid TEXT NOT NULL,
    version TEXT NOT NULL,
    href TEXT NOT NULL,
    PRIMARY KEY (calendar, uid)
) STRICT;

CREATE TABLE calendar_places (key TEXT PRIMARY KEY, name TEXT NOT NULL, minutes INTEGER NOT NULL) STRICT;

-- The tables below have no primary key on purpose: that keeps them out of what an undo puts back.
-- The triggers bring them into line with the events, whether a tool or an undo made the change.

CREATE TABLE calendar_places_asked (key TEXT NOT NULL UNIQUE, open_until REAL NOT NULL) STRICT;

CREATE TABLE calendar_occurrences (
    event INTEGER NOT NULL,
    starts_at REAL NOT NULL,
    ends_at REAL NOT NULL,
    title TEXT NOT NULL,
    place TEXT NOT NULL,
    all_day INTEGER NOT NULL,
    free INTEGER NOT NULL,
    turn TEXT NOT NULL,
    declined_by TEXT NOT NULL
) STRICT;
CREATE INDEX calendar_occurrences_by_event ON calendar_occurrences (event);
CREATE INDEX calendar_occurrences_by_start ON calendar_occurrences (starts_at);
CREATE INDEX calendar_long_occurrences ON calendar_occurrences (ends_at) WHERE ends_at - starts_at > 90000;

-- The stretch of time for which an event's occurrences are all in the table above, and in which zone.
CREATE TABLE calendar_coverage (
    event INTEGER NOT NULL UNIQUE,
    from_at REAL NOT NULL DEFAULT 0,
    until_at REAL NOT NULL DEFAULT -1e12,
    zone TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX calendar_coverage_by_start ON calendar_coverage (from_at);
CREATE INDEX calendar_coverage_by_end ON calendar_coverage (until_at);
CREATE INDEX calendar_coverage_by_zone ON calendar_coverage (zone);

-- Events that a CalDAV server has yet to hear about. What is sent is the event as it then stands.
CREATE TABLE calendar_unsent (
    calendar INTEGER NOT NULL,
    uid TEXT NOT NULL,
    tried INTEGER NOT NULL DEFAULT 0,
    UNIQUE (calendar, uid)
) STRICT;

CREATE TABLE calendar_rejections (calendar INTEGER NOT NULL, at REAL NOT NULL, statement TEXT NOT NULL) STRICT;

CREATE TRIGGER calendar_event_added AFTER INSERT ON calendar_events BEGIN
    INSERT INTO calendar_coverage (event) VALUES (new.id);
    DELETE FROM calendar_unsent WHERE calendar = new.calendar AND uid = new.uid;
    INSERT INTO calendar_unsent SELECT id, new.uid, 0 FROM calendars WHERE id = new.calendar AND kind = 'caldav';
END;

CREATE TRIGGER calendar_event_changed AFTER UPDATE OF ics ON calendar_events BEGIN
    DELETE FROM calendar_occurrences WHERE event = new.id;
    UPDATE calendar_coverage SET until_at = -1e12 WHERE event = new.id;
    DELETE FROM calendar_unsent WHERE calendar = new.calendar AND uid = new.uid;
    INSERT INTO calendar_unsent SELECT id, new.uid, 0 FROM calendars WHERE id = new.calendar AND kind = 'caldav';
END;

CREATE TRIGGER calendar_event_removed AFTER DELETE ON calendar_events BEGIN
    DELETE FROM calendar_occurrences WHERE event = old.id;
    DELETE FROM calendar_coverage WHERE event = old.id;
    DELETE FROM calendar_unsent WHERE calendar = old.calendar AND uid = old.uid;
    INSERT INTO calendar_unsent SELECT id, old.uid, 0 FROM calendars WHERE id = old.calendar AND kind = 'caldav';
END;
