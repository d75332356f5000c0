-- What is known of each place: the household's own, and for a day any other that was asked about.
CREATE TABLE weather_places (
    key TEXT PRIMARY KEY,
    tried_at REAL NOT NULL,
    problem TEXT NOT NULL,
    spot TEXT,
    fetched_at REAL,
    forecast TEXT
) STRICT;
