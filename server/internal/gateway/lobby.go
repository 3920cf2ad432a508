package gateway

import (
	"net/netip"
	"sync"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/peer"
)

const waitingPerAddress = 32

// lobby counts the connections that have not logged in.
type lobby struct {
	capacity int

	mu        sync.Mutex
	total     int
	byNetwork map[netip.Prefix]int
}

// room is how full the lobby is for a newcomer.
type room int

const (
	roomToWait room = iota
	// roomToRefuse is enough to tell a client why not, which takes a connection too.
	roomToRefuse
	// roomToRefuseAddress is the same, for an address that has had its share.
	roomToRefuseAddress
	noRoom
)

func newLobby(capacity int) *lobby {
	return &lobby{capacity: capacity, byNetwork: map[netip.Prefix]int{}}
}

// enter counts a connection until leave, which may be called more than once.
func (l *lobby) enter(from peer.Peer) (space room, leave func()) {
	network := account.Network(from.Addr)
	l.mu.Lock()
	defer l.mu.Unlock()
	neighbours := l.byNetwork[network]
	if from.Exempt() {
		neighbours = 0
	}
	switch {
	case l.total >= 2*l.capacity || neighbours >= 2*waitingPerAddress:
		space = noRoom
	case neighbours >= waitingPerAddress:
		space = roomToRefuseAddress
	case l.total >= l.capacity:
		space = roomToRefuse
	}
	l.total++
	l.byNetwork[network]++
	return space, sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.total--
		if l.byNetwork[network]--; l.byNetwork[network] == 0 {
			delete(l.byNetwork, network)
		}
	})
}
