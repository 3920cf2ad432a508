package app

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"log/slog"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/retry"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// drawnBackdropSide is the longer side at which an SVG backdrop is rasterised, in pixels.
	drawnBackdropSide = 1600
	// A PNG backdrop up to pixelBackdropSide is pixel art, as on the loading page.
	pixelBackdropSide = 640
	// A PNG past largestPNGSide is scaled down, since not every graphics card takes it.
	largestPNGSide = 4000
)

// branding dresses the window as the world that was last heard of.
type branding struct {
	content.Brand
	name, title string
	// known is unset while the window has only the client's own name and pictures.
	known    bool
	fetch    retry.Fetcher
	stopIcon context.CancelFunc
	backdrop *backdrop
}

// follow takes up a world's brand. player is empty outside the world.
func (b *branding) follow(catalog *content.Public, player string) {
	if !b.known || catalog.Brand.Icon != b.Icon {
		if b.stopIcon != nil {
			b.stopIcon()
		}
		var ctx context.Context
		ctx, b.stopIcon = context.WithCancel(context.Background())
		go setIcon(ctx, catalog.Brand.Icon, b.fetch)
	}
	if catalog.Brand.Backdrop != b.Backdrop && b.backdrop != nil {
		b.backdrop.stop()
		b.backdrop = nil
	}
	b.Brand, b.name, b.known = catalog.Brand, catalog.Name, true
	b.entitle(player)
}

func (b *branding) entitle(player string) {
	title := b.name
	if player != "" {
		title = player + " · " + title
	}
	if title != b.title {
		b.title = title
		setTitle(title)
	}
}

// drawBackdrop paints what lies behind the log-in form, and stands in for a map that is on its way.
func (a *app) drawBackdrop(dst *ebiten.Image) {
	b := &a.brand
	if b.Backdrop == "" {
		a.scene.DrawBackdrop(dst, a.frame)
		return
	}
	if b.backdrop == nil {
		ctx, stop := context.WithCancel(context.Background())
		b.backdrop = &backdrop{stop: stop}
		go b.backdrop.load(ctx, b.Backdrop, b.fetch)
	}
	b.backdrop.draw(dst)
}

// backdrop is rasterised once, and stretched over a window of any size.
type backdrop struct {
	stop    context.CancelFunc
	arrived atomic.Pointer[image.Image]
	image   *ebiten.Image
}

func (b *backdrop) load(ctx context.Context, hash content.Hash, fetch retry.Fetcher) {
	data, ok := fetch.Get(ctx, hash)
	if !ok {
		return
	}
	if pixels, err := backdropPixels(data); err != nil {
		slog.Warn("a picture cannot be shown", "hash", hash, "cause", err)
	} else {
		b.arrived.Store(&pixels)
	}
}

func backdropPixels(data []byte) (image.Image, error) {
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && max(size.Width, size.Height) <= largestPNGSide {
		return png.Decode(bytes.NewReader(data))
	}
	p, err := picture.Parse(data)
	if err != nil {
		return nil, err
	}
	// The picture lies in the middle of a square. Its outermost pixels may be only partly covered.
	square := p.Whole(drawnBackdropSide)
	half := p.Size.Mulf(drawnBackdropSide / 2 / max(p.Size.X, p.Size.Y))
	x, y := max(1, int(half.X)), max(1, int(half.Y))
	return square.SubImage(image.Rect(-x, -y, x, y).Add(square.Rect.Size().Div(2))), nil
}

// draw covers dst, and cuts off what is too wide or too high.
func (b *backdrop) draw(dst *ebiten.Image) {
	dst.Fill(kit.Night)
	if pixels := b.arrived.Swap(nil); pixels != nil {
		b.image = art.Upload(*pixels)
	}
	if b.image == nil {
		return
	}
	own, window := b.image.Bounds().Size(), dst.Bounds().Size()
	scale := max(float64(window.X)/float64(own.X), float64(window.Y)/float64(own.Y))
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	if max(own.X, own.Y) <= pixelBackdropSide {
		options.Filter = ebiten.FilterNearest
	}
	options.GeoM.Translate(-float64(own.X)/2, -float64(own.Y)/2)
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(window.X)/2, float64(window.Y)/2)
	dst.DrawImage(b.image, &options)
}
