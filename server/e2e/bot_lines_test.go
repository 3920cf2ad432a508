package e2e

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/wildbond/wildbond/client/bot"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestExpectUsesAMessageUpAndGivesUpAfterTenSeconds(t *testing.T) {
	ash := startBot(t, newYard(t).serveAsProcess().address, "Ash")
	ash.after("only once", "expect only once")
	start := time.Now()
	ash.write("expect only once", "not reached").end(1, "line 4", `"only once"`, "10s")
	if took := time.Since(start); took < 10*time.Second || strings.Contains(ash.heard(), "not reached") {
		t.Errorf("it gave up after %v, having heard:\n%s", took, ash.heard())
	}
}

func TestThirtyChatLinesStayUnderTheRateLimit(t *testing.T) {
	ash := startBot(t, newYard(t).serveAsProcess().address, "Ash")
	want := []string{"Welcome to the yard."}
	for i := range 30 {
		ash.write(fmt.Sprint("line ", i))
		want = append(want, fmt.Sprint("Ash: line ", i))
	}
	ash.end(0)
	testutil.Equal(t, ash.heard(), strings.Join(want, "\n"))
}

func TestMessagesArePrintedWhileTheInputIsSilent(t *testing.T) {
	h := newYard(t).serveAsProcess()
	ash := startBot(t, h.address, "Ash")
	ash.after()
	startBot(t, h.address, "Misty").write(`<b>"Émile" & co</b>`).end(0)
	line, _ := ash.read()
	testutil.Equal(t, line.raw, `{"type":"message","text":"Misty: <b>\"Émile\" & co</b>"}`)
}

func TestWaitWalkAndFlyFinishBeforeTheNextLine(t *testing.T) {
	ash := startBot(t, newYard(t).serveAsProcess().address, "Ash")
	wantAt := func(state output, x, y, z float64) {
		t.Helper()
		if p := state.Player; math.Hypot(p.X-x, p.Y-y) > 0.05 || p.Z != z {
			t.Errorf("at %g, %g, %g, want %g, %g, %g", p.X, p.Y, p.Z, x, y, z)
		}
	}
	wantAt(ash.after("/goto 17 5"), 17, 5, 0)
	start := time.Now()
	if ash.after("wait 0.5"); time.Since(start) < time.Second/2 {
		t.Errorf("waited only %v", time.Since(start))
	}
	wantAt(ash.after("walk 18.25 6.5"), 18.25, 6.5, 0)
	wantAt(ash.after("fly 2.5"), 18.25, 6.5, 2.5)
	wantAt(ash.after("walk 22 6"), 22, 6, 2.5)
	testutil.Lacks(t, ash.heard(), "ended at")

	if p := ash.after("fly 0").Player; p.Z != 0 || p.X >= 20 || p.X < 18.5 {
		t.Errorf("from above the pond it came to %g, %g, %g, want the west bank", p.X, p.Y, p.Z)
	}
	testutil.Equal(t, ash.after("fly 50", "expect The flight to altitude 50 ended at 12.").Player.Z, 12)
}

func TestAWalkWithNoWayEndsNearItsGoalAndSaysSo(t *testing.T) {
	ash := startBot(t, newYard(t).serveAsProcess().address, "Ash")
	if p := ash.after("/goto 7.5 15.5", "walk 3.5 15.5", "expect The walk to 3.5, 15.5 ended at").Player; math.Hypot(p.X-3.5, p.Y-15.5) > 3.5 {
		t.Errorf("the walk into the pen ended at %g, %g", p.X, p.Y)
	}
	if p := ash.after("/goto 37 10", "walk 999999 10", "expect The walk to 999999, 10 ended at").Player; p.X < 39 || p.X > 40 {
		t.Errorf("the walk off the map ended at %g, %g", p.X, p.Y)
	}
}

