-- No entry goes to a model until a person has been asked and has said yes, and then only a later one.
DELETE FROM settings WHERE name = 'diary_keep_from_models' AND value = 'false';
UPDATE diary_entries SET awaits_reading = false WHERE awaits_reading;
DELETE FROM diary_settled_tasks;
