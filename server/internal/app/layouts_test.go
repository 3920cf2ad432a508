package app_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

func layoutNamed(name string) string {
	return fmt.Sprintf("version: 1\nname: %q\nwidgets:\n  pet: {anchor: top, width: 9, height: 9}\n", name)
}

// withLayouts logs in, and returns what came before the world did.
func (s *server) withLayouts(m protocol.Message) (*client, *protocol.Layouts) {
	s.t.Helper()
	c := s.greeted(m)
	layouts := await[*protocol.Layouts](c)
	return c.entered(), layouts
}

// change returns the refusal, if any.
func (c *client) change(m protocol.Message) string {
	c.t.Helper()
	c.send(m)
	return await[*protocol.LayoutChanged](c).Refusal
}

func wantLayouts(t *testing.T, got []protocol.StoredLayout, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(l protocol.StoredLayout, name string) bool { return l.Name == name }) {
		t.Errorf("got the layouts %q, want %q", got, want)
	}
}

func TestLayoutsStayWithTheirAccountOverARestart(t *testing.T) {
	t.Parallel()
	s := start(t)
	ash, bea := s.join(registration("Ash")), s.join(registration("Bea"))
	const odd = `<b>Ж'); DROP TABLE layouts--`
	for _, m := range []protocol.Message{
		&protocol.SaveLayout{Document: layoutNamed("one")},
		&protocol.SaveLayout{Document: layoutNamed("two")},
		&protocol.SaveLayout{Document: layoutNamed("three")},
		&protocol.SaveLayout{Document: layoutNamed("three")}, // as after a lost answer
		&protocol.SaveLayout{Document: layoutNamed(odd), Replaces: "ONE"},
		&protocol.DeleteLayout{Name: "two"},
	} {
		if refusal := ash.change(m); refusal != "" {
			t.Fatalf("%+v: %s", m, refusal)
		}
	}
	bea.change(&protocol.DeleteLayout{Name: "three"})
	must(t, s.Stop())
	s.run()
	_, layouts := s.withLayouts(login("Ash"))
	wantLayouts(t, layouts.Own, "three", odd)
	_, layouts = s.withLayouts(login("Bea"))
	wantLayouts(t, layouts.Own)
}

func TestABadLayoutIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	s := start(t)
	c := s.join(registration("Ash"))
	c.change(&protocol.SaveLayout{Document: layoutNamed("one")})
	c.change(&protocol.SaveLayout{Document: layoutNamed("two")})
	for document, want := range map[string]string{
		layoutNamed("TWO"):     "already",
		layoutNamed("Classic"): "preset",
		layoutNamed("a\nb"):    "printable",
		strings.Replace(layoutNamed("x"), "width: 9", "width: 0", 1): "width",
		layoutNamed("x") + "#" + strings.Repeat("-", 8<<10):          "8192 bytes",
	} {
		wantText(t, c.change(&protocol.SaveLayout{Document: document, Replaces: "one"}), want)
	}
	_, layouts := s.withLayouts(login("Ash"))
	wantLayouts(t, layouts.Own, "one", "two")
}

func TestASaveOverANewerLayoutIsRefusedUnlessItNamesNoBase(t *testing.T) {
	t.Parallel()
	c := start(t).join(registration("Ash"))
	save := func(width, base string) *protocol.LayoutChanged {
		c.send(&protocol.SaveLayout{Document: strings.Replace(layoutNamed("raid"), "9", width, 1), Replaces: "raid", Base: base})
		return await[*protocol.LayoutChanged](c)
	}
	first := save("10", "").Saved
	second := save("20", first.Digest()).Saved
	if got := save("30", first.Digest()); got.Newer != second || got.Saved.Name != "" || !strings.Contains(got.Refusal, "another device") {
		t.Errorf("a stale save gave %+v", got)
	}
	testutil.Equal(t, save("20", first.Digest()).Refusal, "", "a save that is sent again")
	testutil.Contains(t, save("40", "").Saved.Document, "width: 40")
}

func TestAnAccountsLayoutsAreLimitedInNumberAndRate(t *testing.T) {
	s := start(t)
	c := s.join(registration("Ash"))
	for i := range protocol.MaxLayouts {
		if i%8 == 7 {
			c = s.join(login("Ash")) // a new connection has a new allowance
		}
		if refusal := c.change(&protocol.SaveLayout{Document: layoutNamed(fmt.Sprint("n", i))}); refusal != "" {
			t.Fatal(refusal)
		}
	}
	wantText(t, c.change(&protocol.SaveLayout{Document: layoutNamed("more")}), "at most 32")
	testutil.Equal(t, c.change(&protocol.SaveLayout{Document: layoutNamed("more"), Replaces: "n0"}), "", "a full account can rename")

	flood, refusals := slices.Repeat([]protocol.Message{&protocol.DeleteLayout{Name: "none"}}, 40), ""
	c.send(flood...)
	for range flood {
		refusals += await[*protocol.LayoutChanged](c).Refusal
	}
	wantText(t, refusals, "2 changes to layouts a second")
}

type stalledLayouts struct {
	store.Store
	result chan error
}

func (s stalledLayouts) SaveLayout(ctx context.Context, _ store.AccountID, _ protocol.StoredLayout, _, _ string) error {
	select {
	case err := <-s.result:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func TestASlowLayoutHoldsUpNoCommandAndAFailedOneSaysSo(t *testing.T) {
	t.Parallel()
	result := make(chan error, 1)
	s := start(t, func(c *app.Config) {
		c.WrapStore = func(db store.Store) store.Store { return stalledLayouts{db, result} }
	})
	c := s.join(registration("Ash"))
	c.send(&protocol.SaveLayout{N: 7, Document: layoutNamed("one"), Replaces: "old"})
	c.say("still here")
	result <- os.ErrPermission
	if got := await[*protocol.LayoutChanged](c); got.N != 7 || got.Removed != "" || !strings.Contains(got.Refusal, "database") {
		t.Errorf("got %+v", got)
	}
	s.awaitLog("permission denied")
}

func TestAHostsGoodPresetsAreSentAndBrokenOnesLogged(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) {
		folder := filepath.Join(c.Data, "layouts")
		for file, text := range map[string]string{
			"guild.yml": layoutNamed("Guild"), "twin.yaml": layoutNamed("guild"), "notes.txt": "?", ".#guild.yaml": "?",
			"typo.yaml":   strings.Replace(layoutNamed("Typo"), "pet", "miniMap", 1),
			"broken.yaml": strings.Replace(layoutNamed("broken"), "top", "tip", 1),
		} {
			testutil.WriteFile(t, filepath.Join(folder, file), text)
		}
	})
	c, layouts := s.withLayouts(registration("Ash"))
	wantLayouts(t, layouts.Presets, "Guild", "Typo")
	wantText(t, s.log.String(), "broken.yaml:4:", "twin.yaml:1:1: another preset", "typo.yaml:4:3: warning: there is no widget", `did you mean \"minimap\"?`)
	wantText(t, c.change(&protocol.SaveLayout{Document: layoutNamed("guild")}), "preset")
}
