package sheet

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
)

const (
	down, left, right, up = content.FacingDown, content.FacingLeft, content.FacingRight, content.FacingUp
)

func (c clip) mirror() clip {
	c = slices.Clone(c)
	for i := range c {
		c[i].mirrored = !c[i].mirrored
	}
	return c
}

// firstOf returns the first clip that has frames.
func firstOf(choices ...clip) clip {
	for _, c := range choices {
		if len(c) > 0 {
			return c
		}
	}
	return nil
}

// complete fills in what the sheet lacks, as far as content.Animation promises.
func (c *clips) complete() {
	for action := range c {
		facing := &c[action]
		facing[left], facing[right] = firstOf(facing[left], facing[right].mirror()), firstOf(facing[right], facing[left].mirror())
	}
	idle, walk := &c[content.ActionIdle], &c[content.ActionWalk]
	walks := firstOf(walk[:]...) != nil
	for d := range idle {
		idle[d] = firstOf(idle[d], walk[d][:min(1, len(walk[d]))])
		if !walks {
			walk[d] = idle[d]
		}
	}
	for action := range c {
		facing := &c[action]
		for _, side := range [...]content.Direction{left, right} {
			facing[side] = firstOf(facing[side], facing[down], facing[up])
		}
	}
}
