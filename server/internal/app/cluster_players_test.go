//go:build cluster

package app_test

import "testing"

func TestWhatAnAdminDoesOnAPlayersPageReachesEveryNode(t *testing.T) {
	c := newCluster(t)
	pages, near, far := c.add("a"), c.add("b"), c.add("c")
	lookAfterPlayers(t, pages.server, near.server, far.server)
}
