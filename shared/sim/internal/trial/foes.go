package trial

import (
	"math"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// ringBlocks is how far from the player the foes appear, if there is room.
	ringBlocks = 5
	// foeSpeed is the same for all, so that no wave's time goes in waiting for a slow walker.
	foeSpeed = 2
)

// conjure returns the template of a wave's foe. It takes only a mob's looks, element and
// class, so that nothing of the mob's own can be tamed, dropped or set off.
func conjure(from *content.Entity, def *content.Trial, wave int) *content.Entity {
	stats := formula.MobStats(def.Level, from.Class, false)
	health := float64(stats.Health) * (def.Health + def.HealthGrowth*float64(wave-1))
	return &content.Entity{
		Conjured: true, Ward: def.Ward, ID: from.ID, File: from.File, Name: from.Name, Gender: from.Gender, MobType: from.MobType, Keywords: from.Keywords,
		RoomDescription: from.RoomDescription, LookDescription: from.LookDescription, HitMessage: from.HitMessage, Art: from.Art,
		Element: from.Element, Class: from.Class, UseAbilities: from.UseAbilities, Level: def.Level,
		Aggression: content.AttacksPlayers, FightsBack: true, Speed: foeSpeed, Traits: content.Traits{Tracker: true, Keen: true},
		Stats: content.Stats{Health: new(int(min(max(1, health), math.MaxInt32))), Experience: new(0)},
	}
}

// unleash begins a wave. Its foes stand evenly round the player, so that every run meets them alike.
func (t *Trials) unleash(r *run) {
	w := t.world
	r.fighting, r.began, r.until = true, w.Tick, w.Tick+world.Ticks(r.def.WaveSeconds)
	for i, template := range r.coming {
		foe := t.mobs.Spawn(template, t.place(r, motion.Heading(256*i/len(r.coming))))
		foe.DamageScale = r.def.Damage + r.def.DamageGrowth*float64(r.wave-1)
		w.Show(game.Happening{Deed: game.DeedSummon}, nil, foe)
		r.foes = append(r.foes, foe)
	}
	t.goad(r)
	t.announce(r)
}

// place returns the furthest spot on one side of the player, within the room, from which a foe can walk straight to them.
func (t *Trials) place(r *run, side motion.Heading) motion.Body {
	w, from := t.world, r.player.Body.At.WithZ(0)
	for blocks := ringBlocks; blocks > 1; blocks-- {
		at := from.Add(side.Offset(terrain.Units(float64(blocks))))
		if w.Ground.Passable(from, at) && terrain.Inside(w.Map.Room(r.def.Room).Area, at) {
			return motion.Body{At: at, Facing: side + motion.West}
		}
	}
	return t.mobs.PlaceNear(r.player)
}

// goad sets on the player every foe that has no grudge.
func (t *Trials) goad(r *run) {
	for _, foe := range r.foes {
		if !t.combat.Resents(foe, r.player) && t.combat.CanHurt(foe, r.player) && !r.player.Airborne() {
			t.combat.Provoke(foe, r.player)
		}
	}
}
