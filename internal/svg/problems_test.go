package svg_test

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/svg"
	"github.com/wildbond/wildbond/internal/svg/plain"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestWhatIsLeftOutGetsOneWarningIfItCouldBeSeen(t *testing.T) {
	const defs = `<filter id="f"/><pattern id="p"/><mask id="soft"><rect width="64" height="64" fill="gray"/></mask>
<mask id="lettered"><text fill="white">a</text></mask><clipPath id="c"><text>a</text></clipPath>
<linearGradient id="fading"><stop stop-opacity="0"/><stop offset="1"/></linearGradient><radialGradient id="r" href="#fading" fr=".2" fx=".3"/>`
	with := func(attribute string) string { return `<circle cx="9" cy="9" r="9" ` + attribute + `/>` }
	for _, c := range []struct{ element, want string }{
		{`<text><tspan>Hi</tspan></text>`, "<text>; turn it into paths"},
		{`<flowRoot><flowPara>Hi</flowPara></flowRoot>`, "<text>"},
		{`<image href="a.png"/>`, "<image>"},
		{`<foreignObject/>`, "<foreignObject>"},
		{`<circle r="9"><animate/></circle>`, "<animate>"},
		{with(`filter="url(#f)"`), "<filter>"},
		{with(`style="filter:blur(2px)"`), "<filter>"},
		{with(`mask="url(#soft)"`), "<mask>"},
		{with(`mask="url(#lettered)"`), "<mask>"},
		{with(`fill="url(#p)"`), "<pattern>"},
		{with(`style="mix-blend-mode:multiply"`), `"multiply"`},
		{with(`clip-path="url(#c)"`), "<clipPath>"},
		{with(`clip-path="circle(40%)"`), "<clipPath>"},
		{with(`shape-rendering="crispEdges"`), "shape-rendering"},
		{with(`fill="url(#r)"`), "remove fr"},
		{with(`fill="url(#gone)"`), `"#gone" is not in this file`},
		{with(`fill="blurple"`), `fill "blurple"`},
		{with(`transform="turn(3)"`), `transform "turn(3)"`},
		{`<use href="other.svg#a"/>`, `"other.svg#a" is not in this file`},
		{`<path d="M0 0H9V9L"/>`, "<path> has a mistake"},
		{`<g opacity=".6">` + with(``) + with(`fill="url(#fading)"`) + `</g>`, "translucent group"},
	} {
		t.Run(c.want, func(t *testing.T) {
			resolved, warnings, err := svg.Resolve(file(defs + box + c.element + c.element))
			testutil.Must(t, err)
			if len(warnings) != 1 || !strings.Contains(warnings[0].Message, c.want) || warnings[0].Line != 3 {
				t.Errorf("got %v", warnings)
			}
			bothClients(t, resolved)
			for _, unseen := range []string{`<g display="none">%s</g>`, `<g visibility="hidden">%s</g>`, `<g opacity="0">%s</g>`, `<defs>%s</defs>`} {
				sent(t, file(defs+box+fmt.Sprintf(unseen, c.element)))
			}
		})
	}
	sent(t, file(defs+box+`<text> <title>Empty</title></text><circle cx="999" r="9" filter="url(#f)"/>`))
	for body, want := range map[string]string{
		``:                                      "nothing can be seen",
		`<circle cx="99" r="9"/>`:               "nothing can be seen",
		box + `<style>@import "a.css";</style>`: "@import",
		box + `<style>a:::b { fill: red }</style>`: "selectors",
	} {
		_, warnings, _ := svg.Resolve(file(body))
		testutil.Contains(t, fmt.Sprint(warnings), want)
	}
}

func TestWhatCannotBeDrawnIsRefusedWithItsCause(t *testing.T) {
	clones, chain, entities := `<g id="0">`+box+`</g>`, `<g id="0"/>`, `<!ENTITY e0 "`+strings.Repeat("a", 100)+`">`
	for i := range 200 {
		chain += fmt.Sprintf(`<use id="%d" href="#%d"/>`, i+1, i)
	}
	for i := range 12 {
		clones += fmt.Sprintf(`<g id="%d">%s</g>`, i+1, strings.Repeat(fmt.Sprintf(`<use href="#%d"/>`, i), 10))
		entities += fmt.Sprintf(`<!ENTITY e%d "%s">`, i+1, strings.Repeat(fmt.Sprintf("&e%d;", i), 100))
	}
	withEntities := func(entities, body string) []byte {
		return append([]byte("<!DOCTYPE svg ["+entities+"]>"), file(body)...)
	}
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "the file is empty"},
		{[]byte("<html/>"), "one <svg> element"},
		{append(file(box), file(box)...), "one <svg> element"},
		{file("\n<g>"), "2:10: this is not valid XML"},
		{file("<!-- \xfc -->"), "save it as UTF-8"},
		{[]byte(`<svg width="100%" height="100%"/>`), "give it a viewBox"},
		{[]byte(`<svg width="5000" height="9"/>`), "limit is 4096"},
		{file(strings.Repeat(" ", svg.MaxBytes)), "1 MiB"},
		{file(strings.Repeat("<g>", 64) + strings.Repeat("</g>", 64)), "64 deep"},
		{file(`<circle r="9" fill="#12345"/>`), `colour "#12345"`},
		{file(`<g id="a"><use href="#b"/></g><g id="b"><use href="#a"/></g>`), "clone of itself"},
		{file(clones), "use fewer clones"},
		{file(chain), "128 deep"},
		{withEntities(entities, "&e12;"), "more than 2 MiB"},
		{withEntities(`<!ENTITY a "&a;">`, "&a;"), "name themselves"},
		{withEntities(`<!ENTITY a SYSTEM "other.txt">`, "&a;"), "not valid XML"},
	} {
		resolved, _, err := svg.Resolve(c.file)
		testutil.Contains(t, fmt.Sprint(err), c.want)
		testutil.Equal(t, len(resolved), 0)
	}
}

