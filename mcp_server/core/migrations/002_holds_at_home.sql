-- Someone who is heads-down is still there to be told what cannot wait. Someone who is away is not.
ALTER TABLE holds ADD COLUMN at_home INTEGER NOT NULL DEFAULT 0;
