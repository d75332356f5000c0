-- Medicine reminders become medicines, and their turns doses.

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
    )) FROM reminders WHERE kind = 'medicine' AND person > ''
)
SELECT bare.name, coalesce(kin.key, bare.key) AS key, NULL AS id FROM bare LEFT JOIN kin ON kin.name = bare.key;
UPDATE owners SET id = coalesce(
    (SELECT id FROM people WHERE people.key = owners.key OR people.name = owners.name),
    (SELECT iif(count(*) = 1, id, NULL) FROM people WHERE relation = owners.key)
);
INSERT INTO people (key, name, relation) SELECT key, min(name), '' FROM owners WHERE id IS NULL GROUP BY key;
UPDATE owners SET id = (SELECT id FROM people WHERE people.key = owners.key) WHERE id IS NULL;

INSERT INTO medicines (id, person, drug, kind, dose, directions, schedule, reminds, zone, next_at, added_at, stopped_at)
SELECT id, (SELECT id FROM owners WHERE owners.name = person),
    iif(cut, substr(text, 1, cut - 1), text),
    iif(repeat IS NULL AND last_at IS NOT NULL, 'once', 'regular'),
    '', iif(cut, substr(text, cut + 1), ''), repeat, TRUE, zone, next_at,
    coalesce(first_at, next_at, (SELECT max(at) FROM ledger), 0),
    iif(repeat IS NULL, last_at + 86400, NULL)
FROM (
    SELECT *,
        coalesce(nullif(instr(text, ' with '), 0), nullif(instr(text, ' before '), 0), instr(text, ' after ')) AS cut,
        (SELECT min(due_at) FROM reminder_turns WHERE reminder = id) AS first_at,
        coalesce(next_at, (SELECT max(due_at) FROM reminder_turns WHERE reminder = id)) AS last_at
    FROM reminders WHERE kind = 'medicine'
);

INSERT INTO doses (medicine, state, due_at, at, roughly, amount, called, speak_at, heard_at, message_queued)
SELECT reminder, CASE state WHEN 'done' THEN 'taken' WHEN 'missed' THEN 'unconfirmed' ELSE state END,
    due_at, iif(state = 'done', coalesce(done_at, due_at), NULL), '', '', '', speak_at, heard_at, message_queued
FROM reminder_turns WHERE reminder IN (SELECT id FROM medicines) ORDER BY due_at;

DELETE FROM reminder_turns WHERE reminder IN (SELECT id FROM medicines);
DELETE FROM reminders WHERE kind = 'medicine';
DROP TABLE owners;

ALTER TABLE reminder_turns DROP COLUMN done_at;
ALTER TABLE reminder_turns DROP COLUMN message_queued;
