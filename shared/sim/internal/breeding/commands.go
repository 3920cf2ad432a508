package breeding

import (
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// typed reads two names. Those with spaces need no quotes if the words can be parted in only one way.
func (b *Breeding) typed(owner *world.Entity, args string) (pair, error) {
	const mostWords = 20 // of two names
	typed, refusal := words.Split(args), command.ErrUsage
	if len(typed) > mostWords {
		return pair{}, refusal
	}
	var parents []*world.Pet
	for n := 1; n < len(typed); n++ {
		first, err := b.pets.TypedAnywhere(owner, strings.Join(typed[:n], " "))
		if err != nil {
			if n == 1 {
				refusal = err
			}
			continue
		}
		second, err := b.pets.TypedAnywhere(owner, strings.Join(typed[n:], " "))
		if refusal = err; err == nil {
			parents = append(parents, first, second)
		}
	}
	switch len(parents) {
	case 0:
		return pair{}, refusal
	case 2:
		return b.match(parents[0], parents[1])
	default:
		return pair{}, notice.QuoteTheNames
	}
}

func (b *Breeding) breedByName(player *world.Entity, args string) error {
	p, err := b.typed(player, args)
	if err != nil {
		return err
	}
	if _, err := b.dialogs.Nearest(player, game.ServiceKeeper); err != nil {
		return err
	}
	return b.breed(player, p)
}

// tellOdds works anywhere, and spends nothing.
func (b *Breeding) tellOdds(player *world.Entity, args string) error {
	p, err := b.typed(player, args)
	if err != nil {
		return err
	}
	o := b.odds(p)
	b.world.Tell(player, notice.OddsOfEgg(p.first.Name, p.second.Name, p.line.Name, b.heirFertility(p)))
	var quirks []*notice.Notice
	for _, q := range o.quirks {
		quirks = append(quirks, notice.OddsOfQuirk(b.world.Catalog.Quirks[q.Quirk].Name, 100*q.Chance))
	}
	if len(quirks) > 0 {
		b.world.Tell(player, notice.OddsOfQuirks(notice.Joined(quirks)))
	}
	b.world.Tell(player, notice.OddsOfShimmer(100*o.shimmer))
	if err := b.checkReady(player, p); err != nil {
		b.world.Tell(player, notice.Of(err))
	}
	return nil
}

func (b *Breeding) listEggs(player *world.Entity, _ string) error {
	eggs := b.nests.Get(player).Eggs
	if len(eggs) == 0 {
		b.world.Tell(player, notice.NoEggs)
	}
	for _, egg := range eggs {
		shown := b.describe(egg)
		b.world.Tell(player, notice.EggRow(shown.SpeciesName, int(shown.Travelled), int(shown.Needed)))
	}
	return nil
}
