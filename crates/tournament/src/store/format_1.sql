-- Format 1, seen as format 2. Each view hides the table of its name, and has its columns in order.
-- {entries}, {admissions} and {matches} stand for the tables of format 1.

CREATE TEMP VIEW players (id, name, hash) AS
SELECT id, name, hash
FROM {entries};

CREATE TEMP VIEW admissions (id, player, checks_json, is_set_aside) AS
SELECT admission.rowid, entry.id, checks_json, FALSE
FROM {admissions} AS admission
LEFT JOIN {entries} AS entry USING (name, hash);

CREATE TEMP VIEW rules (id, game, referee_hash, revision, settings_json) AS
SELECT 1, json ->> 'game', NULL, json ->> 'revision', '{}'
FROM contest;

CREATE TEMP VIEW matches (
    id, stage, rules, leg, players_json, seed, is_void, ending, seats_json, is_set_aside
) AS
SELECT
    id,
    'league',
    1,
    number,
    json_array(first, second),
    NULL,
    -- Any other result gives null, which is refused as damage.
    CASE result WHEN 'first' THEN 0 WHEN 'second' THEN 0 WHEN 'draw' THEN 0 WHEN 'void' THEN 1 END,
    ending,
    json_array(
        json_array(
            1 + (result = 'second'), first_score, first_fault, first_replies, first_reply_micros
        ),
        json_array(
            1 + (result = 'first'), second_score, second_fault, second_replies, second_reply_micros
        )
    ),
    FALSE
FROM {matches};

-- Format 1 had no `joute retry`.
CREATE TEMP VIEW set_aside_matches (player, match) AS
SELECT NULL, NULL WHERE FALSE;

-- Nor had it a ladder.
CREATE TEMP VIEW priors (player, elo, standard_error, matches) AS
SELECT NULL, NULL, NULL, NULL WHERE FALSE;

CREATE TEMP VIEW ratings (player, step, time, elo, standard_error, matches) AS
SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE FALSE;
