package backup

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// linkComment starts the comment of an entry that was a link, and the link's
// target follows. The entry itself holds a copy, for a system that makes no links.
const linkComment = "link to "

// isHostsFile reports whether a name lies within hostsFiles. A name is any
// bytes, as on Linux: it need not be UTF-8.
func isHostsFile(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return slices.Contains(hostsFiles, top) && path.Clean(name) == name
}

// resolveLink returns the name that a link leads to, and whether that is one of
// the host's files by a relative path in its shortest form.
func resolveLink(name, target string) (inside string, ok bool) {
	inside = path.Join(path.Dir(name), target)
	return inside, !path.IsAbs(target) && path.Clean(target) == target && isHostsFile(inside)
}

// systemAllows reports whether a system stores a name as it is, rather than
// refusing it or taking it for another.
func systemAllows(goos, name string) bool {
	switch goos {
	case "windows":
		return utf8.ValidString(name) && filepath.IsLocal(name) && // not NUL, CON and the like
			!strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || strings.ContainsRune(`\:*?"<>|`, r) }) &&
			!strings.Contains(name+"/", "./") && !strings.Contains(name+"/", " /")
	case "darwin":
		return utf8.ValidString(name)
	default:
		return true
	}
}
