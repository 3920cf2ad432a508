package services

import (
	"context"
	"errors"
)

// Both is all that a cluster needs.
type Both struct {
	Postgres *Postgres
	NATS     *Server
}

// StartBoth starts both or neither. Its error names everything that is not installed.
func StartBoth(ctx context.Context) (Both, error) {
	postgres, postgresErr := StartPostgres(ctx)
	nats, natsErr := StartNATS(ctx)
	both := Both{postgres, nats}
	if err := errors.Join(postgresErr, natsErr); err != nil {
		return Both{}, errors.Join(err, both.Stop())
	}
	return both, nil
}

// Stop ends both and deletes their data.
func (b Both) Stop() (err error) {
	if b.Postgres != nil {
		err = b.Postgres.Stop()
	}
	if b.NATS != nil {
		err = errors.Join(err, b.NATS.Stop())
	}
	return err
}
