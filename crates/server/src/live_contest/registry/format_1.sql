-- Format 1.

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    token_hash BLOB NOT NULL UNIQUE
) STRICT;

-- The file itself is NUMBER/FILE, beside this database.
CREATE TABLE uploads (
    number INTEGER PRIMARY KEY,
    entrant INTEGER NOT NULL REFERENCES entrants,
    file TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    received INTEGER NOT NULL, -- seconds since 1970, UTC
    checks_json TEXT -- once it has been examined
) STRICT;

CREATE INDEX uploads_by_entrant ON uploads (entrant, number);

-- The organiser's last order, if there has been one.
CREATE TABLE tournament (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    is_running INTEGER NOT NULL
) STRICT;
