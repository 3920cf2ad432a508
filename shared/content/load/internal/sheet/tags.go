package sheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
)

// undirected is the direction of a tag that names none.
const undirected = 4

// actionWords lists what people call each action, the best first.
var actionWords = [...][]string{
	content.ActionIdle:   {"idle", "stand", "standing", "still", "rest", "default"},
	content.ActionWalk:   {"walk", "walking", "move", "moving", "run", "running", "fly", "flying", "hop", "swim", "crawl"},
	content.ActionAttack: {"attack", "attacking", "atk", "slash", "strike", "swing", "bite", "punch", "melee", "thrust", "shoot", "cast"},
}

var directionWords = map[string]content.Direction{
	"down": down, "south": down, "front": down, "d": down, "s": down,
	"up": up, "north": up, "back": up, "u": up, "n": up,
	"left": left, "west": left, "l": left, "w": left,
	"right": right, "east": right, "side": right, "r": right, "e": right,
}

var (
	camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	tagWord   = regexp.MustCompile(`\pL+|\d+`)
	runOn     = regexp.MustCompile(`^(idle|stand|walk|move|run|attack)(down|up|left|right|side|front|back|north|south|east|west)$`)
	diagonal  = regexp.MustCompile(`^([ns][ew]|(north|south)(east|west)|(up|down)(left|right))$`)
)

// splitName returns the words of a tag's name besides its direction. ok is false for a diagonal.
func splitName(name string) (words []string, direction int, ok bool) {
	direction = undirected
	for _, word := range tagWord.FindAllString(strings.ToLower(camelHump.ReplaceAllString(name, "$1 $2")), -1) {
		if m := runOn.FindStringSubmatch(word); m != nil {
			words, word = append(words, m[1]), m[2]
		}
		switch d, known := directionWords[word]; {
		case diagonal.MatchString(word), known && direction != undirected && word != "side":
			return nil, 0, false
		case !known:
			words = append(words, word)
		case direction == undirected:
			direction = int(d)
		}
	}
	return words, direction, true
}

// rank says how well a tag's words name an action: 0 is best, and -1 not at all.
func rank(words []string, action content.Action) int {
	if len(words) == 0 && action == content.ActionWalk {
		return len(actionWords[action]) // a tag that is only a direction
	}
	// "run_attack" is no way to walk.
	if action != content.ActionAttack && slices.Contains(words, "attack") {
		return -1
	}
	best := slices.IndexFunc(actionWords[action], func(word string) bool { return slices.Contains(words, word) })
	if best < 0 {
		return -1
	}
	return best + 100*(len(words)-1)
}

// chooseTags returns the best tag for each action and direction. written holds the names that the author has given.
func chooseTags(tags []tag, written [3]string) (chosen [3][5]*tag, err *Error) {
	for action, name := range written {
		wanted, wantedWay, _ := splitName(name)
		var best [5]int
		for i, t := range tags {
			words, d, ok := splitName(t.Name)
			r := rank(words, content.Action(action))
			if name != "" {
				if r = -1; t.Name == name || slices.Equal(words, wanted) && (wantedWay == undirected || wantedWay == d) {
					r = 0
				}
			}
			if ok && r >= 0 && (chosen[action][d] == nil || r < best[d]) {
				chosen[action][d], best[d] = &tags[i], r
			}
		}
		if name != "" && chosen[action] == [5]*tag{} {
			return chosen, faultIn(actionKeys[action], "the JSON has no tag %s; %s", yamlfile.Quote(name), listOf(tags))
		}
	}
	switch {
	case chosen[content.ActionIdle] != [5]*tag{} || chosen[content.ActionWalk] != [5]*tag{}:
	case len(tags) == 1:
		chosen[content.ActionIdle][undirected] = &tags[0]
	default:
		return chosen, faultIn("idle", "no tag of the JSON is named like idle or walk, so name one here; %s", listOf(tags))
	}
	return chosen, nil
}

func listOf(tags []tag) string {
	const most = 12
	if len(tags) == 0 {
		return "it has none, so tick Tags under Output as you export it"
	}
	var names []string
	for _, t := range tags[:min(len(tags), most)] {
		names = append(names, yamlfile.Quote(t.Name))
	}
	if len(tags) > most {
		names = append(names, "…")
	}
	return "it has " + strings.Join(names, ", ")
}
