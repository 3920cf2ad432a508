//go:build !js

package picture

import (
	fullsvg "github.com/wildbond/wildbond/internal/svg"
	"github.com/wildbond/wildbond/internal/svg/plain"
)

// readDrawing resolves what is not plain SVG, since a server of the first release sends files as they are.
func readDrawing(data []byte) (*plain.Drawing, error) {
	if drawing, err := plain.Read(data); err == nil {
		return drawing, nil
	}
	resolved, _, err := fullsvg.Resolve(data)
	if err != nil {
		return nil, err
	}
	return plain.Read(resolved)
}
