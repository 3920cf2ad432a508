//go:build !js

package prefs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

func location() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "wildbond", "prefs.json"), err
}

func read() (doc []byte, found bool, err error) {
	path, err := location()
	if err != nil {
		return nil, false, err
	}
	doc, err = os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	}
	return doc, err == nil, err
}

func write(doc []byte) error {
	path, err := location()
	if err != nil {
		return err
	}
	partial, err := writeUnique(path+".new-", doc)
	if err != nil {
		return err
	}
	return os.Rename(partial, path)
}

func setAside(doc []byte) (string, error) {
	path, err := location()
	if err != nil {
		return "", err
	}
	aside, err := writeUnique(path+".unreadable-", doc)
	if err != nil {
		return "", err
	}
	return aside, os.Remove(path)
}

// writeUnique makes a new file that only its owner can read, since it holds tokens.
func writeUnique(prefix string, doc []byte) (string, error) {
	dir, name := filepath.Split(prefix)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	f, err := os.CreateTemp(dir, name+"*")
	if err != nil {
		return "", err
	}
	_, err = f.Write(doc)
	if err = errors.Join(err, f.Close()); err != nil {
		return "", errors.Join(err, os.Remove(f.Name()))
	}
	return f.Name(), nil
}
