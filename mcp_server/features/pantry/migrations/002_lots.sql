-- As JSON, the oldest first, when what is on hand differs in date or in unit, or is frozen. The columns beside it then
-- hold the total and the earliest date. Empty: they describe the one lot that there is.
ALTER TABLE pantry_things ADD COLUMN lots TEXT NOT NULL DEFAULT '[]';
