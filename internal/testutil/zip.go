package testutil

import (
	"archive/zip"
	"bytes"
	"testing"
)

// Zip returns an archive of files, which are given as a name and then its text.
func Zip(t testing.TB, files ...string) []byte {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for ; len(files) > 0; files = files[2:] {
		entry, err := writer.Create(files[0])
		Must(t, err)
		_, err = entry.Write([]byte(files[1]))
		Must(t, err)
	}
	Must(t, writer.Close())
	return archive.Bytes()
}
