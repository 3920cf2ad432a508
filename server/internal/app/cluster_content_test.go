//go:build cluster

package app_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// addWith is add with more options for that node alone.
func (c *cluster) addWith(name string, options ...func(*app.Config)) *clusterNode {
	c.t.Helper()
	defer func(common []func(*app.Config)) { c.options = common }(c.options)
	c.options = slices.Concat(c.options, options)
	return c.add(name)
}

func (c *cluster) emptyFolder(config *app.Config) { config.Data = c.t.TempDir() }

func (c *cluster) edition() *edition.Edition {
	e, err := edition.Read(c.t.Context(), c.db, nil)
	must(c.t, err)
	return e
}

// push changes one file, and tells no node.
func (c *cluster) push(name, text string) {
	base := c.edition()
	_, err := edition.Write(c.t.Context(), c.db, base, "", base.Files.With(name, []byte(text)))
	must(c.t, err)
}

func (s *server) save(name, text string) {
	s.t.Helper()
	problems, err := s.Workshop.Save("Ada", workshop.Change{Path: name, Data: []byte(text), Stamp: s.Workshop.Working().Stamp(name)})
	if err != nil {
		s.t.Fatal(err, problems)
	}
}

func (s *server) root() content.Hash { return s.greeted().greeting.Content }

// catalog fetches the public catalog of a hash.
func (s *server) catalog(root content.Hash) (public content.Public) {
	s.t.Helper()
	must(s.t, json.Unmarshal([]byte(s.get("content/"+string(root), "identity").body), &public))
	return public
}

func (c *client) timesHeard(text string) (n int) {
	for _, line := range c.lines {
		n += strings.Count(line.String(), text)
	}
	return n
}

