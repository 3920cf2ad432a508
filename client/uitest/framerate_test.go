//go:build uitest && bench

package uitest

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/internal/probe"
)

// These measure and print, for `make bench-client`. No frame rate fails them.

const (
	crowdSize = 300
	// warmUp lets banners pass, and the browser optimise the program.
	warmUp = 4 * time.Second
)

var (
	rounds   = flag.Int("rounds", 5, "how many times the client and the bare loop each run")
	timedFor = flag.Duration("timed", 5*time.Second, "how long each run is timed")
)

// frameRates is a platform's line of output. Client, Bare and Ratio are medians over the rounds.
type frameRates struct {
	Platform   string    `json:"platform"`
	Client     float64   `json:"clientFps"`
	Bare       float64   `json:"bareFps"`
	Ratio      float64   `json:"ratio"`
	ClientRuns []float64 `json:"clientRuns"`
	BareRuns   []float64 `json:"bareRuns"`
	// The rest describes the last round's scene.
	census
}

// census counts the creatures whose middles are on the screen.
type census struct {
	Creatures int `json:"creatures"`
	Moving    int `json:"moving"`
	// Sprite is the size in pixels of the mean box around what is painted of one.
	Sprite string `json:"sprite"`
}

type bareOpener func(t *testing.T, args ...string) driver

func TestFrameRateOnTheDesktop(t *testing.T) { compareFrameRates(t, desktop, openBareDesktop) }

func TestFrameRateInTheBrowser(t *testing.T) { compareFrameRates(t, browser, openBareBrowser) }

// compareFrameRates takes turns, and ends each run's programs before the next starts.
func compareFrameRates(t *testing.T, on platform, openBare bareOpener) {
	result := frameRates{Platform: on.name}
	var ratios []float64
	mostTries := *rounds*2 + 1
	for tries := 0; len(ratios) < *rounds; tries++ {
		if tries == mostTries {
			t.Fatalf("only %d of %d scenes had the whole crowd and every widget; the last had %+v", len(ratios), tries, result.census)
		}
		var client, bare float64
		var first, last probe.State
		if !t.Run("client", func(t *testing.T) { client, first, last = timeClient(t, on) }) {
			return
		}
		result.census = censusOf(last)
		// A scene that has thinned would flatter the client, so it is played again.
		if !isWholeScene(first) || !isWholeScene(last) {
			continue
		}
		if !t.Run("bare", func(t *testing.T) { bare = timeBareLoop(t, on, openBare, result.Sprite) }) {
			return
		}
		result.ClientRuns, result.BareRuns = append(result.ClientRuns, client), append(result.BareRuns, bare)
		ratios = append(ratios, hundredths(client/bare))
	}
	result.Client, result.Bare, result.Ratio = median(result.ClientRuns), median(result.BareRuns), median(ratios)
	must(t, json.NewEncoder(os.Stdout).Encode(result))
}

func timeClient(t *testing.T, on platform) (perSecond float64, first, last probe.State) {
	p := on.sit(t, "crowd", startServer(t, crowdedVillage(t, crowdSize)).url(), fullWindow)
	p.fillTheHUD()
	perSecond, first, last = p.frameRate()
	p.capture("client")
	return perSecond, first, last
}

func timeBareLoop(t *testing.T, on platform, open bareOpener, spriteSize string) (perSecond float64) {
	size := fmt.Sprintf("%dx%d", fullWindow.width, fullWindow.height)
	p := &player{t: t, label: on.name + "-crowd", device: open(t, size, fmt.Sprint(crowdSize), spriteSize)}
	p.waitForFrames(1)
	perSecond, _, _ = p.frameRate()
	p.capture("bare")
	return perSecond
}

func isWholeScene(s probe.State) bool {
	c := censusOf(s)
	return c.Creatures >= crowdSize && c.Moving > 0 && showsEveryWidget(s)
}

// frameRate leaves the program alone between two states.
func (p *player) frameRate() (perSecond float64, first, last probe.State) {
	p.t.Helper()
	leave := func(d time.Duration) probe.State {
		if x, ok := p.device.(*xWindow); ok {
			must(p.t, os.WriteFile(x.probeFile()+".pause", nil, 0o600))
			time.Sleep(d)
			must(p.t, os.Remove(x.probeFile()+".pause"))
		} else {
			time.Sleep(d)
		}
		now := time.Now().Add(-100 * time.Millisecond) // the browser's clock is coarse
		return p.waitFor("a new frame", func(s probe.State) bool { return s.Time.After(now) })
	}
	first, last = leave(warmUp), leave(*timedFor)
	return hundredths(float64(last.Frame-first.Frame) / last.Time.Sub(first.Time).Seconds()), first, last
}

func censusOf(s probe.State) (c census) {
	var width, area float64
	for _, e := range s.Entities {
		if !e.Bounds.IsEmpty() && s.Window.Contains(e.Bounds.Center()) {
			c.Creatures++
			width, area = width+e.Bounds.Width(), area+e.Bounds.Width()*e.Bounds.Height()
			if !e.Velocity.IsZero() {
				c.Moving++
			}
		}
	}
	c.Sprite = fmt.Sprintf("%.0fx%.0f", width/float64(c.Creatures), area/width)
	return c
}

func openBareDesktop(t *testing.T, args ...string) driver {
	x := startXvfb(t, fullWindow)
	x.client = start(t, x.command(program("bare"), args...))
	return x
}

const barePage = `<!doctype html><body><script src="wasm_exec.js"></script><script>
const go = new Go();
go.argv.push(...%q.split(" "));
WebAssembly.instantiateStreaming(fetch("bare.wasm"), go.importObject).then(program => go.run(program.instance));
</script>`

func openBareBrowser(t *testing.T, args ...string) driver {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	files := map[string]string{
		"/wasm_exec.js": filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"),
		"/bare.wasm":    program("bare.wasm"),
	}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if file, ok := files[r.URL.Path]; ok {
			http.ServeFile(w, r, file)
		} else {
			fmt.Fprintf(w, barePage, strings.Join(args, " "))
		}
	}))
	t.Cleanup(site.Close)
	return openBrowser(t, site.URL, fullWindow)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }
