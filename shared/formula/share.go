package formula

import "math"

// ShareOf returns a share of a pool, such as a mana cost. It rounds to the
// nearest, but a share of something is never nothing.
func ShareOf[Share ~float64](whole int, share Share) int {
	if whole == 0 || share == 0 {
		return 0
	}
	return max(1, int(math.Round(float64(whole)*float64(share))))
}
