package social

import (
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
)

// Config is what parties and friends work with.
type Config struct {
	Store       store.Store
	Online      *Presence
	Invitations *Invitations
	Catalog     func() *content.Catalog
	Now         func() time.Time
	Bus         *bus.Bus
	// Wake asks for Tend to be called soon. It must not block.
	Wake func()
}

// Tuning returns the numbers of the content that is being played.
func (c Config) Tuning() content.SocialTuning { return c.Catalog().World.Social }

// Find returns the one of people who has a name, however it is typed.
func Find(people []store.Person, name string) (store.Person, bool) {
	key := account.Key(name)
	for _, person := range people {
		if account.Key(person.Name) == key {
			return person, true
		}
	}
	return store.Person{}, false
}

// Among returns those of people who are in the world through this node, in the same order.
func (p *Presence) Among(people []store.Person) (online []*session.Session) {
	for _, person := range people {
		if s := p.Named(person.Name); s != nil {
			online = append(online, s)
		}
	}
	return online
}

// TellNamed gives a notice to a player on any node, if they are in the world.
func (p *Presence) TellNamed(name string, n *notice.Notice) { p.Tell(name, n.Line()) }

// ByNode returns everybody who is in the world, by the node of their connection. This node's key is "".
func (p *Presence) ByNode() map[bus.Node][]Player {
	var others []Player
	for _, other := range p.others.All {
		others = append(others, *other)
	}
	all := map[bus.Node][]Player{}
	for _, other := range others {
		if node := p.NodeOf(other.Name); node != "" && p.Named(other.Name) == nil {
			all[node] = append(all[node], other)
		}
	}
	for _, s := range p.Here() {
		all[""] = append(all[""], Player{s.Account.Person(), s.Member()})
	}
	return all
}
