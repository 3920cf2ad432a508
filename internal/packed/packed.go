// Package packed is the form of the bytes in a protocol.Changes message.
//
// An entity is named by its slot, a small number that a Change with Identity
// ties to its id. Numbers are varints, as in encoding/binary.
package packed

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

// SampleTicks is the time between a slowed entity's samples, while it moves.
const SampleTicks = 6

// Fields says which parts a Change has.
type Fields uint8

// The parts, in their order on the wire. Facing follows Place and Course, once.
const (
	Identity Fields = 1 << iota
	// Place without Course slows the entity: it is heard of only in samples, until its next Course.
	Place
	// Course without Place starts from where the entity was on the last tick, plus the new Step.
	Course
	Health
	MaxHealth
	// high gives At and Step a Z.
	high
	unknown = ^(high<<1 - 1)
)

// Change is news of one entity. It is written as its slot, its Fields, and the parts that those name.
type Change struct {
	Slot      int32
	Fields    Fields
	ID        game.ID
	At, Step  terrain.Point
	Facing    motion.Heading
	HP, MaxHP int32
}

// AppendTo appends the change's wire form to b.
func (c *Change) AppendTo(b []byte) []byte {
	fields := c.Fields
	if fields&Place != 0 && c.At.Z != 0 || fields&Course != 0 && c.Step.Z != 0 {
		fields |= high
	}
	b = append(appendCount(b, c.Slot), byte(fields))
	if fields&Identity != 0 {
		b = binary.AppendUvarint(b, uint64(c.ID))
	}
	if fields&Place != 0 {
		b = appendPoint(b, c.At, fields)
	}
	if fields&Course != 0 {
		b = appendPoint(b, c.Step, fields)
	}
	if fields&(Place|Course) != 0 {
		b = append(b, byte(c.Facing))
	}
	if fields&Health != 0 {
		b = appendCount(b, c.HP)
	}
	if fields&MaxHealth != 0 {
		b = appendCount(b, c.MaxHP)
	}
	return b
}

func appendCount(b []byte, n int32) []byte { return binary.AppendUvarint(b, uint64(uint32(n))) }

func appendPoint(b []byte, p terrain.Point, fields Fields) []byte {
	b = binary.AppendVarint(binary.AppendVarint(b, int64(p.X)), int64(p.Y))
	if fields&high != 0 {
		b = binary.AppendVarint(b, int64(p.Z))
	}
	return b
}

// SampleReach is the farthest, in units along each axis, that a Sample can take an entity.
const SampleReach = math.MaxInt8

// Sample is where a slowed entity is on this tick: the low bytes of its X and
// Y, and its facing. On the wire it follows its slot less the last sample's slot.
type Sample uint32

// SampleOf returns the sample of a place and a facing.
func SampleOf(at terrain.Point, facing motion.Heading) Sample {
	return sampleOf(byte(at.X), byte(at.Y), byte(facing))
}

// sampleOf leaves the low byte free, so that a short gap and a sample are written as one word.
func sampleOf(x, y, facing byte) Sample { return Sample(x)<<8 | Sample(y)<<16 | Sample(facing)<<24 }

// AppendTo appends the sample to b, gap slots after the last one.
func (s Sample) AppendTo(b []byte, gap int32) []byte {
	for ; gap >= 0x80; gap >>= 7 {
		b = append(b, byte(gap)|0x80)
	}
	return binary.LittleEndian.AppendUint32(b, uint32(s)|uint32(gap))
}

// From returns the body that the sample means, given the place that was last known.
func (s Sample) From(last terrain.Point) motion.Body {
	way := terrain.Point{X: int32(int8(byte(s>>8) - byte(last.X))), Y: int32(int8(byte(s>>16) - byte(last.Y)))}
	return motion.Body{At: last.Add(way), Facing: motion.Heading(s >> 24)}
}

var errDamaged = errors.New("packed changes are cut off, or hold a number out of range")

// ReadChanges calls take for each change in b, up to any that is damaged.
func ReadChanges(b []byte, take func(Change)) error {
	for r := (reader{rest: b}); len(r.rest) > 0; {
		c := Change{Slot: int32(r.count()), Fields: Fields(r.byte())}
		if c.Fields&Identity != 0 {
			c.ID = game.ID(r.count())
		}
		if c.Fields&Place != 0 {
			c.At = r.point(c.Fields)
		}
		if c.Fields&Course != 0 {
			c.Step = r.point(c.Fields)
		}
		if c.Fields&(Place|Course) != 0 {
			c.Facing = motion.Heading(r.byte())
		}
		if c.Fields&Health != 0 {
			c.HP = int32(r.count())
		}
		if c.Fields&MaxHealth != 0 {
			c.MaxHP = int32(r.count())
		}
		if r.damaged || c.Fields&unknown != 0 {
			return errDamaged
		}
		c.Fields &^= high
		take(c)
	}
	return nil
}

// ReadSamples calls take for each sample in b, up to any that is damaged.
func ReadSamples(b []byte, take func(slot int32, s Sample)) error {
	var slot int32
	for r := (reader{rest: b}); len(r.rest) > 0; {
		slot += int32(r.count())
		s := sampleOf(r.byte(), r.byte(), r.byte())
		if r.damaged {
			return errDamaged
		}
		take(slot, s)
	}
	return nil
}

// Check returns the error that reading would.
func Check(changes, samples []byte) error {
	return errors.Join(ReadChanges(changes, func(Change) {}), ReadSamples(samples, func(int32, Sample) {}))
}

// reader gives zeros once it is damaged.
type reader struct {
	rest    []byte
	damaged bool
}

func (r *reader) byte() (b byte) {
	if len(r.rest) == 0 {
		r.damaged = true
		return 0
	}
	b, r.rest = r.rest[0], r.rest[1:]
	return b
}

func (r *reader) count() uint32 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > math.MaxUint32 {
		r.damaged = true
		return 0
	}
	r.rest = r.rest[size:]
	return uint32(n)
}

// signed undoes the zig-zag of binary.AppendVarint.
func (r *reader) signed() int32 {
	n := r.count()
	return int32(n>>1) ^ -int32(n&1)
}

func (r *reader) point(fields Fields) terrain.Point {
	p := terrain.Point{X: r.signed(), Y: r.signed()}
	if fields&high != 0 {
		p.Z = r.signed()
	}
	return p
}
