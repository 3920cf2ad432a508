package formula

import "math"

// ItemValue returns an item's value in gold: the level factor × 1, 3 or 5 for a
// quality rank of 0, 1 or 2, × its slot's factor. It is at least 1.
func ItemValue(level, qualityRank int, slotFactor float64) int64 {
	return max(1, int64(math.Round(LevelFactor(level)*float64(1+2*qualityRank)*slotFactor)))
}

// Price returns a value × a multiplier, rounded up to whole gold.
func Price(value int64, multiplier float64) int64 {
	// The allowance keeps 10 × 1.1 from rounding up to 12.
	return int64(math.Ceil(float64(value)*multiplier - 1e-6))
}
