-- Format 1, seen as format 2. Each view hides the table of its name, and has its columns in order.
-- {entries}, {admissions} and {matches} stand for the tables of format 1.

-- Format 1 set a result aside by moving it to an entry whose hash is HASH/set-aside-NUMBER.
CREATE TEMP VIEW set_aside_entries (id, player) AS
SELECT moved.id, (
    SELECT id FROM {entries}
    WHERE name = moved.name AND hash = substr(moved.hash, 1, instr(moved.hash, '/set-aside-') - 1)
)
FROM {entries} AS moved
WHERE instr(moved.hash, '/set-aside-');

CREATE TEMP VIEW players (id, name, hash, args_json, env_json, predecessor) AS
SELECT id, name, hash, '[]', '{}', NULL
FROM {entries}
WHERE NOT instr(hash, '/set-aside-');

CREATE TEMP VIEW admissions (id, player, checks_json, is_set_aside) AS
SELECT admission.rowid, coalesce(moved.player, entry.id), checks_json, moved.id IS NOT NULL
FROM {admissions} AS admission
LEFT JOIN {entries} AS entry USING (name, hash)
LEFT JOIN set_aside_entries AS moved ON moved.id = entry.id;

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
    json_array(
        coalesce((SELECT player FROM set_aside_entries WHERE id = first), first),
        coalesce((SELECT player FROM set_aside_entries WHERE id = second), second)
    ),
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
    first IN (SELECT id FROM set_aside_entries) OR second IN (SELECT id FROM set_aside_entries)
FROM {matches};

-- CROSS fixes the order of the loops: the matches are not read for a player that had no retry.
CREATE TEMP VIEW set_aside_matches (player, match) AS
SELECT moved.player, played.id
FROM set_aside_entries AS moved
CROSS JOIN {matches} AS played
WHERE moved.id IN (first, second);
