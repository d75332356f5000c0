-- The one job in hand, as JSON. It names recipes by id and nobody's allergy or medicine, so forgetting misses nothing.
CREATE TABLE dinner_plan (id INTEGER PRIMARY KEY CHECK (id = 1), content TEXT NOT NULL) STRICT;
