package load

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/terrain"
)

// defineValues teaches the binder the types that are more than text or a number.
func (l *loading) defineValues() {
	b := &l.binder
	yamlfile.Define(b, func(n *yamlfile.Node) (content.Share, error) {
		share, err := yamlfile.ParseShare(n.Text)
		return content.Share(share), err
	})
	yamlfile.Define(b, parseColor)
	yamlfile.Define(b, parseObstacle)
	yamlfile.DefineAnyShape(b, readTraits)
	yamlfile.DefineAnyShape(b, l.readScript)
	yamlfile.DefineAnyShape(b, l.readCondition)

	l.defineTimes()
	defineChoice(l, classes())
	defineChoice(l, content.Aggressions())
	defineChoice(l, content.ItemTypes())
	defineChoice(l, content.EffectTypes())
	defineChoice(l, []content.Recipient{content.ForSelf, content.ForPet})
	defineChoice(l, content.WarningShapes())
	defineChoice(l, content.WarningAims())
	defineChoice(l, content.Surfaces())
	defineChoice(l, content.Genders())
	defineChoice(l, content.ThingTypes())
	defineChoice(l, content.Gestures())
	defineChoice(l, content.Events())
	defineChoice(l, content.RoomEvents())
	yamlfile.Define(b, parseService)
	defineChoice(l, content.Qualities())
	defineChoice(l, content.ObjectiveTypes())
	defineChoice(l, content.Goals())
	yamlfile.Define(b, parseSlot)
	yamlfile.Define(b, parseLayout)
	yamlfile.DefineAnyShape(b, readWords)

	defineID[content.EntityID](l, entitiesFolder, "mob")
	defineID[content.SpeciesID](l, speciesFolder, "species")
	defineID[content.RuleID](l, rulesFolder, "wild spawn rule")
	defineID[content.ItemID](l, itemsFolder, "item")
	defineID[content.AbilityID](l, abilitiesFolder, "ability")
	defineID[content.FactionID](l, factionsFolder, "faction")
	defineID[content.LoaderID](l, loadersFolder, "loader")
	defineID[content.PathID](l, pathsFolder, "path")
	defineID[content.ThingID](l, thingsFolder, "thing")
	defineID[content.ProfileID](l, profilesFolder, "item profile")
	defineID[content.QuestID](l, questsFolder, "quest")
	defineID[content.DialogueID](l, dialoguesFolder, "dialogue")
	defineID[content.ElementID](l, elementsFolder, "element")
	defineID[content.QuirkID](l, quirksFolder, "quirk")
	defineID[content.TrialID](l, trialsFolder, "trial")
	defineID[content.MapID](l, mapsFolder, "map")
	yamlfile.Define(b, func(n *yamlfile.Node) (content.RoomID, error) {
		return content.RoomID(n.Text), l.findPlace(n.At, place{Room: content.RoomID(n.Text)})
	})
	yamlfile.Define(b, func(n *yamlfile.Node) (content.ZoneID, error) {
		return content.ZoneID(n.Text), l.findPlace(n.At, place{Zone: content.ZoneID(n.Text)})
	})
}

func classes() []formula.Class { return append(formula.PlayerClasses(), formula.Classless) }

func defineChoice[T ~string](l *loading, choices []T) {
	describeChoice(l, choices)
	yamlfile.Define(&l.binder, func(n *yamlfile.Node) (T, error) { return yamlfile.ParseChoice(n.Text, choices) })
}

func defineID[ID ~string](l *loading, home folder, noun string) {
	describeAs[ID](l, Field{Shape: ShapeID, Refers: string(home), Noun: noun})
	yamlfile.Define(&l.binder, func(n *yamlfile.Node) (ID, error) {
		if n.Text == "" {
			return "", nil
		}
		return ID(n.Text), l.findID(n.At, home, noun, n.Text)
	})
}

// findID explains why the file at a position cannot name a definition, or returns nil.
func (l *loading) findID(at position, home folder, noun, id string) error {
	_, withheld := l.Withheld[home.stem(id)+".yaml"]
	switch def := l.defs[home][id]; {
	case def == nil && withheld:
		return fmt.Errorf("the %s %q is left out; the warning for %s.yaml says why", noun, id, home.stem(id))
	case def == nil:
		return fmt.Errorf("unknown %s %s%s", noun, yamlfile.Quote(id), yamlfile.Hint(id, l.enabled(home)))
	case def.disabledAt != nil:
		return fmt.Errorf("the %s %q is disabled at %s; override or disable what uses it too", noun, id, def.disabledAt)
	}
	return l.refuseReplaced(at, home, noun, id)
}

// place is a room or a zone.
type place struct {
	Room content.RoomID
	Zone content.ZoneID
}

