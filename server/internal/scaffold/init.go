package scaffold

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/copies"
	"github.com/wildbond/wildbond/server/internal/builder/schema"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
)

// The files that Init writes for Tiled, from the data folder down.
const (
	TiledProject = "game.tiled-project"
	// MapTemplate lies beside the tilesets, so that a copy of it finds them. The loader passes over its name.
	MapTemplate = "resources/maps/~template.tmx"
)

const (
	worldFile = "world.yaml"
	// toolRecord lists the files beside resources/ that Init has written.
	toolRecord = ".copies.sums"
)

//go:embed blank tools
var embedded embed.FS

// Init adds to a data folder what editors need, and with blank a small world in the place of the bundled one.
// It replaces nothing that the host has written or changed.
func Init(bundled fs.FS, data datadir.Dir, blank bool) (r Report, err error) {
	resources, err := collect(bundled, isForTiled)
	if err != nil {
		return r, err
	}
	cache := load.NewCache(bundled)
	var world []byte
	if blank {
		starter, err := blankWorld(bundled, cache, data.Snapshot())
		if err != nil {
			return r, err
		}
		// It is the host's own from the start, and comes last, so that a run which was cut short can be repeated.
		world = starter[worldFile]
		delete(starter, worldFile)
		maps.Copy(resources, starter)
	}
	if err := data.Create(); err != nil {
		return r, err
	}
	if err := r.write(data.Resources(), copies.File, resources, false); err != nil {
		return r, err
	}
	if world != nil {
		if err := datadir.Put(data.Resources(), worldFile, world); err != nil {
			return r, err
		}
		r.Written++
	}
	catalog, _ := data.Snapshot().Load(cache)
	tools, err := editorFiles(catalog)
	if err != nil {
		return r, err
	}
	err = r.write(string(data), toolRecord, tools, false)
	return r, err
}

// isForTiled picks the tilesets and their pictures.
func isForTiled(name string) bool {
	return strings.HasPrefix(name, "props/") || strings.HasPrefix(name, "maps/") && !slices.Contains([]string{".tmx", ".tmj", ".yaml"}, path.Ext(name))
}

// blankWorld returns the files of a blank start, or none for a folder that has had one.
func blankWorld(bundled fs.FS, cache *load.Cache, host datadir.Snapshot) (fileSet, error) {
	for _, name := range host.Names() {
		if !load.SameSlot(name, worldFile) {
			continue
		}
		if leavesBundledOut(host.File(name)) {
			return nil, nil
		}
		return nil, fmt.Errorf("nothing was written, because %s describes a world already; add bundled: false to it, or choose an empty folder with --data",
			filepath.Join(host.Folder(), name))
	}
	starter, err := fs.Sub(embedded, "blank")
	if err != nil {
		return nil, err
	}
	files, err := collect(starter, func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	classes, err := classFiles(bundled, cache)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, classes)
	for name, data := range files {
		if !slices.ContainsFunc(host.Names(), func(other string) bool { return load.SameSlot(name, other) }) {
			host = host.With(name, data)
		}
	}
	if catalog, problems := host.Load(cache); catalog == nil {
		first := problems[slices.IndexFunc(problems, func(p load.Problem) bool { return !p.Warning })]
		return nil, fmt.Errorf("nothing was written, because the folder's content would not load in a blank world (choose an empty folder with --data):\n%s", first)
	}
	return files, nil
}

func leavesBundledOut(world []byte) bool {
	root, _, err := load.ParseYAML(worldFile, world)
	if err != nil {
		return false
	}
	value, _ := root.Take("bundled")
	if value == nil {
		return false
	}
	on, _ := load.Field{Shape: load.ShapeSwitch}.Canonical(value.Text)
	return on == "false"
}

// classFiles returns the abilities and first weapons of the classes, which the tuning is balanced for.
func classFiles(bundled fs.FS, cache *load.Cache) (fileSet, error) {
	catalog, problems := cache.Catalog(nil, "")
	if catalog == nil {
		return nil, fmt.Errorf("the bundled game has errors: %v", problems)
	}
	stems := map[string]bool{}
	for _, class := range formula.PlayerClasses() {
		stems["items/"+string(catalog.World.Player.Weapons.For(class))] = true
	}
	for id, ability := range catalog.Abilities {
		stems["abilities/"+string(id)] = ability.Class != formula.Classless
	}
	return collect(bundled, func(name string) bool { return stems[strings.TrimSuffix(name, path.Ext(name))] })
}

// editorFiles returns Tiled's project, the schemas, and the settings by which VS Code finds those.
// The catalog is nil for content with errors, and then the schemas suggest no ids.
func editorFiles(catalog *content.Catalog) (files fileSet, err error) {
	if catalog == nil {
		catalog = &content.Catalog{}
	}
	files = fileSet{"schemas/fields.md": schema.Markdown(load.Kinds())}
	for _, name := range []string{TiledProject, MapTemplate} {
		if files[name], err = embedded.ReadFile("tools/" + strings.TrimPrefix(path.Base(name), "~")); err != nil {
			return nil, err
		}
	}
	var settings struct {
		Schemas map[string]string `json:"yaml.schemas"`
	}
	settings.Schemas = map[string]string{}
	for _, kind := range load.Kinds() {
		name := "schemas/" + schema.FileName(kind)
		if files[name], err = schema.JSON(kind, catalog); err != nil {
			return nil, err
		}
		stem, _ := kind.Stem("0") // the id is valid
		settings.Schemas["./"+name] = "resources/" + strings.ReplaceAll(stem, "0", "*") + ".yaml"
	}
	files[".vscode/settings.json"], err = json.MarshalIndent(settings, "", "  ")
	return files, err
}
