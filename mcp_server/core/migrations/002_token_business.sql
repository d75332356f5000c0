-- The business for which a courier's token speaks. Empty: any.
ALTER TABLE tokens ADD COLUMN business TEXT NOT NULL DEFAULT '';
