-- +goose Up

-- Tengen's own. Its layout may change with any release.
CREATE TABLE records (
    kind        text   NOT NULL,
    id          text   COLLATE "C" NOT NULL,
    version     bigint NOT NULL,
    data        bytea  NOT NULL,
    -- From when the first tier may drop its copy of this version.
    evict_time  timestamptz NOT NULL,
    -- These two are null in a match's review.
    finish_time timestamptz,
    result      jsonb,
    PRIMARY KEY (id, kind)
);
-- The logs are compressed already.
ALTER TABLE records ALTER data SET STORAGE EXTERNAL;
CREATE INDEX records_by_finish_time ON records (finish_time);

-- One row, by which a store knows its archive.
CREATE TABLE identity (id text NOT NULL);
INSERT INTO identity VALUES (gen_random_uuid());

-- For operators. Columns may be added, but none will change.
CREATE VIEW results AS
SELECT records.id AS match_id, records.finish_time, r.*
FROM records, jsonb_to_record(records.result) AS r (
    create_time timestamptz,
    black_id text, black_name text, white_id text, white_name text,
    board_size integer, rules text, komi real, handicap integer,
    rated boolean, private boolean, annulled boolean,
    winner text, result text, reason text, moves integer
)
WHERE records.result IS NOT NULL;
