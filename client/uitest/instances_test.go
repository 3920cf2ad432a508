//go:build uitest

package uitest

import (
	"slices"
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
)

func TestJoiningAFriendsInstanceFromTheMinimap(t *testing.T) {
	t.Parallel()
	s := startServer(t, map[string]string{"world.yaml": "instances: {capacities: [{map: meadow, capacity: 1}], overflow: 1}\n"})
	address, err := replica.ParseAddress(s.address)
	must(t, err)
	friend := replica.Connect(address, replica.Credentials{Name: "Bea", Password: password, Register: true, Class: formula.Mage})
	defer friend.Close()
	if !eventually(func() bool { return friend.Session().Phase == replica.Playing }) {
		t.Fatalf("Bea is not in: %+v", friend.Session())
	}

	p := desktop.sit(t, "instances", s.url(), smallWindow)
	p.register("Ash")
	p.waitForChat("You are in instance 2 of Millpond Meadow.")
	p.click("minimap.instances")
	p.waitForText("Here")
	p.shoot("window")
	p.click("instances.list.1.join")
	p.waitFor("Bea", func(s probe.State) bool {
		return slices.ContainsFunc(s.Entities, func(e probe.Entity) bool { return e.Name == "Bea" })
	})
	p.waitForText("One instance")
	p.shoot("joined")
}
