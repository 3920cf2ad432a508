package bus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

// NATSConfig says how to reach a world's other nodes.
type NATSConfig struct {
	// URLs names one or more servers, with commas between them.
	URLs string
	// World keeps apart the worlds that share those servers.
	World string
	Self  Node
	// Connected is told when the connection is lost, and when it is back.
	Connected func(bool)
	Log       *slog.Logger
}

type natsTransport struct {
	conn     *nats.Conn
	prefix   string
	incoming chan *nats.Msg
}

// CheckURLs refuses what is no list of NATS servers. Its error repeats no password.
func CheckURLs(urls string) error {
	_, err := hostsOf(urls)
	return err
}

// hostsOf returns the part of the URLs that may be shown.
func hostsOf(urls string) (string, error) {
	var hosts []string
	for one := range strings.SplitSeq(urls, ",") {
		u, err := url.Parse(strings.TrimSpace(one))
		if err != nil || u.Hostname() == "" || u.Scheme != "nats" && u.Scheme != "tls" || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
			return "", errors.New("--nats takes an address such as nats://HOST:4222 or tls://USER:PASSWORD@HOST:4222; write a password's / ? # , and % as %2F %3F %23 %2C and %25")
		}
		hosts = append(hosts, u.Host)
	}
	return strings.Join(hosts, ", "), nil
}

// DialNATS fails if no server can be reached now. After that it reconnects for ever.
func DialNATS(config NATSConfig) (Transport, error) {
	hosts, err := hostsOf(config.URLs)
	if err != nil {
		return nil, err
	}
	log := config.Log.With("nats", hosts)
	conn, err := nats.Connect(config.URLs,
		nats.Name("wildbond "+string(config.Self)), nats.NoEcho(), nats.IgnoreAuthErrorAbort(),
		nats.MaxReconnects(-1), nats.ReconnectWait(200*time.Millisecond), nats.PingInterval(time.Second), nats.MaxPingsOutstanding(3),
		// A message that is kept for later would be stale by then.
		nats.ReconnectBufSize(-1), nats.FlusherTimeout(2*time.Second),
		nats.DisconnectErrHandler(func(c *nats.Conn, err error) {
			if !c.IsClosed() {
				log.Error("NATS is away; reconnecting", "error", err)
				config.Connected(false)
			}
		}),
		nats.ReconnectHandler(func(*nats.Conn) {
			log.Info("NATS is back")
			config.Connected(true)
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS reports a fault", "error", err) }),
	)
	if err != nil {
		return nil, fmt.Errorf("cannot use NATS at %s (check --nats): %w", hosts, err)
	}
	t := &natsTransport{conn: conn, prefix: "wildbond." + config.World + ".", incoming: make(chan *nats.Msg, maxQueued)}
	if err := t.listen(config.Self); err != nil {
		conn.Close()
		return nil, fmt.Errorf("cannot use NATS at %s: %w", hosts, err)
	}
	return t, nil
}

func (t *natsTransport) listen(self Node) error {
	if limit := t.conn.MaxPayload(); limit < 2*maxPart {
		return fmt.Errorf("its max_payload is %d bytes, and must be at least %d", limit, 2*maxPart)
	}
	// One channel keeps a sender's order across both subjects.
	for _, to := range []Node{everybody, self} {
		if _, err := t.conn.ChanSubscribe(t.subject(to), t.incoming); err != nil {
			return err
		}
	}
	if err := t.conn.Flush(); err != nil {
		return err
	}
	return t.conn.LastError() // a subscription that is not permitted shows only here
}

func (t *natsTransport) subject(to Node) string {
	if to == everybody {
		return t.prefix + "all"
	}
	return t.prefix + "node." + string(to)
}

func (t *natsTransport) Send(to Node, packet []byte) {
	_ = t.conn.Publish(t.subject(to), packet) // its reader sees the gap
}

func (t *natsTransport) Receive(ctx context.Context) []byte {
	for {
		select {
		case m := <-t.incoming:
			if len(m.Data) > 0 {
				return m.Data
			}
		case <-ctx.Done():
			return nil
		}
	}
}

func (t *natsTransport) Close() {
	if t.conn.IsConnected() {
		_ = t.conn.FlushTimeout(time.Second) // the others notice the silence otherwise
	}
	t.conn.Close()
}
