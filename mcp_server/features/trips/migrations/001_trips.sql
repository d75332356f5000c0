-- Both hold JSON: each is read and written whole, and a venue is kept as OpenStreetMap's own tags.
CREATE TABLE destinations (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    region TEXT NOT NULL,
    content TEXT NOT NULL
) STRICT;

-- What a name was found to be, so that it is not asked of the geocoder again.
CREATE TABLE destination_lookups (
    asked TEXT PRIMARY KEY,
    at REAL NOT NULL,
    answer TEXT  -- NULL until there is one; then JSON, which is null for "no such place"
) STRICT;

-- A number is never used twice, so that an old card cannot act on a newer trip.
CREATE TABLE trips (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    changed_at REAL NOT NULL,
    content TEXT NOT NULL
) STRICT;
CREATE INDEX trips_by_last_day ON trips (date(content ->> 'first', '+' || (content ->> 'nights') || ' days'));
