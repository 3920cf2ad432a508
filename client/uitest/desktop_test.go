//go:build uitest

package uitest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

// xWindow is the desktop client, filling an X server of its own.
type xWindow struct {
	t        *testing.T
	dir, url string
	size     window
	env      []string
	client   *process
	id       string
}

func openDesktop(t *testing.T, url string, size window) driver {
	t.Helper()
	x := startXvfb(t, size)
	x.url = url
	must(t, x.open())
	return x
}

func startXvfb(t *testing.T, size window) *xWindow {
	t.Helper()
	x := &xWindow{t: t, dir: t.TempDir(), size: size}
	xvfb := start(t, exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", x.dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", size.width, size.height)))
	x.env = append(deviceEnv(x.dir), "DISPLAY=:"+xvfb.printed(`(?m)^(\d+)\n`), "WILDBOND_PROBE="+x.probeFile())
	return x
}

// deviceEnv keeps the client away from the tester's own display, settings and sound.
func deviceEnv(home string) []string {
	return []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8", "MESA_SHADER_CACHE_DIR=" + shaderCache}
}

func (x *xWindow) probeFile() string { return filepath.Join(x.dir, "probe.json") }

// command returns a program that will run on this display.
func (x *xWindow) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = x.env
	return cmd
}

func (x *xWindow) open() error {
	x.client = start(x.t, x.command(program("wildbond"), "--server", x.url, "--size", fmt.Sprintf("%dx%d", x.size.width, x.size.height)))
	var err error
	drawn := eventually(func() bool {
		var doc []byte
		doc, err = x.probe()
		return err != nil || len(doc) > 0
	})
	if err != nil || !drawn {
		return errors.Join(errors.New("the client drew nothing"), err)
	}
	if x.id, err = x.xdotool("search", "--onlyvisible", "--classname", "wildbond"); err != nil {
		return err
	}
	// There is no window manager to do these.
	_, err = x.xdotool("windowmove", x.id, "0", "0", "windowfocus", x.id)
	return err
}

func (x *xWindow) reopen() error {
	x.client.stop()
	if err := os.Remove(x.probeFile()); err != nil {
		return err
	}
	return x.open()
}

func (x *xWindow) xdotool(args ...string) (string, error) {
	output, err := x.command("xdotool", args...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("xdotool %q: %w: %s", args, err, output)
	}
	return strings.TrimSpace(string(output)), nil
}

func (x *xWindow) send(args ...string) error {
	_, err := x.xdotool(args...)
	return err
}

// deliver sends events and waits for a frame that began after them, because the
// desktop client cannot tell the order of events within one frame.
func (x *xWindow) deliver(args ...string) error {
	if err := x.send(args...); err != nil {
		return err
	}
	last, err := x.probe()
	frames := 0
	drawn := eventually(func() bool {
		var now []byte
		if now, err = x.probe(); !bytes.Equal(now, last) {
			last = now
			frames++
		}
		return err != nil || frames == 2
	})
	if !drawn {
		return errors.New("the client has stopped drawing")
	}
	return err
}

func keysym(chord keymap.Chord) string {
	name := strings.TrimPrefix(strings.TrimPrefix(string(chord.Key), "Arrow"), "Digit")
	if other, ok := map[string]string{"Enter": "Return", "Space": "space", "Backspace": "BackSpace"}[name]; ok {
		name = other
	} else if len(name) == 1 {
		name = strings.ToLower(name)
	}
	for modifier, held := range map[string]bool{"ctrl+": chord.Ctrl, "alt+": chord.Alt, "shift+": chord.Shift} {
		if held {
			name = modifier + name
		}
	}
	return name
}

func (x *xWindow) key(chord keymap.Chord, down bool) error {
	if down {
		return x.send("keydown", keysym(chord))
	}
	return x.send("keyup", keysym(chord))
}

func (x *xWindow) tap(chord keymap.Chord) error { return x.deliver("key", keysym(chord)) }

func (x *xWindow) typeText(text string) error { return x.deliver("type", "--", text) }

func (x *xWindow) click(at gmath.Vec, button mouseButton) error {
	number := map[mouseButton]string{leftButton: "1", rightButton: "3"}[button]
	return x.deliver("mousemove", "--window", x.id, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)), "click", number)
}

func (x *xWindow) probe() ([]byte, error) {
	if x.client.ended() {
		return nil, fmt.Errorf("the client ended: %s", x.client.cmd.ProcessState)
	}
	doc, err := os.ReadFile(x.probeFile())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return doc, err
}

func (x *xWindow) screenshot() ([]byte, error) {
	picture, err := x.picture()
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	return file.Bytes(), err
}

// picture reads Xvfb's frame buffer: an XWD file that ends in rows of blue,
// green, red and a spare byte.
func (x *xWindow) picture() (*image.RGBA, error) {
	dump, err := os.ReadFile(filepath.Join(x.dir, "Xvfb_screen0"))
	if err != nil {
		return nil, err
	}
	const colorsField, colorBytes = 19, 12
	pixels := dump[binary.BigEndian.Uint32(dump)+colorBytes*binary.BigEndian.Uint32(dump[4*colorsField:]):]
	picture := image.NewRGBA(image.Rect(0, 0, x.size.width, x.size.height))
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []byte{pixels[i+2], pixels[i+1], pixels[i], 255})
	}
	return picture, nil
}
