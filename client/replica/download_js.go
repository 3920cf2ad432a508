package replica

import (
	"context"
	"errors"
	"fmt"
	"io"
	"syscall/js"
)

// openURL calls the browser's fetch itself, because net/http's client would
// add its TLS stack to the download.
func openURL(ctx context.Context, url string, afresh bool) (io.ReadCloser, error) {
	options := js.Global().Get("Object").New()
	if afresh {
		options.Set("cache", "reload")
	}
	response, err := await(ctx, js.Global().Call("fetch", url, options))
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("status %d", response.Get("status").Int())
	}
	if response.Get("body").IsNull() {
		return nil, errors.New("the answer has no body")
	}
	return &stream{ctx: ctx, reader: response.Get("body").Call("getReader")}, nil
}

// stream reads a response's body as it arrives.
type stream struct {
	ctx    context.Context
	reader js.Value
	// unread is the rest of the last chunk.
	unread []byte
}

func (s *stream) Read(p []byte) (int, error) {
	for len(s.unread) == 0 {
		chunk, err := await(s.ctx, s.reader.Call("read"))
		if err != nil {
			return 0, err
		}
		if chunk.Get("done").Bool() {
			return 0, io.EOF
		}
		s.unread = make([]byte, chunk.Get("value").Length())
		js.CopyBytesToGo(s.unread, chunk.Get("value"))
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

// Close stops a download that has not ended.
func (s *stream) Close() error {
	_, err := await(s.ctx, s.reader.Call("cancel"))
	return err
}

func await(ctx context.Context, promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	var callback js.Func
	callback = js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		callback.Release()
		return nil
	})
	js.Global().Get("Promise").Call("allSettled", js.Global().Get("Array").Call("of", promise)).Call("then", callback)

	select {
	case <-ctx.Done():
		return js.Undefined(), ctx.Err()
	case result := <-settled:
		if result.Get("status").String() != "fulfilled" {
			return js.Undefined(), errors.New(js.Global().Call("String", result.Get("reason")).String())
		}
		return result.Get("value"), nil
	}
}
