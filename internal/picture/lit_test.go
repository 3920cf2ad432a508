package picture_test

import (
	"testing"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestLitPartsAreKeptApart(t *testing.T) {
	for _, lit := range []string{`id="lit"`, `id="lit-window"`, `data-name="Lit 2"`} {
		const box = `<path d="M0 0H9V9Z"/>`
		p, err := picture.Parse([]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><g id="body">` + box + `</g><g ` + lit + `>` + box +
			`</g><g id="little">` + box + `</g><g id="crown-lit">` + box + `</g></svg>`))
		testutil.Must(t, err)
		var got []bool
		for _, part := range p.Parts {
			got = append(got, part.Lit)
		}
		testutil.Equal(t, got, []bool{false, true, false, true}, lit)
		testutil.Equal(t, p.Parts[len(p.Parts)-1].Role, picture.Crown)
	}
}
