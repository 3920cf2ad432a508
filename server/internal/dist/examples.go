package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// examplesFolder holds a data folder for each example pack, and in an archive the packs themselves.
const examplesFolder = "examples"

// packExamples has the server make each pack, which also checks it.
func packExamples(into string) error {
	examples, err := os.ReadDir(examplesFolder)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(into, 0o755); err != nil {
		return err
	}
	for _, example := range examples {
		if !example.IsDir() {
			continue
		}
		data, archive := filepath.Join(examplesFolder, example.Name()), filepath.Join(into, example.Name()+".zip")
		if said, err := goFor(runtime.GOOS+"/"+runtime.GOARCH, "run", "-trimpath", server, "--data", data, "pack", "create", archive); err != nil {
			return fmt.Errorf("%s: %w\n%s", data, err, said)
		}
	}
	return nil
}
