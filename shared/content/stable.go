package content

// Keeper looks after players' stables, and breeds their pets.
type Keeper struct {
	Enabled bool `yaml:"enabled" doc:"Players store, fetch and breed their pets here. Every keeper opens the same stable."`
}

// StableTuning holds the size of a stable.
type StableTuning struct {
	Capacity int `yaml:"capacity" default:"200" min:"0" max:"1000" doc:"Pets in each player's stable. One that holds more keeps them, and takes no other."`
}

// BreedingTuning holds the numbers of breeding.
type BreedingTuning struct {
	Fertility     int     `yaml:"fertility" default:"3" min:"0" max:"20" doc:"How many times a tamed common animal can breed. Each generation after it has one fewer."`
	RareFertility int     `yaml:"rareFertility" default:"1" min:"0" max:"20" doc:"The same for a rare species, or an elite."`
	BossFertility int     `yaml:"bossFertility" default:"0" min:"0" max:"20" doc:"The same for a boss, or any creature that is tamed by its bond."`
	Eggs          int     `yaml:"eggs" default:"3" min:"0" max:"6" doc:"The most eggs that a player carries. With 0, nothing is bred."`
	HatchBlocks   int     `yaml:"hatchBlocks" default:"1000" min:"1" max:"1000000" doc:"How far an egg is carried before it hatches."`
	Inheritance   Share   `yaml:"inheritance" default:"0.8" doc:"The share of an egg's chances of quirks that goes to its parents' own. The rest is spread as in the wild."`
	ShimmerBonus  float64 `yaml:"shimmerBonus" default:"8" min:"1" max:"1000" doc:"Each shimmering parent multiplies the egg's chance of shimmering by this."`
}

// FertilityOf returns how many times a tamed pet can breed, given the first form of its line.
func (t *BreedingTuning) FertilityOf(first PetKind) int {
	switch template := first.Template; {
	case template.Fertility != nil:
		return *template.Fertility
	case template.Boss || template.Bonds():
		return t.BossFertility
	case template.Elite || !first.ID.Common:
		return t.RareFertility
	default:
		return t.Fertility
	}
}
