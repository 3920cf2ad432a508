package barslot

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// AbilityButton draws a known ability in a square, with its key if it has one. What a click does is up to the caller.
func AbilityButton(c kit.Canvas, r gmath.Rect, known replica.Cooldown, key string, v *gameview.View) kit.Response {
	return drawAbility(c, Socket{Rect: r}, known, key, v)
}

// abilityButton casts the ability on a click.
func abilityButton(c kit.Canvas, s Socket, known replica.Cooldown, key string, v *gameview.View) kit.Response {
	response := drawAbility(c, s, known, key, v)
	if response.Clicked && !v.Dragging() && v.Catalog.Abilities[known.Ability] != nil {
		v.Do.Send(&protocol.Cast{Ability: known.Ability})
	}
	return response
}

func drawAbility(c kit.Canvas, s Socket, known replica.Cooldown, key string, v *gameview.View) kit.Response {
	ability := v.Catalog.Abilities[known.Ability]
	if ability == nil {
		return c.Region(string(known.Ability), s.Rect)
	}
	response := c.Clickable(string(known.Ability), s.Rect)
	word, reason := obstacleTo(ability, v)
	DrawReadiness(c, s, ability, known, word)
	DrawMarks(c, s, response, key)
	c.StyledTooltip(response, func() []kit.TipLine {
		return append(AbilityTip(ability, v), kit.TipLine{Text: reason, Style: kit.Style{Color: kit.Danger}})
	})
	return response
}

// DrawReadiness draws an ability's icon, shaded with its cooldown, or with a word for what else stands in its way.
func DrawReadiness(c kit.Canvas, s Socket, a *content.Ability, known replica.Cooldown, word string) {
	r := s.Face()
	icon := c.Art.Icon(a.Icon, c.Pixels(r.Height()))
	if c.Picture(icon, r, kit.White); word != "" {
		c.Picture(icon, r, kit.Alpha(kit.Night, 0.55))
	}
	c.Sweep(icon, r, float64(known.Left)/float64(max(1, known.Total)), kit.Alpha(kit.Night, 0.75))
	if s.DrawRim(c); known.Left > 0 {
		DrawWait(c, r, known)
	} else if word != "" {
		strip := kit.NewColumn(s.Rect, 0).Last(14)
		if s.Round {
			strip = kit.Pad(strip, 5, 0)
		}
		c.Fill(strip, 5, kit.Night)
		c.Label(word, strip, kit.Style{Size: min(kit.TinySize, s.Width()*0.29), Bold: true, Color: kit.Danger, Align: kit.Centre})
	}
}

// DrawWait writes how much of a cooldown is left.
func DrawWait(c kit.Canvas, r gmath.Rect, wait replica.Cooldown) {
	text := fmt.Sprintf("%.0f", math.Ceil(wait.Left.Seconds()))
	if wait.Left.Minutes() > 99 {
		text = fmt.Sprintf("%.0fh", math.Ceil(wait.Left.Hours()))
	} else if wait.Left.Seconds() > 99 {
		text = fmt.Sprintf("%.0fm", math.Ceil(wait.Left.Minutes()))
	}
	c.Label(text, r, kit.Style{Size: r.Height() * 0.42, Bold: true, Outlined: true, Align: kit.Centre})
}

// DrawMarks adds a button's key, and shows that it is hovered or pressed.
func DrawMarks(c kit.Canvas, s Socket, response kit.Response, key string) {
	r := s.Rect
	if response.Hovered {
		c.Fill(s.Disc(), s.Radius(), kit.Alpha(kit.White, 0.15))
	}
	if s.Round {
		if style := (kit.Style{Size: kit.TinySize, Bold: true, Color: kit.Gold, Align: kit.Centre}); key != "" {
			chip := kit.Middle(kit.NewColumn(r, 0).Next(13), min(r.Width(), c.Measure(key, style)+9), 13)
			c.Fill(chip, 7, kit.Night)
			c.FittedLabel(key, chip, style)
		}
		return
	}
	// A chord such as Alt+A shrinks to fit.
	room, style := r.Width()-4, kit.Style{Size: 11, Bold: true, Outlined: true}
	for style.Size > 6 && c.Measure(key, style) > room {
		style.Size--
	}
	c.Label(key, kit.Box(r.Min.X+3, r.Min.Y+2, room, 13), style)
}

func manaCost(a *content.Ability, v *gameview.View) int32 {
	return int32(formula.ShareOf(int(v.Status.MaxMana), a.Cost))
}

