package builder

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// missingPieces makes the rule's species if none is chosen, naming it in the
// form, and the species' pet item if it has none.
func (e *editor) missingPieces(species *form.Input) (changes []workshop.Change, err error) {
	catalog := e.visit.view.Catalog
	mob := catalog.Entities[content.EntityID(textOf(e.Form, "mob"))]
	if mob == nil || !e.Posted.Has("_makeMissing") {
		return nil, nil
	}
	name := cmp.Or(strings.TrimSpace(e.Posted.Get("_speciesName")), mob.Name)
	switch chosen := catalog.Species[content.SpeciesID(species.Text)]; {
	case species.Text == "":
		var made *definition
		made, changes, err = e.visit.create("species", name, url.Values{
			"name": {name}, "entity": {string(mob.ID)}, "catchDifficulty": {e.Posted.Get("_difficulty")},
		})
		if species.Text = made.ID; err != nil {
			return nil, err
		}
	case chosen == nil || catalog.PetItem(chosen.ID) != nil:
		return nil, nil
	default:
		name, mob = chosen.Name, catalog.Entities[chosen.Entity]
	}
	itemName := cmp.Or(strings.TrimSpace(e.Posted.Get("_itemName")), name+" Charm")
	item, more, err := e.visit.create("items", itemName, url.Values{
		"name": {itemName}, "type": {string(content.ItemPet)}, "petDefinition": {species.Text},
	})
	if icon := catalog.Files[mob.Art.File]; icon != nil && item.ownPicture == "" {
		more = append(more, item.setPicture(icon)...)
	}
	return append(changes, more...), err
}

// CompleteSpecies tells the page which species have a pet item already.
func (e *editor) CompleteSpecies() (string, error) {
	complete := map[content.SpeciesID]bool{}
	for id := range e.visit.view.Catalog.Species {
		complete[id] = e.visit.view.Catalog.PetItem(id) != nil
	}
	text, err := json.Marshal(complete)
	return string(text), err
}

// Difficulty is the catch difficulty of the species that would be made, in percent.
func (e *editor) Difficulty() string { return e.visit.difficulty(e.Posted).Text }

func (v *visit) difficulty(posted url.Values) *form.Input {
	in := form.Show(v.kind("species").Root, "", nil).Find("catchDifficulty")
	in.Read(url.Values{in.Name: posted["_difficulty"]})
	return in
}

// Boosters lists the items that add to the chance.
func (e *editor) Boosters() (boosters []form.Option) {
	for _, option := range e.visit.options("items") {
		if item := e.visit.view.Catalog.Items[content.ItemID(option.Value)]; bonusOf(item) > 0 {
			boosters = append(boosters, form.Option{Value: option.Value, Label: item.Name + " (+" + percent(bonusOf(item)) + ")"})
		}
	}
	return boosters
}

func bonusOf(item *content.Item) float64 {
	if item == nil || item.Type != content.ItemTaming {
		return 0
	}
	return float64(item.TameRateBonus)
}

// chart is the catch chance against health, on a square of 100 by 100.
type chart struct {
	// Line is the points of a polyline; it is empty if Remark says why there is none.
	Line   string
	Marks  []chartMark
	Terms  string
	Remark string
}

type chartMark struct {
	X, Y           float64
	Health, Chance string
}

// Chart plots the rule as the form has it.
func (e *editor) Chart() chart { return e.visit.plot(e.Form, e.Posted) }

func (v *visit) chart() {
	rule := form.Show(v.kind(ruleKind).Root, "", nil)
	rule.Read(v.r.URL.Query())
	v.execute(http.StatusOK, "plot", v.plot(rule, v.r.URL.Query()))
}

func (v *visit) plot(rule *form.Input, tools url.Values) (c chart) {
	catalog := v.view.Catalog
	capture, captureOK := share(rule.Find("captureChance"))
	difficulty, difficultyOK := share(v.difficulty(tools))
	if species := catalog.Species[content.SpeciesID(textOf(rule, "species"))]; species != nil {
		difficulty, difficultyOK = float64(species.CatchDifficulty), true
	}
	level, err := strconv.Atoi(cmp.Or(strings.TrimSpace(tools.Get("_tamingLevel")), "1"))
	if !captureOK || !difficultyOK || err != nil || level < 1 || level > formula.MaxTamingLevel {
		return chart{Remark: fmt.Sprintf("The plot needs percentages from 0 to 100, and a Taming level from 1 to %d.", formula.MaxTamingLevel)}
	}
	if needed, _ := strconv.Atoi(rule.Find("requiredTamingLevel").Meaning()); level < needed {
		c.Remark = fmt.Sprintf("A player cannot try at all before Taming level %d.", needed)
	}
	tuning := catalog.World.Taming
	catch := formula.Catch{
		Base:  formula.RuleBase(capture, difficulty),
		Skill: formula.SkillTerm(level, float64(tuning.SkillBonus), float64(tuning.SkillCap)),
		Item:  bonusOf(catalog.Items[content.ItemID(tools.Get("_booster"))]),
		Max:   float64(tuning.MaxChance),
	}
	c.Terms = fmt.Sprintf("%s base + %s skill + %s item + up to %s for wounds, and never above %s.",
		percent(catch.Base), percent(catch.Skill), percent(catch.Item), percent(float64(tuning.HPBonus)), percent(catch.Max))
	for lost := range 101 {
		health := float64(100-lost) / 100
		catch.Wounds = formula.WoundsTerm(health, float64(tuning.HPBonus))
		y := 100 - 100*catch.Chance()
		if c.Line += fmt.Sprintf("%d,%.2f ", lost, y); lost%25 == 0 {
			c.Marks = append(c.Marks, chartMark{float64(lost), y, percent(health), percent(catch.Chance())})
		}
	}
	return c
}

func share(in *form.Input) (float64, bool) {
	text, ok := in.Canonical(in.Meaning())
	number, _ := strconv.ParseFloat(text, 64)
	return number, ok
}

func percent(share float64) string {
	return strings.TrimSuffix(strconv.FormatFloat(100*share, 'f', 1, 64), ".0") + "%"
}
