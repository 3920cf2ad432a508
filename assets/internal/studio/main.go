// Command studio synthesises the bundled music and ambience from the YAML files beside it. It needs oggenc.
//
//	studio FROM TO [ID...]
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/assets/internal/studio/nature"
	"github.com/wildbond/wildbond/assets/internal/studio/score"
	"github.com/wildbond/wildbond/assets/internal/studio/tape"
)

// kind is a folder of sources, and of what is made from them.
type kind struct {
	folder string
	render func(source []byte) (tape.Loop, error)
	// level is the RMS in dB of full scale, and quality is oggenc's.
	level   float64
	quality string
}

var kinds = []kind{{"music", score.Render, -25, "3"}, {"ambience", nature.Render, -39, "-1"}}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: studio FROM TO [ID...]")
	}
	from, to, only := os.Args[1], os.Args[2], os.Args[3:]
	var made []string
	for _, k := range kinds {
		sources, err := os.ReadDir(filepath.Join(from, k.folder))
		if err != nil {
			log.Fatal(err)
		}
		for _, source := range sources {
			id := strings.TrimSuffix(source.Name(), ".yaml")
			if len(only) > 0 && !slices.Contains(only, id) {
				continue
			}
			name := filepath.Join(from, k.folder, source.Name())
			if err := k.record(name, filepath.Join(to, k.folder, id+".ogg")); err != nil {
				log.Fatalf("%s: %v", name, err)
			}
			made = append(made, id)
		}
	}
	for _, id := range only {
		if !slices.Contains(made, id) {
			log.Fatalf("there is no %s.yaml in %s", id, from)
		}
	}
}

func (k kind) record(from, to string) error {
	source, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	loop, err := k.render(source)
	if err != nil {
		return err
	}
	loop.Scale(tape.Gain(k.level) / loop.RMS())
	// Vorbis errs differently at a file's two ends, which can click. Some cut nearby will not.
	const cuts, apart = 100, 11
	for range cuts {
		ogg, err := k.encode(loop)
		if err != nil {
			return err
		}
		heard, err := tape.Decode(ogg)
		if err != nil {
			return err
		}
		if _, click := heard.Seam(); click < -0.5 {
			return os.WriteFile(to, ogg, 0o644)
		}
		loop = slices.Concat(loop[apart:], loop[:apart])
	}
	return errors.New("it clicks wherever the loop is cut")
}

func (k kind) encode(loop tape.Loop) ([]byte, error) {
	pcm, err := loop.PCM()
	if err != nil {
		return nil, err
	}
	// A fixed serial number gives the same file each time.
	encoder := exec.Command("oggenc", "--quiet", "--raw", "--raw-chan=1", "--raw-rate="+strconv.Itoa(tape.Rate), "--quality="+k.quality, "--serial=1", "-")
	encoder.Stdin, encoder.Stderr = bytes.NewReader(pcm), os.Stderr
	ogg, err := encoder.Output()
	if err != nil {
		return nil, fmt.Errorf("encoding with oggenc, of vorbis-tools: %w", err)
	}
	return ogg, nil
}
