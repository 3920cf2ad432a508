package app

import (
	"context"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/retry"
	"github.com/wildbond/wildbond/shared/content"
)

// choosesServer is unset because a page plays on the server that it came from.
const choosesServer = false

// alwaysDirect is set because a browser draws with WebGL alone, which can paint straight onto the canvas.
const alwaysDirect = true

// keepsUI is unset because a phone cannot spare the memory for a kit.Layer.
const keepsUI = false

// runWindow asks for the canvas's context before Ebitengine does, as the first
// request sets its kind. Ebitengine's has four samples for each pixel, and depth,
// stencil and transparency. The game needs none, and they slow every pixel drawn.
func runWindow(game ebiten.Game, _ Options) error {
	plain := map[string]any{"antialias": false, "depth": false, "stencil": false, "alpha": false}
	js.Global().Get("document").Call("querySelector", "canvas").Call("getContext", "webgl2", plain)
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		woken = true
		return nil
	})
	for _, event := range []string{"visibilitychange", "resume", "pageshow", "online"} {
		js.Global().Call("addEventListener", event, wake, true)
	}
	go limitHeap()
	return ebiten.RunGame(game)
}

// woken waits for the next frame, of which a hidden page has none.
var woken bool

// hasWoken reports whether the page has been in the background, or without a network, since the last call.
func hasWoken() bool {
	was := woken
	woken = false
	return was
}

func setTitle(title string) { js.Global().Get("document").Set("title", title) }

// firstName stands for the world's until a server has answered. The page came with it.
func firstName() string { return js.Global().Get("document").Get("title").String() }

// setIcon leaves the fetching to the browser. No hash means the client's own icon.
func setIcon(_ context.Context, hash content.Hash, _ retry.Fetcher) {
	link := js.Global().Get("document").Call("querySelector", "link[data-plain]")
	if link.IsNull() {
		return
	}
	url := "content/" + string(hash)
	if hash == "" {
		url = link.Call("getAttribute", "data-plain").String()
	}
	if link.Call("getAttribute", "href").String() != url {
		link.Set("href", url)
	}
}

// announceReady tells the loading page to get out of the way.
func announceReady() {
	js.Global().Call("dispatchEvent", js.Global().Get("Event").New("wildbond-ready"))
}

// forgetAdminLink takes a spent code out of the address bar, so that a reload does not send it again.
func forgetAdminLink() {
	location := js.Global().Get("location")
	js.Global().Get("history").Call("replaceState", nil, "", location.Get("pathname").String()+location.Get("search").String())
}

// startsFullScreen is unset because a browser allows it only just after a click or a key.
const startsFullScreen = false

func isFullScreen() bool { return js.Global().Get("document").Get("fullscreenElement").Truthy() }

// setFullScreen takes the whole page and not just the canvas, so that the hidden text field still works.
func setFullScreen(on bool) {
	switch document := js.Global().Get("document"); {
	case !document.Get("fullscreenEnabled").Truthy():
	case on:
		document.Get("documentElement").Call("requestFullscreen")
	default:
		document.Call("exitFullscreen")
	}
}
