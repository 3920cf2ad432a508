//go:build !js

package ws

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

// dialledThenCut returns a client whose server has sent wire and hung up.
func dialledThenCut(t *testing.T, wire []byte) *Conn {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := Accept(w, r, nil); err == nil {
			_, _ = conn.outlet.socket.Write(wire) // the client's reads are what is checked
			conn.Abort()
		}
	}))
	defer server.Close()
	conn, err := Dial(t.Context(), server.URL)
	must(t, err)
	return conn
}

// acceptedThenCut returns a server's end whose client has sent wire and hung up.
func acceptedThenCut(t *testing.T, wire []byte) *Conn {
	conn, socket, _ := accepted(t)
	_, err := socket.Write(wire)
	must(t, errors.Join(err, socket.CloseWrite()))
	return conn
}

func TestAConnectionCutAtAnyByteGivesWholeMessagesAndThenAnError(t *testing.T) {
	const firstPart, lastPart = 0x02, 0x80
	fromServer := func(first byte, payload string) []byte {
		return append([]byte{first}, (*framed([]byte(payload)))[1:]...)
	}
	for name, side := range map[string]struct {
		frame   func(first byte, payload string) []byte
		receive func(t *testing.T, wire []byte) *Conn
	}{"client": {fromServer, dialledThenCut}, "server": {fromClient, acceptedThenCut}} {
		messages := []string{"short", strings.Repeat("l", 126), "in parts"}
		wires := [][]byte{
			side.frame(binaryFrame, messages[0]), side.frame(binaryFrame, messages[1]),
			slices.Concat(side.frame(firstPart, "in "), side.frame(lastPart, "parts")),
		}
		for i, wire := range wires {
			for cut := range len(wire) + 1 {
				want := []string{messages[0]}
				if cut == len(wire) {
					want = append(want, messages[i])
				}
				got, err := readAll(t, side.receive(t, slices.Concat(wires[0], wire[:cut])))
				if !slices.Equal(got, want) || !errors.Is(err, io.EOF) {
					t.Errorf("%s, cut at byte %d of %.8q: read %q, then %v", name, cut, messages[i], got, err)
				}
			}
		}
	}
}

func readAll(t *testing.T, conn *Conn) (messages []string, err error) {
	defer conn.Abort()
	for {
		frame, err := conn.Read(context.WithoutCancel(t.Context()), nil)
		if err != nil {
			return messages, err
		}
		messages = append(messages, string(frame))
	}
}
