package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// Trials is the part of a Store that ranks players' best runs. A commit writes those with its characters.
type Trials interface {
	// TrialTable returns a trial's best runs, up to limit, and an account's own. Only players who are not banned are among the best.
	TrialTable(ctx context.Context, trial content.TrialID, own AccountID, limit int) (game.TrialTable, error)
}

// ranked picks the rows of the trial $1 that count at the time $4. Builders and admins can clear a wave by command.
var ranked = `trial = $1 AND account NOT IN (SELECT id FROM accounts WHERE role <> 'player' OR (` + bannedAt("$4") + `))`

func (s *database) TrialTable(ctx context.Context, trial content.TrialID, own AccountID, limit int) (game.TrialTable, error) {
	// It is one statement, so that the rows and the rank are of one moment. Only the asker's row has a rank.
	rows, err := list(ctx, s, func(r *game.TrialRank) []any {
		return []any{&r.Rank, &r.Name, &r.Best.Waves, &r.Best.Millis, &r.Best.Pets}
	}, `
		SELECT b.place, a.name, b.waves, b.millis, b.pets FROM (
			SELECT * FROM (
				SELECT 0 AS place, account, waves, millis, pets FROM trial_bests WHERE `+ranked+` ORDER BY waves DESC, millis, account LIMIT $3
			) top
			UNION ALL
			SELECT 1 + (SELECT count(*) FROM trial_bests WHERE `+ranked+` AND waves > own.waves)
				+ (SELECT count(*) FROM trial_bests WHERE `+ranked+` AND waves = own.waves AND millis < own.millis),
				account, waves, millis, pets
			FROM trial_bests own WHERE trial = $1 AND account = $2
		) b JOIN accounts a ON a.id = b.account ORDER BY b.waves DESC, b.millis, b.account`, string(trial), own, limit, time.Now().Unix())
	table := game.TrialTable{Trial: trial}
	for _, row := range rows {
		if row.Best.Trial = trial; row.Rank > 0 {
			table.Own = row
		} else {
			table.Append(row.Name, row.Best)
		}
	}
	return table, err
}

// readBests fills in the rows of the characters that a transaction has locked.
func readBests(tx *Tx, ids idList, locked standings) error {
	return tx.Each(func(rows *sql.Rows) error {
		var holder AccountID
		var best game.TrialBest
		err := rows.Scan(&holder, &best.Trial, &best.Waves, &best.Millis, &best.Pets)
		if c := locked[holder]; c != nil {
			c.bests = append(c.bests, best)
		}
		return err
	}, `SELECT account, trial, waves, millis, pets FROM trial_bests WHERE account `+tx.amongFirst, ids)
}

// writeBests brings an account's rows into line with its save. Most saves change none.
func writeBests(tx *Tx, w Write, c *standing) error {
	for _, old := range c.bests {
		if slices.Contains(w.Bests, old) {
			continue
		}
		if _, err := tx.Exec(`DELETE FROM trial_bests WHERE account = $1 AND trial = $2`, w.Account, string(old.Trial)); err != nil {
			return err
		}
	}
	for _, best := range w.Bests {
		if slices.Contains(c.bests, best) {
			continue
		}
		if _, err := tx.Exec(`INSERT INTO trial_bests (account, trial, waves, millis, pets) VALUES ($1, $2, $3, $4, $5)`,
			w.Account, string(best.Trial), best.Waves, best.Millis, best.Pets); err != nil {
			return err
		}
	}
	c.bests = w.Bests
	return nil
}
