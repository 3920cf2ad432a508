package realm

import (
	"github.com/wildbond/wildbond/internal/departed"
	"github.com/wildbond/wildbond/server/internal/leaving"
)

// followDeletions keeps the realm in line with the accounts that any process deletes.
func (r *Realm) followDeletions() {
	follower := &leaving.Follower{Store: r.store, Sessions: r.sessions, Log: r.log, Forget: func(gone departed.Names) {
		r.parties.Forget(gone)
		r.friends.Forget(gone)
		r.letters.Sweep()
		r.tendSoon()
	}}
	follower.Start(r.alive)
	r.running.Go(func() { follower.Run(r.alive) })
}
