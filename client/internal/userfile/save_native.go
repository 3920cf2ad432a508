//go:build !js

package userfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Save writes a text file that only the user can read to their Downloads, or else their
// home folder, and returns a sentence that says where. It never replaces a file.
func Save(name, _ string, text []byte) (news string, _ error) {
	folder, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(filepath.Join(folder, "Downloads")); err == nil && info.IsDir() {
		folder = filepath.Join(folder, "Downloads")
	}
	// The name may hold what a server has sent.
	first := filepath.Join(folder, filepath.Base(name))
	for n, path := 2, first; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(first, filepath.Ext(first)), n, filepath.Ext(first))
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(text)
		if err = errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return "Saved as " + path, nil
	}
}
