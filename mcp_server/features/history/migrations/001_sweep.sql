-- Whether the ledger has wording that was written with no check for secrets and imported files.
CREATE TABLE ledger_sweep (id INTEGER PRIMARY KEY CHECK (id = 1), due INTEGER NOT NULL) STRICT;
INSERT INTO ledger_sweep VALUES (1, EXISTS (SELECT 1 FROM ledger_wording));
