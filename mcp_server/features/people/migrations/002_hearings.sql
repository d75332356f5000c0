-- What a person's name has been misheard as.
CREATE TABLE person_hearings (
    key TEXT PRIMARY KEY,
    heard TEXT NOT NULL,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
) STRICT;
