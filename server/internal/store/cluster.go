package store

import (
	"context"
	"errors"
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

// The answers of a Cluster.
var (
	ErrExpelled = errors.New("the node's lease has been taken away")
	ErrNoNode   = errors.New("every node is draining or has lost its lease")
)

// ErrUnavailable marks a failure that says nothing of the request: the database
// could not be reached, or is starting or stopping. A write may still have been stored.
var ErrUnavailable = errors.New("the database is unavailable")

// NodeID names one run of a server. It is the Owner of that server's claims.
type NodeID string

// Node is a server that holds a lease.
type Node struct {
	ID NodeID
	// Name is the host's, and is unique among the nodes.
	Name string
	// Version is the build's, and Protocol that of what nodes say to each other.
	Version  string
	Protocol int
	// Alone is set for a server with no bus, which no other may join.
	Alone bool
	// Draining is set for one that takes no more instances.
	Draining bool
	// Lapsed is set if its lease had run out when it was read, by the database's clock.
	Lapsed bool
	Report NodeReport
}

// NodeReport is what a node was doing when it last renewed its lease.
type NodeReport struct {
	// Connections counts the players whose sockets it holds.
	Connections int          `json:"connections"`
	Zones       []ZoneReport `json:"zones"`
}

// Players counts those who are in the node's zones.
func (r NodeReport) Players() (n int) {
	for _, z := range r.Zones {
		n += z.Players
	}
	return n
}

// ZoneReport is one running instance of a map.
type ZoneReport struct {
	Map      content.MapID `json:"map"`
	Instance int           `json:"instance"`
	Players  int           `json:"players"`
}

// RunOwner says whose run an instance of an instanced map is. It is empty for nobody's.
type RunOwner string

// Instance is the right of a node to run one instance of a map.
type Instance struct {
	Map    content.MapID
	Number int
	Node   NodeID
	// Epoch is never used again, for any instance.
	Epoch int64
	Run   RunOwner
}

// Cluster is what a store that several servers share has besides.
type Cluster interface {
	Leases
	Instances
}

// Leases holds the nodes. A lease that has lapsed can be renewed until it is expelled.
type Leases interface {
	// World returns letters and digits that tell this database from any other, a restored copy too.
	World(ctx context.Context) (string, error)
	// Join gives a node a lease. It returns ErrExists if another id has the name, and may be repeated.
	Join(ctx context.Context, node Node, term time.Duration) error
	// Renew returns what Nodes would, or ErrExpelled.
	Renew(ctx context.Context, id NodeID, term time.Duration, report NodeReport) ([]Node, error)
	// Nodes lists them by name.
	Nodes(ctx context.Context) ([]Node, error)
	// Expel removes a node if its lease has lapsed, and reports whether it did. In the same
	// transaction its instances go, and each of its claims ends and has no Owner any more.
	Expel(ctx context.Context, id NodeID) (bool, error)
	// Leave removes a node and its instances. Its claims stay, for the handovers that are under way.
	Leave(ctx context.Context, id NodeID) error
	// Drain sets Draining. It can return ErrNotFound.
	Drain(ctx context.Context, name string) error
}

// Instances says which node runs what. One that has no node, or a draining one, goes to the
// node with the least load that is neither draining nor lapsed, or else ErrNoNode is
// returned. Load is the reported players and 10 for each instance; a tie goes to near, and then by name.
type Instances interface {
	// Place returns an instance of an ordinary map.
	Place(ctx context.Context, m content.MapID, number int, near NodeID) (Instance, error)
	// PlaceRun returns the run of the first of owners that has one. Otherwise it makes
	// one for owners[0], with the lowest free number. Callers that race get the same.
	PlaceRun(ctx context.Context, m content.MapID, owners []RunOwner, near NodeID) (Instance, error)
	// Occupy gives an instance a new epoch, for a node that is about to start it. It
	// returns ErrNotFound unless the instance is that node's.
	Occupy(ctx context.Context, m content.MapID, number int, node NodeID) (Instance, error)
	// PassRun stores in.Run, and Vacate removes an instance. Neither does anything once the epoch has passed.
	PassRun(ctx context.Context, in Instance) error
	Vacate(ctx context.Context, in Instance) error
}
