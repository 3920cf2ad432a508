package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// ErrLastNode refuses to drain a node whose players would have nowhere to go.
var ErrLastNode = errors.New("no other node is serving")

const (
	lapsed      = `(expires <= clock_timestamp())`
	serving     = `(NOT draining AND NOT ` + lapsed + `)`
	nodeColumns = `id, name, version, protocol, alone, draining, ` + lapsed + `, report`
	// claimsAtOnce keeps each statement of Expel short, however many characters a node has seen.
	claimsAtOnce = 2000
)

// reportColumn receives a NodeReport.
type reportColumn NodeReport

func (r *reportColumn) Scan(value any) error {
	text, ok := value.([]byte)
	if !ok {
		return fmt.Errorf("a node's report is a %T", value)
	}
	return json.Unmarshal(text, r)
}

func (r NodeReport) column() []byte {
	text, _ := json.Marshal(r) // numbers and text always can be
	return text
}

func nodeFields(n *Node) []any {
	return []any{&n.ID, &n.Name, &n.Version, &n.Protocol, &n.Alone, &n.Draining, &n.Lapsed, (*reportColumn)(&n.Report)}
}

// World implements Leases. A copy by PostgreSQL's own tools has the same id, on another server or under another oid.
func (p *Postgres) World(ctx context.Context) (string, error) {
	marks, err := one(ctx, p.leases, column[[]byte], `
		SELECT concat_ws(' ', id, d.oid, system_identifier) FROM world, pg_database d, pg_control_system() WHERE datname = current_database()`)
	if err != nil {
		return "", err
	}
	digest := sha256.Sum256(marks)
	return hex.EncodeToString(digest[:8]), nil
}

// Join implements Leases. Repeating it does not undo a Drain.
func (p *Postgres) Join(ctx context.Context, node Node, term time.Duration) error {
	return p.leases.transact(ctx, func(tx *Tx) error {
		if err := tx.takeTurn(membership); err != nil {
			return err
		}
		return tx.change(ErrExists, `
			INSERT INTO nodes (id, name, version, protocol, alone, draining, expires, report, players)
			SELECT $1::text, $2::text, $3, $4, $5, $6, clock_timestamp() + make_interval(secs => $7), $8, $9
			WHERE NOT EXISTS (SELECT FROM nodes WHERE name = $2 AND id <> $1)
			ON CONFLICT (id) DO UPDATE SET expires = excluded.expires`,
			node.ID, node.Name, node.Version, node.Protocol, node.Alone, node.Draining, term.Seconds(), node.Report.column(), node.Report.Players())
	})
}

// Renew implements Leases.
func (p *Postgres) Renew(ctx context.Context, id NodeID, term time.Duration, report NodeReport) ([]Node, error) {
	nodes, err := list(ctx, p.renewals, nodeFields, `
		WITH renewed AS (
			UPDATE nodes SET expires = clock_timestamp() + make_interval(secs => $2), report = $3, players = $4, told = told + draining::int
			WHERE id = $1 RETURNING *)
		SELECT `+nodeColumns+` FROM renewed UNION ALL SELECT `+nodeColumns+` FROM nodes WHERE id <> $1 ORDER BY name`,
		id, term.Seconds(), report.column(), report.Players())
	if err == nil && !slices.ContainsFunc(nodes, func(n Node) bool { return n.ID == id }) {
		return nil, ErrExpelled
	}
	return nodes, err
}

// Nodes implements Leases.
func (p *Postgres) Nodes(ctx context.Context) ([]Node, error) {
	return list(ctx, p.leases, nodeFields, `SELECT `+nodeColumns+` FROM nodes ORDER BY name`)
}

// Expel implements Leases.
func (p *Postgres) Expel(ctx context.Context, id NodeID) (bool, error) {
	err := p.leases.transact(ctx, func(tx *Tx) error {
		if err := tx.change(ErrNotFound, `DELETE FROM nodes WHERE id = $1 AND `+lapsed, id); err != nil {
			return err
		}
		// The order is that of WriteCommits.
		for last := AccountID(0); ; {
			ended, err := collect(tx, column[AccountID], `
				UPDATE characters SET owner = '', epoch = epoch + 1 WHERE account = ANY(ARRAY(
					SELECT account FROM characters WHERE owner = $1 AND account > $2 ORDER BY account LIMIT $3`+tx.forUpdate+`))
				RETURNING account`, id, last, claimsAtOnce)
			if err != nil || len(ended) < claimsAtOnce {
				return err
			}
			last = slices.Max(ended)
		}
	})
	if errors.Is(err, ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

// Leave implements Leases.
func (p *Postgres) Leave(ctx context.Context, id NodeID) error {
	return p.leases.change(ctx, nil, `DELETE FROM nodes WHERE id = $1`, id)
}

const drain = `UPDATE nodes SET draining = TRUE WHERE name = $1`

// Drain implements Leases.
func (p *Postgres) Drain(ctx context.Context, name string) error {
	return p.leases.change(ctx, ErrNotFound, drain, name)
}

// DrainUnlessLast is Drain, but returns ErrLastNode unless another node is neither draining nor lapsed.
func (p *Postgres) DrainUnlessLast(ctx context.Context, name string) error {
	return p.leases.transact(ctx, func(tx *Tx) error {
		if err := tx.takeTurn(membership); err != nil {
			return err
		}
		if err := tx.change(ErrNotFound, drain, name); err != nil {
			return err
		}
		return tx.change(ErrLastNode, `SELECT FROM nodes WHERE `+serving)
	})
}

// DrainReport is the last report of a draining node.
type DrainReport struct {
	NodeReport
	// Knowing is set if the node had been told to drain before it made the report.
	Knowing bool
}

// DrainReport returns ErrNotFound if no node of that name is draining.
func (p *Postgres) DrainReport(ctx context.Context, name string) (DrainReport, error) {
	return one(ctx, p.leases, func(r *DrainReport) []any { return []any{(*reportColumn)(&r.NodeReport), &r.Knowing} },
		`SELECT report, told > 1 FROM nodes WHERE name = $1 AND draining`, name)
}
