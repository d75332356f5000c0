-- The dishes that have been shopped for. They share one pantry, and asking again for one adds nothing.
CREATE TABLE shopped_dishes (
    recipe_id TEXT NOT NULL,
    day TEXT NOT NULL,  -- of its meal, or '' if it is not planned
    factor TEXT NOT NULL,
    until TEXT NOT NULL,
    PRIMARY KEY (recipe_id, day)
) STRICT;

-- How much of an item on the shopping list is there for them.
CREATE TABLE shopped_amounts (
    id INTEGER PRIMARY KEY,
    item_id INTEGER NOT NULL,
    amount TEXT NOT NULL,
    unit TEXT NOT NULL,
    until TEXT NOT NULL
) STRICT;