func TestAPetComesAlongToOtherMaps(t *testing.T) {
	ash := startBot(t, newYard(t).serveAsProcess().address, "Ash")
	lamb := ash.tame("lamb").ActivePetID
	wantOn := func(state output, id string, x, y float64) {
		t.Helper()
		p, pets := state.Player, state.petsOf("Ash")
		if p.Map != id || math.Hypot(p.X-x, p.Y-y) > 0.05 || state.ActivePetID != lamb ||
			len(pets) != 1 || math.Hypot(pets[0].X-x, pets[0].Y-y) > 2 {
			t.Errorf("want %s at %g, %g with the lamb: %s", id, x, y, state.raw)
		}
	}
	wantOn(ash.after("walk 11 10.5", "walk 4 6"), "barn", 4, 6)
	wantOn(ash.after("/goto yard"), "yard", 20, 11)
	wantOn(ash.after("/goto barn", "walk 7 6"), "barn", 7, 6)
	testutil.Lacks(t, ash.heard(), "ended at")
}

func TestScriptsAreReadAsPeopleSaveThem(t *testing.T) {
	h := newYard(t).serveAsProcess()
	const text = "héllo\r\n\r\n  wait 0  \r\nexpect Ash: héllo\r\nlast"
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		must(t, err)
		return encoded
	}
	for name, saved := range map[string]string{
		"CR": strings.ReplaceAll(text, "\n", ""), "capitals": strings.NewReplacer("wait", "WAIT", "expect", "Expect").Replace(text),
		"look-alikes": strings.Replace(text, "Ash: héllo", "Ash:\u00a0he\u0301llo", 1),
		"CRLF":        text, "BOM": "\uFEFF" + text, "UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
	} {
		file := filepath.Join(t.TempDir(), "my script.txt")
		must(t, os.WriteFile(file, []byte(saved), 0o600))
		ash := startBot(t, h.address, "Ash", file)
		ash.end(0)
		testutil.Equal(t, ash.heard(), "Welcome to the yard.\nAsh: héllo\nAsh: last", name)
	}
}

func TestABadLineEndsTheScriptAndIsNamed(t *testing.T) {
	h := newYard(t).serveAsProcess()
	for line, complaint := range map[string]string{
		"wait soon":                `"soon" is not a number`,
		"fly NaN":                  `"NaN" is not a number`,
		"fly -1":                   `"-1" is not a number`,
		"walk 3":                   `write "walk X Y"`,
		"expect":                   `write "expect TEXT"`,
		"Expect":                   `write "expect TEXT"`,
		"expect caf\xe9":           "save the script as UTF-8",
		"state of play":            `write "state" alone`,
		strings.Repeat("x", 1<<20): "longer than 1 MiB",
	} {
		startBot(t, h.address, "Ash").write("", line).end(1, "line 2: ", complaint)
	}
}

func TestOverLongChatIsRefusedAndTheScriptGoesOn(t *testing.T) {
	ash := startBot(t, newYard(t).serveAsProcess().address, "Ash")
	longest := strings.Repeat("é", 500)
	ash.write(strings.Repeat("é", 20_000), "expect at most 500 characters", longest, "expect Ash: "+longest).end(0)
}

func TestTheDocumentedScriptRuns(t *testing.T) {
	page := testutil.ReadFile(t, "../../docs/bots.md")
	example := regexp.MustCompile("(?s)```text\r?\n(.*?)```").FindStringSubmatch(page)
	if example == nil {
		t.Fatal("the page has no script")
	}
	h := newHost(t)
	h.addBuilder("Tester")
	account := bot.Account{Server: parse(t, h.serve().address), Name: "Tester", Password: password}
	var printed strings.Builder
	if err := bot.Run(patient(t), account, strings.NewReader(example[1]), &printed); err != nil {
		t.Fatalf("%v\n%s", err, &printed)
	}
	wantText(t, printed.String(), `"name":"Cinder","species":"ember_fox"`, `"status":"active"`, `"z":5`, `"owner":"Tester"`)
}
