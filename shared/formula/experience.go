package formula

// Levels holds the total XP for level 2, level 3 and so on.
type Levels []int

// At returns the level that a total of xp reaches.
func (l Levels) At(xp int) int {
	level := 1
	for level <= len(l) && xp >= l[level-1] {
		level++
	}
	return level
}

// XP returns the total that a level takes. Past the top it returns the top's.
func (l Levels) XP(level int) int {
	if level < 2 || len(l) == 0 {
		return 0
	}
	return l[min(level-2, len(l)-1)]
}

// MaxTamingLevel is the top of the Taming skill.
const MaxTamingLevel = 50

// TamingLevels returns the Taming skill's table: level n takes 25 n (n − 1) XP.
func TamingLevels() Levels {
	levels := make(Levels, 0, MaxTamingLevel-1)
	for n := 2; n <= MaxTamingLevel; n++ {
		levels = append(levels, 25*n*(n-1))
	}
	return levels
}

// KillXP returns what killing a mob with default stats pays.
func KillXP(level int) int { return 3*level*level + 13 }
