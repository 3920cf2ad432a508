// Command pack puts a built browser client where package web embeds it:
//
//	pack [-brotli LEVEL] WASM WASM_EXEC_JS DIR
//
// It leaves alone files that are up to date, so that the server is not linked again.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"
)

// widestWindow is 16 MiB, the most that browsers take, as a power of two.
const widestWindow = 24

func main() {
	level := flag.Int("brotli", brotli.DefaultCompression, "the level of compression, from 0 to 11")
	flag.Parse()
	if flag.NArg() != 3 || *level < brotli.BestSpeed || *level > brotli.BestCompression {
		fmt.Fprintln(os.Stderr, "usage: pack [-brotli 0..11] WASM WASM_EXEC_JS DIR")
		os.Exit(2)
	}
	if err := pack(flag.Arg(0), flag.Arg(1), flag.Arg(2), *level); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func pack(wasmPath, scriptPath, dir string, level int) error {
	wasm, wasmErr := os.ReadFile(wasmPath)
	script, scriptErr := os.ReadFile(scriptPath)
	if err := errors.Join(wasmErr, scriptErr); err != nil {
		return err
	}
	wasm, err := joinSegments(wasm)
	if err != nil {
		return fmt.Errorf("%s: %w", wasmPath, err)
	}
	// The stamp says what the folder was made from. It is written last, and go:embed passes over it.
	stampPath, stamp := filepath.Join(dir, ".stamp"), fmt.Appendf(nil, "%x %x %d\n", sha256.Sum256(wasm), sha256.Sum256(script), level)
	if old, err := os.ReadFile(stampPath); err == nil && bytes.Equal(old, stamp) {
		return nil
	}
	if err := errors.Join(os.MkdirAll(dir, 0o755), os.RemoveAll(stampPath)); err != nil {
		return err
	}

	var br, gz bytes.Buffer
	var both errgroup.Group
	both.Go(func() error {
		return writeAll(brotli.NewWriterOptions(&br, brotli.WriterOptions{Quality: level, LGWin: widestWindow}), wasm)
	})
	both.Go(func() error {
		w, _ := gzip.NewWriterLevel(&gz, gzip.BestCompression) // it fails only for a wrong level
		return writeAll(w, wasm)
	})
	if err := both.Wait(); err != nil {
		return err
	}
	for name, data := range map[string][]byte{"wildbond.wasm.br": br.Bytes(), "wildbond.wasm.gz": gz.Bytes(), "wasm_exec.js": script} {
		if err := replace(filepath.Join(dir, name), data); err != nil {
			return err
		}
	}
	fmt.Printf("browser client: %.1f MB; to download, %.2f MB with Brotli and %.2f MB with gzip\n",
		float64(len(wasm))/1e6, float64(br.Len())/1e6, float64(gz.Len())/1e6)
	return os.WriteFile(stampPath, stamp, 0o644)
}

func writeAll(w io.WriteCloser, data []byte) error {
	_, err := w.Write(data)
	return errors.Join(err, w.Close())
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
