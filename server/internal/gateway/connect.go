package gateway

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

const (
	// The burst lets through what piles up while a connection stalls for some seconds.
	messagesPerSecond, messageBurst = 60, 240
	chatPerSecond, chatBurst        = 5, 10
)

// visitor is the receiving half of a connection. It belongs to one goroutine,
// which lends it to polls while it waits for a frame in play.
type visitor struct {
	*link
	gateway        *Gateway
	from           peer.Peer
	messages, chat *rate.Limiter
	buffer         []byte
	// unread is the rest of the last frame.
	unread []protocol.Message
	// reading gives the result of a read that was started in a queue, or is nil.
	reading <-chan received
	// greeted is the content that the Greeting named.
	greeted content.Hash
	// packed is what the Hello asked for.
	packed bool

	// grant and session are set once the visitor has logged in.
	grant   account.Grant
	session *realm.Player
	// layouts, requests and polled, which is takePolled, are set once they play.
	layouts  *layoutDesk
	requests *accountDesk
	polled   ws.Taker
}

// connect takes up a WebSocket connection. It returns at once, so that the
// request and its buffers are not kept for as long as the visit.
func (g *Gateway) connect(w http.ResponseWriter, r *http.Request) {
	socket := r.Context().Value(socketKey{}).(net.Conn)
	from := peer.Of(r)
	space, leaveLobby := g.lobby.enter(from)
	if space == noRoom || !g.track() {
		leaveLobby()
		w.Header().Set("Connection", "close")
		http.Error(w, "The server cannot take more connections just now.", http.StatusServiceUnavailable)
		return
	}
	leave := func() {
		leaveLobby()
		g.connections.Done()
	}
	conn, err := ws.Accept(&upgrade{ResponseWriter: w, onForbidden: func() { g.logOrigin(r) }}, r, g.Origins)
	if err != nil {
		leave()
		return
	}
	v := &visitor{
		link: newLink(conn, socket, &g.flushers[rand.N(len(g.flushers))], g.Metrics), gateway: g, from: from,
		messages: rate.NewLimiter(messagesPerSecond, messageBurst), chat: rate.NewLimiter(chatPerSecond, chatBurst),
	}
	go func() {
		defer leave()
		v.visit(space, leaveLobby)
	}()
}

// visit runs a connection from start to end.
func (v *visitor) visit(space room, leaveLobby func()) {
	var writer sync.WaitGroup
	defer writer.Wait()
	writer.Go(v.write)
	v.keepAlive(v.gateway.Limits.PingEvery)
	defer context.AfterFunc(v.gateway.closing, func() { v.dismiss(protocol.CauseShutdown, v.gateway.farewell()) })()
	defer func() {
		if v.session != nil {
			v.session.Close()
		}
	}()
	defer v.survive()

	switch {
	case space == roomToRefuse:
		v.dismiss(protocol.CauseBusy, "Too many connections are waiting to log in. Try again in a moment.")
	case space == roomToRefuseAddress:
		v.dismiss(protocol.CauseBusy, "Too many connections from your address are waiting to log in. Try again in a moment.")
	case v.handshake():
		leaveLobby()
		v.play()
	}
}

