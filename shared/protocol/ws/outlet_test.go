//go:build !js

package ws

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestAServerThatClosesSendsOneCloseFrame(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := Accept(w, r, nil); err == nil {
			conn.Close()
		}
	}))
	defer server.Close()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	socket, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
	must(err)
	defer socket.Close()
	must(socket.SetDeadline(time.Now().Add(time.Minute)))
	_, err = io.WriteString(socket, "GET / HTTP/1.1\r\nHost: game\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
	must(err)
	reader := bufio.NewReader(socket)
	response, err := http.ReadResponse(reader, nil)
	must(err)
	defer response.Body.Close()

	first := make([]byte, 4)
	_, err = io.ReadFull(reader, first)
	must(err)
	_, err = socket.Write([]byte{closeFrame, 0x82, 0, 0, 0, 0, 0x03, 0xe8})
	must(err)
	rest, err := io.ReadAll(reader)
	must(err)
	if !bytes.Equal(first, []byte{closeFrame, 2, 0x03, 0xe8}) || len(rest) > 0 {
		t.Errorf("the server sent % x and then % x, want one normal close", first, rest)
	}
}
