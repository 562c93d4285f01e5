-- +goose Up

-- What each account in a result is called now, so that a new name changes one row. The
-- name is null once the account is deleted.
CREATE TABLE names (id text PRIMARY KEY, name text);
-- The Unix millisecond up to which changes of accounts have reached that table.
ALTER TABLE identity ADD names_ms bigint NOT NULL DEFAULT 0;

INSERT INTO names
SELECT DISTINCT ON (seat.id) seat.id, seat.name
FROM records, LATERAL (VALUES
    (result->>'black_id', result->>'black_name'), (result->>'white_id', result->>'white_name')
) AS seat (id, name)
WHERE seat.id IS NOT NULL
ORDER BY seat.id, finish_time DESC;

CREATE OR REPLACE VIEW results AS
SELECT records.id AS match_id, records.finish_time, r.create_time,
    CASE WHEN black.name IS NOT NULL THEN r.black_id END AS black_id,
    coalesce(black.name, r.black_name, 'Deleted account') AS black_name,
    CASE WHEN white.name IS NOT NULL THEN r.white_id END AS white_id,
    coalesce(white.name, r.white_name, 'Deleted account') AS white_name,
    r.board_size, r.rules, r.komi, r.handicap, r.rated, r.private, r.annulled,
    r.winner, r.result, r.reason, r.moves
FROM records CROSS JOIN jsonb_to_record(records.result) AS r (
    create_time timestamptz,
    black_id text, black_name text, white_id text, white_name text,
    board_size integer, rules text, komi real, handicap integer,
    rated boolean, private boolean, annulled boolean,
    winner text, result text, reason text, moves integer
)
LEFT JOIN names black ON black.id = r.black_id
LEFT JOIN names white ON white.id = r.white_id
WHERE records.result IS NOT NULL;
