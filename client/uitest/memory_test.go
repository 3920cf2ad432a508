//go:build uitest && bench

package uitest

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/shared/protocol"
)

// memoryBudget is in MB, for footprint.Whole at every stop.
const memoryBudget = 160

var (
	playFor = flag.Duration("play", 30*time.Minute, "how long the browser plays")
	onPhone = flag.Bool("phone", true, "play at 390 × 844 with three pixels to each, and not at 1280 × 720 with one")
)

// watchMemory gives the page a function, memoryUsed, with the bytes that DevTools cannot tell.
const watchMemory = `{
	let program;
	const textures = new Map, gl = WebGL2RenderingContext.prototype;
	const after = (object, name, note) => {
		const original = object[name];
		object[name] = function (...args) { const result = original.apply(this, args); note.call(this, result, ...args); return result; };
	};
	// A buffer counts until it is collected, or its samples have been given back.
	// Asking for them here would count them among the buffers too, so only those that the game asks for are looked at.
	const sounds = [], samples = new WeakMap, countAudio = buffer => sounds.push(new WeakRef(buffer));
	after(AudioBuffer.prototype, "getChannelData", function (channel) { samples.set(this, channel); });
	const audio = () => sounds.map(ref => ref.deref()).reduce((sum, b) => sum + (b ? b.numberOfChannels * (samples.get(b)?.byteLength ?? 4 * b.length) : 0), 0);
	after(WebAssembly, "instantiateStreaming", async started => program = (await started).instance.exports.mem);
	after(BaseAudioContext.prototype, "decodeAudioData", async decoded => countAudio(await decoded));
	after(BaseAudioContext.prototype, "createBuffer", countAudio);
	after(gl, "texImage2D", function (_, target, level, format, width, height) { textures.set(this.getParameter(this.TEXTURE_BINDING_2D), 4 * width * height); });
	after(gl, "deleteTexture", (_, texture) => textures.delete(texture));
	window.memoryUsed = () => [program.buffer.byteLength, audio(), [...textures.values()].reduce((a, b) => a + b, 0)];
}`

// footprint is a line of output. Sizes are in MB, and garbage that has yet to be collected counts.
type footprint struct {
	Minutes float64 `json:"minutes"`
	// Total is the sum of the next four, and Whole has the textures too. Buffers are JavaScript's arrays and the page's own objects.
	Whole   float64 `json:"wholeMB"`
	Total   float64 `json:"totalMB"`
	Wasm    float64 `json:"wasmMB"`
	JSHeap  float64 `json:"jsHeapMB"`
	Buffers float64 `json:"buffersMB"`
	Audio   float64 `json:"audioMB"`
	// Textures lie with the graphics card, which on a phone shares the same memory.
	Textures float64 `json:"texturesMB"`
	Frames   int     `json:"frames"`
}

func (p *player) footprint(since time.Time) footprint {
	p.t.Helper()
	tab := p.device.(*chromium)
	used, err := run(tab, chromedp.Evaluate[[3]float64]("memoryUsed()"))
	must(p.t, err)
	heap, err := chromedp.Call(tab.ctx, runtime.GetHeapUsage, struct{}{})
	must(p.t, err)
	mb := func(bytes float64) float64 { return hundredths(bytes / 1e6) }
	f := footprint{
		Minutes: hundredths(time.Since(since).Minutes()), Frames: p.state().Frame,
		Wasm: mb(used[0]), JSHeap: mb(heap.TotalSize), Buffers: mb(heap.BackingStorageSize + heap.EmbedderHeapUsedSize), Audio: mb(used[1]), Textures: mb(used[2]),
	}
	f.Total = hundredths(f.Wasm + f.JSHeap + f.Buffers + f.Audio)
	f.Whole = hundredths(f.Total + f.Textures)
	return f
}

// tour has a room of each map in turn, and a creature to fight there.
var tour = []struct{ room, foe string }{
	{"village_green", "goat"}, {"fox_glade", "boar"}, {"frozen_lake", "wolf"}, {"inn_parlour", "cat"}, {"burrow_garden", "badger"},
	{"glacier_nave", "stag"}, {"pond_shore", "duck"}, {"old_oak", "stag"}, {"bear_den", "goat"}, {"bandit_camp", "wolf"},
}

