package realm

import (
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// OnReload has reload answer builders' /reload. It returns what to tell the one who asked.
func (r *Realm) OnReload(reload func() []protocol.Line) { r.reload.Store(&reload) }

func (r *Realm) reloadFor(builder *session.Session, _ string) error {
	builder.Tell((*r.reload.Load())()...)
	return nil
}

// TellBuilders shows lines to every builder in the world, no sooner than the
// content that was set before it.
func (r *Realm) TellBuilders(lines ...protocol.Line) { r.online.Tell(protocol.RoleBuilder, lines...) }

// LoadCopy makes a copy of a mob beside an account's character, and reports
// whether that is in the world as a builder. A session keeps the role with which it logged in.
func (r *Realm) LoadCopy(name string, id content.EntityID) bool {
	s := r.online.Named(name)
	if s == nil || !s.Account.Role.Builds() {
		return false
	}
	s.Queue(&game.LoadMob{Mob: id})
	return true
}

// OutdatedCopies counts the live copies of a mob that have its old values.
func (r *Realm) OutdatedCopies(id content.EntityID) (n int) {
	r.eachZone(func(s *sim.Sim, _ zone.Players) { n += s.Outdated(id) })
	return n
}

// ReplaceOutdatedCopies replaces them, except any that is being tamed, and
// returns how many it replaced.
func (r *Realm) ReplaceOutdatedCopies(id content.EntityID) (n int) {
	r.eachZone(func(s *sim.Sim, _ zone.Players) { n += s.ReplaceOutdated(id) })
	return n
}

func (r *Realm) eachZone(do func(*sim.Sim, zone.Players)) {
	for _, z := range r.zones.Zones() {
		z.Between(do)
	}
}
