package store

import (
	"context"
	"fmt"
	"time"
)

// Audit is the part of a Store that holds what admins and builders have done.
type Audit interface {
	// AddDeed ignores the deed's ID.
	AddDeed(ctx context.Context, deed Deed) error
	// Deeds lists the newest first.
	Deeds(ctx context.Context, query DeedQuery) ([]Deed, error)
	// ForgetDeeds removes those from before a time.
	ForgetDeeds(ctx context.Context, before time.Time) error
}

// Action names a kind of Deed.
type Action string

// Deed is a line of the audit log. A Person's ID is 0 if it is no account, or is one no longer.
type Deed struct {
	ID     int64
	At     time.Time
	Actor  Person
	Action Action
	Target Person
	Detail string
}

// Page asks for a part of a list that has the newest first.
type Page struct {
	// Before is the id of the last row of the page before, or 0 for the first page.
	Before int64
	Limit  int
}

// DeedQuery chooses deeds. A zero field chooses all.
type DeedQuery struct {
	Page
	Actor, Target AccountID
	Action        Action
}

func (s *database) AddDeed(ctx context.Context, d Deed) error {
	return s.transact(ctx, func(tx *Tx) error {
		left, err := holdDepartures(tx)
		if err != nil {
			return err
		}
		d := left.omitFrom(d)
		return tx.change(nil, `
			INSERT INTO audit (at, actor, actor_name, action, target, target_name, detail)
			VALUES ($1, (SELECT id FROM accounts WHERE id = $2), $3, $4, (SELECT id FROM accounts WHERE id = $5), $6, $7)`,
			d.At.Unix(), d.Actor.ID, d.Actor.Name, d.Action, d.Target.ID, d.Target.Name, verbatim(d.Detail))
	})
}

func (s *database) ForgetDeeds(ctx context.Context, before time.Time) error {
	return s.change(ctx, nil, `DELETE FROM audit WHERE at < $1`, before.Unix())
}

func (s *database) Deeds(ctx context.Context, q DeedQuery) (deeds []Deed, err error) {
	type row struct {
		Deed
		at int64
	}
	// Only the conditions that are asked for are written, so that each query has an index.
	where, args := "TRUE", []any{q.Limit}
	narrow := func(asked bool, condition string, arg any) {
		if asked {
			args = append(args, arg)
			where += fmt.Sprintf(" AND %s $%d", condition, len(args))
		}
	}
	narrow(q.Before != 0, "id <", q.Before)
	narrow(q.Actor != 0, "actor =", q.Actor)
	narrow(q.Target != 0, "target =", q.Target)
	narrow(q.Action != "", "action =", q.Action)
	rows, err := list(ctx, s, func(r *row) []any {
		return []any{&r.ID, &r.at, &r.Actor.ID, &r.Actor.Name, &r.Action, &r.Target.ID, &r.Target.Name, &r.Detail}
	}, `SELECT id, at, COALESCE(actor, 0), actor_name, action, COALESCE(target, 0), target_name, detail
		FROM audit WHERE `+where+` ORDER BY id DESC LIMIT $1`, args...)
	for _, r := range rows {
		r.At = time.Unix(r.at, 0)
		deeds = append(deeds, r.Deed)
	}
	return deeds, err
}
