//go:build uitest

package uitest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/internal/testutil"
)

// chromium is a tab with a new profile, in a browser that no other test is using.
type chromium struct{ ctx context.Context }

func openBrowser(t *testing.T, url string, size window) driver {
	t.Helper()
	b := launchChromium(t, size)
	must(t, b.do(chromedp.Navigate(url)))
	return b
}

// idleBrowsers have served a test and wait for the next, which spares it their
// start and the compiling of shaders. Tests that ran in one at once would share its clipboard.
var idleBrowsers = make(chan browserProcess, 16)

type browserProcess struct {
	ctx  context.Context
	stop func()
}

func startBrowser(t *testing.T, more ...chromedp.ExecAllocatorOption) browserProcess {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromiumPath), chromedp.StartTimeout(patience),
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("use-angle", "swiftshader"),
		// SwiftShader is left to WebGL. Putting the page together with it too makes an empty frame cost three times as much.
		chromedp.Flag("disable-gpu-compositing", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// Chromium's own address bar and menus are web pages too, which it would load for every window.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root without it
	}
	// It outlives the test's own context.
	allocator, stopBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(options, more...)...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b := browserProcess{ctx, func() { closeTab(); stopBrowser() }}
	if err := chromedp.Do(ctx); err != nil {
		b.stop()
		t.Fatal(err)
	}
	return b
}

// borrowBrowser takes an idle one, unless the test needs options of its own.
func borrowBrowser(t *testing.T, more ...chromedp.ExecAllocatorOption) (b browserProcess) {
	t.Helper()
	if len(more) == 0 {
		select {
		case b = <-idleBrowsers:
		default:
		}
	}
	if b.ctx == nil {
		b = startBrowser(t, more...)
	}
	t.Cleanup(func() {
		if len(more) == 0 && !t.Failed() {
			select {
			case idleBrowsers <- b:
				return
			default:
			}
		}
		b.stop()
	})
	return b
}

func stopIdleBrowsers() {
	for len(idleBrowsers) > 0 {
		(<-idleBrowsers).stop()
	}
}

func launchChromium(t *testing.T, size window, more ...chromedp.ExecAllocatorOption) *chromium {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(borrowBrowser(t, more...).ctx, chromedp.WithNewBrowserContext())
	var console testutil.Log
	t.Cleanup(func() {
		closeTab()
		if t.Failed() {
			t.Logf("the browser's console:\n%s", console.String())
		}
	})
	must(t, chromedp.Do(ctx, chromedp.EmulateViewport(int64(size.width), int64(size.height))))
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			fmt.Fprintln(&console, message)
		}
	}()
	return &chromium{ctx}
}

func (b *chromium) do(steps ...chromedp.Action[chromedp.Void]) error {
	_, err := run(b, chromedp.Steps(steps...))
	return err
}

func run[T any](b *chromium, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// virtualKeys are the codes that make the browser itself act on a key.
var virtualKeys = map[keymap.Key]int64{"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, "Space": 32, "Slash": 191}

func (b *chromium) key(chord keymap.Chord, down bool) error {
	meaning := string(chord.Key)
	switch {
	case chord.Key == "Space":
		meaning = " "
	case len(meaning) == 1 && !chord.Shift:
		meaning = strings.ToLower(meaning)
	}
	return b.dispatch(chord, meaning, down)
}

func (b *chromium) dispatch(chord keymap.Chord, meaning string, down bool) error {
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, keyEvent(chord, meaning, down))
	return err
}

func keyEvent(chord keymap.Chord, meaning string, down bool) input.DispatchKeyEventParams {
	event := input.DispatchKeyEventParams{Type: "keyUp", Code: string(chord.Key), Key: meaning, WindowsVirtualKeyCode: virtualKeys[chord.Key]}
	if len(chord.Key) == 1 {
		event.Code, event.WindowsVirtualKeyCode = "Key"+event.Code, int64(chord.Key[0])
	}
	for modifier, held := range map[chromedp.Modifier]bool{chromedp.ModifierAlt: chord.Alt, chromedp.ModifierCtrl: chord.Ctrl, chromedp.ModifierShift: chord.Shift} {
		if held {
			event.Modifiers |= int64(modifier)
		}
	}
	if down {
		event.Type = "keyDown"
		if len([]rune(meaning)) == 1 && !chord.Ctrl {
			event.Text = meaning // with Alt too, as a real keyboard has it
		}
	}
	return event
}

func (b *chromium) tap(chord keymap.Chord) error {
	return errors.Join(b.key(chord, true), b.key(chord, false))
}

func (b *chromium) typeText(text string) error {
	for i, r := range []rune(text) {
		// Keys go before a page's other tasks, so unbroken typing would keep the server's frames waiting.
		if i%4 == 3 {
			if _, err := run(b, chromedp.Evaluate[bool]("new Promise(done => setTimeout(done, 0, true))", chromedp.EvalAwaitPromise)); err != nil {
				return err
			}
		}
		chord := keymap.Chord{Key: map[rune]keymap.Key{' ': "Space", '/': "Slash"}[r], Shift: unicode.IsUpper(r)}
		if r < unicode.MaxASCII && unicode.IsLetter(r) {
			chord.Key = keymap.Key(unicode.ToUpper(r))
		}
		if err := errors.Join(b.dispatch(chord, string(r), true), b.dispatch(chord, string(r), false)); err != nil {
			return err
		}
	}
	return nil
}

// compose has an input method offer text, and then commit its choice.
func (b *chromium) compose(offered, chosen string) error {
	_, err := chromedp.Call(b.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: offered})
	if err == nil {
		_, err = chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: chosen})
	}
	return err
}

func (b *chromium) click(at gmath.Vec, button mouseButton) error {
	ratio, err := run(b, chromedp.Evaluate[float64]("devicePixelRatio"))
	if err != nil {
		return err
	}
	at = at.Divf(ratio)
	name := map[mouseButton]string{leftButton: "left", rightButton: "right"}[button]
	return b.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.Button(name)))
}

func (b *chromium) downloadTo(dir string) error {
	_, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	return err
}

// drop drags a file onto the page.
func (b *chromium) drop(file string) error {
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{file}, DragOperationsMask: copying}
	for _, stage := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		if _, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: stage, X: 100, Y: 100, Data: data}); err != nil {
			return err
		}
	}
	return nil
}

func (b *chromium) probe() ([]byte, error) {
	doc, err := run(b, chromedp.Evaluate[string](`window.wildbondProbe?.() ?? ""`))
	return []byte(doc), err
}

func (b *chromium) screenshot() ([]byte, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	shot, err := chromedp.Call(ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{FromSurface: new(true), OptimizeForSpeed: new(true)})
	if err != nil {
		return nil, err
	}
	return shot.Data, nil
}

func (b *chromium) reopen() error { return b.do(chromedp.Reload()) }
