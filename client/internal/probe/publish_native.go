//go:build !js

package probe

import (
	"fmt"
	"os"
	"time"
)

const interval = 40 * time.Millisecond

// Publish keeps the file named by WILDBOND_PROBE, if any, filled with the state
// as JSON. It pauses while there is a file of that name plus ".pause", because a
// crowd is slow to write out. Call the function that it returns after each frame.
func Publish(state func() State, _ func(prefix string) []string) (afterFrame func()) {
	path := os.Getenv("WILDBOND_PROBE")
	var last time.Time
	return func() {
		if path == "" || time.Since(last) < interval {
			return
		}
		last = time.Now()
		if _, err := os.Stat(path + ".pause"); err == nil {
			return
		}
		if err := write(path, state()); err != nil {
			fmt.Fprintln(os.Stderr, "wildbond: WILDBOND_PROBE:", err)
			path = ""
		}
	}
}

func write(path string, s State) error {
	doc, err := s.encode()
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", doc, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
