-- Null: it lasts until it is revoked.
ALTER TABLE tokens ADD COLUMN expires_at REAL;
