//go:build !js

package ws

import (
	"io"
	"net"
	"net/http"
)

// The library takes any io.EOF inside a message for the end of that message, so
// a cut would pass for a short frame. It is given streams that never return io.EOF:
// a WebSocket ends with a close frame, so any other end is unexpected.
func readUntilCut(stream io.Reader, p []byte) (int, error) {
	n, err := stream.Read(p)
	if err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// acceptedStream is the server's end of a connection.
type acceptedStream struct{ net.Conn }

func (s acceptedStream) Read(p []byte) (int, error) { return readUntilCut(s.Conn, p) }

// dialledStream is the client's end.
type dialledStream struct{ io.ReadWriteCloser }

func (s dialledStream) Read(p []byte) (int, error) { return readUntilCut(s.ReadWriteCloser, p) }

// dialTransport makes an upgraded connection a dialledStream.
type dialTransport struct{}

func (dialTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	if stream, upgraded := response.Body.(io.ReadWriteCloser); upgraded {
		response.Body = dialledStream{stream}
	}
	return response, nil
}
