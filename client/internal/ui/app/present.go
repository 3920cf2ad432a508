package app

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// Draw paints the frame, unless DrawFinalScreen will.
func (a *app) Draw(offscreen *ebiten.Image) {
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
	a.direct = isImage && system.GraphicsLibrary == ebiten.GraphicsLibraryOpenGL && fit == ebiten.GeoM{}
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
	a.ui.Draw(dst)
	a.afterFrame()
}
