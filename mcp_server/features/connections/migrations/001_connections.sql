-- Of every secret here, only the SHA-256 is kept.

-- Where the daemon last listened.
CREATE TABLE mcp_address (id INTEGER PRIMARY KEY CHECK (id = 1), address TEXT NOT NULL) STRICT;

CREATE TABLE oauth_clients (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    redirect_uris TEXT NOT NULL,
    secret_sha256 TEXT,
    role TEXT NOT NULL,
    is_static INTEGER NOT NULL,
    needs_pkce INTEGER NOT NULL,
    was_let_in INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A sign-in, from the browser's arrival until a while after its code was used.
CREATE TABLE oauth_signins (
    sha256 TEXT PRIMARY KEY,
    client TEXT NOT NULL REFERENCES oauth_clients ON DELETE CASCADE,
    redirect_uri TEXT NOT NULL,
    state TEXT,
    challenge TEXT NOT NULL,
    number TEXT NOT NULL,
    stage TEXT NOT NULL CHECK (stage IN ('waiting', 'allowed', 'declined', 'sent', 'used')),
    expires_at REAL NOT NULL,
    wrong_numbers INTEGER NOT NULL DEFAULT 0,
    code_sha256 TEXT UNIQUE,
    token TEXT REFERENCES tokens ON DELETE SET NULL
) STRICT;

-- A grant's access token is a row of `tokens`, so it is listed, checked and revoked as any other.
CREATE TABLE oauth_grants (
    token TEXT PRIMARY KEY COLLATE NOCASE REFERENCES tokens ON DELETE CASCADE,
    client TEXT NOT NULL REFERENCES oauth_clients,
    family_sha256 TEXT NOT NULL UNIQUE,
    refresh_sha256 TEXT NOT NULL,
    expires_at REAL NOT NULL
) STRICT;
