package realm

import (
	"context"
	"errors"
	"strings"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/restart"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim"
)

// Countdown plans restarts.
func (r *Realm) Countdown() *restart.Countdown { return r.countdown }

// Online returns everybody who is in the world, by the node of their connection. This node's key is "".
func (r *Realm) Online() map[store.NodeID][]social.Player { return r.online.ByNode() }

// audited has a command recorded whenever it is not refused.
func (r *Realm) audited(name string, c serverCommand) serverCommand {
	return serverCommand{slow: c.slow, run: func(from *session.Session, args string) error {
		err := c.run(from, args)
		if err == nil {
			r.recordCommand(from, name+" "+args)
		}
		return err
	}}
}

func (r *Realm) recordCommand(by *session.Session, line string) {
	r.deeds.Add(store.Deed{Actor: by.Account.Person(), Action: audit.Command, Detail: line})
}

// namesPlayer reports whether the arguments of /goto can only mean a player. A room's id comes first.
func (p *Player) namesPlayer(args string) bool {
	if p.Account.Role != game.RoleAdmin || len(strings.Fields(args)) != 1 {
		return false
	}
	room, _ := p.realm.Catalog().Room(content.RoomID(args))
	return room == nil
}

func (r *Realm) goToPlayer(ctx context.Context, admin *session.Session, name string) error {
	player, online := r.online.Find(name)
	if !online {
		found, err := r.store.Account(ctx, account.Key(name))
		if errors.Is(err, store.ErrNotFound) {
			return notice.NoSuchRoom(name)
		} else if err != nil {
			return err
		}
		return notice.NotOnline(found.Name)
	}
	order := r.locate(ctx, player.ID)
	if order == nil {
		return notice.BetweenMaps(player.Name)
	}
	order.Name, order.Account = player.Name, int64(player.ID)
	admin.Queue(order)
	return nil
}

// locate returns nil for a player who is on no map of any node that answers.
func (r *Realm) locate(ctx context.Context, id store.AccountID) *game.GoBeside {
	if found := r.locateHere(id); found != nil {
		return found
	}
	ctx, cancel := context.WithTimeout(ctx, askTime)
	defer cancel()
	answers, _ := r.locating.Gather(ctx, id) // a silent node's players cannot be reached anyway
	for _, found := range answers {
		if found != nil {
			return found
		}
	}
	return nil
}

func (r *Realm) locateHere(wanted store.AccountID) (found *game.GoBeside) {
	for _, z := range r.zones.Zones() {
		z.Between(func(s *sim.Sim, players zone.Players) {
			for account, id := range players {
				if account == wanted {
					found = &game.GoBeside{Map: z.Map, Instance: z.Instance, At: s.Position(id)}
				}
			}
		})
	}
	return found
}
