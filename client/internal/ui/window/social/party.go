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
		page := c.ScrollArea("members", list, float64(len(members))*rowPitch, &w.members)
		for i, m := range members {
			w.drawMember(newRow(page, i, list.Width()-kit.ScrollbarWidth, m.Name), m, v)
		}
	}
	switch note := (kit.Style{Color: kit.Muted, Align: kit.Centre}); {
	case v.Party.Open(v.You.Name):
		w.drawEntry(c, entry, game.ActivityParty, "Invite", v)
	case leads(v):
		c.Label("The party is full.", entry, note)
	default:
		c.Label(typeset.Isolate(v.Party.Leader)+" leads the party, and can invite others.", entry, note)
	}
}

func (w *window) drawMember(r *row, m replica.Member, v *desk.View) {
	online, own := m.Place.Online(), m.Name == v.You.Name
	if own {
		if desk.OrderButton(r.Canvas, "leave", "Leave", r.next(68), kit.Ordinary, &game.PartyOrder{Verb: game.PartyLeave}, v) {
			askToLeave(v)
		}
	} else if leads(v) {
		if r.IconButton("kick", "icons/close.svg", "Remove from the party", r.next(buttonHeight)) {
			askToKick(m.Name, v)
		}
		if online && r.IconButton("lead", "icons/elite.svg", "Make leader", r.next(buttonHeight)) {
			v.Do.Send(&game.PartyOrder{Verb: game.PartyLead, Name: m.Name})
		}
	}
	note := "Offline"
	if online {
		note = fmt.Sprintf("%s %d · %s", v.Catalog.ClassName(m.Class), m.Level, hud.Whereabouts(m.Place, v.View))
	}
	if online && !own {
		w.drawContact(r, m.Place, v)
	}
	hud.MemberPortrait(r.Canvas, kit.Box(8, 6, rowHeight-12, rowHeight-12), m, v.View)
	r.describe(rowHeight+4, note, online, v)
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
