-- +goose Up

-- Each transaction that copies entities takes the next number, and a row has that of the
-- one which wrote it. The first tier remembers the highest that it depends on, and so
-- knows a database that has come back from an earlier copy of itself.
ALTER TABLE identity ADD copies bigint NOT NULL DEFAULT 0;
ALTER TABLE records ADD copy_number bigint NOT NULL DEFAULT 0;
