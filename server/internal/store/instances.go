package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/wildbond/wildbond/shared/content"
)

const (
	instanceColumns = `map, number, node, epoch, run`
	// instanceLoad is how many players an instance weighs as.
	instanceLoad = 10
)

func (in *Instance) fields() []any { return []any{&in.Map, &in.Number, &in.Node, &in.Epoch, &in.Run} }

// Place implements Instances.
func (p *Postgres) Place(ctx context.Context, m content.MapID, number int, near NodeID) (Instance, error) {
	return p.place(ctx, near, func(*Tx) (Instance, error) { return Instance{Map: m, Number: number}, nil }, `number = $2`, m, number)
}

// PlaceRun implements Instances.
func (p *Postgres) PlaceRun(ctx context.Context, m content.MapID, owners []RunOwner, near NodeID) (Instance, error) {
	if len(owners) == 0 {
		return Instance{}, errors.New("a run needs an owner")
	}
	fresh := func(tx *Tx) (Instance, error) {
		in := Instance{Map: m, Run: owners[0]}
		err := tx.QueryRow(`
			SELECT min(free) FROM (SELECT 1 UNION ALL SELECT number + 1 FROM instances WHERE map = $1) AS candidates (free)
			WHERE NOT EXISTS (SELECT FROM instances WHERE map = $1 AND number = free)`, m).Scan(&in.Number)
		return in, err
	}
	return p.place(ctx, near, fresh, `run = ANY($2) AND run <> '' ORDER BY array_position($2, run), number LIMIT 1`, m, owners)
}

// place returns the instance of the map in $1 that a clause finds, or else the one
// that fresh describes. While that has a node which is not draining, it only reads.
func (p *Postgres) place(ctx context.Context, near NodeID, fresh func(*Tx) (Instance, error), clause string, args ...any) (in Instance, err error) {
	var draining bool
	find := func(tx *Tx, lock string) error {
		return tx.QueryRow(`SELECT `+instanceColumns+`, coalesce((SELECT draining FROM nodes WHERE id = node), TRUE) FROM instances WHERE map = $1 AND `+clause+lock,
			args...).Scan(append(in.fields(), &draining)...)
	}
	err = p.call(ctx, func(tx *Tx) error { return find(tx, ``) })
	if err == nil && draining || errors.Is(err, sql.ErrNoRows) {
		err = p.transact(ctx, func(tx *Tx) error {
			// Taking turns also lets each choice see the load of the last.
			if err := tx.takeTurn(placing); err != nil {
				return err
			}
			err := find(tx, tx.forUpdate)
			if errors.Is(err, sql.ErrNoRows) {
				in, err = fresh(tx)
			} else if !draining {
				return err
			}
			if err != nil {
				return err
			}
			return assign(tx, &in, near)
		})
	}
	if err != nil {
		return Instance{}, err
	}
	return in, nil
}

// assign gives an instance to the node with the least load. The lock passes over one that is just leaving.
func assign(tx *Tx, in *Instance, near NodeID) error {
	err := tx.QueryRow(`
		INSERT INTO instances (map, number, run, node)
		SELECT $1, $2, $3, id FROM (
			SELECT id FROM nodes WHERE `+serving+`
			ORDER BY players + $4 * (SELECT count(*) FROM instances WHERE node = id), id <> $5, name LIMIT 1 FOR KEY SHARE) AS chosen
		ON CONFLICT (map, number) DO UPDATE SET node = excluded.node, epoch = excluded.epoch
		RETURNING `+instanceColumns, in.Map, in.Number, in.Run, instanceLoad, near).Scan(in.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNoNode
	}
	return err
}

// Occupy implements Instances.
func (p *Postgres) Occupy(ctx context.Context, m content.MapID, number int, node NodeID) (Instance, error) {
	return one(ctx, p.database, (*Instance).fields,
		`UPDATE instances SET epoch = DEFAULT WHERE map = $1 AND number = $2 AND node = $3 RETURNING `+instanceColumns, m, number, node)
}

// PassRun implements Instances.
func (p *Postgres) PassRun(ctx context.Context, in Instance) error {
	return p.change(ctx, nil, `UPDATE instances SET run = $4 WHERE map = $1 AND number = $2 AND epoch = $3`, in.Map, in.Number, in.Epoch, in.Run)
}

// Vacate implements Instances.
func (p *Postgres) Vacate(ctx context.Context, in Instance) error {
	return p.change(ctx, nil, `DELETE FROM instances WHERE map = $1 AND number = $2 AND epoch = $3`, in.Map, in.Number, in.Epoch)
}
