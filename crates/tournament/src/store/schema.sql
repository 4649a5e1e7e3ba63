-- Format 1.

CREATE TABLE contest (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    json TEXT NOT NULL
) STRICT;

-- Every version of every entry that was ever listed.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    hash TEXT NOT NULL,
    UNIQUE (name, hash)
) STRICT;

CREATE TABLE admissions (
    name TEXT NOT NULL,
    hash TEXT NOT NULL,
    checks_json TEXT NOT NULL,
    PRIMARY KEY (name, hash),
    FOREIGN KEY (name, hash) REFERENCES entries (name, hash)
) STRICT;

-- The contest's seed and terms never change, so the two entries and the number identify a match.
-- A row repeats the little that the standings need, which then never have to unpack a record.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    first INTEGER NOT NULL REFERENCES entries,
    second INTEGER NOT NULL REFERENCES entries,
    number INTEGER NOT NULL,
    result TEXT NOT NULL, -- first, second, draw or void
    ending TEXT NOT NULL,
    first_score INTEGER NOT NULL,
    first_fault TEXT,
    first_replies INTEGER NOT NULL, -- without the first reply, which includes the start-up
    first_reply_micros INTEGER NOT NULL,
    second_score INTEGER NOT NULL,
    second_fault TEXT,
    second_replies INTEGER NOT NULL,
    second_reply_micros INTEGER NOT NULL,
    UNIQUE (number, first, second)
) STRICT;

CREATE TABLE records (
    match INTEGER PRIMARY KEY REFERENCES matches,
    json_zlib BLOB NOT NULL
) STRICT;
