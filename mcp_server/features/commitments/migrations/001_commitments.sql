-- What is known of an item on the to-do list besides its words. An item may have no row here.
CREATE TABLE commitments (
    item_id INTEGER PRIMARY KEY REFERENCES list_items ON DELETE CASCADE,
    due TEXT,              -- a local date
    person TEXT NOT NULL,  -- to whom it was promised, or ''
    important INTEGER NOT NULL
) STRICT;
