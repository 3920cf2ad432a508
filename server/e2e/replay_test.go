package e2e

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

var (
	// unsteady matches the fields that dice, time or the bundled game's tuning decide.
	unsteady = regexp.MustCompile(`^(Tick|Pong|Course|Abilities|Sheet\.Stats)\.|\.(HP|MaxHP|Mana|MaxMana|InCombat|Starts|Ends|Token|Amount|Crit|WeaponDamage|EscortBody\..*)$|^Greeting\.|^Target\.Offer\.Catch|^Quests\.Markers`)
	// damage matches what the dice decide in a line about a blow.
	damage = regexp.MustCompile(`for \d+\.( Critical!)?$`)
	// counter matches the 32-bit fields that are not an entity's id.
	counter = regexp.MustCompile(`\.(N|Version|Starts|Ends)$`)
	// events are told once. Any other message replaces the last of its kind.
	events = []string{"Welcome", "Refused", "Goodbye", "Enter", "Line", "Happening", "LayoutChanged", "Appear", "Vanish"}
)

// hearer is what a released client has understood. Ids differ from run to run,
// so it knows an entity by what it is, and a pet or gear by when it first came.
type hearer struct {
	labels map[string]string
	ids    map[string]any
	// told lists the events by kind, and state has the last message of each other kind.
	told    map[string][]string
	state   map[string]string
	catalog content.Hash
	tokens  int
}

func newHearer() *hearer {
	return &hearer{labels: map[string]string{}, ids: map[string]any{}, told: map[string][]string{}, state: map[string]string{}}
}

func (h *hearer) label(id any, label string) { h.labels[fmt.Sprint(id)], h.ids[label] = label, id }

// labelOf returns "" for a value that is not an id.
func (h *hearer) labelOf(v wireValue) string {
	id := fmt.Sprint(v.value)
	if v.goType == "string" && strings.HasSuffix(v.name, ".ID") && h.labels[id] == "" {
		h.tokens++
		h.label(id, fmt.Sprint("id ", h.tokens))
	}
	if v.goType == "string" && len(id) > 9 || v.goType == "uint32" && !counter.MatchString(v.name) {
		return h.labels[id]
	}
	return ""
}

func (h *hearer) hear(messages []wireMessage) {
	// A frame may speak of an entity before it introduces it.
	for _, m := range messages {
		if m.kind == "Appear" {
			h.label(m.get("ID"), fmt.Sprint(m.get("Kind"), "/", m.get("Entity")))
		}
	}
	for _, m := range messages {
		text := m.kind
		for _, v := range m.values {
			if label := h.labelOf(v); label != "" {
				v.value = label
			}
			if !unsteady.MatchString(v.name) {
				text += fmt.Sprintf(" %s(%s)=%s", v.name[len(m.kind):], v.place, damage.ReplaceAllString(fmt.Sprint(v.value), "for N"))
			}
		}
		if m.kind == "Greeting" {
			h.catalog = content.Hash(fmt.Sprint(m.get("Content")))
		}
		if slices.Contains(events, m.kind) {
			h.told[m.kind] = append(h.told[m.kind], text)
		} else if m.kind != "Vitals" && m.kind != "Pong" {
			h.state[m.kind] = text
		}
	}
}

// lacks returns what a client heard in the recording and h has not. h may have
// heard more, and only lines must keep their order.
func (h *hearer) lacks(recorded *hearer) (missing []string) {
	for kind, texts := range recorded.told {
		heard := h.told[kind]
		for _, text := range texts {
			switch i := slices.Index(heard, text); {
			case i < 0:
				missing = append(missing, text)
			case kind == "Line":
				heard = heard[i+1:]
			}
		}
	}
	for kind, text := range recorded.state {
		if h.state[kind] != text {
			missing = append(missing, text+"\n  it is now "+h.state[kind])
		}
	}
	return missing
}

// replay is a connection to today's server that follows a recording.
type replay struct {
	t              *testing.T
	wire           releasedWire
	conn           *ws.Conn
	recorded, live *hearer
	step           string
}

// catchUp reads frames until all that the recording has so far has been heard again.
func (r *replay) catchUp() {
	ctx, cancel := context.WithTimeout(r.t.Context(), patience)
	defer cancel()
	for missing := r.live.lacks(r.recorded); missing != nil; missing = r.live.lacks(r.recorded) {
		frame, err := r.conn.Read(ctx, nil)
		if err != nil {
			r.t.Fatalf("%s: %v, and the released client has not heard\n%s\nIt has heard %q",
				r.step, err, strings.Join(missing, "\n"), slices.Concat(slices.Collect(maps.Values(r.live.told))...))
		}
		messages, _ := r.wire.decode(frame)
		r.live.hear(messages)
	}
}

// send sends a frame byte for byte, unless it has an id that is different this time.
func (r *replay) send(frame []byte) {
	messages, encode := r.wire.decode(frame)
	for _, m := range messages {
		for _, v := range m.values {
			if id := r.live.ids[r.recorded.labelOf(v)]; id != nil && fmt.Sprint(id) != fmt.Sprint(v.value) {
				v.set(id)
				frame = encode()
			}
		}
	}
	must(r.t, r.conn.Write(r.t.Context(), frame))
}

func TestAReleasedClientsStoryIsAnsweredAsItWas(t *testing.T) {
	samples, err := filepath.Glob("testdata/frozen/client-*")
	if err != nil || len(samples) == 0 {
		t.Fatal("there is no recording", err)
	}
	t.Parallel()
	for _, sample := range samples {
		t.Run(filepath.Base(sample), func(t *testing.T) { replayStory(t, sample) })
	}
}

func replayStory(t *testing.T, sample string) {
	h := newHost(t)
	must(t, os.CopyFS(filepath.Join(h.data, "resources"), os.DirFS(filepath.Join(sample, "resources"))))
	must(t, os.CopyFS(filepath.Join(h.data, "resources/events"), os.DirFS("testdata/resources/events")))
	// A quirk is rolled at random, and can change the numbers that were recorded.
	testutil.WriteFile(t, h.path("world.yaml"), testutil.ReadFile(t, h.path("world.yaml"))+"\nquirks: {perCreature: 0}\n")
	conn := dial(t, h.serve().address).Conn

	r := &replay{t: t, wire: readWire(t, testutil.ReadFile(t, sample, "wire.txt")), conn: conn, recorded: newHearer(), live: newHearer()}
	for line := range strings.Lines(testutil.ReadFile(t, sample, "frames.txt")) {
		mark, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		if mark == "#" {
			// How many steps are taken beyond a portal depends on when they arrive.
			if r.recorded.told["Enter"] != nil {
				delete(r.recorded.state, "Moved")
			}
			r.catchUp()
			r.step = text
			clear(r.recorded.told)
			clear(r.live.told)
			continue
		}
		frame, err := hex.DecodeString(text)
		must(t, err)
		if mark == ">" {
			r.send(frame)
		} else {
			messages, _ := r.wire.decode(frame)
			r.recorded.hear(messages)
		}
	}
	r.catchUp()

	fetch := func(hash content.Hash, recording string) (now map[string]any) {
		data, err := parse(t, h.address).Fetch(t.Context(), hash)
		must(t, err)
		var old any
		must(t, json.Unmarshal([]byte(testutil.ReadFile(t, sample, recording)), &old))
		must(t, json.Unmarshal(data, &now))
		wantWithin(t, recording, old, now)
		return now
	}
	hashes, _ := fetch(r.live.catalog, "content.json")["maps"].(map[string]any)
	fetch(content.Hash(fmt.Sprint(hashes["yard"])), "yard.json")
}
