package content

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Map is maps/<id>.tmx. Every position in it is in blocks.
type Map struct {
	ID     MapID  `json:"id"`
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Grounds are in paint order, the lowest first.
	Grounds []Ground `json:"grounds"`
	// Tiles holds an index into Grounds for each tile, row by row.
	Tiles []uint8 `json:"tiles"`
	// Obstacles holds the highest obstacle of each tile's ground and props.
	Obstacles []terrain.Obstacle `json:"obstacles"`
	Props     []Prop             `json:"props"`
	Rooms     []Room             `json:"rooms"`
	Portals   []Portal           `json:"portals"`
	Spawn     gmath.Vec          `json:"spawn"`
	// Art is nil unless the map shows image tiles or image layers. Only the compact form has it, and
	// it is not supported API. Unless it is Painted, the Grounds are only a sketch of it.
	Art *tilemap.Art `json:"-"`
	// Lights are only in the compact form.
	Lights []Light `json:"-"`
	// Capacity is what its file sets. Catalog.Capacity is what counts, and clients get neither.
	Capacity int `json:"-"`
	// Instanced and Grounded are what its file sets, too. Catalog.RulesOf is what counts.
	Instanced bool `json:"-"`
	Grounded  bool `json:"-"`
	// Soundscape is what its file sets. Clients learn of it from the catalog.
	Soundscape Soundscape `json:"-"`
	// Things are those that its file places. Catalog.ThingsOn has all, and clients see them as entities.
	Things []PlacedThing `json:"-"`
	// Index is nil for a map with few rooms and portals. Whoever changes those calls Reindex.
	Index *MapIndex `json:"-"`
}

// Surface says which details are drawn on a ground.
type Surface string

// The surfaces.
const (
	SurfacePlain Surface = "plain"
	SurfaceGrass Surface = "grass"
	SurfaceWater Surface = "water"
	SurfaceRock  Surface = "rock"
	SurfaceSnow  Surface = "snow"
)

// Surfaces lists the surfaces.
func Surfaces() []Surface {
	return []Surface{SurfacePlain, SurfaceGrass, SurfaceWater, SurfaceRock, SurfaceSnow}
}

// Ground is a kind of terrain.
type Ground struct {
	Name       string           `json:"name"`
	Color      Color            `json:"color"`
	EdgeColor  Color            `json:"edgeColor,omitempty"`
	InnerColor Color            `json:"innerColor,omitempty"`
	Surface    Surface          `json:"surface"`
	Obstacle   terrain.Obstacle `json:"obstacle"`
}

// Prop is a picture standing on the map.
type Prop struct {
	Art Hash `json:"art"`
	// At is the picture's bottom centre.
	At      gmath.Vec `json:"at"`
	Size    gmath.Vec `json:"size"`
	Flipped bool      `json:"flipped,omitempty"`
	// Flat props lie under everything that stands.
	Flat bool `json:"flat,omitempty"`
}

// Room is a named rectangle.
type Room struct {
	ID          RoomID     `json:"id"`
	Title       string     `json:"title"`
	Description string     `json:"description,omitempty"`
	Zone        ZoneID     `json:"zone,omitempty"`
	Area        gmath.Rect `json:"area"`
	// NoRoam rooms are neither entered nor left by roaming mobs.
	NoRoam bool `json:"noRoam,omitempty"`
	// In a Safe room no mob starts a fight.
	Safe bool `json:"safe,omitempty"`
	// A Secret room is left off the world map. Only the compact form says so.
	Secret bool `json:"-"`
	// Soundscape takes the place of the map's.
	Soundscape Soundscape `json:"-"`
}

// Portal takes whoever walks into Area to the centre of a room.
type Portal struct {
	Area gmath.Rect `json:"area"`
	To   RoomID     `json:"to"`
}

// Painted reports whether the map's Grounds are drawn.
func (m *Map) Painted() bool { return m.Art == nil || m.Art.Painted }

// Grid returns the map's obstacles.
func (m *Map) Grid() *terrain.Grid { return terrain.NewGrid(m.Width, m.Obstacles) }
