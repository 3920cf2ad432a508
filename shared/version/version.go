// Package version names the build.
package version

import (
	"runtime"
	"runtime/debug"
)

// release is set by the Makefile, with the linker's -X.
var release string

// String returns the release, or else the module's version, and the platform.
func String() string {
	name := release
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return name + " " + runtime.GOOS + "/" + runtime.GOARCH
}
