package content

// Warning marks the ground before a mob's ability strikes it.
type Warning struct {
	Seconds     float64      `yaml:"seconds" min:"0" max:"30" doc:"Above 0, the mob marks the ground and stands still for this long. Its hostile effects then fall on whoever is inside."`
	Shape       WarningShape `yaml:"shape" default:"circle" doc:"A cone or a line starts at the mob."`
	Radius      float64      `yaml:"radius" min:"0" max:"30" doc:"How far the shape reaches, in blocks; for a line, its length."`
	InnerRadius float64      `yaml:"innerRadius" min:"0" max:"30" doc:"For a ring: the radius of its safe middle."`
	Degrees     float64      `yaml:"degrees" default:"90" min:"1" max:"360" doc:"For a cone: how wide it opens."`
	Width       float64      `yaml:"width" default:"2" min:"0.5" max:"30" doc:"For a line, in blocks."`
	At          WarningAim   `yaml:"at" default:"self" doc:"Where a circle or ring lies, or a cone or line points. With self, those point the way that the mob faces. With everyone, each of its foes gets one."`
}

// Warns reports whether the ability marks the ground first.
func (a *Ability) Warns() bool { return a.Warning.Seconds > 0 }

// WarningShape is the outline of a warning.
type WarningShape string

// The shapes of a warning.
const (
	WarnCircle WarningShape = "circle"
	WarnRing   WarningShape = "ring"
	WarnCone   WarningShape = "cone"
	WarnLine   WarningShape = "line"
)

// WarningShapes lists the shapes of a warning.
func WarningShapes() []WarningShape { return []WarningShape{WarnCircle, WarnRing, WarnCone, WarnLine} }

// WarningAim says whom a warning is aimed at.
type WarningAim string

// The aims of a warning.
const (
	AtSelf     WarningAim = "self"
	AtTarget   WarningAim = "target"
	AtEveryone WarningAim = "everyone"
)

// WarningAims lists the aims of a warning.
func WarningAims() []WarningAim { return []WarningAim{AtSelf, AtTarget, AtEveryone} }
