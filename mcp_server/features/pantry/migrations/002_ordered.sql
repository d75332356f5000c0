-- What is on order is no news, until it is bought or should have come.
CREATE TABLE pantry_ordered (
    thing_id INTEGER PRIMARY KEY REFERENCES pantry_things,
    ordered_on TEXT NOT NULL,
    until TEXT NOT NULL
) STRICT;
