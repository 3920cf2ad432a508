// Command pack puts a built browser client where package web embeds it:
//
//	pack WASM WASM_EXEC_JS DIR
//
// It leaves alone files that are up to date, so that the server is not linked again.
package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: pack WASM WASM_EXEC_JS DIR")
		os.Exit(2)
	}
	if err := pack(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func pack(wasmPath, scriptPath, dir string) error {
	wasm, err := os.ReadFile(wasmPath)
	if err != nil {
		return err
	}
	script, err := os.ReadFile(scriptPath)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	scriptCopy := filepath.Join(dir, "wasm_exec.js")
	if old, err := os.ReadFile(scriptCopy); err != nil || !bytes.Equal(old, script) {
		if err := replace(scriptCopy, script); err != nil {
			return err
		}
	}
	archive := filepath.Join(dir, "wildbond.wasm.gz")
	if old, err := unpack(archive); err == nil && bytes.Equal(old, wasm) {
		return nil
	}
	packed, err := compress(wasm)
	if err != nil {
		return err
	}
	fmt.Printf("browser client: %.1f MB, %.1f MB to download\n", float64(len(wasm))/1e6, float64(len(packed))/1e6)
	return replace(archive, packed)
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}

func unpack(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	r, err := gzip.NewReader(f)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// replace writes through a dot file, which go:embed passes over, so that an
// interrupted build leaves no half file to embed.
func replace(path string, data []byte) error {
	partial := filepath.Join(filepath.Dir(path), "."+filepath.Base(path))
	if err := os.WriteFile(partial, data, 0o644); err != nil {
		return err
	}
	return os.Rename(partial, path)
}
