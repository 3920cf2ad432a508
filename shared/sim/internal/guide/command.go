package guide

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// reader tells one player of their field guide in words.
type reader struct {
	*Guide
	player *world.Entity
	book   *book
}

func (g *Guide) command(player *world.Entity, args string) error {
	if g.pages == nil {
		g.pages = g.world.Catalog.Pages()
	}
	r := reader{g, player, g.books.Get(player)}
	switch typed := words.Join(args); strings.ToLower(typed) {
	case "":
		r.summarise()
	case "claim":
		return g.claimAll(player)
	case "list":
		if len(g.pages) == 0 {
			r.summarise()
		}
		for i := range g.pages {
			r.tellRow(i)
		}
	default:
		i := slices.IndexFunc(g.pages, func(page content.GuidePage) bool { return r.knows(page) && strings.EqualFold(page.Name, typed) })
		if number, err := strconv.Atoi(typed); err == nil && number >= 1 && number <= len(g.pages) {
			i = number - 1
		}
		if i < 0 {
			return notice.NoSuchPage
		}
		r.tellRow(i)
		r.tellPage(g.pages[i])
	}
	return nil
}

func (r reader) tell(n *notice.Notice) { r.world.Tell(r.player, n) }

func (r reader) knows(page content.GuidePage) bool {
	seen := r.taming.Of(r.player).Seen
	return r.book.shown.Owns(page.Form) || slices.Contains(seen, page.Mob) || slices.Contains(seen, page.Form)
}

func (r reader) nameOf(form content.EntityID) *notice.Notice {
	if i := slices.IndexFunc(r.pages, func(page content.GuidePage) bool { return page.Form == form && r.knows(page) }); i >= 0 {
		return notice.Named(r.pages[i].Name)
	}
	return notice.PageUnknown
}

func (r reader) summarise() {
	seen := len(slices.DeleteFunc(slices.Clone(r.pages), func(page content.GuidePage) bool { return !r.knows(page) }))
	r.tell(notice.GuideTotals(len(r.pages), seen, count(r.pages, r.book, content.GoalOwned), count(r.pages, r.book, content.GoalShimmering)))
	for _, m := range r.milestones {
		now := m.progress(r.book)
		state := notice.GoalProgress(int(now.Have), int(now.Need))
		if now.Claimed {
			state = notice.GoalClaimed
		} else if now.Waits() {
			state = notice.GoalWaits
		}
		var reward []*notice.Notice
		if m.Gold > 0 {
			reward = append(reward, notice.SackOfGold(notice.Gold(m.Gold)))
		}
		for _, gift := range m.Items {
			reward = append(reward, notice.LetterGoods(r.goodsOf(gift)))
		}
		r.tell(notice.MilestoneRow(m.Name, r.goalOf(m), state, notice.Joined(reward)))
	}
}

func (r reader) goalOf(m milestone) *notice.Notice {
	element := ""
	if e := r.world.Catalog.Elements[m.Element]; e != nil {
		element = e.Name + " "
	}
	switch m.Goal {
	case content.GoalEvolved:
		return notice.GoalEvolved(m.need, element)
	case content.GoalShimmering:
		return notice.GoalShimmering(m.need, element)
	default:
		return notice.GoalOwned(m.need, element)
	}
}

func (r reader) tellRow(i int) {
	page, name := r.pages[i], notice.PageUnknown
	template := r.world.Catalog.Entities[page.Form]
	var facts []*notice.Notice
	add := func(holds bool, fact *notice.Notice) {
		if holds {
			facts = append(facts, fact)
		}
	}
	if r.knows(page) {
		name = notice.Named(page.Name)
	}
	add(!r.knows(page), notice.PageUnseen)
	add(r.knows(page) && !r.book.shown.Owns(page.Form), notice.PageSeen)
	add(slices.Contains(r.book.Plain, page.Form), notice.PagePlain)
	add(slices.Contains(r.book.Shimmering, page.Form), notice.PageShimmering)
	if element := r.world.Catalog.Elements[template.Element]; element != nil {
		add(true, notice.Named(element.Name))
	}
	add(template.Rideable, notice.PageRideable)
	r.tell(notice.PageRow(i+1, name, notice.Joined(facts)))
}

// tellPage says where to look for any species, and the rest only of one that is known.
func (r reader) tellPage(page content.GuidePage) {
	for _, home := range page.Homes {
		r.tell(notice.PageHome(home.Map, page.Level, strings.Join(home.Rooms, ", ")))
	}
	if page.Hunted {
		r.tell(notice.PageHunted)
	}
	switch page.Hours {
	case content.HoursNight:
		r.tell(notice.PageByNight)
	case content.HoursDay:
		r.tell(notice.PageByDay)
	case content.HoursSome:
		r.tell(notice.PageSometimes)
	}
	if page.From != "" {
		r.tell(notice.PageFrom(r.nameOf(page.From), r.evolutions.Needs(page.By, game.Evolution{})))
	}
	if !r.knows(page) {
		return
	}
	if page.Note != "" {
		r.tell(notice.Authored(notice.Prose(page.Note)))
	}
	if page.Bond {
		r.tell(notice.PageBond)
	}
	if page.Bait != "" {
		r.tell(notice.PageBait(r.items.Name(page.Bait)))
	}
	if page.TamingLevel > 1 {
		r.tell(notice.PageSkill(page.TamingLevel))
	}
	for _, id := range page.Abilities {
		r.tell(notice.PageAbility(r.world.AbilityName(id), r.world.Catalog.Abilities[id].Level))
	}
	for _, way := range r.world.Catalog.Entities[page.Form].Evolves {
		r.tell(notice.PageInto(r.nameOf(way.Into), r.evolutions.Needs(way, game.Evolution{})))
	}
}
