package load

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/script"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

var update = flag.Bool("update", false, "rewrite the generated tables in docs")

const (
	referencePath = "../../../docs/content.md"
	mobsPath      = "../../../docs/mobs.md"
)

var documented = map[string]reflect.Type{
	"world":          reflect.TypeFor[content.World](),
	"entities":       reflect.TypeFor[content.Entity](),
	"species":        reflect.TypeFor[content.Species](),
	"wild_spawns":    reflect.TypeFor[content.WildSpawn](),
	"items":          reflect.TypeFor[content.Item](),
	"abilities":      reflect.TypeFor[content.Ability](),
	"factions":       reflect.TypeFor[content.Faction](),
	"loaders":        reflect.TypeFor[content.Loader](),
	"item_profiles":  reflect.TypeFor[content.ItemProfile](),
	"quests":         reflect.TypeFor[content.Quest](),
	"events":         reflect.TypeFor[content.Occasion](),
	"dialogues":      reflect.TypeFor[content.Dialogue](),
	"room_reactions": reflect.TypeFor[content.RoomScript](),
	"hairstyles":     reflect.TypeFor[content.Hairstyle](),
	"elements":       reflect.TypeFor[content.Element](),
	"quirks":         reflect.TypeFor[content.Quirk](),
	"trials":         reflect.TypeFor[content.Trial](),
	"milestones":     reflect.TypeFor[content.Milestone](),
	"paths":          reflect.TypeFor[content.Path](),
	"things":         reflect.TypeFor[content.Thing](),
}

