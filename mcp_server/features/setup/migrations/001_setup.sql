-- No row: set-up has not been touched.
CREATE TABLE setup (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    stage TEXT NOT NULL,
    is_asked_for INTEGER NOT NULL,  -- started by a person, so it runs whatever first_boot says
    after_line INTEGER NOT NULL  -- the last ledger line before this stage
) STRICT;

-- Whether a screen has shown set-up in this boot, and if not, when to speak instead.
CREATE TABLE setup_watch (
    boot TEXT NOT NULL,
    has_screen INTEGER NOT NULL,
    speak_at_monotonic REAL NOT NULL,
    times_spoken INTEGER NOT NULL
) STRICT;

CREATE TABLE pin_resets (at REAL NOT NULL) STRICT;

-- What NetworkManager is about to be asked. No name: only to look around. The row goes once it has answered.
CREATE TABLE wifi_requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    password TEXT NOT NULL
) STRICT;

CREATE TABLE wifi_survey (survey TEXT NOT NULL, problem TEXT NOT NULL) STRICT;
