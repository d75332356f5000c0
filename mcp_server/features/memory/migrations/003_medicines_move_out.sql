-- A fact about a medicine becomes a medicine with no reminders, unless it has one already from its reminder.
CREATE TEMP TABLE told AS
SELECT facts.id, subject, detail, learnt_at,
    (SELECT people.id FROM people WHERE name = facts.person AND name != 'Someone here') AS person,
    facts.person IN (SELECT name FROM people UNION VALUES ('Someone here')) AS is_placed
FROM facts WHERE kind = 'medicine';

-- One whose person is gone stays, in its own words, as a note.
UPDATE facts SET kind = 'note' WHERE id IN (SELECT id FROM told WHERE NOT is_placed);
DELETE FROM told WHERE NOT is_placed;

-- Beside a reminder, the fact's words are kept if they say how it is taken, and not only when.
UPDATE medicines SET directions = told.detail FROM told
WHERE medicines.person IS told.person AND lower(drug) = lower(subject) AND directions = '' AND kind = 'regular'
    AND (' ' || detail GLOB '* with *' OR ' ' || detail GLOB '* before *' OR ' ' || detail GLOB '* after *'
        OR ' ' || detail GLOB '* when *' OR ' ' || detail GLOB '* for *' OR detail GLOB '*stomach*');

INSERT INTO medicines (person, drug, kind, dose, directions, reminds, zone, added_at)
SELECT person, subject, 'regular', '', detail, FALSE, '', learnt_at FROM told
WHERE NOT EXISTS (
    SELECT 1 FROM medicines
    WHERE medicines.person IS told.person AND lower(drug) = lower(subject) AND kind = 'regular' AND reminds
) ORDER BY id;

DELETE FROM facts WHERE kind = 'medicine';
DROP TABLE told;
