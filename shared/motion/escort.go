package motion

import "github.com/wildbond/wildbond/shared/terrain"

const (
	// stationGap is 1.3 blocks.
	stationGap = terrain.Block * 13 / 10
	// swing is how much further than its owner an escort moves in a tick, in
	// units, which is what takes it round to the other side after a turn.
	swing = terrain.Block / 2
	// escortLimit is the gap from its station, in blocks, at which an escort is lost.
	escortLimit = 3.0
)

// stations are the bearings to try from the owner's facing: on the left, then
// further and further behind, then on the right.
var stations = [...]Heading{North, North - 32, West, South + 32, South}

// Station returns the place for owner's pet: 1.3 blocks to the left at the same
// altitude, or the next best place that is free. It depends on owner alone, so
// the pet of an owner who stands still stands still.
func Station(ground *terrain.Grid, owner Body) terrain.Point {
	for _, gap := range [...]int32{stationGap, stationGap / 2} {
		for _, bearing := range stations {
			if at := owner.At.Add((owner.Facing + bearing).Offset(gap)); ground.Passable(owner.At, at) {
				return at
			}
		}
	}
	return owner.At
}

// Escort moves a pet that is keeping station, after its owner has stepped by
// moved. It reports false when an obstacle has cut the pet off, and it must
// find its own way back.
func Escort(ground *terrain.Grid, pet, owner Body, moved terrain.Point) (Body, bool) {
	station := Station(ground, owner)
	stride := terrain.Units(moved.GroundDistance(terrain.Point{})) + swing
	at := pet.At.WithZ(max(pet.At.Z, owner.At.Z))
	at = Toward(ground, at, station, stride)
	at.Z = max(owner.At.Z, min(ground.Floor(at), at.Z), at.Z-swing)
	stuck := at == pet.At && at != station && moved == terrain.Point{}
	return Body{At: at, Facing: owner.Facing}, !stuck && at.GroundDistance(station) <= escortLimit
}
