package pack

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
)

// ManifestFile describes a pack.
const ManifestFile = "pack.yaml"

// Every player downloads these texts, so they are bounded. Lengths are in characters.
const (
	longestTitle   = 100
	longestLine    = 400
	maxCreditLines = 200
)

// Manifest is what pack.yaml says. Each text is one printable line.
type Manifest struct {
	ID, Name, Version, Licence string
	Credits                    []string
	Requires                   []Requirement
}

// Requirement names a pack that has to lie below another.
type Requirement struct {
	ID string
	// AtLeast is the oldest version that will do, or empty for any.
	AtLeast string
}

func (r Requirement) String() string {
	if r.AtLeast == "" {
		return r.ID
	}
	return r.ID + " >= " + r.AtLeast
}

// Credit returns what players are shown.
func (m Manifest) Credit() content.Credit {
	return content.Credit{Name: m.Name, Version: m.Version, Licence: m.Licence, Lines: m.Credits}
}

// Title is the name with the version.
func (m Manifest) Title() string { return m.Credit().Title() }

type (
	creditLines  []string
	requirements []Requirement
)

// written holds the keys of pack.yaml.
type written struct {
	ID       string       `yaml:"id" required:"true"`
	Name     string       `yaml:"name"`
	Version  string       `yaml:"version"`
	Licence  string       `yaml:"licence"`
	License  string       `yaml:"license"`
	Credits  creditLines  `yaml:"credits"`
	Requires requirements `yaml:"requires"`
}

const idPattern = `[a-z0-9][a-z0-9_-]{0,63}`

var (
	validID     = regexp.MustCompile(`^` + idPattern + `$`)
	requirement = regexp.MustCompile(`^(` + idPattern + `)(?:\s*>=\s*(v?\d+(?:\.\d+)*))?$`)
	// device matches the names that Windows gives no file.
	device = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// ParseManifest reads a pack.yaml, which its errors name as file.
func ParseManifest(file string, data []byte) (Manifest, error) {
	root, problems := yamlfile.Parse(file, data)
	if len(problems) > 0 {
		return Manifest{}, joined(problems)
	}
	var binder yamlfile.Binder
	yamlfile.DefineAnyShape(&binder, readCredits)
	yamlfile.DefineAnyShape(&binder, readRequirements)
	var w written
	binding := binder.Bind(root, &w)
	problems = binding.Problems
	refuse := func(key, format string, args ...any) {
		if !binding.Failed(key) {
			problems = append(problems, yamlfile.Problem{At: binding.At(key), Message: fmt.Sprintf(format, args...)})
		}
	}
	m := Manifest{w.ID, cmp.Or(oneLine(w.Name), w.ID), oneLine(w.Version), oneLine(cmp.Or(w.Licence, w.License)), w.Credits, w.Requires}
	if !validID.MatchString(m.ID) {
		refuse("id", "%s is not a valid id: an id is 1 to 64 lower-case letters, digits, _ and -", yamlfile.Quote(m.ID))
	} else if device.MatchString(m.ID) {
		refuse("id", "%q cannot be the name of a file on Windows; choose another id", m.ID)
	}
	if w.Licence != "" && w.License != "" {
		refuse("license", "licence and license are the same key; keep one")
	}
	if tooLong(longestTitle, m.Name, m.Version) {
		refuse("name", "name and version have at most %d characters each", longestTitle)
	}
	if tooLong(longestLine, m.Licence) {
		refuse("licence", "licence has at most %d characters; name the licence here, and put its text in LICENSE.txt", longestLine)
	}
	if len(m.Credits) > maxCreditLines || tooLong(longestLine, m.Credits...) {
		refuse("credits", "credits has at most %d lines of %d characters", maxCreditLines, longestLine)
	}
	if slices.ContainsFunc(m.Requires, func(r Requirement) bool { return r.ID == m.ID }) {
		refuse("requires", "a pack cannot require itself")
	}
	if len(problems) > 0 {
		return Manifest{}, joined(problems)
	}
	return m, nil
}

func joined(problems []yamlfile.Problem) error {
	var all []error
	for _, p := range problems {
		all = append(all, errors.New(p.At.String()+": "+p.Message))
	}
	return errors.Join(all...)
}

func tooLong(most int, texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return utf8.RuneCountInString(text) > most })
}

// oneLine keeps a text from breaking a line of chat, or steering a terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
}

// readCredits takes text or a list. "Art: Kim" is a mapping to YAML, and a line to its author.
func readCredits(n *yamlfile.Node) (lines creditLines, _ []yamlfile.Problem) {
	for line := range strings.Lines(n.Text) {
		lines = append(lines, oneLine(line))
	}
	for _, item := range n.Items {
		lines = append(lines, spell(item))
	}
	for _, entry := range n.Entries {
		lines = append(lines, spellEntry(entry))
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" }), nil
}

func spell(n *yamlfile.Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, spell(item))
	}
	for _, entry := range n.Entries {
		parts = append(parts, spellEntry(entry))
	}
	return cmp.Or(strings.Join(parts, ", "), oneLine(n.Text))
}

func spellEntry(e yamlfile.Entry) string { return oneLine(e.Key + ": " + spell(e.Value)) }

func readRequirements(n *yamlfile.Node) (all requirements, problems []yamlfile.Problem) {
	items := n.Items
	if n.Kind != yamlfile.List {
		items = []*yamlfile.Node{n}
	}
	for _, item := range items {
		for text := range strings.SplitSeq(spell(item), ",") {
			if parts := requirement.FindStringSubmatch(strings.TrimSpace(text)); parts != nil {
				all = append(all, Requirement{parts[1], parts[2]})
			} else if text != "" {
				problems = append(problems, yamlfile.Problem{At: item.At, Message: yamlfile.Quote(text) + ` is not a pack's id, such as "forest" or "forest >= 1.2"`})
			}
		}
	}
	return all, problems
}

// Encode returns a pack.yaml. ParseManifest says whether it is a valid one.
func (m Manifest) Encode() []byte {
	text := fmt.Appendf(nil, "id: %q\nname: %q\nversion: %q\nlicence: %q\ncredits:\n", m.ID, m.Name, m.Version, m.Licence)
	for _, line := range m.Credits {
		text = fmt.Appendf(text, "  - %q\n", line)
	}
	text = append(text, "requires:\n"...)
	for _, r := range m.Requires {
		text = fmt.Appendf(text, "  - %q\n", r)
	}
	return text
}

var versionNumbers = regexp.MustCompile(`\d+(\.\d+)*`)

// CompareVersions goes by the first numbers with dots between them, so 1.10 is after 1.9, and 1 is 1.0.
func CompareVersions(a, b string) int {
	numbers := func(version string) (all []uint64) {
		for part := range strings.SplitSeq(versionNumbers.FindString(version), ".") {
			n, _ := strconv.ParseUint(part, 10, 64) // no number is 0, and one too large is the largest
			all = append(all, n)
		}
		for len(all) > 0 && all[len(all)-1] == 0 {
			all = all[:len(all)-1]
		}
		return all
	}
	return slices.Compare(numbers(a), numbers(b))
}
