package probe

import "syscall/js"

// Publish gives the page a function, wildbondProbe, that returns the state as
// JSON. Call the function that it returns after each frame.
func Publish(state func() State) (afterFrame func()) {
	js.Global().Set("wildbondProbe", js.FuncOf(func(js.Value, []js.Value) any {
		doc, err := state().encode()
		if err != nil {
			return err.Error()
		}
		return string(doc)
	}))
	return func() {}
}
