package realm

import (
	"context"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Reload reads the content again. It returns what to tell the one who asked, and whether the game took the content.
type Reload func() (lines []protocol.Line, ok bool)

// OnReload has reload answer builders' /reload.
func (r *Realm) OnReload(reload Reload) { r.reload.Store(&reload) }

func (r *Realm) reloadFor(builder *session.Session, _ string) error {
	lines, ok := (*r.reload.Load())()
	if builder.Tell(lines...); ok {
		r.recordCommand(builder, "/reload")
	}
	return nil
}

// TellBuilders shows lines to every builder who is connected to this node, no
// sooner than the content that was set before it.
func (r *Realm) TellBuilders(lines ...protocol.Line) {
	r.online.TellHere(protocol.RoleBuilder, lines...)
}

// askTime bounds a page's wait for another node.
const askTime = 2 * time.Second

// copiesRequest is a builder's page asking a node about the copies of a mob. With
// Beside it loads one, with Replace it replaces the outdated, and otherwise it counts them.
type copiesRequest struct {
	Mob     content.EntityID
	Beside  string
	Replace bool
}

// LoadCopy makes a copy of a mob beside an account's character, and reports
// whether that is in the world as a builder. A session keeps the role with which it logged in.
func (r *Realm) LoadCopy(name string, id content.EntityID) bool {
	return r.copiesEverywhere(copiesRequest{Mob: id, Beside: name}) > 0
}

// OutdatedCopies counts the live copies of a mob that have its old values.
func (r *Realm) OutdatedCopies(id content.EntityID) int {
	return r.copiesEverywhere(copiesRequest{Mob: id})
}

// ReplaceOutdatedCopies replaces them, except any that is being tamed, and
// returns how many it replaced.
func (r *Realm) ReplaceOutdatedCopies(id content.EntityID) int {
	return r.copiesEverywhere(copiesRequest{Mob: id, Replace: true})
}

func (r *Realm) copiesEverywhere(request copiesRequest) int {
	ctx, cancel := context.WithTimeout(r.alive, askTime)
	defer cancel()
	counts, _ := r.copies.Gather(ctx, request) // what a silent node has goes uncounted
	n := r.copiesHere(request)
	for _, count := range counts {
		n += count
	}
	return n
}

func (r *Realm) copiesHere(request copiesRequest) (n int) {
	switch s := r.online.Named(request.Beside); {
	case request.Replace:
		r.eachZone(func(s *sim.Sim, _ zone.Players) { n += s.ReplaceOutdated(request.Mob) })
	case request.Beside == "":
		r.eachZone(func(s *sim.Sim, _ zone.Players) { n += s.Outdated(request.Mob) })
	case s != nil && s.Account.Role.Builds():
		s.Queue(&game.LoadMob{Mob: request.Mob})
		n = 1
	}
	return n
}

func (r *Realm) eachZone(do func(*sim.Sim, zone.Players)) {
	for _, z := range r.zones.Zones() {
		z.Between(do)
	}
}
