package probe

import (
	"strings"
	"syscall/js"
)

// Publish gives the page a function, wildbondProbe, that returns the state as
// JSON, and another, wildbondFaults, that returns the faults under a name, a line for each.
// Call the function that it returns after each frame.
func Publish(state func() State, faults func(prefix string) []string) (afterFrame func()) {
	js.Global().Set("wildbondFaults", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return strings.Join(faults(args[0].String()), "\n")
	}))
	js.Global().Set("wildbondProbe", js.FuncOf(func(js.Value, []js.Value) any {
		doc, err := state().encode()
		if err != nil {
			return err.Error()
		}
		return string(doc)
	}))
	return func() {}
}
