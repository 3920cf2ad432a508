package load

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/script"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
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
	yamlfile.DefineAnyShape(b, func(n *yamlfile.Node) (content.Script, []yamlfile.Problem) { return script.Read(l.Set, n) })
	yamlfile.DefineAnyShape(b, func(n *yamlfile.Node) (content.Condition, []yamlfile.Problem) { return script.ReadCondition(l.Set, n) })

	l.defineTimes()
	defineChoice(l, defs.Classes())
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

	defineID[content.EntityID](l, defs.Entities, "mob")
	defineID[content.SpeciesID](l, defs.Species, "species")
	defineID[content.RuleID](l, defs.Rules, "wild spawn rule")
	defineID[content.ItemID](l, defs.Items, "item")
	defineID[content.AbilityID](l, defs.Abilities, "ability")
	defineID[content.FactionID](l, defs.Factions, "faction")
	defineID[content.LoaderID](l, defs.Loaders, "loader")
	defineID[content.PathID](l, defs.Paths, "path")
	defineID[content.ThingID](l, defs.Things, "thing")
	defineID[content.ProfileID](l, defs.Profiles, "item profile")
	defineID[content.QuestID](l, defs.Quests, "quest")
	defineID[content.DialogueID](l, defs.Dialogues, "dialogue")
	defineID[content.ElementID](l, defs.Elements, "element")
	defineID[content.QuirkID](l, defs.Quirks, "quirk")
	defineID[content.TrialID](l, defs.Trials, "trial")
	defineID[content.MapID](l, defs.Maps, "map")
	yamlfile.Define(b, func(n *yamlfile.Node) (content.RoomID, error) {
		return content.RoomID(n.Text), l.FindPlace(n.At, defs.Place{Room: content.RoomID(n.Text)})
	})
	yamlfile.Define(b, func(n *yamlfile.Node) (content.ZoneID, error) {
		return content.ZoneID(n.Text), l.FindPlace(n.At, defs.Place{Zone: content.ZoneID(n.Text)})
	})
}

func defineChoice[T ~string](l *loading, choices []T) {
	describeChoice(l, choices)
	yamlfile.Define(&l.binder, func(n *yamlfile.Node) (T, error) { return yamlfile.ParseChoice(n.Text, choices) })
}

func defineID[ID ~string](l *loading, home defs.Folder, noun string) {
	describeAs[ID](l, Field{Shape: ShapeID, Refers: string(home), Noun: noun})
	yamlfile.Define(&l.binder, func(n *yamlfile.Node) (ID, error) {
		if n.Text == "" {
			return "", nil
		}
		return ID(n.Text), l.FindID(n.At, home, noun, n.Text)
	})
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
	for _, item := range defs.ItemsOf(n) {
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
