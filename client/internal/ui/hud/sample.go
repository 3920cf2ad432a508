package hud

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/chat"
	"github.com/wildbond/wildbond/client/internal/ui/hud/invitation"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// sampleTarget sorts after every real entity.
	sampleTarget                    = ^protocol.ID(0)
	sampleQuest     content.QuestID = "sample quest"
	sampleAbilities                 = 4
)

// Showcase is a second set of the widgets, which shows a game in which every
// one of them has something to show. Its buttons do nothing.
type Showcase struct {
	hud *HUD
	// catalog is source with a quest added, and creatures are the templates that pose for portraits.
	source, catalog *content.Public
	creatures       []content.EntityID
	snapshot        replica.Snapshot
	view            gameview.View
}

// NewShowcase returns a Showcase. Call Fill before Draw in each frame.
func NewShowcase() *Showcase {
	s := &Showcase{hud: New(hudlayout.Layout{})}
	s.hud.posing = true
	for _, line := range []protocol.Line{
		{Voice: protocol.VoiceCombat, Text: "Bolt bites for 9."},
		{Voice: protocol.VoiceSay, From: "Wren", Text: "the goats are up north"},
		{Voice: protocol.VoiceTaming, Text: "It is calming down."},
		{Voice: protocol.VoiceReward, Text: "Bolt reached level 4!"},
	} {
		s.hud.Hear(line)
	}
	return s
}

// Widgets lists the widgets, the lowest first.
func (h *HUD) Widgets() []hudlayout.WidgetID {
	var ids []hudlayout.WidgetID
	for _, w := range h.widgets {
		ids = append(ids, w.id)
	}
	return ids
}

func (h *HUD) widget(id hudlayout.WidgetID) widget {
	return h.widgets[slices.IndexFunc(h.widgets, func(w widget) bool { return w.id == id })]
}

// DrawChat draws the chat alone, whatever the layout says of when it shows.
func (h *HUD) DrawChat(c kit.Canvas, v *gameview.View) {
	if h.Layout.Handheld() {
		h.Chat.DrawSheet(c.Named(chat.ID), h.chatGame(v))
		return
	}
	p, spot := h.placement(chat.ID, c), h.Layout.Place(c.Size())[chat.ID]
	h.fill(c.At(spot.Area.Min, spot.Scale), h.widget(chat.ID), gmath.Vec{X: p.Width, Y: p.Height}, v)
}

// Follow has the widgets take the forms that they have in a layout.
func (s *Showcase) Follow(layout hudlayout.Layout) { s.hud.Layout = layout }

// Needs reports whether a widget shows on a canvas's device though the layout hides it.
func (s *Showcase) Needs(c kit.Canvas, id hudlayout.WidgetID) bool {
	return id != chat.ID && s.hud.needed(id, c)
}

// Draw draws one of the HUD's Widgets from the canvas's origin.
func (s *Showcase) Draw(c kit.Canvas, id hudlayout.WidgetID, size gmath.Vec) {
	s.hud.prompted = sampleTarget
	s.hud.fill(c, s.hud.widget(id), size, &s.view)
}

