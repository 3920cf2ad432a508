package e2e

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// deadPort returns an address that refuses connections. It is the near end of an
// open connection, so that nothing else can start listening there.
func deadPort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}}
	conn, err := dialer.Dial("tcp", listener.Addr().String())
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn.LocalAddr().String()
}

func webServer(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// answering returns the address of a WebSocket server that sends one frame.
func answering(t *testing.T, frame []byte) string {
	return webServer(t, func(w http.ResponseWriter, r *http.Request) {
		conn, err := ws.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Abort()
		// The client's own report shows any failure here.
		_, _ = conn.Read(t.Context(), nil)
		_ = conn.Write(t.Context(), frame)
		_, _ = conn.Read(t.Context(), nil)
	})
}

// answerToANewerClient returns what the real server says to a later version.
func answerToANewerClient(t *testing.T, address string) []byte {
	s := dial(t, address)
	defer s.Abort()
	s.send(protocol.Encode(&protocol.Hello{Version: protocol.Version + 1}))
	return s.next()
}

func TestAFailedLogInNamesItsCause(t *testing.T) {
	h := newYard(t).serve()
	for name, c := range map[string]struct {
		address, name, password string
		cause                   protocol.Cause
		text                    string
	}{
		"wrong password": {h.address, "Ash", "guess", protocol.CauseWrongPassword, "password"},
		"unreachable":    {deadPort(t), "Ash", password, replica.CauseUnreachable, "refused"},
		"a web site":     {webServer(t, http.NotFound), "Ash", password, replica.CauseUnreachable, "a web server answers there with status 404"},
		"another game":   {answering(t, []byte(`{"hello":1}`)), "Ash", password, replica.CauseUnreachable, "another protocol"},
		"an old server":  {answering(t, answerToANewerClient(t, h.address)), "Ash", password, protocol.CauseVersion, "server is older"},
	} {
		t.Run(name, func(t *testing.T) {
			session := connect(t, c.address, replica.Credentials{Name: c.name, Password: c.password}).Session
			if session.Phase != replica.Ended || session.Cause != c.cause {
				t.Errorf("the session is %+v, want it ended by %q", session, c.cause)
			}
			wantText(t, session.Problem, c.text)
			startBot(t, c.address, c.name, "--password", c.password).end(1, session.Problem)
		})
	}

	t.Run("taken name", func(t *testing.T) {
		session := connect(t, h.address, register("ASH")).Session
		if session.Phase != replica.Ended || session.Cause != protocol.CauseNameTaken {
			t.Errorf("the session is %+v", session)
		}
		wantText(t, session.Problem, "taken")
	})
	t.Run("bad arguments", func(t *testing.T) {
		startBot(t, h.address, "Misty", "--class", "bard").end(1, `"bard" is not a class`)
		startBot(t, h.address, "Misty Blue").end(1, "name")
		startBot(t, h.address, "Misty", "missing.txt").end(1, "missing.txt")
		startBot(t, h.address, "Misty", "--colour").end(1, "--colour", "--help")
	})
}

func TestABotWhoseServerStopsExitsWithTheReason(t *testing.T) {
	h := newYard(t).serve()
	ash := startBot(t, h.address, "Ash")
	ash.after()
	ash.write("wait 60")
	h.stop()
	ash.end(1, "shutting down")
}
