-- A message is open until every destination has taken it or its time is up. Closing it erases its body and links.
CREATE TABLE outbox_messages (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    body TEXT NOT NULL,
    links TEXT NOT NULL,
    queued_at REAL NOT NULL,
    expires_at REAL NOT NULL,
    sent_at REAL,  -- when the first destination took it
    closed_at REAL,
    dismissed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX outbox_messages_closed ON outbox_messages (closed_at);

-- A destination is known by a digest, for its address is a secret.
CREATE TABLE outbox_deliveries (
    message INTEGER NOT NULL REFERENCES outbox_messages ON DELETE CASCADE,
    destination TEXT NOT NULL,
    tries INTEGER NOT NULL,
    retry_at REAL,  -- NULL once the destination has taken it
    problem TEXT NOT NULL,
    PRIMARY KEY (message, destination)
) STRICT;
