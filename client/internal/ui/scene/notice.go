package scene

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// maxEffects bounds the work of a frame in a large fight.
	maxEffects = 160
	// boltRange is the distance in blocks beyond which a cast is seen to travel.
	boltRange = 2
)

// Notice turns happenings into flashes, numbers and bursts, and speech into bubbles.
func (s *Scene) Notice(news replica.News, f Frame) {
	world := f.Snapshot
	if world == nil || world.Map == nil {
		return
	}
	s.enter(world)
	now := s.seconds(f.Now)
	for i := range news.Happenings {
		s.noticeDeed(&news.Happenings[i], now)
	}
	for _, line := range news.Lines {
		if speaker, ok := world.Entity(line.Speaker); ok && (line.Voice == protocol.VoiceSay || line.Voice == protocol.VoiceYell || speaker.Scenery) {
			width, most := 30, 4
			if speaker.Scenery {
				width, most = 38, 8
			}
			if lines := view.Wrap(line.Text, width, most); len(lines) > 0 {
				a := s.actorFor(&speaker, world)
				a.speech = speech{lines: lines, until: now + 3 + 1.5*float64(len(lines)), yell: line.Voice == protocol.VoiceYell, emote: line.Emote}
				if line.Emote {
					a.rig.Gesture(line.Gesture)
				}
			}
		}
	}
}

func (s *Scene) noticeDeed(h *replica.Happening, now float64) {
	if h.Deed == protocol.DeedCast {
		s.noticeCast(h, now)
		return
	}
	if h.To.ID == 0 {
		return
	}
	on := effect{start: now, target: h.To.ID, at: s.chestOf(&h.To), floor: h.To.Pos}
	amount := strconv.Itoa(int(h.Amount))
	switch h.Deed {
	case protocol.DeedHit:
		s.noticeHit(h, on, amount)
	case protocol.DeedDodge:
		if h.Counter {
			s.addNumber(on, "Counter dodged", 13, sky)
		} else {
			s.strike(h)
			s.addNumber(on, "Dodge", 15, sky)
		}
	case protocol.DeedHeal:
		s.add(on.as(effectRise, markSpark, green, 0.9))
		s.addNumber(on, "+"+amount, 18, green)
	case protocol.DeedXP:
		s.addNumber(on, "+"+amount+" XP", 15, violet)
	case protocol.DeedLevel:
		s.add(on.as(effectWave, markWave, gold, 0.8).reaching(1.8))
		s.add(on.as(effectBurst, markStar, gold, 1.2).reaching(1.7))
		s.addNumber(on, "Level "+amount+"!", 22, gold)
	case game.DeedEvolved:
		s.noticeEvolution(on)
	case game.DeedWon:
		s.add(on.as(effectBurst, markStar, gold, 1.2).reaching(1.7))
		s.addNumber(on, "Winner!", 22, gold)
	case protocol.DeedTamed:
		s.add(on.as(effectWave, markWave, teal, 0.8).reaching(1.8))
		s.add(on.as(effectBurst, markHeart, pink, 1.4).reaching(1.7))
		s.addNumber(on, "Tamed!", 22, teal)
	case protocol.DeedTameFailed:
		s.add(on.as(effectPuff, markDisc, rgb(0xa9a3b5), 0.7))
		s.addNumber(on, "Broke free!", 15, cream)
	case protocol.DeedSummon:
		s.add(on.as(effectPuff, markDisc, rgb(0xe9fff8), 0.6))
	case game.DeedRaise:
		s.add(on.as(effectWave, markWave, cream, 0.8).reaching(1.8))
		s.add(on.as(effectRise, markSpark, gold, 1.4))
		s.addNumber(on, "Raised!", 22, gold)
	case protocol.DeedDeath:
		if h.To.HasFallen() {
			return // they stay, and are drawn lying
		}
		on.kind, on.length, on.body = effectFall, fallTime, s.bodyOf(&h.To, now)
		s.add(on)
	}
}

func (s *Scene) noticeHit(h *replica.Happening, on effect, amount string) {
	// An ability's swing came with its cast, and its later ticks have none. A counter-blow is no lunge at the pet.
	if h.Ability == "" && !h.Counter {
		s.strike(h)
	}
	if a := s.actors[h.Target]; a != nil {
		a.rig.Hurt()
	}
	slash := on.as(effectSlash, markSlash, s.colorOf(h.Ability, white), 0.22)
	slash.from = h.By.Pos
	s.add(slash)
	tint := cream
	if h.Target == s.you || h.To.Owner == s.you {
		tint = red
	}
	switch {
	case h.Counter:
		s.addNumber(on, "Counter "+amount, 13, tint)
	case h.Crit:
		s.add(on.as(effectBurst, markSpark, gold, 0.45).reaching(0.9))
		s.addNumber(on, amount+"!", 26, rgb(0xffab3d))
	default:
		s.addNumber(on, amount, 18, tint)
	}
}

