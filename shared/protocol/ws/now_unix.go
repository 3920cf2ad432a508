//go:build unix && !linux

package ws

import "syscall"

const canWriteNow = true

// writeNow returns how many bytes a socket takes without waiting. A fault counts as none.
func writeNow(fd uintptr, p []byte) int {
	n, _ := syscall.Write(int(fd), p)
	return max(n, 0)
}
