package store

import (
	"context"
	"errors"
	"time"
)

// TakeBackupTurn reports whether holder is to make the scheduled backup: the last is
// older than every, and nobody else has the turn. It lasts for term, and may be taken again.
func (p *Postgres) TakeBackupTurn(ctx context.Context, holder string, every, term time.Duration) (bool, error) {
	err := p.change(ctx, ErrExists, `
		UPDATE world SET backup_turn = $1, backup_until = clock_timestamp() + make_interval(secs => $3)
		WHERE (backed_up IS NULL OR backed_up + make_interval(secs => $2) <= clock_timestamp())
			AND (backup_turn = $1 OR backup_until <= clock_timestamp())`, holder, every.Seconds(), term.Seconds())
	if errors.Is(err, ErrExists) {
		return false, nil
	}
	return err == nil, err
}

// EndBackupTurn gives holder's turn up. Unless the backup was made, another may take it at once.
func (p *Postgres) EndBackupTurn(ctx context.Context, holder string, made bool) error {
	return p.change(ctx, nil, `
		UPDATE world SET backup_turn = DEFAULT, backup_until = DEFAULT, backed_up = CASE WHEN $2 THEN clock_timestamp() ELSE backed_up END
		WHERE backup_turn = $1`, holder, made)
}
