package replica

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"
)

// download calls the browser's fetch itself, because net/http's client would
// add its TLS stack to the download.
func download(ctx context.Context, url string) ([]byte, error) {
	response, err := await(ctx, js.Global().Call("fetch", url))
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("status %d", response.Get("status").Int())
	}
	buffer, err := await(ctx, response.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	array := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, min(array.Length(), maxFileBytes))
	js.CopyBytesToGo(data, array)
	return data, nil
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
