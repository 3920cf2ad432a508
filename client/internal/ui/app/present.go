package app

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// thriftyFrame is the length of a frame while the battery is being saved.
const thriftyFrame = time.Second / 30

// pace spaces frames out. The whole loop rests, so nothing is updated, drawn or shown
// in between, and what the player does meanwhile waits in the input's queue.
type pace struct{ due time.Time }

// rest returns how long to wait before a frame. Waking late does not add up, and a slow frame is not made up for.
func (p *pace) rest(now time.Time) time.Duration {
	if p.due = p.due.Add(thriftyFrame); p.due.Before(now) {
		p.due = now
	}
	return p.due.Sub(now)
}

// Draw paints the frame, unless DrawFinalScreen will.
func (a *app) Draw(offscreen *ebiten.Image) {
	if keepsUI {
		a.uiLayer.Update(a.ui, offscreen.Bounds().Size())
	}
	if a.painted = !a.direct; a.painted {
		a.paint(offscreen)
	} else {
		// Ebitengine shows no frame for which nothing was drawn here.
		offscreen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).Fill(color.Black)
	}
	if a.frames++; a.frames == 1 {
		announceReady()
	}
}

// DrawFinalScreen paints straight onto the window where it can, which spares a
// copy of every pixel. That is with OpenGL and WebGL: Metal clears the window
// whenever drawing returns to it from another image.
func (a *app) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	var system ebiten.DebugInfo
	ebiten.ReadDebugInfo(&system)
	window, isImage := screen.(*ebiten.Image)
	a.direct = alwaysDirect || isImage && system.GraphicsLibrary == ebiten.GraphicsLibraryOpenGL && fit == ebiten.GeoM{}
	if !a.painted && a.direct {
		a.paint(window)
		return
	}
	if !a.painted {
		a.paint(offscreen)
	}
	ebiten.DefaultDrawFinalScreen(screen, offscreen, fit)
}

func (a *app) paint(dst *ebiten.Image) {
	a.frame.Covers = a.ui.AppendCovers(a.frame.Covers[:0])
	a.screen.drawScene(dst)
	if keepsUI {
		a.uiLayer.Draw(dst)
	} else {
		a.ui.Draw(dst)
	}
	a.afterFrame()
}
