// Package art turns pictures and text into images at the display's scale, and
// keeps them. Call it from the game's goroutine only.
package art

import (
	"embed"
	"image"
	"io/fs"
	"log/slog"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

//go:embed marks
var marks embed.FS

const (
	standIn     = "standin.svg"
	unknownIcon = "icons/unknown.svg"
	// maxSide bounds a raster, in pixels.
	maxSide = 2048
	// The budgets are in pixels.
	imageBudget  = 4 << 20
	spriteBudget = 24 << 20
)

// Library rasterises each picture once for each size. An image that it has
// forgotten stays valid for whoever still holds it.
type Library struct {
	fetch    func(content.Hash) ([]byte, error)
	shelf    *picture.Shelf[picture.Picture]
	builtins map[string]*picture.Picture
	images   *cache.Cache[imageKey, *ebiten.Image]
	sprites  *cache.Cache[spriteKey, *Sprite]
	// restUntil is when the next head may be rasterised.
	restUntil time.Time
}

// source is a file of the server's, or one that the client carries.
type source struct {
	hash    content.Hash
	builtin string
}

type imageKey struct {
	look     Look
	fallback string
	portrait bool
	px       int
}

// NewLibrary returns a library that calls fetch in the background, and again after a failure.
func NewLibrary(fetch func(content.Hash) ([]byte, error)) *Library {
	return &Library{
		fetch:    fetch,
		shelf:    picture.NewShelf(fetch, picture.Parse),
		builtins: map[string]*picture.Picture{},
		images:   cache.New[imageKey, *ebiten.Image](imageBudget),
		sprites:  cache.New[spriteKey, *Sprite](spriteBudget),
	}
}

// Tidy forgets the pictures and text that have not been asked for since it was last called.
func (l *Library) Tidy() {
	l.images.Age()
	l.sprites.Age()
	labels.Age()
	lines.Age()
}

// Portrait returns the head, cut to a circle px wide. It is nil until fetched.
func (l *Library) Portrait(look Look, px int) *ebiten.Image {
	return l.image(imageKey{look: look, fallback: standIn, portrait: true, px: px})
}

// Figure returns the whole creature, standing, in a square px wide. It is nil until fetched.
func (l *Library) Figure(look Look, px int) *ebiten.Image {
	return l.image(imageKey{look: look, fallback: standIn, px: px})
}

// Icon returns an item's or ability's picture in a square px wide. It is nil
// until fetched. An empty hash or a broken file gives the unknown icon.
func (l *Library) Icon(hash content.Hash, px int) *ebiten.Image {
	return l.image(imageKey{look: Look{source: source{hash: hash}}, fallback: unknownIcon, px: px})
}

// Builtin returns a file of assets/ui, such as "icons/tame.svg", or of this
// package's marks folder, such as "marks/heart.svg", in a square px wide.
func (l *Library) Builtin(path string, px int) *ebiten.Image {
	return l.image(imageKey{look: Look{source: source{builtin: path}}, fallback: unknownIcon, px: px})
}

// Rasterise draws a picture in a square px wide, with no need of a running game.
func Rasterise(svg []byte, px int) (image.Image, error) {
	p, err := picture.Parse(svg)
	if err != nil {
		return nil, err
	}
	return p.Whole(min(max(px, 1), maxSide)), nil
}

func (l *Library) image(key imageKey) *ebiten.Image {
	key.px = min(max(key.px, 1), maxSide)
	if img, ok := l.images.Get(key); ok {
		return img
	}
	p := l.picture(key.look.source, key.fallback)
	if p != nil && key.look.dressed() {
		if p = l.styled(p, key.look.style); p != nil {
			p = p.Dyed(key.look.palette)
		}
	}
	if p == nil {
		return nil
	}
	render := p.Whole
	if key.portrait {
		render = p.Portrait
	}
	pixels := render(key.px)
	if tint := key.look.Tint(); tint != white {
		picture.Tint(pixels, tint)
	}
	key.look.sheen().apply(pixels)
	img := Upload(pixels)
	l.images.Put(key, img, key.px*key.px)
	return img
}

// picture is nil while the file is on its way, and fallback if it is missing or broken.
func (l *Library) picture(from source, fallback string) *picture.Picture {
	var p *picture.Picture
	switch {
	case from.builtin != "":
		p = l.builtin(from.builtin)
	case from.hash != "":
		var done bool
		if p, done = l.shelf.Get(from.hash, time.Now()); !done {
			return nil
		}
	}
	if p == nil {
		return l.builtin(fallback)
	}
	return p
}

func (l *Library) builtin(path string) *picture.Picture {
	p, known := l.builtins[path]
	if known {
		return p
	}
	data, err := fs.ReadFile(marks, path)
	if err != nil {
		data, err = fs.ReadFile(ui.FS, path)
	}
	if err == nil {
		p, err = picture.Parse(data)
	}
	if err != nil {
		slog.Warn("a built-in picture cannot be shown", "path", path, "cause", err)
	}
	l.builtins[path] = p
	return p
}
