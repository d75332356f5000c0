-- Days are local dates, '2027-03-09': nobody knows at what hour the milk was bought.
CREATE TABLE pantry_things (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    level TEXT NOT NULL CHECK (level IN ('in_stock', 'low', 'out', 'unknown')),
    amount REAL,
    unit TEXT NOT NULL,
    known_on TEXT,
    expires TEXT,
    volunteered INTEGER NOT NULL,  -- someone has said that it is running out, so it is no news
    usual_product TEXT NOT NULL
) STRICT;
CREATE INDEX pantry_things_by_expiry ON pantry_things (expires) WHERE expires IS NOT NULL;

CREATE TABLE pantry_purchases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    thing_id INTEGER NOT NULL REFERENCES pantry_things,
    day TEXT NOT NULL,
    amount REAL,
    unit TEXT NOT NULL,
    product TEXT NOT NULL
) STRICT;
CREATE INDEX pantry_purchases_by_thing ON pantry_purchases (thing_id, day);

-- Worked out again whenever a staple changes, so that no alert has to read ten years of purchases.
CREATE TABLE pantry_forecasts (
    thing_id INTEGER PRIMARY KEY REFERENCES pantry_things,
    warn_from TEXT NOT NULL,
    lapses_on TEXT NOT NULL,
    forecast TEXT NOT NULL
) STRICT;

-- What ticking an item off the shopping list did to a thing, so that it can be taken back.
CREATE TABLE pantry_ticks (
    thing_id INTEGER PRIMARY KEY REFERENCES pantry_things,
    item_id INTEGER NOT NULL,
    purchase_id INTEGER NOT NULL,
    was TEXT NOT NULL,
    became TEXT NOT NULL
) STRICT;

-- The alert that names each thing. Only the passing of time writes here, so no undo ever conflicts with it.
CREATE TABLE pantry_warnings (
    thing_id INTEGER PRIMARY KEY,
    alert_key TEXT NOT NULL
) STRICT;

-- What is on order is no news, until it is bought or should have come.
CREATE TABLE pantry_ordered (
    thing_id INTEGER PRIMARY KEY REFERENCES pantry_things,
    ordered_on TEXT NOT NULL,
    until TEXT NOT NULL
) STRICT;
