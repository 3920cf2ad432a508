package prefs

import (
	"fmt"
	"strconv"
	"syscall/js"
	"time"
)

const key = "wildbond.prefs"

func read() (doc []byte, found bool, err error) {
	err = withStorage(func(storage js.Value) {
		if item := storage.Call("getItem", key); !item.IsNull() {
			doc, found = []byte(item.String()), true
		}
	})
	return doc, found, err
}

func write(doc []byte) error {
	return withStorage(func(storage js.Value) { storage.Call("setItem", key, string(doc)) })
}

func setAside(doc []byte) (string, error) {
	aside := key + ".unreadable-" + strconv.FormatInt(time.Now().UnixMilli(), 10)
	return aside + " in the browser's local storage", withStorage(func(storage js.Value) {
		storage.Call("setItem", aside, string(doc))
		storage.Call("removeItem", key)
	})
}

// withStorage turns a refusal (storage is blocked or full) into an error. Even
// getting localStorage can throw, and Go can recover only from a call that does.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's local storage refused: %v", thrown)
		}
	}()
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}