// Fill takes the game as it is, and makes up what it lacks.
func (s *Showcase) Fill(live *gameview.View) {
	if live.Catalog != s.source {
		s.readCatalog(live.Catalog)
	}
	g := &s.snapshot
	*g, s.view = *live.Snapshot, *live
	s.view.Snapshot, s.view.Do, s.view.PlayerMenu = g, idle{}, nil
	g.Catalog = s.catalog
	g.You.Altitude = max(g.You.Altitude, 1.5)

	target := replica.Entity{Appear: protocol.Appear{ID: sampleTarget, Entity: s.creature(0), Level: 3, Tameable: true}, HP: 24, MaxHP: 48}
	target.Name, target.Pos = s.catalog.Entities[target.Entity].Name, g.You.Pos.Add(gmath.Vec{X: 1})
	g.Entities = append(slices.Clip(g.Entities), target)
	g.Target = protocol.Target{ID: sampleTarget, Tameable: true, Offer: protocol.Offer{
		Catch: formula.Catch{Base: 0.4, Level: 0.04, Skill: 0.02, Wounds: 0.15, Max: 0.95},
	}}
	// A cast, because the taming prompt closes when taming begins.
	g.Channel = replica.Channel{Label: "Casting", Ability: "sample", Left: 1100 * time.Millisecond, Total: 3 * time.Second}

	g.Party = s.sampleParty(g)
	g.Roster.Pets = slices.Clip(g.Roster.Pets)
	for i, pet := range []protocol.Pet{
		{ID: "bolt", Name: "Bolt", Level: 4, HP: 51, MaxHP: 60, Status: protocol.PetActive, Stance: protocol.StanceAssist},
		{ID: "quill", Name: "Quill", Level: 2, MaxHP: 40, Status: protocol.PetDead, ReviveIn: 42},
	} {
		if !slices.ContainsFunc(g.Roster.Pets, func(p protocol.Pet) bool { return p.Status == pet.Status }) {
			pet.Entity, pet.XP = s.creature(i+1), int32((g.Catalog.LevelXP.XP(4)+g.Catalog.LevelXP.XP(5))/2)
			pet.Element = s.catalog.Entities[pet.Entity].Element
			g.Roster.Pets = append(g.Roster.Pets, pet)
		}
	}
	g.Abilities = slices.Clip(g.Abilities)
	for _, id := range slices.Sorted(maps.Keys(g.Catalog.Abilities)) {
		if len(g.Abilities) < sampleAbilities && !slices.ContainsFunc(g.Abilities, func(c replica.Cooldown) bool { return c.Ability == id }) {
			g.Abilities = append(g.Abilities, replica.Cooldown{Ability: id, Left: time.Duration(len(g.Abilities)%2) * 4 * time.Second, Total: 6 * time.Second})
		}
	}
	if g.PetBar.Pet == 0 {
		g.PetBar = game.PetBar{Pet: sampleTarget, Opens: uint32(g.Tick) + 15}
		if len(g.Abilities) > 0 {
			g.PetBar.Ability = g.Abilities[len(g.Abilities)-1].Ability
		}
	}
	if len(g.Occasions) == 0 {
		g.Occasions = []game.Occasion{{Name: "Harvest Fair", Banner: "Twice the XP for all.", SecondsLeft: 3 * 60 * 60, XP: 2, Loot: 1, Catch: 1}}
	}
	if slots := g.Slots(); inUse(slots[game.MainBarSlots:]) == 0 {
		slots[game.MainBarSlots].Ability = cmp.Or(slots[0].Ability, "sample")
		g.Bar = &game.Bar{Slots: slots[:]}
	}
	g.Invitations = invitation.Samples()
	if len(g.Quests.Active) == 0 {
		g.Quests.Active = []protocol.QuestProgress{{Quest: sampleQuest, Counts: []int32{1, 2}}}
	}
}

func (s *Showcase) readCatalog(source *content.Public) {
	s.source, s.catalog = source, new(*source)
	s.catalog.Quests = map[content.QuestID]*content.Quest{sampleQuest: {ID: sampleQuest, Name: "A Friend for the Road", Objectives: []content.Objective{
		{Count: 1, Text: "Find the north road"}, {Count: 3, Text: "Tame a creature"},
	}}}
	maps.Copy(s.catalog.Quests, source.Quests)

	// The game's best-known creatures if the host has kept them, and else any.
	s.creatures = slices.DeleteFunc([]content.EntityID{"goat", "wolf", "duck"}, func(id content.EntityID) bool { return source.Entities[id].Name == "" })
	s.creatures = append(s.creatures, slices.Sorted(maps.Keys(source.Entities))...)
}

func (s *Showcase) creature(n int) content.EntityID {
	if len(s.creatures) == 0 {
		return ""
	}
	return s.creatures[n%len(s.creatures)]
}

type idle struct{}

func (idle) Send(protocol.Message)                           {}
func (idle) Approach(protocol.ID, float64, protocol.Message) {}
func (idle) Perform(keymap.Action)                           {}
func (idle) WalkTo(gmath.Vec)                                {}
