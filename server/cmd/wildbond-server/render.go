package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content/load"
)

const maxRenderSide = 16384

type renderCommand struct {
	Path string `arg:"" help:"A file of the content, such as items/gem.svg or maps/town.tmx."`
	Out  string `arg:"" name:"out.png" help:"The file to write."`
	Size *int   `placeholder:"N" help:"The longer side in pixels (default 256 for a picture, and a map's own size)."`
}

func (c *renderCommand) Run(data datadir.Dir) error {
	size := 0
	if c.Size != nil {
		if size = *c.Size; size < 1 || size > maxRenderSide {
			return fmt.Errorf("--size is %d; it must be from 1 to %d", size, maxRenderSide)
		}
	}
	if !strings.EqualFold(filepath.Ext(c.Out), ".png") {
		return fmt.Errorf("the picture is written as PNG, so the name %q must end in .png", c.Out)
	}
	stack, name := c.find(data)
	if sameFile(c.Out, c.Path) || sameFile(c.Out, filepath.Join(stack.Label, name)) {
		return fmt.Errorf("%s is the file to draw; choose another name for the result", c.Out)
	}
	drawn, problems := stack.Render(resources.FS, name, size)
	for _, p := range problems {
		fmt.Println(p)
	}
	if drawn == nil {
		return errors.New("nothing was drawn")
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, drawn); err != nil {
		return err
	}
	if err := os.WriteFile(c.Out, encoded.Bytes(), 0o666); err != nil {
		return err
	}
	fmt.Printf("Wrote %s, %d × %d px.\n", c.Out, drawn.Bounds().Dx(), drawn.Bounds().Dy())
	return nil
}

// find returns the content that holds the file, and its name there. It also takes a path as a shell completes it.
func (c *renderCommand) find(data datadir.Dir) (load.Stack, string) {
	stack, name := data.Snapshot().Stack(), strings.ReplaceAll(c.Path, `\`, "/")
	file, fileErr := filepath.Abs(c.Path)
	folder, folderErr := filepath.Abs(data.Resources())
	if inside, err := filepath.Rel(folder, file); errors.Join(fileErr, folderErr, err) == nil && filepath.IsLocal(inside) {
		return stack, filepath.ToSlash(inside)
	}
	if _, err := os.Stat(file); err == nil && !holds(stack, name) {
		return load.Stack{Own: os.DirFS(filepath.Dir(file)), Label: filepath.Dir(c.Path)}, filepath.Base(file)
	}
	return stack, name
}

func holds(stack load.Stack, name string) bool {
	for _, sources := range stack.Sources(resources.FS) {
		if load.SameSlot(sources[0].Path, name) {
			return true
		}
	}
	return false
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