// The first release took all of these, so they load, if only roughly.
func TestWorkIsBoundedWithoutRefusingWhatUsedToLoad(t *testing.T) {
	var tangle, clips strings.Builder
	for i := range 20000 {
		fmt.Fprintf(&tangle, "%d.%d %d ", i*37%64, i%97, i%2*64)
	}
	for i := range 40 {
		fmt.Fprintf(&clips, `<clipPath id="c%d"><circle r="50" clip-path="url(#c%d)"/><circle r="51" clip-path="url(#c%[2]d)"/></clipPath>`, i, i+1)
	}
	for name, c := range map[string]struct{ body, want string }{
		"a tangle":       {`<polygon fill-rule="evenodd" points="` + tangle.String() + `"/>`, "too intricate"},
		"endless dashes": {`<path d="M0 9H64" stroke="red" stroke-dasharray="1e-30"/>`, "too intricate"},
		"clips of clips": {clips.String() + `<circle r="60" clip-path="url(#c0)"/>`, "too intricate"},
		"a slow selector": {`<style>` + strings.Repeat("g ", 30) + `a { fill: red } a ` + strings.Repeat("g ", 30) + `{ fill: red }</style>` +
			strings.Repeat("<g>", 60) + box + strings.Repeat("</g>", 60), "CSS is too intricate"},
		"too many curves": {box + strings.Repeat(`<path d="M9 9`+strings.Repeat("a9 9 0 111 1a9 9 0 11-1-1", 100)+`"/>`, 300), "too many shapes"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			resolved, warnings, err := svg.Resolve(file(c.body))
			testutil.Must(t, err)
			testutil.Contains(t, fmt.Sprint(warnings), c.want)
			if d, err := plain.Read(resolved); err != nil || len(d.Groups) == 0 || len(resolved) > 5<<20 {
				t.Errorf("got %d bytes that paint nothing, or %v", len(resolved), err)
			}
		})
	}
}

// A desktop client may meet a server of the first release, which sends files as they are.
func TestADesktopClientDrawsAFileThatWasNotResolved(t *testing.T) {
	source := []byte(testutil.ReadFile(t, "testdata/spec/clips.svg"))
	raw, err := picture.Parse(source)
	testutil.Must(t, err)
	resolved, _ := bothClients(t, sent(t, source))
	wantAlike(t, "the raw file", raw.Whole(side), resolved.Whole(side), image.Rect(0, 0, side, side))
}

func TestOnlyWhatTheFirstReleaseDrawsRightlyIsSentAsItIs(t *testing.T) {
	source := []byte(testutil.ReadFile(t, "testdata/spec/already_plain.svg"))
	testutil.Equal(t, string(sent(t, source)), string(source))
	for _, attributes := range []string{
		`stroke="#000"`, `stroke="#000" stroke-width="3"`, `transform="scale(1-1)"`, `transform="scale(2),scale(.5)"`, `transform="scale(9)"`,
		`fill="red"`, `fill-rule="evenodd"`, `style="fill:#000"`, `stroke="#000" stroke-width="3" stroke-linejoin="round" opacity=".5"`,
	} {
		if _, err := plain.Read([]byte(`<svg viewBox="0 0 64 64"><path d="M0 0H9V9Z" ` + attributes + `/></svg>`)); err == nil {
			t.Errorf("a path with %s counts as plain", attributes)
		}
	}
}

func TestResolvingIsRepeatableAndLeavesItsOwnResultAlone(t *testing.T) {
	for _, path := range cases(t) {
		source := []byte(testutil.ReadFile(t, path))
		if once := sent(t, source); !bytes.Equal(once, sent(t, source)) || !bytes.Equal(once, sent(t, once)) {
			t.Errorf("%s changes", path)
		}
	}
}

func TestAFileThatIsSizedOnlyInsideTakesThatSize(t *testing.T) {
	want, _ := bothClients(t, sent(t, file(box)))
	for _, size := range []string{`viewBox="0 0 64 64"`, `width="64" height="64"`, `width="128" height="128" viewBox="0 0 64 64"`} {
		got, _ := bothClients(t, sent(t, []byte(`<svg><g><svg `+size+`>`+box+`</svg></g></svg>`)))
		wantAlike(t, size, got.Whole(side), want.Whole(side), canvasIn(want))
	}
}
