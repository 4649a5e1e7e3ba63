-- Format 2. `contest` and `records` are as in format 1, so an upgrade finds them there already.

-- What the organiser asked for: the seed, the terms, the format, and which players are ranked
-- entries and which are the panel.
CREATE TABLE IF NOT EXISTS contest (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    json TEXT NOT NULL
) STRICT;

-- Every version of every entry that was ever listed. A hash covers its arguments and environment.
-- No row is removed, so an entry that goes back to an earlier version has its matches again.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    hash TEXT NOT NULL,
    UNIQUE (name, hash)
) STRICT;

CREATE TABLE admissions (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    checks_json TEXT NOT NULL,
    is_set_aside INTEGER NOT NULL DEFAULT FALSE -- by `joute retry --admission`
) STRICT;

CREATE UNIQUE INDEX current_admissions ON admissions (player) WHERE NOT is_set_aside;

-- What a match is played under. Row 1 is the contest's own rules; a map of several is another row.
CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    referee_hash TEXT, -- of an external referee's folder; null for a built-in game
    revision INTEGER, -- null if only the records say
    -- Only what differs from the contest's terms. A later joute may add a term, and the matches
    -- that were played without it still count.
    settings_json TEXT NOT NULL DEFAULT '{}'
) STRICT;

-- A row repeats the little that the standings need, which then never have to unpack a record.
-- The seats are JSON arrays, so that a match of any size is one row to write and one to read.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, -- the number that `joute replay` takes
    stage TEXT NOT NULL, -- `league`, `panel`, `final`, `ladder ROUND`, `trial KEY` or `retired`
    rules INTEGER NOT NULL REFERENCES rules,
    leg INTEGER NOT NULL CHECK (leg >= 0), -- among these players' matches in that stage and rules
    -- The id of each seat's player. It has no spaces, since it is compared as text.
    players_json TEXT NOT NULL CHECK (json_array_length(players_json) BETWEEN 2 AND 8),
    seed INTEGER, -- its 64 bits, signed; null for a match of format 1, whose record has it
    is_void INTEGER NOT NULL, -- it counts for nobody, whatever its ranks
    ending TEXT NOT NULL,
    -- For each seat, [rank, score, kind of fault or null, replies, their microseconds]. Rank 1 is
    -- best, and ties share a rank. The first reply is left out, as it includes the start-up.
    seats_json TEXT NOT NULL,
    is_set_aside INTEGER NOT NULL DEFAULT FALSE -- by `joute retry`, or as it is retired
) STRICT;

-- What identifies a match. Its seed follows from these and the contest's, which never changes.
-- One that is set aside leaves its place to the one that is played instead.
CREATE UNIQUE INDEX current_matches ON matches (stage, rules, leg, players_json)
WHERE NOT is_set_aside;

-- For whom each match was set aside. Several of its players may have had a fault.
CREATE TABLE set_aside_matches (
    player INTEGER NOT NULL REFERENCES players,
    match INTEGER NOT NULL REFERENCES matches,
    PRIMARY KEY (player, match)
) STRICT, WITHOUT ROWID;

-- When a served ladder takes a new version, the last one's matches are retired and lose their
-- records. What they said of each opponent goes into its prior, so the ratings stay as they were.
CREATE TABLE priors (
    player INTEGER PRIMARY KEY REFERENCES players,
    elo REAL NOT NULL,
    standard_error REAL NOT NULL CHECK (standard_error > 0),
    matches INTEGER NOT NULL -- how many of its matches are retired
) STRICT;

-- The history of a ladder. A player keeps four ratings for each doubling of its matches.
CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players,
    step INTEGER NOT NULL,
    time INTEGER NOT NULL, -- milliseconds since 1970, UTC
    elo REAL NOT NULL,
    standard_error REAL NOT NULL,
    matches INTEGER NOT NULL,
    PRIMARY KEY (player, step)
) STRICT, WITHOUT ROWID;

-- Apart from `matches`, so that a scan of those reads few pages. A fault's message is in here.
CREATE TABLE IF NOT EXISTS records (
    match INTEGER PRIMARY KEY REFERENCES matches,
    json_zlib BLOB NOT NULL
) STRICT;
