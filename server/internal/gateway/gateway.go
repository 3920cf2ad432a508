// Package gateway is the server's door: the page and its files over HTTP, and
// players' connections with their limits.
package gateway

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io/fs"
	"log"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/layout"
	"github.com/wildbond/wildbond/server/internal/leaving"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Limits are the bounds that tests shorten. A zero field takes its default.
type Limits struct {
	// LoginTime is how long a client may take over each step of logging in.
	LoginTime time.Duration
	// AttemptTime is how long the server may take over one, waiting for the
	// database and for the account's last save. Time in a queue does not count.
	AttemptTime time.Duration
	// ReportEvery is the time between reports of a place in a queue. Released
	// clients give up after 30 s of silence.
	ReportEvery time.Duration
	// PingEvery is the time between keep-alive pings.
	PingEvery time.Duration
	// Stall is how long a map or a save may be held up before /healthz fails.
	Stall time.Duration
	// Waiting is the most connections that have not logged in.
	Waiting int
	// Queue is how many of them may be queueing with a password. The rest of the
	// room keeps the door open for those who have a token.
	Queue int
}

func (l Limits) orDefaults() Limits {
	return Limits{
		LoginTime:   cmp.Or(l.LoginTime, 10*time.Second),
		AttemptTime: cmp.Or(l.AttemptTime, 8*time.Second),
		ReportEvery: cmp.Or(l.ReportEvery, time.Second),
		PingEvery:   cmp.Or(l.PingEvery, 15*time.Second),
		Stall:       cmp.Or(l.Stall, 10*time.Second),
		Waiting:     cmp.Or(l.Waiting, 4096),
		Queue:       cmp.Or(l.Queue, 3000),
	}
}

// Config is what a Gateway stands in front of.
type Config struct {
	// Catalog is the first to be published.
	Catalog  *content.Catalog
	Accounts *account.Service
	Realm    *realm.Realm
	Layouts  *layout.Service
	Leaving  *leaving.Service
	// Web holds the page and, if it was built, the browser client.
	Web fs.FS
	// Origins are the host patterns, besides the server's own, whose pages may connect.
	Origins []string
	Proxies peer.Proxies
	// RegistrationClosed still lets the first admin register.
	RegistrationClosed bool
	Metrics            *metrics.Metrics
	Limits             Limits
	Log                *slog.Logger
}

// Gateway serves HTTP and WebSocket connections.
type Gateway struct {
	Config
	site                *site
	shelf               atomic.Pointer[shelf]
	routes              *http.ServeMux
	http                *http.Server
	lobby               *lobby
	originLog, proxyLog rate.Sometimes
	// A token needs no hashing, so it has a queue of its own.
	passwords, tokens *queue
	// flushers has one for each core.
	flushers []flusher
	// borrower is nil outside a cluster.
	borrower *borrower

	// closing ends when Close is called; mu orders that with additions to connections.
	mu          sync.Mutex
	closing     context.Context
	close       context.CancelFunc
	connections sync.WaitGroup
}

// socketKey finds a request's net.Conn in its context.
type socketKey struct{}

func rememberSocket(ctx context.Context, socket net.Conn) context.Context {
	if secured, ok := socket.(*tls.Conn); ok {
		socket = secured.NetConn() // closing the outer one can wait for the client
	}
	return context.WithValue(ctx, socketKey{}, socket)
}

// New prepares the page and the content for serving.
func New(config Config) (*Gateway, error) {
	config.Limits = config.Limits.orDefaults()
	site, err := newSite(config.Web)
	if err != nil {
		return nil, err
	}
	g := &Gateway{
		Config: config, site: site, lobby: newLobby(config.Limits.Waiting), flushers: make([]flusher, runtime.GOMAXPROCS(0)),
		passwords: newQueue(config.Accounts.Hashers()+storingTurns, config.Limits.Queue), tokens: newQueue(tokenTurns, config.Limits.Waiting),
		originLog: rate.Sometimes{First: 5, Interval: 10 * time.Second}, proxyLog: rate.Sometimes{Interval: time.Hour},
	}
	g.shelf.Store(&shelf{})
	if _, err := g.Publish(config.Catalog); err != nil {
		return nil, err
	}
	g.Catalog = nil // or the first maps would stay in memory for ever
	g.closing, g.close = context.WithCancel(context.Background())

	routes := http.NewServeMux()
	g.routes = routes
	routes.HandleFunc("GET /{$}", g.servePage)
	routes.HandleFunc("GET /"+workerScript, g.serveWorker)
	routes.HandleFunc("GET /manifest.webmanifest", g.serveManifest)
	routes.HandleFunc("GET /icons/{name}", g.serveIcon)
	routes.HandleFunc("GET /static/{name...}", g.serveStatic)
	routes.HandleFunc("GET /content/{name}", g.serveContent)
	routes.HandleFunc("GET /ws", g.connect)
	routes.HandleFunc("GET /healthz", g.serveHealth)
	g.http = g.newServer(http.HandlerFunc(g.route))
	return g, nil
}

func (g *Gateway) newServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:        handler,
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   15 * time.Minute, // the browser client over a slow line
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       log.New(httpLog{g.Log}, "", 0),
		ConnContext:    rememberSocket,
	}
}

// route gives every handler, mounted ones too, the same idea of who is asking.
func (g *Gateway) route(w http.ResponseWriter, r *http.Request) {
	from := g.Proxies.Identify(r)
	if from.Exempt() && peer.Forwarded(r) {
		g.proxyLog.Do(func() {
			g.Log.Warn("a proxy on this machine is not trusted, so its players escape the limits on addresses",
				"setting", "--trusted-proxy "+from.Addr.String())
		})
	}
	g.routes.ServeHTTP(w, from.Attach(r))
}

// httpLog takes net/http's complaints. Any scanner causes those about TLS.
type httpLog struct{ log *slog.Logger }

func (h httpLog) Write(line []byte) (int, error) {
	if text := strings.TrimSpace(string(line)); !strings.HasPrefix(text, "http: TLS handshake error") {
		h.log.Warn(text)
	}
	return len(line), nil
}

// Root returns the hash that new connections are greeted with.
func (g *Gateway) Root() content.Hash { return g.shelf.Load().editions[0].root }

// Mount hands a path, and all under it, to another handler.
func (g *Gateway) Mount(path string, handler http.Handler) {
	g.routes.Handle(path, handler)
	g.routes.Handle(path+"/", handler)
}

// Serve answers on listener. It returns nil after Close.
func (g *Gateway) Serve(listener net.Listener) error {
	if err := g.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Close stops listening, says goodbye to every client and closes their sessions.
func (g *Gateway) Close() {
	g.mu.Lock()
	g.close()
	g.mu.Unlock()
	_ = g.http.Close() // it can only complain about a listener that has failed already
	g.connections.Wait()
}

func (g *Gateway) farewell() string {
	if g.Realm.Countdown().Due() {
		return protocol.RestartText
	}
	return "The server is shutting down."
}

// track counts a connection for Close to wait on, unless it is too late.
func (g *Gateway) track() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.closing.Err() != nil {
		return false
	}
	g.connections.Add(1)
	return true
}
