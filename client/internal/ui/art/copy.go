package art

import (
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// copier is Ebitengine's unfiltered shader without the tint, which is a tenth of its work where there is no graphics card.
var copier = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader([]byte(`//kage:unit pixels
package main

func Fragment(_ vec4, from vec2) vec4 { return imageSrc0UnsafeAt(from) }
`))
	if err != nil {
		panic(err) // the source is compiled in
	}
	return shader
})

// Quad makes two triangles of what CornersOf returns.
var Quad = []uint16{0, 1, 2, 1, 3, 2}

// CornersOf returns the top corners and then the bottom ones.
func CornersOf(r image.Rectangle) [4]image.Point {
	return [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max}
}

// Copy draws a Quad of src with no filter and no tint.
func Copy(dst, src *ebiten.Image, corners [4]ebiten.Vertex, blend ebiten.Blend) {
	dst.DrawTrianglesShader(corners[:], Quad, copier(), &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{src}, Blend: blend})
}
