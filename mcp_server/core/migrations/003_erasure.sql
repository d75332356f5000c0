-- A private question holds words that must be in no file once it has gone.
ALTER TABLE questions ADD COLUMN private INTEGER NOT NULL DEFAULT 0;

-- Rows that were erased for good, by id alone, so that they can be taken out of the backups too.
CREATE TABLE erased_rows (table_name TEXT NOT NULL, id INTEGER NOT NULL, PRIMARY KEY (table_name, id)) STRICT;
