//go:build !js

package ws

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
)

// fromClient returns a masked frame of up to 255 bytes.
func fromClient(first byte, payload string) []byte {
	frame, mask := []byte{first, 0x80 | byte(len(payload))}, []byte{0x11, 0x22, 0x33, 0x44}
	if len(payload) > 125 {
		frame = []byte{first, 0x80 | 126, 0, byte(len(payload))}
	}
	frame = append(frame, mask...)
	for i := range len(payload) {
		frame = append(frame, payload[i]^mask[i%4])
	}
	return frame
}

func TestShortFramesKeepTheirPlaceAmongEveryOtherKind(t *testing.T) {
	const ping, pong, firstPart, lastPart = 0x89, 0x8a, 0x02, 0x80
	longestShort, long := strings.Repeat("s", 125), strings.Repeat("l", 126)
	wire := slices.Concat(
		fromClient(binaryFrame, "one"), fromClient(binaryFrame, ""), fromClient(ping, "a"), fromClient(binaryFrame, longestShort),
		fromClient(firstPart, "in "), fromClient(ping, "b"), fromClient(lastPart, "parts"),
		fromClient(binaryFrame, long), fromClient(binaryFrame, longestShort), fromClient(binaryFrame, "last"),
	)
	for _, piece := range []int{1, 7, len(wire)} {
		conn, socket, reader := accepted(t)
		for part := range slices.Chunk(wire, piece) {
			_, err := socket.Write(part)
			must(t, err)
		}
		for _, want := range []string{"one", "", longestShort, "in parts", long, longestShort, "last"} {
			if got, err := conn.Read(context.WithoutCancel(t.Context()), nil); err != nil || string(got) != want {
				t.Fatalf("in pieces of %d: read %q (%v), want %q", piece, got, err, want)
			}
		}
		pongs := make([]byte, 6)
		if _, err := io.ReadFull(reader, pongs); err != nil || !bytes.Equal(pongs, []byte{pong, 1, 'a', pong, 1, 'b'}) {
			t.Errorf("the pings were answered with % x (%v)", pongs, err)
		}
	}
}

func TestAShortFrameThatBreaksTheRulesIsNotRead(t *testing.T) {
	inside := string(fromClient(binaryFrame, "smuggled"))
	for name, wire := range map[string][]byte{
		"unmasked":          {binaryFrame, 1, 'x'},
		"a reserved bit":    fromClient(binaryFrame|0x40, "x"),
		"cut off":           fromClient(binaryFrame, "whole")[:8],
		"amid another":      slices.Concat(fromClient(0x02, "x"), fromClient(binaryFrame, "y")),
		"inside a text one": append([]byte{0x81, 0x80 | byte(len(inside)), 0, 0, 0, 0}, inside...),
	} {
		conn, socket, _ := accepted(t)
		_, err := socket.Write(wire)
		must(t, errors.Join(err, socket.CloseWrite()))
		for range 2 {
			if got, err := conn.Read(context.WithoutCancel(t.Context()), nil); err == nil {
				t.Errorf("%s: read %q", name, got)
			}
		}
	}
}

// BenchmarkRead times a frame of a Move's size from one end of a socket to the other.
func BenchmarkRead(b *testing.B) {
	for _, reader := range []string{"inlet", "library"} {
		b.Run(reader, func(b *testing.B) {
			conn, socket, _ := accepted(b)
			if reader == "library" {
				conn.inlet.buffer = nil
			}
			ctx, wire, buf := context.WithoutCancel(b.Context()), fromClient(binaryFrame, "9 bytes.."), make([]byte, 64)
			b.ReportAllocs()
			for b.Loop() {
				_, err := socket.Write(wire)
				if err == nil {
					_, err = conn.Read(ctx, buf)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
