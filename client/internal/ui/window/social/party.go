package social

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
)

func partyCount(v *desk.View) string {
	if len(v.Party.Members) == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d", len(v.Party.Members), v.Party.Size)
}

func leads(v *desk.View) bool { return v.Party.Leader == v.You.Name }

func (w *window) drawParty(c kit.Canvas, list, entry gmath.Rect, v *desk.View) {
	members := v.Party.Members
	if len(members) == 0 {
		desk.DrawEmpty(c, list, icon, "No party", "A party shares XP and quest credit, and each gets their own loot. Invite somebody to start one.")
	} else {
		c.Page("members", list, rowGap, &w.members, func(c kit.Canvas, col *kit.Column) {
			for _, m := range members {
				w.drawMember(c.Named("members"), col, m, v)
			}
		})
	}
	switch note := (kit.Style{Color: kit.Muted, Align: kit.Centre}); {
	case v.Party.Open(v.You.Name):
		w.drawEntry(c, entry, game.ActivityParty, "Invite", v)
	case leads(v):
		c.Label("The party is full.", entry, note)
	default:
		desk.Lines{{Text: typeset.Isolate(v.Party.Leader) + " leads the party, and can invite others.", Style: note}}.Draw(c, entry)
	}
}

func (w *window) drawMember(c kit.Canvas, col *kit.Column, m replica.Member, v *desk.View) {
	r, own := row{player: m.Name, note: "Offline", online: m.Place.Online()}, m.Name == v.You.Name
	if own {
		r.buttons = []button{{name: "leave", label: "Leave", order: &game.PartyOrder{Verb: game.PartyLeave}, do: func() { askToLeave(v) }}}
	} else if leads(v) {
		r.buttons = []button{{name: "kick", label: "Remove", icon: "icons/close.svg", tip: "Remove from the party", do: func() { askToKick(m.Name, v) }}}
		if r.online {
			order := &game.PartyOrder{Verb: game.PartyLead, Name: m.Name}
			r.buttons = append(r.buttons, button{name: "lead", label: "Promote", icon: "icons/elite.svg", tip: "Make leader", order: order})
		}
	}
	if r.online {
		r.note = fmt.Sprintf("%s %d · %s", v.Catalog.ClassName(m.Class), m.Level, hud.Whereabouts(m.Place, v.View))
	}
	if r.online && !own {
		r.buttons = append(r.buttons, w.contacts(c, m.Name, m.Place, v)...)
	}
	hud.MemberPortrait(c.Named(m.Name), kit.Middle(r.draw(c, col, rowHeight, v), 34, 34), m, v.View)
}

func askToLeave(v *desk.View) {
	do := v.Do
	v.Desk.Ask(desk.Prompt{
		Title: "Leave the party?", Text: "You will need an invitation to come back.", Verb: "Leave",
		Confirm: func() { do.Send(&game.PartyOrder{Verb: game.PartyLeave}) },
		Stands:  func(v *desk.View) bool { return len(v.Party.Members) > 0 },
	})
}

func askToKick(name string, v *desk.View) {
	do := v.Do
	v.Desk.Ask(desk.Prompt{
		Title: "Remove " + typeset.Isolate(name) + "?", Text: "They will need an invitation to come back.", Verb: "Remove", Grave: true,
		Confirm: func() { do.Send(&game.PartyOrder{Verb: game.PartyKick, Name: name}) },
		Stands:  func(v *desk.View) bool { return leads(v) && v.Party.Has(name) },
	})
}
