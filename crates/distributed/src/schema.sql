-- Format 1. There are no foreign keys, whose checks would be paid for with every match.

CREATE SCHEMA joute;

CREATE TABLE joute.format AS SELECT 1 AS number;

CREATE TABLE joute.tournaments (
    id bigint PRIMARY KEY,
    version text NOT NULL,
    brief text NOT NULL,
    -- Its leader keeps moving this on. Past it, no match is claimed.
    open_until timestamptz NOT NULL
);

CREATE TABLE joute.parcels (
    tournament bigint,
    hash text,
    tar bytea NOT NULL,
    PRIMARY KEY (tournament, hash)
);

-- A worker's matches are leased to it for as long as it is seen.
CREATE TABLE joute.workers (
    tournament bigint,
    id bigint,
    name text NOT NULL,
    seen timestamptz NOT NULL,
    refusal text,
    PRIMARY KEY (tournament, id)
);

-- Half of each page is left free, so that a claim touches no index.
CREATE TABLE joute.matches (
    tournament bigint,
    position bigint,
    first integer NOT NULL,
    second integer NOT NULL,
    seed bigint NOT NULL,
    is_suspect boolean NOT NULL,
    worker bigint,
    PRIMARY KEY (tournament, position)
) WITH (fillfactor = 50);

CREATE TABLE joute.results (
    tournament bigint,
    position bigint,
    worker bigint NOT NULL,
    record bytea,
    failure text,
    PRIMARY KEY (tournament, position)
);

-- A record is compressed already.
ALTER TABLE joute.results ALTER record SET STORAGE EXTERNAL;
