package reload

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/wildbond/wildbond/internal/testutil"
)

// polled runs script on a file in a folder that cannot be watched, in simulated
// time. It returns the log, and each text that the file had when it was read.
func polled(t *testing.T, script func(write func(text string))) (log string, read []string) {
	file := filepath.Join(t.TempDir(), "world.yaml")
	var logged bytes.Buffer
	synctest.Test(t, func(t *testing.T) {
		write := func(text string) {
			testutil.Must(t, os.WriteFile(file, []byte(text), 0o600))
		}
		write("first")
		w := &watcher{
			folder: filepath.Dir(file), log: slog.New(slog.NewTextHandler(&logged, nil)),
			open: func() (*fsnotify.Watcher, error) { return nil, errors.New("too many open files") },
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		go w.run(ctx, func() {
			text, _ := os.ReadFile(file)
			read = append(read, string(text))
		})
		time.Sleep(5 * time.Millisecond)
		script(write)
	})
	return logged.String(), read
}

func TestAFolderThatCannotBeWatchedIsPolled(t *testing.T) {
	log, read := polled(t, func(write func(string)) {
		for _, text := range []string{"second", "the third", ""} {
			write(text)
			time.Sleep(800 * time.Millisecond)
		}
	})
	if !slices.Equal(read, []string{"first", "second", "the third", ""}) || strings.Count(log, "too many open files") != 1 {
		t.Errorf("read %q, and logged %q", read, log)
	}
}

func TestASlowSaveIsReadOnlyOnceItIsWhole(t *testing.T) {
	const whole = "player: {bagSlots: 24}"
	_, read := polled(t, func(write func(string)) {
		write("")
		time.Sleep(400 * time.Millisecond)
		for i := range len(whole) {
			write(whole[:i+1])
			time.Sleep(50 * time.Millisecond)
		}
		time.Sleep(time.Second)
	})
	testutil.Equal(t, read, []string{"first", whole})
}

func TestOnWindowsNoFolderIsHeldOpenAndChangesAreStillFound(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "resources")
	file := filepath.Join(folder, "items", "shell.yaml")
	synctest.Test(t, func(t *testing.T) {
		var logged bytes.Buffer
		w, read := newWatcher("windows", folder, slog.New(slog.NewTextHandler(&logged, nil))), make(chan string, 10)
		go w.run(t.Context(), func() {
			if w.notices != nil {
				t.Errorf("it holds %q", w.notices.WatchList())
			}
			text, _ := os.ReadFile(file)
			read <- string(text)
		})
		<-read
		after := func(change error, want string) {
			t.Helper()
			start := time.Now()
			if got := <-read; change != nil || got != want || time.Since(start) > time.Second/2 {
				t.Errorf("read %q after %v, want %q (%v)", got, time.Since(start), want, change)
			}
			synctest.Wait()
		}
		synctest.Wait()
		after(errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte("made"), 0o600)), "made")
		after(os.WriteFile(file, []byte("edited"), 0o600), "edited")
		after(os.Rename(folder, folder+".old"), "")
		after(os.Rename(folder+".old", folder), "edited")
		if logged.Len() > 0 {
			t.Errorf("it logged %s", &logged)
		}
	})
}
