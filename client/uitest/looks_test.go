//go:build uitest

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestChoosingALookAndMeetingAnotherPlayer(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	address, err := replica.ParseAddress(s.address)
	must(t, err)
	catalog, err := replica.Preview(t.Context(), address)
	must(t, err)
	bea := replica.Connect(address, replica.Credentials{Name: "Bea", Password: password, Register: true, Class: formula.Cleric})
	defer bea.Close()

	p := desktop.sit(t, "looks", s.url(), smallWindow)
	p.fillIn("tab.new", "Ash", password)
	for _, control := range []string{"class.mage", "look.choices.skin.umber", "look.choices.hair.braid", "look.choices.clothes.red"} {
		p.click(control)
	}
	p.shoot("creation")
	p.click("submit")
	worn := func(s probe.State) content.Appearance { return catalog.Wardrobe.Decode(s.You.Appearance) }
	first := worn(p.waitForWorld())
	testutil.Equal(t, []string{first.Skin, first.Hair, first.Clothes}, []string{"umber", "braid", "red"})

	p.click("player.portrait")
	p.click("playerMenu.appearance")
	p.click("appearance.choices.hair.curls")
	p.shoot("window")
	p.click("appearance.apply")
	p.waitFor("the curls", func(s probe.State) bool { return worn(s).Hair == "curls" })
	p.press("Escape")

	if !eventually(func() bool { return bea.Session().Phase == replica.Playing }) {
		t.Fatalf("Bea is not in: %+v", bea.Session())
	}
	bea.Send(&protocol.Say{Text: "/emote wave"})
	bea.Send(&protocol.Say{Text: "/party invite Ash"})
	p.waitForChat("* Bea waves")
	p.click("chat.log.from.Bea")
	p.waitForControl("invitations.party.Bea.accept")
	p.shoot("menu")
	p.click("playerMenu.inspect")
	p.waitForText("Training Mace")
	p.shoot("inspect")
}