// survive, when deferred, makes a panic cost only this connection. The character
// is on its map, untouched, and is saved as on any leaving.
func (v *visitor) survive() {
	if cause := recover(); cause != nil {
		v.metrics.Panics.Inc()
		v.gateway.Log.Error("a connection panicked, and was dropped", "name", v.grant.Account.Name, "from", v.from.Addr,
			"panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		v.dismiss(protocol.CauseServerError, session.FaultNotice)
	}
}

// upgrade notices the one refusal that a host needs to hear of.
type upgrade struct {
	http.ResponseWriter
	onForbidden func()
}

func (u *upgrade) WriteHeader(status int) {
	if status == http.StatusForbidden {
		u.onForbidden()
	}
	u.ResponseWriter.WriteHeader(status)
}

func (u *upgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return http.NewResponseController(u.ResponseWriter).Hijack()
}

func (g *Gateway) logOrigin(r *http.Request) {
	origin, pageHost := r.Header.Get("Origin"), "HOST"
	if u, err := url.Parse(origin); err == nil && u.Host != "" {
		pageHost = u.Host
	}
	g.originLog.Do(func() {
		g.Log.Warn("refused a browser whose page is not from this host; if the page is yours, have the proxy pass Host on, or use the setting",
			"origin", origin, "host", r.Host, "setting", "--origin "+pageHost)
	})
}

// next returns the visitor's next message, or nil once the link has ended. It
// answers Ping, Logout and Revoke, which are in order at any time.
func (v *visitor) next() protocol.Message {
	for v.alive.Err() == nil {
		if len(v.unread) == 0 {
			v.readFrame()
			continue
		}
		m := v.unread[0]
		v.unread = v.unread[1:]
		switch m := m.(type) {
		case *protocol.Ping:
			v.answerPing(m)
		case *protocol.Logout:
			v.logOut()
		case *protocol.Revoke:
			v.revoke(m.Token)
		default:
			return m
		}
	}
	return nil
}

// readFrame fills unread, or ends the link.
func (v *visitor) readFrame() {
	switch reading := v.reading; {
	case reading != nil:
		v.reading = nil
		v.takeFrame(<-reading)
	case v.polled != nil:
		v.takeFrame(v.receive(v.conn.ReadRest(v.buffer, v.polled)))
	default:
		v.takeFrame(v.receive(v.conn.Read(context.Background(), v.buffer)))
	}
}

// takeFrame adds a frame's messages to unread, or ends the link.
func (v *visitor) takeFrame(read received) {
	var messages []protocol.Message
	err := read.err
	if err == nil {
		v.metrics.BytesIn.Add(float64(len(read.frame)))
		v.buffer = read.frame
		messages, err = protocol.Decode(read.frame)
	}
	switch {
	case err != nil:
		v.dismiss(protocol.CauseBadFrame, fmt.Sprintf("The server could not read what your client sent (%v).", err))
	case !v.allow(messages, time.Now()):
	case len(v.unread) == 0:
		v.unread = messages
	default:
		v.unread = append(v.unread, messages...)
	}
}

// allow counts a frame's messages, and ends the link if they are too many.
func (v *visitor) allow(messages []protocol.Message, now time.Time) bool {
	allowed := v.messages.AllowN(now, max(len(messages), 1))
	if !allowed {
		v.dismiss(protocol.CauseFlood, fmt.Sprintf("Your client sent more than %d messages a second.", messagesPerSecond))
	}
	return allowed
}

// takePolled deals with a frame on a map's goroutine, unless it is one for the visitor's own.
func (v *visitor) takePolled(frame []byte, now time.Time) (taken bool) {
	defer v.survive()
	messages, err := protocol.Decode(frame)
	if err != nil || slices.ContainsFunc(messages, waits) {
		return false
	}
	v.metrics.BytesIn.Add(float64(len(frame)))
	v.polledAt.Store(int64(now.Sub(v.opened)))
	v.allow(messages, now)
	for _, m := range messages {
		if !v.ended.Load() && !v.answerPing(m) {
			v.carryOut(m)
		}
	}
	return true
}

// waits reports whether a message keeps its reader waiting, as for the database. No map may do that.
func waits(m protocol.Message) bool {
	switch m.(type) {
	case *protocol.Logout, *protocol.Revoke, *protocol.ChangePassword:
		return true
	default:
		return false
	}
}

// play passes the player's commands on until the link ends.
func (v *visitor) play() {
	// The character leaves when the link ends, even if the reader is still waiting.
	defer context.AfterFunc(v.alive, v.session.Close)()
	log := v.gateway.Log.With("name", v.grant.Account.Name)
	log.Info("player joined", "from", v.from.Addr)
	v.layouts, v.requests, v.polled = v.openLayouts(), &accountDesk{visitor: v}, v.takePolled
	defer v.layouts.close()
	defer v.requests.worker.Wait()
	v.session.ShowContent(v.greeted)
	v.session.Packed = v.packed
	v.session.Enter()

	for m := v.next(); m != nil; m = v.next() {
		v.carryOut(m)
	}
	log.Info("player left", "cause", cmp.Or(v.farewell().Cause, "disconnected"))
}

// carryOut deals with a message in play. It waits only for those that waits names.
func (v *visitor) carryOut(m protocol.Message) {
	switch m := m.(type) {
	case *protocol.Move:
		v.session.Queue(m)
	case *protocol.Say:
		if v.chat.Allow() {
			v.session.Command(m)
		} else {
			v.session.Tell(protocol.Line{
				Voice: protocol.VoiceRefusal,
				Text:  fmt.Sprintf("That line was not sent: the limit is %d lines a second.", chatPerSecond),
			})
		}
	case *protocol.ChangePassword:
		v.send(v.changePassword(m))
	default:
		if !v.layouts.take(m) && !v.requests.take(m) {
			v.session.Command(m)
		}
	}
}
