package yamlfile_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/internal/yamlfile"
)

type shout string

type panel struct {
	Title  shout   `yaml:"title" required:"true"`
	Scale  float64 `yaml:"scale" default:"1" min:"0.5" max:"2"`
	Width  *int    `yaml:"width"`
	Panels []panel `yaml:"panels"`
}

func parse(t *testing.T, file, text string) *yamlfile.Node {
	t.Helper()
	node, problems := yamlfile.Parse(file, []byte(text))
	if problems != nil {
		t.Fatal(problems)
	}
	return node
}

func bind(node *yamlfile.Node) (panel, *yamlfile.Binding) {
	var binder yamlfile.Binder
	yamlfile.Define(&binder, func(n *yamlfile.Node) (shout, error) {
		if n.Text == "hush" {
			return "", errors.New("too quiet")
		}
		return shout(strings.ToUpper(n.Text)), nil
	})
	var p panel
	binding := binder.Bind(node, &p)
	return p, binding
}

func TestMergedKeysRememberTheirFile(t *testing.T) {
	base := parse(t, "base", "title: a\nscale: 2\n")
	got, binding := bind(yamlfile.Merge(base, parse(t, "over", "width: 0\nscale: 0.5\n")))
	testutil.Equal(t, got, panel{Title: "A", Scale: 0.5, Width: new(0)})
	for key, want := range map[string]string{"title": "base:1:1", "scale": "over:2:1", "panels[3].title": "over:1:1"} {
		testutil.Equal(t, binding.At(key).String(), want, key)
	}
	unmerged, _ := bind(base)
	testutil.Equal(t, unmerged.Scale, 2, "the base, after merging")
}

func TestABadValueFailsOnlyItsOwnKey(t *testing.T) {
	got, binding := bind(parse(t, "f", "title: a\npanels:\n  - {title: hush, scale: 9}\n  - title: b\n"))
	want := []yamlfile.Problem{
		{At: yamlfile.Position{File: "f", Line: 3, Column: 13}, Message: "panels[0].title: too quiet"},
		{At: yamlfile.Position{File: "f", Line: 3, Column: 26}, Message: "panels[0].scale: 9 is out of range; it must be from 0.5 to 2"},
	}
	testutil.Equal(t, binding.Problems, want)
	if !binding.Failed("panels[0].scale") || binding.Failed("panels[1].scale") || got.Panels[0].Scale != 1 || got.Panels[1].Title != "B" {
		t.Errorf("got %+v, want the bad scale at its default and the next panel whole", got)
	}
}
