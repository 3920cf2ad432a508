package dom

import (
	"regexp"
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
)

const (
	// maxMatching bounds the steps of matching selectors, and the bytes of what they give to elements.
	maxMatching      = 2e7
	maxSelectorBytes = 512
	// itemWeight is what an element or a declaration weighs besides its text.
	itemWeight = 16
)

// cascade gives each element its Style and Weight.
func (d *Document) cascade() {
	selected := d.applySheets()
	for _, e := range d.all {
		for _, a := range e.attributes {
			if a.Name.Space == "" {
				e.Style = append(e.Style, Declaration{Property: a.Name.Local, Value: strings.TrimSpace(a.Value), Attribute: true})
			} else {
				e.Weight += itemWeight + len(a.Value)
			}
		}
		written := selected[e]
		if inline := e.Attr("style"); inline != "" {
			written = append(written, tokenize(inline).declarations()...)
		}
		for _, important := range [...]bool{false, true} {
			for _, declaration := range written {
				if declaration.important == important {
					e.Style = append(e.Style, declaration)
				}
			}
		}
		e.Weight += itemWeight + weigh(e.Style) + len(e.Children)
	}
}

func weigh(declarations []Declaration) (weight int) {
	for _, d := range declarations {
		weight += itemWeight + len(d.Value)
	}
	return weight
}

type compiledRule struct {
	rule
	matcher cascadia.Sel
	sheet   *Element
}

// sheetRules returns every rule of the file, from the weakest to the strongest.
func (d *Document) sheetRules() (all []compiledRule) {
	for _, e := range d.all {
		if kind := e.Attr("type"); e.Name != "style" || kind != "" && kind != "text/css" || !forScreens(e.Attr("media")) {
			continue
		}
		rules, imports := tokenize(string(e.Text)).rules(0)
		if imports {
			d.warn(e, "the game does not follow @import; put the styles in the file")
		}
		for _, r := range rules {
			if len(r.selector) > maxSelectorBytes {
				d.warn(e, tooIntricate)
			} else if matcher, err := cascadia.ParseWithPseudoElement(r.selector); err != nil {
				d.warn(e, "the game cannot read some selectors of this CSS, and leaves their rules out; export with presentation attributes")
			} else if matcher.PseudoElement() == "" {
				all = append(all, compiledRule{r, matcher, e})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b compiledRule) int {
		first, second := a.matcher.Specificity(), b.matcher.Specificity()
		return slices.Compare(first[:], second[:])
	})
	return all
}

const tooIntricate = "the CSS is too intricate, so some rules are left out; export with presentation attributes"

func (d *Document) warn(e *Element, message string) {
	if !slices.ContainsFunc(d.Warnings, func(p Problem) bool { return p.Message == message }) {
		d.Warnings = append(d.Warnings, *e.Problem("%s", message))
	}
}

func (d *Document) applySheets() map[*Element][]Declaration {
	rules := d.sheetRules()
	if len(rules) == 0 {
		return nil
	}
	t, selected, left := newTree(d.all), map[*Element][]Declaration{}, float64(maxMatching)
	for _, r := range rules {
		candidates, steps := t.plan(r.selector)
		if steps > left {
			d.warn(r.sheet, tooIntricate)
			continue
		}
		left -= steps
		for _, e := range candidates {
			if !r.matcher.Match(t.nodes[e]) {
				continue
			}
			if left -= float64(weigh(r.declarations)); left < 0 {
				d.warn(r.sheet, tooIntricate)
				return selected
			}
			selected[e] = append(selected[e], r.declarations...)
		}
	}
	return selected
}

// tree is the document as the selector library takes it.
type tree struct {
	all   []*Element
	nodes map[*Element]*html.Node
	// named lists elements by ".class" and by "#id".
	named map[string][]*Element
	// depth and width are those of the deepest and the widest place. heaviest is the most steps that testing one element takes.
	depth, width, heaviest int
}

func newTree(all []*Element) *tree {
	t := &tree{all: all, nodes: map[*Element]*html.Node{nil: {Type: html.DocumentNode}}, named: map[string][]*Element{}}
	depths := map[*Element]int{}
	for _, e := range all {
		node := &html.Node{Type: html.ElementNode, Data: strings.ToLower(e.Name)}
		for _, a := range e.attributes {
			node.Attr = append(node.Attr, html.Attribute{Key: strings.ToLower(a.Name.Local), Val: a.Value})
		}
		t.nodes[e], depths[e] = node, depths[e.Parent]+1
		t.nodes[e.Parent].AppendChild(node)
		t.depth, t.width = max(t.depth, depths[e]), max(t.width, len(e.Children))
		t.heaviest = max(t.heaviest, 1+len(e.attributes)/8+len(e.Attr("class"))/32)
		t.named["#"+e.Attr("id")] = append(t.named["#"+e.Attr("id")], e)
		for class := range strings.FieldsSeq(e.Attr("class")) {
			t.named["."+class] = append(t.named["."+class], e)
		}
	}
	return t
}

var (
	lastName    = regexp.MustCompile(`(?:^|[^\\])([.#][\w-]+)$`)
	combinator  = regexp.MustCompile(`\s*[>+~]\s*|\s+`)
	searchesAll = regexp.MustCompile(`(?i):(has|contains|matches|lang)|\\.*\(|#=`)
)

// plan returns the elements that a selector might match, and the most steps that trying them can take.
// The library backtracks and cannot be stopped, so this has to be known beforehand.
func (t *tree) plan(selector string) (candidates []*Element, steps float64) {
	candidates = t.all
	if name := lastName.FindStringSubmatch(selector); name != nil {
		candidates = t.named[name[1]]
	}
	steps = float64(len(candidates)) * float64(t.heaviest) * float64(1+len(selector)/16)
	for _, joint := range combinator.FindAllString(selector, -1) {
		switch strings.TrimSpace(joint) {
		case "":
			steps *= float64(t.depth)
		case "~":
			steps *= float64(t.width)
		}
	}
	if strings.Contains(selector, "-child") || strings.Contains(selector, "-of-type") {
		steps *= float64(t.width)
	}
	for range searchesAll.FindAllString(selector, -1) {
		steps *= float64(len(t.all) * t.depth)
	}
	if strings.Contains(selector, "[") {
		steps *= 16 // a value can be a long path
	}
	return candidates, steps
}
