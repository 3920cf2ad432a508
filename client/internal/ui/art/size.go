package art

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
)

// SizeOf returns the size of the picture that Icon draws, in its own units. It is zero until fetched.
func (l *Library) SizeOf(hash content.Hash) gmath.Vec {
	if p := l.picture(source{hash: hash}, unknownIcon); p != nil {
		return p.Size
	}
	return gmath.Vec{}
}
