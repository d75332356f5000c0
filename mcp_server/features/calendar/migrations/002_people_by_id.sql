-- Each name that was held as text becomes a person, who joins the household if they are new.
CREATE TEMP TABLE owners AS
WITH kin (name, key) AS (VALUES
    ('mom', 'mum'), ('mommy', 'mum'), ('mummy', 'mum'), ('mother', 'mum'), ('mama', 'mum'), ('mam', 'mum'),
    ('daddy', 'dad'), ('father', 'dad'),
    ('grandad', 'grandpa'), ('granddad', 'grandpa'), ('grandfather', 'grandpa'), ('gramps', 'grandpa'),
    ('grampa', 'grandpa'),
    ('granny', 'grandma'), ('gran', 'grandma'), ('grandmother', 'grandma'), ('gramma', 'grandma')
), bare (name, key) AS (
    SELECT DISTINCT person, lower(iif(
        person LIKE 'the %' OR person LIKE 'our %' OR person LIKE 'my %' OR person LIKE 'your %',
        substr(person, instr(person, ' ') + 1), person
    )) FROM calendars WHERE person > ''
)
SELECT bare.name, coalesce(kin.key, bare.key) AS key, NULL AS id FROM bare LEFT JOIN kin ON kin.name = bare.key;
UPDATE owners SET id = coalesce(
    (SELECT id FROM people WHERE people.key = owners.key OR people.name = owners.name),
    (SELECT iif(count(*) = 1, id, NULL) FROM people WHERE relation = owners.key)
);
INSERT INTO people (key, name, relation) SELECT key, min(name), '' FROM owners WHERE id IS NULL GROUP BY key;
UPDATE owners SET id = (SELECT id FROM people WHERE people.key = owners.key) WHERE id IS NULL;

ALTER TABLE calendars ADD COLUMN person_id INTEGER REFERENCES people ON DELETE SET NULL;
UPDATE calendars SET person_id = (SELECT id FROM owners WHERE owners.name = calendars.person);
ALTER TABLE calendars DROP COLUMN person;
DROP TABLE owners;
