-- Deliveries and bookings. A row goes, and its code with it, once it is over.
CREATE TABLE desk_arrangements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('delivery', 'booking')),
    business TEXT NOT NULL,
    phone TEXT NOT NULL,
    starts_at REAL NOT NULL,  -- of a booking, only as last seen: its event has the say
    on_its_way INTEGER NOT NULL,
    code TEXT NOT NULL,
    link_key TEXT NOT NULL,
    event INTEGER
) STRICT;

CREATE TABLE desk_rules (id INTEGER PRIMARY KEY CHECK (id = 1), rules TEXT NOT NULL) STRICT;

CREATE TABLE desk_contacts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    address TEXT NOT NULL,
    business TEXT NOT NULL,  -- empty unless the caller was verified
    text TEXT NOT NULL,
    reply TEXT NOT NULL,  -- with any code blanked
    language TEXT NOT NULL,
    engine TEXT NOT NULL,
    seen INTEGER NOT NULL
) STRICT;
CREATE INDEX desk_contacts_by_address ON desk_contacts (address);
CREATE INDEX desk_contacts_by_seen ON desk_contacts (seen);
CREATE INDEX desk_contacts_by_time ON desk_contacts (at);

CREATE TABLE desk_requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    contact INTEGER NOT NULL REFERENCES desk_contacts ON DELETE CASCADE,
    decision TEXT NOT NULL,
    proposal TEXT,  -- if it was put to a person
    is_open INTEGER NOT NULL  -- the caller has yet to hear the outcome
) STRICT;
CREATE INDEX desk_requests_by_contact ON desk_requests (contact);
CREATE INDEX desk_requests_open ON desk_requests (is_open) WHERE is_open;