// otherRelease returns the bundled game with more files.
func otherRelease(t *testing.T, more map[string]string) fs.FS {
	files := fstest.MapFS{}
	must(t, fs.WalkDir(resources.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{}
			files[name].Data, err = fs.ReadFile(resources.FS, name)
		}
		return err
	}))
	for name, text := range more {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestOneOfTheNodesThatStartTogetherPushesItsContent(t *testing.T) {
	c := newCluster(t)
	var log testutil.Log
	var starting sync.WaitGroup
	nodes, errs := make([]*app.Server, 3), make([]error, 3)
	for i := range nodes {
		config := app.Config{Data: t.TempDir(), Database: c.database, NATS: c.nats, Log: slog.New(slog.NewTextHandler(&log, nil))}
		testutil.WriteFile(t, filepath.Join(config.Data, "resources", "world.yaml"), fmt.Sprint("name: World ", i))
		starting.Go(func() { nodes[i], errs[i] = app.Start(context.Background(), config) })
	}
	starting.Wait()
	for i, node := range nodes {
		must(t, errs[i])
		t.Cleanup(func() { must(t, node.Stop()) })
		testutil.Equal(t, "name: "+node.Workshop.Working().Catalog.World.Name, string(c.edition().Files["resources/world.yaml"].Data))
	}
	testutil.Equal(t, c.edition().Revision, 1)
	testutil.Equal(t, strings.Count(log.String(), "has pushed its own"), 1)
	c.eventually("the others to say that their folders are not played", func() bool { return strings.Count(log.String(), "content push") == 2 })
}

func TestEveryNodeFollowsTheEditionAndEachBuilderHearsOnce(t *testing.T) {
	c := newCluster(t)
	a, b := c.add("a"), c.addWith("b", c.emptyFolder)
	builders := []*client{c.builder("Ada", a), c.builder("Bob", b)}
	testutil.Equal(t, b.catalog(b.root()).Entities["lamb"].Name, "Lamb")

	b.save("items/shell.yaml", "name: Shell")
	saved := b.root()
	testutil.Equal(t, a.root(), saved, "when the save has returned")
	for _, builder := range builders {
		testutil.Equal(t, await[*protocol.Content](builder).Hash, saved)
		builder.hear("as saved by Ada: items/shell.yaml")
	}

	c.push("layouts/guild.yaml", "version: 1\nname: guild\nwidgets:\n  pet: {anchor: topLeft, width: 9, height: 9}")
	c.push("resources/items/shell.yaml", "name: Conch")
	for _, builder := range builders {
		builder.hear("Reloaded the content: items/shell.yaml")
		builder.send(&protocol.Say{Text: "/reload"})
		builder.hear("nothing has changed")
		testutil.Equal(t, builder.timesHeard("Reloaded"), 3, builder.lines)
	}
	testutil.Equal(t, b.catalog(a.root()).Items["shell"].Name, "Conch")
	testutil.Equal(t, await[*protocol.Layouts](b.greeted(registration("Cyd"))).Presets[0].Name, "guild")

	own := filepath.Join(a.config.Data, "resources", "world.yaml")
	testutil.Lacks(t, a.log.String(), "content push")
	testutil.WriteFile(t, own, "name: Mine")
	a.awaitLog("content push")
	a.save("world.yaml", "name: Ours")
	testutil.Equal(t, testutil.ReadFile(t, own), "name: Mine")
	if _, err := os.Stat(datadir.Dir(b.config.Data).Resources()); err == nil {
		t.Error("the edition was written to a node's folder")
	}

	c.addWith("c", func(config *app.Config) { config.Publish = datadir.PublishManual }).awaitLog("different --publish")
}

func TestAdjacentReleasesServeEachOthersFilesAndKeepWhatLoads(t *testing.T) {
	const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="7" height="7"/></svg>`
	wasm := strings.Repeat("new wasm", 100_000)
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
	fmt.Fprint(w, wasm)
	must(t, w.Close())
	c := newCluster(t)
	old := c.add("old")
	newer := c.addWith("new", func(config *app.Config) {
		config.Content = otherRelease(t, map[string]string{"entities/imp/imp.yaml": "name: Imp", "entities/imp/imp.svg": picture})
		config.Web = fstest.MapFS{
			"index.html": {Data: []byte(`{{asset "loader.js"}}|{{asset "build/wildbond.wasm"}}`)},
			"loader.js":  {Data: []byte("two()")}, "build/wildbond.wasm.gz": {Data: packed.Bytes()},
		}
	})
	page := strings.Split(newer.get("", "identity").body, "|")
	c.eventually("the nodes to meet", func() bool { return old.get(page[0], "gzip").body == "two()" })
	got := old.get(page[1], "identity")
	if got.body != wasm || got.header.Get("Content-Type") != "application/wasm" || got.header.Get("Content-Security-Policy") != "" {
		t.Errorf("the client has %d bytes and the header %v", len(got.body), got.header)
	}
	got = old.get("content/"+string(old.catalog(newer.root()).Entities["imp"].Art.File), "identity")
	testutil.Equal(t, got.body, picture)
	wantText(t, got.header.Get("Content-Security-Policy"), "sandbox")
	for _, path := range []string{"content/" + string(content.HashOf(nil)), "content/" + strings.TrimPrefix(page[0], "static/"), "static/loader.js"} {
		testutil.Equal(t, old.get(path, "identity").status, http.StatusNotFound, path)
	}

	before := old.root()
	newer.save("entities/sprite/sprite.yaml", "name: Sprite\nart: {from: imp}")
	testutil.Equal(t, old.catalog(newer.root()).Entities["sprite"].Name, "Sprite")
	testutil.Equal(t, old.root(), before)
	old.awaitLog(`problem="resources/entities/sprite/sprite.yaml:2:`)
	_, err := app.Start(t.Context(), app.Config{Data: t.TempDir(), Database: c.database, NATS: c.nats})
	testutil.ErrorContains(t, err, "content push):\nresources/entities/sprite/sprite.yaml:2:")

	must(t, newer.Stop())
	testutil.Equal(t, old.get(page[1], "gzip").body == packed.String(), true, "what was borrowed outlasts its lender")
}

func TestAServerWithoutNATSTakesTheContentBackOnlyIfItsFolderHasItAll(t *testing.T) {
	c := newCluster(t)
	node := c.add("a")
	must(t, node.Stop())
	node.config.NATS = ""
	node.run()
	testutil.Equal(t, c.edition().Revision, 0)
	_, err := app.Start(t.Context(), app.Config{Data: t.TempDir(), Database: c.database, NATS: c.nats, Lease: 100 * time.Millisecond})
	testutil.ErrorContains(t, err, "without --nats")
	testutil.Equal(t, c.edition().Revision, 0, "after a node was refused")

	must(t, node.Stop())
	c.push("resources/items/shell.yaml", "name: Shell")
	node.run()
	node.awaitLog("content pull")
	testutil.Equal(t, c.edition().Revision, 1)
	testutil.Equal(t, node.catalog(node.root()).Items["shell"], nil)
}
