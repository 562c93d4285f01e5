package archive

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/tengen-go/tengen/internal/migrate"
)

// outdatedRows selects the next matches that an earlier format wrote, with their reviews.
const outdatedRows = `
	SELECT m.id, m.data, review.data
	FROM records m LEFT JOIN records review ON review.id = m.id AND review.kind = 'review'
	WHERE m.kind = 'match' AND m.id > $1 AND get_byte(substring(m.data FOR 1), 0) < 3
	ORDER BY m.id LIMIT 500`

// storeUpgraded also drops the names that a result kept beside its accounts' ids.
const storeUpgraded = `
	UPDATE records SET data = new.data, result = result
		- CASE WHEN result->>'black_id' IS NULL THEN '' ELSE 'black_name' END
		- CASE WHEN result->>'white_id' IS NULL THEN '' ELSE 'white_name' END
	FROM unnest($1::text[], $2::bytea[]) AS new (id, data)
	WHERE records.id = new.id AND kind = 'match'`

// upgradeRows is the schema's migration 4. It brings each match up to the current
// format, a batch to a statement, so that an interrupted run keeps what it has done.
func upgradeRows(ctx context.Context, db *sql.DB) error {
	for after := ""; ; {
		ids, data, err := upgradedBatch(ctx, db, after)
		if err != nil {
			return err
		}
		if len(ids) == 0 {
			_, err := db.ExecContext(ctx, "DELETE FROM records WHERE kind = 'review'")
			return err
		}
		_, err = db.ExecContext(ctx, storeUpgraded, ids, data)
		if err != nil {
			return err
		}
		after = ids[len(ids)-1]
	}
}

func upgradedBatch(ctx context.Context, db *sql.DB, after string) (ids []string, upgraded [][]byte, _ error) {
	rows, err := db.QueryContext(ctx, outdatedRows, after)
	if err != nil {
		return nil, nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var id string
		var data, review []byte
		if err = rows.Scan(&id, &data, &review); err == nil {
			data, err = upgradedData(data, review)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("migrate match %q: %w", id, err)
		}
		ids, upgraded = append(ids, id), append(upgraded, data)
	}
	return ids, upgraded, rows.Err()
}

func upgradedData(data, reviewData []byte) ([]byte, error) {
	var match, review row
	err := match.decode(data)
	if err == nil && reviewData != nil {
		err = review.decode(reviewData)
	}
	if err == nil {
		match.Commit, err = migrate.ArchivedMatch(match.Commit, review.Value)
	}
	if err != nil {
		return nil, err
	}
	return encode(match.Commit)
}