func (l *loading) has(m *content.Map, p place) bool {
	return len(l.catalog.Covered(content.LoaderRule{Room: p.Room, Zone: p.Zone}, m)) > 0
}

// findPlace explains why no map has a place, or returns nil.
func (l *loading) findPlace(at position, p place) error {
	noun, id, idOf := "room", string(p.Room), func(r content.Room) string { return string(r.ID) }
	if p.Zone != "" {
		noun, id, idOf = "zone", string(p.Zone), func(r content.Room) string { return string(r.Zone) }
	}
	if id == "" || l.roomsMissing {
		return nil
	}
	maps := source.SortedKeys(l.catalog.Maps)
	for _, mapID := range maps {
		if m := l.catalog.Maps[mapID]; l.has(m, p) {
			return l.refuseReplacedPlace(at, noun, id, m)
		}
	}
	if m := l.disabledMapWith(p); m != nil {
		return fmt.Errorf("the %s %q is on the map %q, which is disabled at %s; override or disable what uses it too",
			noun, id, m.ID, defOf(l, mapsFolder, m.ID).disabledAt)
	}
	if m := l.WithheldMapWith(id); m != "" {
		return fmt.Errorf("the %s %q is left out with today's map %q; the warning for %s.tmx says why", noun, id, m, mapsFolder.stem(m))
	}
	var known []string
	for _, mapID := range maps {
		for _, room := range l.catalog.Maps[mapID].Rooms {
			if idOf(room) != "" {
				known = append(known, idOf(room))
			}
		}
	}
	slices.Sort(known)
	return fmt.Errorf("unknown %s %s%s", noun, yamlfile.Quote(id), yamlfile.Hint(id, slices.Compact(known)))
}

func (l *loading) disabledMapWith(p place) *content.Map {
	for _, m := range l.disabledMaps {
		if l.has(m, p) {
			return m
		}
	}
	return nil
}

// parseSlot takes no value as no slot, so that an override can clear one.
func parseSlot(n *yamlfile.Node) (content.Slot, error) {
	if n.Text == "" {
		return "", nil
	}
	return yamlfile.ParseChoice(n.Text, content.Slots())
}

// parseService takes no value as none.
func parseService(n *yamlfile.Node) (content.Service, error) {
	if n.Text == "" {
		return "", nil
	}
	return yamlfile.ParseChoice(n.Text, content.Services())
}

var traitWord = regexp.MustCompile(`[^\s,]+`)

func traitFlags(traits *content.Traits) map[string]*bool {
	return map[string]*bool{"tracker": &traits.Tracker, "keen": &traits.Keen}
}

func readTraits(n *yamlfile.Node) (traits content.Traits, problems []yamlfile.Problem) {
	flags := traitFlags(&traits)
	for _, item := range itemsOf(n) {
		if item.Kind == yamlfile.Mapping || item.Kind == yamlfile.List {
			problems = append(problems, yamlfile.Problem{At: item.At, Message: "expected names, as in [tracker, keen]"})
		}
		for _, span := range traitWord.FindAllStringIndex(item.Text, -1) {
			if name, err := yamlfile.ParseChoice(item.Text[span[0]:span[1]], source.SortedKeys(flags)); err != nil {
				problems = append(problems, yamlfile.Problem{At: item.TextPosition(span[0]), Message: err.Error()})
			} else {
				*flags[name] = true
			}
		}
	}
	return traits, problems
}

// itemsOf takes anything but a list as a list of one.
func itemsOf(n *yamlfile.Node) []*yamlfile.Node {
	if n.Kind == yamlfile.List {
		return n.Items
	}
	return []*yamlfile.Node{n}
}

var hexColor = regexp.MustCompile(`^([0-9a-f]{3}){1,2}$`)

func parseColor(n *yamlfile.Node) (content.Color, error) {
	digits := strings.ToLower(strings.TrimPrefix(n.Text, "#"))
	switch {
	case n.Kind == yamlfile.Null:
		return "", errors.New(`there is no value; # starts a comment, so put quotes around a colour, as in "#ff8800" ("" for none)`)
	case n.Text == "":
		return "", nil
	case !hexColor.MatchString(digits):
		return "", fmt.Errorf(`%s is not a colour such as "#ff8800"`, yamlfile.Quote(n.Text))
	case len(digits) == 3:
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	return content.Color("#" + digits), nil
}

// obstacleNames is indexed by terrain.Obstacle.
var obstacleNames = []string{terrain.None: "none", terrain.Low: "low", terrain.Tall: "tall", terrain.Cliff: "cliff"}

func parseObstacle(n *yamlfile.Node) (terrain.Obstacle, error) {
	name, err := yamlfile.ParseChoice(n.Text, obstacleNames)
	return terrain.Obstacle(max(slices.Index(obstacleNames, name), 0)), err
}
