package picture

import "github.com/wildbond/wildbond/internal/svg/plain"

// readDrawing takes only plain SVG. A browser gets the client from the server that sends the pictures.
func readDrawing(data []byte) (*plain.Drawing, error) { return plain.Read(data) }
