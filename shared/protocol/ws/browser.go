//go:build js

package ws

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"syscall/js"
)

// Conn is a connection. One goroutine may read while others write. A context
// that ends during a call closes the connection.
//
// It drives the browser's WebSocket itself, because an event handler that blocks
// freezes the page, and the library's does if a socket fails while it is closing.
type Conn struct {
	socket   js.Value
	handlers map[string]js.Func
	// A page has one thread, so the rest needs no lock.
	opened, closed bool
	frames         []js.Value
	changed        chan struct{}
}

// Dial connects to a ws:// or wss:// URL.
func Dial(ctx context.Context, url string) (*Conn, error) {
	socket, err := newSocket(url)
	if err != nil {
		return nil, err
	}
	socket.Set("binaryType", "arraybuffer")
	c := &Conn{socket: socket, handlers: map[string]js.Func{}, changed: make(chan struct{}, 1)}
	c.on("onopen", func(js.Value) { c.opened = true })
	c.on("onmessage", func(event js.Value) { c.frames = append(c.frames, event.Get("data")) })
	c.on("onclose", func(js.Value) { c.Close() }) // it follows every error too
	if err := c.await(ctx, func() bool { return c.opened }); errors.Is(err, io.EOF) {
		return nil, errors.New("the browser could not connect")
	} else if err != nil {
		return nil, err
	}
	return c, nil
}

// newSocket turns what the browser throws, as for ws:// from an https page, into an error.
func newSocket(url string) (socket js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refused: %v", thrown)
		}
	}()
	return js.Global().Get("WebSocket").New(url), nil
}

func (c *Conn) on(name string, handle func(event js.Value)) {
	c.handlers[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		c.wake()
		return nil
	})
	c.socket.Set(name, c.handlers[name])
}

func (c *Conn) wake() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// await returns io.EOF if the connection closes first.
func (c *Conn) await(ctx context.Context, ready func() bool) error {
	for ctx.Err() == nil {
		if ready() {
			return nil
		}
		if c.closed {
			return io.EOF
		}
		select {
		case <-c.changed:
		case <-ctx.Done():
		}
	}
	c.Close()
	return ctx.Err()
}

// Read returns the next frame, reusing buf. Frames that came before the end are still read.
func (c *Conn) Read(ctx context.Context, buf []byte) ([]byte, error) {
	if err := c.await(ctx, func() bool { return len(c.frames) > 0 }); err != nil {
		return nil, err
	}
	frame := c.frames[0]
	c.frames = slices.Delete(c.frames, 0, 1)
	if frame.Type() == js.TypeString {
		return nil, errText
	}
	size := frame.Get("byteLength").Int()
	if size > maxServerFrame {
		return nil, tooLong(maxServerFrame)
	}
	buf = slices.Grow(buf[:0], size)[:size]
	js.CopyBytesToGo(buf, js.Global().Get("Uint8Array").New(frame))
	return buf, nil
}

// Write hands one frame to the browser, and does not wait.
func (c *Conn) Write(_ context.Context, frame []byte) error {
	const open = 1
	if c.socket.Get("readyState").Int() != open {
		return io.EOF
	}
	bytes := js.Global().Get("Uint8Array").New(len(frame))
	js.CopyBytesToJS(bytes, frame)
	c.socket.Call("send", bytes)
	return nil
}

// Close ends the connection politely, and does not wait.
func (c *Conn) Close() {
	for name, handler := range c.handlers {
		c.socket.Set(name, nil)
		handler.Release()
	}
	clear(c.handlers)
	c.closed = true
	c.socket.Call("close", 1000)
	c.wake()
}

// Abort is Close: browsers have only the polite way.
func (c *Conn) Abort() { c.Close() }
