package app

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// choosesServer is unset because a page plays on the server that it came from.
const choosesServer = false

func runWindow(game ebiten.Game, _ Options) error { return ebiten.RunGame(game) }

func setTitle(title string) { js.Global().Get("document").Set("title", title) }

// announceReady tells the loading page to get out of the way.
func announceReady() {
	js.Global().Call("dispatchEvent", js.Global().Get("Event").New("wildbond-ready"))
}

// forgetAdminLink takes a spent code out of the address bar, so that a reload does not send it again.
func forgetAdminLink() {
	location := js.Global().Get("location")
	js.Global().Get("history").Call("replaceState", nil, "", location.Get("pathname").String()+location.Get("search").String())
}
