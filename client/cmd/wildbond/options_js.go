package main

import (
	"syscall/js"

	"github.com/wildbond/wildbond/client/internal/ui/app"
)

func options() app.Options {
	return app.Options{Server: js.Global().Get("location").Get("href").String()}
}
