package content

// SheetLayout says how the frames of a sprite sheet are arranged.
type SheetLayout string

// The layouts.
const (
	SheetRPGMaker SheetLayout = "rpgmaker"
	SheetLPC      SheetLayout = "lpc"
	SheetAseprite SheetLayout = "aseprite"
	SheetGrid     SheetLayout = "grid"
)

// SheetLayouts lists the layouts.
func SheetLayouts() []SheetLayout {
	return []SheetLayout{SheetRPGMaker, SheetLPC, SheetAseprite, SheetGrid}
}

// Words is text that an author may also write as a list.
type Words string

// Sheet says how to cut a PNG into frames. The zero Sheet is a plain picture.
type Sheet struct {
	Layout     SheetLayout `yaml:"layout" doc:"Makes the PNG a sprite sheet. aseprite also needs the exported JSON."`
	Index      *int        `yaml:"index" min:"0" max:"7" doc:"rpgmaker: which of a sheet's eight characters, from 0 at the top left."`
	Width      *int        `yaml:"width" min:"1" max:"1024" doc:"grid, rpgmaker: a frame's width in pixels."`
	Height     *int        `yaml:"height" min:"1" max:"1024" doc:"grid, rpgmaker: a frame's height in pixels. In a grid, blank is the width."`
	Margin     *int        `yaml:"margin" min:"0" max:"1024" doc:"grid: pixels around the frames."`
	Spacing    *int        `yaml:"spacing" min:"0" max:"1024" doc:"grid: pixels between frames."`
	Directions Words       `yaml:"directions" doc:"grid: their order, as in down left right up. aseprite: which way a tag with no direction faces."`
	Stride     *int        `yaml:"stride" min:"1" max:"4096" doc:"grid: frames from one direction to the next. Blank is a row."`
	Idle       Words       `yaml:"idle" doc:"grid: the first direction's frames, counted from 0, as in 0-3 or row 2. aseprite: a tag."`
	Walk       Words       `yaml:"walk" doc:"As idle. lpc: walk or run."`
	Attack     Words       `yaml:"attack" doc:"As idle. lpc: slash, thrust, shoot, spellcast, backslash, halfslash or oversize."`
	FPS        *float64    `yaml:"fps" min:"1" max:"60" doc:"Frames a second, in place of the layout's own timing."`
	Tile       *int        `yaml:"tile" min:"4" max:"1024" doc:"How many of its pixels make a block: your maps' tile size. Blank guesses 16, 32 or 48."`
}

// Action is what a clip shows a creature doing.
type Action uint8

// The actions.
const (
	ActionIdle Action = iota
	ActionWalk
	ActionAttack
	actions
)

// Direction is the way that a clip faces.
type Direction uint8

// The directions.
const (
	FacingDown Direction = iota
	FacingLeft
	FacingRight
	FacingUp
	facings
)

// Animation is a sheet of any layout, as clients get it. Its places are in pixels
// on the canvas of the Art's File, which is one standing frame.
type Animation struct {
	// Atlas is a PNG of the frames that are used.
	Atlas  Hash         `json:"atlas"`
	Frames []AtlasFrame `json:"frames"`
	// Clips is by Action and Direction. Those that face left and right are empty
	// only for an attack. An empty one that faces up or down gives way to them.
	Clips [actions][facings]Clip `json:"clips"`
	// Body is the left, top, right and bottom of the figure as it stands and walks.
	Body [4]int `json:"body"`
	// Scale multiplies the Art's Size, so that the sheet's pixels match a map's.
	Scale float64 `json:"-"`
}

// AtlasFrame is the patch of an atlas at X, Y, which is drawn at Left, Top.
type AtlasFrame struct{ X, Y, W, H, Left, Top int }

// Clip is a run of frames.
type Clip []ClipStep

// ClipStep shows one of an Animation's Frames for some milliseconds.
type ClipStep struct {
	Frame  int `json:"f"`
	Millis int `json:"ms"`
}

// scale is what the Art's sizes are multiplied by for clients.
func (a Art) scale() float64 {
	if a.Animation == nil {
		return 1
	}
	return a.Animation.Scale
}

// published has the size at which any client draws File to scale.
func (a Art) published() Art {
	a.Size *= a.scale()
	return a
}
