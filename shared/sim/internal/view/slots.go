package view

import (
	"iter"
	"math/bits"
)

// slotSet is a set of entities, by their slots in the world. Those of one stage
// have one length, so that they combine a word at a time.
type slotSet []uint64

func (s slotSet) has(slot int32) bool { return s[slot>>6]&(1<<(slot&63)) != 0 }
func (s slotSet) add(slot int32)      { s[slot>>6] |= 1 << (slot & 63) }
func (s slotSet) remove(slot int32)   { s[slot>>6] &^= 1 << (slot & 63) }

// fit makes sets long enough for a number of slots, which is a multiple of 64.
func fit(slots int, sets ...*slotSet) {
	for _, s := range sets {
		if missing := slots/64 - len(*s); missing > 0 {
			*s = append(*s, make(slotSet, missing)...)
		}
	}
}

// slotsIn visits the slots in the i-th word of a set.
func slotsIn(i int, word uint64) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for ; word != 0 && yield(int32(i<<6+bits.TrailingZeros64(word))); word &= word - 1 {
		}
	}
}