func (s *Scene) noticeCast(h *replica.Happening, now float64) {
	if h.By.ID == 0 {
		return
	}
	s.strike(h)
	tint := s.colorOf(h.Ability, cream)
	on := effect{start: now, target: h.By.ID, at: s.chestOf(&h.By), floor: h.By.Pos}
	if h.Crit {
		s.noticePerfect(on)
	}
	if a := s.ability(h.Ability); a != nil {
		if i := slices.IndexFunc(a.Effects, func(e content.Effect) bool { return (e.Type == content.EffectArea || e.Supports()) && e.Radius > 0 }); i >= 0 {
			s.add(on.as(effectArea, markWave, tint, 0.55).reaching(a.Effects[i].Radius))
			return
		}
	}
	if a := s.ability(h.Ability); a != nil && a.Has(content.EffectTaunt) && h.To.ID != 0 {
		s.addNumber(effect{start: now, target: h.To.ID, at: s.chestOf(&h.To), floor: h.To.Pos}, "Taunted!", 15, tint)
	}
	switch {
	case h.To.ID == 0 || h.To.ID == h.By.ID:
		s.add(on.as(effectRise, markSpark, tint, 0.8))
	case h.By.Pos.DistanceTo(h.To.Pos) > boltRange:
		bolt := on.as(effectBolt, markDisc, tint, 0.22)
		bolt.from, bolt.at, bolt.target = on.at, s.chestOf(&h.To), h.To.ID
		s.add(bolt)
		bolt.start += bolt.length
		s.add(bolt.as(effectBurst, markSpark, tint, 0.4).reaching(0.7))
	}
}

func (s *Scene) strike(h *replica.Happening) {
	if a := s.actors[h.Source]; a != nil {
		var towards gmath.Vec
		if h.To.ID != 0 {
			towards = h.To.Pos.Sub(h.By.Pos)
		}
		a.rig.Strike(towards)
	}
}

// bodyOf returns a copy of a creature to show falling, since the creature itself is gone.
func (s *Scene) bodyOf(e *replica.Entity, now float64) *actor {
	body := actor{Entity: *e, look: art.LookOf(s.catalog, e.Appear)}
	if a := s.actors[e.ID]; a != nil {
		body = *a
	}
	body.mount, body.rig.Seat = nil, 0
	body.fallen, body.fellAt, body.Velocity, body.Effects = true, now, gmath.Vec{}, nil
	return &body
}

// chestOf returns the point of the map that the middle of a creature covers, in blocks.
func (s *Scene) chestOf(e *replica.Entity) gmath.Vec {
	return e.Pos.Sub(xy(0, view.Lift(e.Altitude)+0.4*figureWidth*art.LookOf(s.catalog, e.Appear).Size()))
}

func (s *Scene) ability(id content.AbilityID) *content.Ability {
	if s.catalog == nil {
		return nil
	}
	return s.catalog.Ability(id)
}

func (s *Scene) colorOf(id content.AbilityID, fallback color.RGBA) color.RGBA {
	if a := s.ability(id); a != nil {
		return picture.ColorOf(a.Color, fallback)
	}
	return fallback
}

// add leaves out what is far off screen, and makes room by dropping the oldest.
func (s *Scene) add(e effect) {
	if e.target != s.you && !s.camera.Visible(6+e.reach).Contains(e.at) {
		return
	}
	if len(s.effects) == maxEffects {
		s.effects = slices.Delete(s.effects, 0, 1)
	}
	s.effects = append(s.effects, e)
}

// addNumber gives numbers that appear together over one creature a row each.
func (s *Scene) addNumber(on effect, text string, size float64, tint color.RGBA) {
	on.kind, on.text, on.size, on.tint, on.length = effectNumber, text, size, tint, 0.6+size/28
	for i := range s.effects {
		if e := &s.effects[i]; e.kind == effectNumber && e.target == on.target && on.start-e.start < 0.45 {
			e.row = min(e.row+size+2, 120)
		}
	}
	s.add(on)
}
