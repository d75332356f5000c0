-- States of an evening that need no word: dinner fitted, or the household said to leave it.
CREATE TABLE evening_settled (cause TEXT PRIMARY KEY, day TEXT NOT NULL, recipe_id TEXT NOT NULL, fitted INTEGER NOT NULL) STRICT;

-- Who cooks on one day, in place of the usual cook.
CREATE TABLE evening_cooks (day TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;
