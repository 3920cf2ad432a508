package ws

import (
	"syscall"
	"unsafe"
)

const canWriteNow, canPoll = true, true

// transfer reads or writes a socket that never blocks. It does not tell Go's
// scheduler, which would wake a thread to watch over the call.
func transfer(call, fd uintptr, p []byte) (int, syscall.Errno) {
	n, _, errno := syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p))) //nolint:gosec // as syscall.Read does
	if errno != 0 {
		return 0, errno
	}
	return int(n), 0
}

// writeNow returns how many bytes a socket takes without waiting. A fault counts as none.
func writeNow(fd uintptr, p []byte) int {
	n, _ := transfer(syscall.SYS_WRITE, fd, p)
	return n
}

// readNow reads what has come, without waiting. open is false after the socket's end or a fault.
func readNow(fd uintptr, p []byte) (n int, open bool) {
	n, errno := transfer(syscall.SYS_READ, fd, p)
	return n, n > 0 || errno == syscall.EAGAIN
}

// setLowWater sets how many bytes make a socket count as readable. On Linux, readNow still gets fewer.
func setLowWater(fd uintptr, bytes int) {
	_ = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_RCVLOWAT, bytes)
}
