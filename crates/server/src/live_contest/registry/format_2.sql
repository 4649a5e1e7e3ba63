-- What format 2 adds to format 1.

-- The entrant's row of the roster, as [[heading, cell], ...].
ALTER TABLE entrants ADD COLUMN columns_json TEXT NOT NULL DEFAULT '[]';

-- The settings and the commands under which its checks hold.
ALTER TABLE uploads ADD COLUMN tested_under TEXT;

-- Each start of the server adds one. All of them work until the organiser replaces the link.
CREATE TABLE organiser_tokens (
    hash BLOB PRIMARY KEY
) STRICT;

-- The organiser's log. Deadlines, rulings and removals are read from it, and from nowhere else.
CREATE TABLE orders (
    number INTEGER PRIMARY KEY,
    time INTEGER NOT NULL, -- seconds since 1970, UTC
    entrant INTEGER REFERENCES entrants, -- null if it concerns the whole contest
    name TEXT, -- that entrant's, until then
    json TEXT NOT NULL,
    in_file_json TEXT NOT NULL, -- what the contest file then said on the same matter
    is_due INTEGER NOT NULL -- whether results.db has yet to follow it
) STRICT;

-- Those of the last hour, for the rate limit, and each entrant's latest.
CREATE TABLE practices (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    entrant INTEGER NOT NULL REFERENCES entrants,
    upload INTEGER NOT NULL REFERENCES uploads,
    opponent TEXT NOT NULL,
    asked INTEGER NOT NULL, -- seconds since 1970, UTC
    result_json TEXT, -- once it has been played
    replay_gzip BLOB -- only of an entrant's latest
) STRICT;

CREATE INDEX practices_by_entrant ON practices (entrant, number);