// TestMemoryInTheBrowser plays by keys and a builder's commands, which work with any HUD, for `make bench-memory`.
func TestMemoryInTheBrowser(t *testing.T) {
	world := startServer(t, map[string]string{"world.yaml": "taming: {maxChance: 1, channelSeconds: 0}\n", "entities/goat/goat.yaml": "tameBaseChance: 1\n"})
	world.addAccount("Ash", protocol.RoleBuilder)
	tab := launchChromium(t, fullWindow)
	p := &player{t: t, label: "memory", device: tab}
	must(t, errors.Join(tab.prepare(watchMemory), tab.do(chromedp.Navigate(world.url()))))
	p.fillIn("tab.logIn", "Ash", password)
	p.press("Enter")
	p.click("class.mage")
	p.waitForFrames(2)
	p.click("submit")
	p.waitForWorld()
	if *onPhone {
		must(t, tab.do(chromedp.EmulateViewport(int64(phoneUpright.width), int64(phoneUpright.height), chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch)))
	}
	must(t, tab.reopen())
	t.Logf("the game draws %v pixels", p.waitForWorld().Window.Max)
	start(t, exec.Command(program("wildbond-bot"), "swarm", "--server", world.url(), "--players", "20", "--seconds", strconv.Itoa(int(playFor.Seconds())+60)))

	began, out := time.Now(), json.NewEncoder(os.Stdout)
	for _, line := range []string{"/set level 20", "/load mob goat", "/tame"} {
		p.paste(line)
	}
	var most float64
	for i := 0; time.Since(began) < *playFor; i++ {
		p.visit(i)
		now := p.footprint(began)
		must(t, out.Encode(now))
		most = max(most, now.Whole)
	}
	p.capture("end")
	if most > memoryBudget {
		t.Errorf("the client used %v MB, and may use %d", most, memoryBudget)
	}
}

// visit goes to the tour's nth stop, fights, walks, flies and opens two windows.
func (p *player) visit(n int) {
	p.t.Helper()
	pass := func(d time.Duration) {
		time.Sleep(d) // a probe makes garbage, so it is not polled meanwhile
		p.waitForFrames(2)
	}
	hold := func(key keymap.Key) {
		must(p.t, p.device.key(keymap.Chord{Key: key}, true))
		pass(2 * time.Second)
		must(p.t, p.device.key(keymap.Chord{Key: key}, false))
	}
	stop, ways := tour[n%len(tour)], []keymap.Key{"W", "D", "S", "A"}
	// A player who has fallen is on their feet again by then.
	p.waitFor("Ash alive", func(s probe.State) bool { return s.You.HP > 0 })
	for _, line := range []string{"/set hp 100", "/goto " + stop.room, fmt.Sprintf("/set time %02d:00", n*7%24), "/load mob " + stop.foe, "/kill " + stop.foe} {
		p.paste(line)
	}
	p.press("Digit1")
	pass(3 * time.Second)
	p.paste(fmt.Sprintf("This is stop %d, at %s", n, stop.room))
	hold(ways[n%4])
	p.press("F")
	hold(ways[(n+1)%4])
	hold(ways[(n+2)%4])
	p.press("F")
	windows := []keymap.Key{"B", "P", "N", "J", "K", "G", "M", "H", "O"}
	for i := range 2 {
		key := windows[(2*n+i)%len(windows)]
		p.press(key)
		pass(time.Second)
		p.press(key)
	}
}

// paste is say without a frame's wait for each letter.
func (p *player) paste(line string) {
	p.t.Helper()
	// The card after a death may take the first Enter.
	p.waitFor("the chat open", func(s probe.State) bool {
		if s.Focus != "chat.input" {
			p.press("Enter")
			p.waitForFrames(3)
		}
		return s.Focus == "chat.input"
	})
	_, err := chromedp.Call(p.device.(*chromium).ctx, input.InsertText, input.InsertTextParams{Text: line})
	must(p.t, err)
	typed := p.waitFor("the line typed", func(s probe.State) bool { return strings.HasSuffix(s.Typed, line) || s.Focus != "chat.input" })
	if typed.Focus != "chat.input" {
		p.paste(line) // a death has closed the chat
		return
	}
	p.press("Enter")
	// A phone's chat stays open for the next line.
	p.waitForFrames(2)
	if p.state().Focus != "" {
		p.press("Escape")
	}
	p.waitForFocus("")
}
