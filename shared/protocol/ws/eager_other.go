//go:build !unix && !js

package ws

// eagerWriter is never attached here, so every frame is written the ordinary way.
type eagerWriter struct{}

func (eagerWriter) attach(net.Conn)  {}
func (eagerWriter) attached() bool   { return false }
func (eagerWriter) write([]byte) int { return 0 }
