-- The household's own. Trivet's book is in files, so that a release can improve it.
CREATE TABLE recipes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE,
    content TEXT NOT NULL  -- JSON; ingredient lines are kept as written, and read when they are needed
) STRICT;

CREATE TABLE hidden_recipes (recipe_id TEXT PRIMARY KEY) STRICT;

CREATE TABLE meals (
    day TEXT NOT NULL,
    meal TEXT NOT NULL CHECK (meal IN ('breakfast', 'lunch', 'dinner')),
    dish TEXT NOT NULL,
    recipe_id TEXT,  -- no foreign key: it may be in the book, and the dish outlives its recipe
    servings INTEGER,
    cooked INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (day, meal)
) STRICT;

CREATE TABLE recipes_cooked (recipe_id TEXT PRIMARY KEY, day TEXT NOT NULL, at REAL NOT NULL) STRICT;  -- the last time

CREATE TABLE cook_mode (
    id INTEGER PRIMARY KEY CHECK (id = 1),  -- one kitchen, one recipe open
    recipe_id TEXT NOT NULL,
    step INTEGER NOT NULL,
    factor TEXT NOT NULL,  -- of the recipe's own yield, as an exact fraction
    touched_at REAL NOT NULL
) STRICT;

-- What each recipe can be found by, so that a search or a suggestion reads only the few that it will name.
CREATE TABLE recipe_terms (
    term TEXT NOT NULL,
    recipe INTEGER NOT NULL REFERENCES recipes ON DELETE CASCADE,
    PRIMARY KEY (term, recipe)
) STRICT, WITHOUT ROWID;
CREATE INDEX recipe_terms_by_recipe ON recipe_terms (recipe);

CREATE TABLE recipe_outlines (
    recipe INTEGER PRIMARY KEY REFERENCES recipes ON DELETE CASCADE,
    minutes INTEGER,
    needs INTEGER NOT NULL,  -- how many of its terms are ingredients that a pantry could lack
    release TEXT NOT NULL    -- whose food table the terms were read by
) STRICT;
CREATE INDEX recipe_outlines_by_release ON recipe_outlines (release);

CREATE INDEX recipes_names ON recipes (id, name);
CREATE INDEX recipes_cooked_by_day ON recipes_cooked (day);
CREATE INDEX recipes_cooked_by_time ON recipes_cooked (at);
