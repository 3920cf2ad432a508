package store

import (
	"context"
	"errors"
)

// Certificate returns the record that the nodes share for a domain, or "".
func (p *Postgres) Certificate(ctx context.Context, name string) (string, error) {
	record, err := one(ctx, p.database, column[string], `SELECT record FROM certificates WHERE name = $1`, name)
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return record, err
}

// SwapCertificate reports false, and writes nothing, if the record is no longer old.
func (p *Postgres) SwapCertificate(ctx context.Context, name, old, next string) (bool, error) {
	err := p.change(ctx, ErrExists, `
		INSERT INTO certificates (name, record) VALUES ($1, $3)
		ON CONFLICT (name) DO UPDATE SET record = $3 WHERE certificates.record = $2`, name, old, next)
	if errors.Is(err, ErrExists) {
		return false, nil
	}
	return err == nil, err
}
