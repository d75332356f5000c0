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
INSERT INTO recipe_outlines SELECT id, NULL, 0, '' FROM recipes;

CREATE INDEX recipes_names ON recipes (id, name);
CREATE INDEX recipes_cooked_by_day ON recipes_cooked (day);
CREATE INDEX recipes_cooked_by_time ON recipes_cooked (at);