// obstacleTo returns what stands in an ability's way, as a word for its button and as a sentence.
func obstacleTo(a *content.Ability, v *gameview.View) (word, reason string) {
	target, targeted := v.Entity(v.Target.ID)
	if targeted && v.Ally(&target) && !a.TakesFriend() {
		target, targeted = v.Entity(cmp.Or(v.Status.Attacking, target.Foe))
	}
	aimed := targeted && (a.NeedsTarget() || a.TakesFriend() && v.Ally(&target))
	switch {
	case v.You.HasFallen():
		return "Fallen", "You have fallen."
	case v.Status.Mana < manaCost(a, v):
		return "Mana", "Not enough mana."
	case aimed && distanceTo(target, v) > a.Range:
		return "Far", "Your target is out of range."
	default:
		return "", ""
	}
}

func distanceTo(e replica.Entity, v *gameview.View) float64 {
	return math.Hypot(e.Pos.DistanceTo(v.You.Pos), e.Altitude-v.You.Altitude)
}

// AbilityFacts returns an ability's cost, cooldown, cast time and range on one line.
func AbilityFacts(a *content.Ability, v *gameview.View) string {
	facts := []string{"Free", "instant"}
	if cost := manaCost(a, v); cost > 0 {
		facts[0] = fmt.Sprint(cost, " mana")
	}
	if a.CastSeconds > 0 {
		facts[1] = fmt.Sprintf("%g s cast", a.CastSeconds)
	}
	if a.CooldownSeconds > 0 {
		facts = append(facts, fmt.Sprintf("%g s cooldown", a.CooldownSeconds))
	}
	if a.NeedsTarget() || a.TakesFriend() {
		facts = append(facts, fmt.Sprintf("range %g", a.Range))
	}
	return strings.Join(facts, " · ")
}

// AbilityTip returns the tooltip of an ability.
func AbilityTip(a *content.Ability, v *gameview.View) []kit.TipLine {
	lines := []kit.TipLine{
		{Text: a.Name, Style: kit.Style{Size: kit.HeadingSize, Bold: true}},
		{Text: AbilityFacts(a, v), Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}},
		{Text: a.Description},
	}
	for _, effect := range a.Effects {
		lines = append(lines, kit.TipLine{Text: DescribeEffect(effect, "you or a selected party member", true), Style: kit.Style{Color: kit.Leaf}})
	}
	return lines
}

// DescribeEffect says what an effect does. whom is who it helps, and shared says that their pet shares a heal.
func DescribeEffect(e content.Effect, whom string, shared bool) string {
	power := phrase.Percent(e.Power)
	points, mana, pets := power+" of your base damage", power+" of full", ""
	if e.Amount > 0 {
		power = fmt.Sprintf("%.0f", max(1, math.Round(e.Amount)))
		points, mana = power, power
	}
	if e.Radius > 0 {
		whom = fmt.Sprintf("your party within %g blocks", e.Radius)
	}
	if shared || e.Radius > 0 {
		pets = ", pets included,"
	}
	switch e.Type {
	case content.EffectDamage:
		return fmt.Sprintf("Deals %s damage.", power)
	case content.EffectArea:
		return fmt.Sprintf("Deals %s damage to foes within %g blocks of you.", power, e.Radius)
	case content.EffectOverTime:
		return fmt.Sprintf("Deals %s damage each round for %g s.", power, e.Seconds)
	case content.EffectStun:
		return fmt.Sprintf("Stuns for %g s.", e.Seconds)
	case content.EffectDebuff:
		return fmt.Sprintf("The foe deals %s less damage for %g s.", power, e.Seconds)
	case content.EffectHeal:
		return fmt.Sprintf("Heals %s%s by %s.", whom, pets, points)
	case content.EffectHealOverTime:
		return fmt.Sprintf("Heals %s by %s every 2 s for %g s.", whom, points, e.Seconds)
	case content.EffectMana:
		return fmt.Sprintf("Gives %s %s mana.", whom, mana)
	case content.EffectShield:
		return fmt.Sprintf("Shields %s from up to %s for %g s.", whom, points, e.Seconds)
	case content.EffectBuff:
		return fmt.Sprintf("Gives %s %s more damage for %g s.", whom, power, e.Seconds)
	case content.EffectSneak:
		return fmt.Sprintf("Only keen creatures notice you for %g s.", e.Seconds)
	case content.EffectTaunt:
		return fmt.Sprintf("The foe attacks you for at least %g s.", e.Seconds)
	case content.EffectRaise:
		return fmt.Sprintf("A fallen party member gets up with %s of their health.", power)
	default:
		return ""
	}
}