func TestTheReferenceMatchesTheTypes(t *testing.T) {
	page := readPage(t, referencePath)
	for _, f := range defs.Folders {
		if documented[string(f)] == nil && f != defs.Maps {
			t.Errorf("the folder %s has no table", f)
		}
	}
	for name, owner := range documented {
		old := regexp.MustCompile(`(?s)<!-- fields: ` + name + ` -->\n.*?<!-- end -->`).FindString(page)
		if old == "" {
			t.Fatalf("the page has no place for the table of %s", name)
		}
		table := fmt.Sprintf("<!-- fields: %s -->\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n%s<!-- end -->", name, rows(owner, ""))
		if page = strings.Replace(page, old, table, 1); old != table && !*update {
			t.Errorf("the table of %s is out of date; run go test ./shared/content/load -run Reference -update", name)
		}
	}
	if *update {
		if err := os.WriteFile(referencePath, []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

func rows(owner reflect.Type, prefix string) string {
	var b strings.Builder
	for _, f := range yamlfile.Fields(owner) {
		if f.Type == reflect.TypeFor[content.Art]() && prefix != "" {
			fmt.Fprintf(&b, "| `%s` | keys | | As a mob's `art`, for its picture in `players/`. See [Sprites](sprites.md#classes). |\n", prefix+f.Key)
			continue
		}
		if f.Type.Kind() != reflect.Struct || f.Doc != "" {
			value := strings.TrimSuffix(describe(f.Type)+", "+f.Range(), ", ")
			fmt.Fprintf(&b, "| `%s` | %s | %s | %s |\n", prefix+f.Key, value, defaultOf(f), f.Doc)
		}
		if f.Type.Kind() == reflect.Struct {
			b.WriteString(rows(f.Type, prefix+f.Key+"."))
		} else if f.Type.Kind() == reflect.Slice && f.Type.Elem().Kind() == reflect.Struct {
			b.WriteString(rows(f.Type.Elem(), prefix+f.Key+"[]."))
		}
	}
	return b.String()
}

func defaultOf(f yamlfile.Field) string {
	if f.Required {
		return "required"
	}
	if f.Default != "" {
		return "`" + f.Default + "`"
	}
	return ""
}

func describe(t reflect.Type) string {
	named := map[reflect.Type]string{
		reflect.TypeFor[content.Share]():         "share",
		reflect.TypeFor[content.Color]():         "colour",
		reflect.TypeFor[formula.Class]():         choices(defs.Classes()),
		reflect.TypeFor[content.Aggression]():    choices(content.Aggressions()),
		reflect.TypeFor[content.ItemType]():      choices(content.ItemTypes()),
		reflect.TypeFor[content.EffectType]():    choices(content.EffectTypes()),
		reflect.TypeFor[content.WarningShape]():  choices(content.WarningShapes()),
		reflect.TypeFor[content.WarningAim]():    choices(content.WarningAims()),
		reflect.TypeFor[content.Gender]():        choices(content.Genders()),
		reflect.TypeFor[content.Event]():         choices(content.Events()),
		reflect.TypeFor[content.RoomEvent]():     choices(content.RoomEvents()),
		reflect.TypeFor[content.Service]():       choices(content.Services()),
		reflect.TypeFor[content.Quality]():       choices(content.Qualities()),
		reflect.TypeFor[content.SheetLayout]():   choices(content.SheetLayouts()),
		reflect.TypeFor[content.Slot]():          choices(content.Slots()),
		reflect.TypeFor[content.ObjectiveType](): choices(content.ObjectiveTypes()),
		reflect.TypeFor[content.Goal]():          choices(content.Goals()),
		reflect.TypeFor[content.Traits]():        "`tracker`, `keen`",
		reflect.TypeFor[content.Script]():        "[commands](mobs.md#commands)",
		reflect.TypeFor[content.Condition]():     "[condition](mobs.md#conditions)",
		reflect.TypeFor[content.EntityID]():      "mob id",
	}
	plain := map[reflect.Kind]string{
		reflect.String: "text", reflect.Bool: "true or false", reflect.Int: "whole number", reflect.Float64: "number", reflect.Struct: "keys",
	}
	switch kind, isID := strings.CutSuffix(t.Name(), "ID"); {
	case t.Kind() == reflect.Pointer:
		return describe(t.Elem())
	case t.Kind() == reflect.Slice:
		return "list: " + describe(t.Elem())
	case isID:
		return cmp.Or(named[t], strings.ToLower(kind)+" id")
	}
	return cmp.Or(named[t], plain[t.Kind()])
}

func choices[T ~string](all []T) string {
	quoted := make([]string, len(all))
	for i, choice := range all {
		quoted[i] = "`" + string(choice) + "`"
	}
	return strings.Join(quoted, ", ")
}

// The keys of world.yaml have no defaults but the bundled file.
func TestTheBundledWorldHasEveryKey(t *testing.T) {
	l := newLoading(&fit.Attempt{Files: source.Tree{}}, NewCache(resources.FS))
	l.Files.Scan(&l.Report, resources.FS, "", 0)
	binding := l.binder.Bind(l.merge(l.Files["world.yaml"]).Node, &content.World{})
	for _, key := range regexp.MustCompile("(?m)^\\| `(.*?)`").FindAllStringSubmatch(rows(documented["world"], ""), -1) {
		if !binding.Written(key[1]) && !strings.Contains(key[1], "[]") && !strings.HasSuffix(key[1], ".art") {
			t.Errorf("world.yaml lacks %s", key[1])
		}
	}
}

func examplesOf(t *testing.T, path string) fstest.MapFS {
	t.Helper()
	overrides := fstest.MapFS{}
	for _, example := range regexp.MustCompile("(?s)```yaml\n# data/resources/(\\S+)\n(.*?)```").FindAllStringSubmatch(readPage(t, path), -1) {
		overrides[example[1]] = &fstest.MapFile{Data: []byte(example[2])}
	}
	return overrides
}

func TestTheReferencesExamplesLoad(t *testing.T) {
	c, problems := Catalog(resources.FS, examplesOf(t, referencePath), "data/resources")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if c.World.Taming.Range != 6 || c.Entities["black_goat"] == nil || c.Loaders["guards"] != nil {
		t.Error("the examples do not do what the page says")
	}
}

func TestTheMobReferencesExamplesLoad(t *testing.T) {
	examples := examplesOf(t, mobsPath)
	if blocks := strings.Count(readPage(t, mobsPath), "```yaml"); len(examples) != blocks {
		t.Errorf("only %d of %d examples name a file of their own", len(examples), blocks)
	}
	c, problems := Catalog(resources.FS, examples, "data/resources")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if c.Quests["snares"] == nil || len(c.Entities["old_tusker"].CombatScript.Commands) != 3 {
		t.Error("the examples do not do what the page says")
	}
}

func TestTheMobReferenceHasARowForEveryChoice(t *testing.T) {
	page := readPage(t, mobsPath)
	names := choices(content.Events()) + ", " + choices(content.Aggressions()) + ", " + choices(content.ObjectiveTypes())
	for verb := range script.Verbs() {
		names += ", `" + script.Usage(verb) + "`"
	}
	for name := range strings.SplitSeq(names, ", ") {
		if !strings.Contains(page, "\n| "+name+" |") {
			t.Errorf("no row for %s", name)
		}
	}
}

func TestTheMobReferenceMatchesTheSubject(t *testing.T) {
	table := "<!-- subject -->\n| Name | Value | Meaning |\n|---|---|---|\n"
	for f := range reflect.TypeFor[content.Subject]().Fields() {
		name, value := f.Tag.Get("expr"), f.Type
		if value.Kind() == reflect.Func {
			name, value = name+`("id")`, value.Out(0)
		}
		table += fmt.Sprintf("| `%s` | %s | %s |\n", name, describe(value), f.Tag.Get("doc"))
	}
	page := readPage(t, mobsPath)
	fresh := regexp.MustCompile(`(?s)<!-- subject -->.*?<!-- end -->`).ReplaceAllLiteralString(page, table+"<!-- end -->")
	if *update {
		if err := os.WriteFile(mobsPath, []byte(fresh), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if !strings.Contains(page, table) {
		t.Error("the table of conditions is out of date; run go test ./shared/content/load -run Reference -update")
	}
}

func TestTheDialoguePagesExamplesLoad(t *testing.T) {
	c, problems := Catalog(resources.FS, examplesOf(t, "../../../docs/dialogue.md"), "data/resources")
	if len(problems) > 0 || c.Dialogues["ferrywoman"] == nil || c.RoomScripts["orchard_snare"] == nil {
		t.Errorf("the examples do not load as they are: %v", problems)
	}
}
