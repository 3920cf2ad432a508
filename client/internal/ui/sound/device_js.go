package sound

import (
	"encoding/binary"
	"errors"
	"log/slog"
	"math"
	"syscall/js"

	"github.com/wildbond/wildbond/client/internal/ui/sound/loop"
	"github.com/wildbond/wildbond/client/internal/ui/sound/synth"
)

// longestDecoded is in seconds, each of which takes 384 kB decoded. A longer tune
// is streamed through an audio element, which may leave a short gap as it loops.
const longestDecoded = 240

var (
	// device is the page's AudioContext. Web Audio mixes and decodes, so the download holds the code for neither.
	device js.Value
	// running follows its state, to spare each frame a call.
	running bool
	// unlocked is set once it has run.
	unlocked bool
)

// openDevice reports whether there is one. A browser lets it run only after a click, a touch or a key.
func openDevice() bool {
	class := js.Global().Get("AudioContext")
	if !class.Truthy() {
		slog.Info("playing without sound", "cause", "this browser has no Web Audio")
		return false
	}
	device = class.New()
	follow := js.FuncOf(func(js.Value, []js.Value) any {
		followPage()
		return nil
	})
	device.Set("onstatechange", follow)
	// Safari unlocks sound only as a finger lifts. The input package sends a keyup for a gamepad's button.
	for _, event := range []string{"pointerdown", "pointerup", "touchend", "keydown", "keyup", "visibilitychange", "resume", "pageshow", "focus"} {
		js.Global().Call("addEventListener", event, follow, true)
	}
	followPage()
	return true
}

// followPage has the device run just while the page shows. It also starts one again that the system has
// suspended or interrupted, as for a call. A browser that refuses is asked again at the next touch.
func followPage() {
	running = device.Get("state").String() == "running"
	unlocked = unlocked || running
	switch hidden := js.Global().Get("document").Get("hidden").Bool(); {
	case hidden && running:
		device.Call("suspend")
	case !hidden && !running:
		device.Call("resume")
	}
}

func deviceRuns() bool { return running }

func deviceHasRun() bool { return unlocked }

func deviceTime() float64 { return device.Get("currentTime").Float() }

func bytesOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array.Get("buffer")
}

// gainInto returns a new node that feeds another.
func gainInto(next js.Value, gain float64) js.Value {
	node := device.Call("createGain")
	node.Get("gain").Set("value", gain)
	node.Call("connect", next)
	return node
}

// clip is an AudioBuffer.
type clip struct{ buffer js.Value }

// clipOf takes what synth renders.
func clipOf(mono []byte) *clip {
	floats := make([]byte, 0, 2*len(mono))
	for i := 0; i < len(mono); i += 2 {
		sample := float32(int16(binary.LittleEndian.Uint16(mono[i:]))) / math.MaxInt16
		floats = binary.LittleEndian.AppendUint32(floats, math.Float32bits(sample))
	}
	buffer := device.Call("createBuffer", 1, len(mono)/2, synth.SampleRate)
	buffer.Call("copyToChannel", js.Global().Get("Float32Array").New(bytesOf(floats)), 0)
	return &clip{buffer}
}

// decoderOf returns the context that should decode a file. The device's resamples it as if silence lay beyond
// its ends, which leaves a tick in a loop. A buffer at the file's own rate is resampled as it plays, across
// the seam, but crudely: only near half the device's rate do the artefacts lie above hearing.
func decoderOf(ogg []byte) js.Value {
	const rateAt, least, most = 40, 22050, 24000
	if class := js.Global().Get("OfflineAudioContext"); class.Truthy() && len(ogg) >= rateAt+4 {
		if rate := binary.LittleEndian.Uint32(ogg[rateAt:]); rate >= least && rate <= most {
			return class.New(1, 1, rate)
		}
	}
	return device
}

func decodeClip(ogg []byte) (*clip, error) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer settle.Release()
	decoderOf(ogg).Call("decodeAudioData", bytesOf(ogg)).Call("then", settle, settle)
	if result := <-settled; result.InstanceOf(js.Global().Get("AudioBuffer")) {
		return &clip{result}, nil
	}
	return nil, errors.New("this browser cannot decode it as Ogg Vorbis")
}

// free gives the samples back at once, where the browser can. Its collector would leave them for minutes.
func (c *clip) free() {
	defer func() { _ = recover() }() // a browser that holds on to them throws
	for channel := range c.buffer.Get("numberOfChannels").Int() {
		if samples := c.buffer.Call("getChannelData", channel).Get("buffer"); samples.Get("transfer").Truthy() {
			samples.Call("transfer", 0)
		}
	}
}

func (c *clip) sourceInto(next js.Value) js.Value {
	source := device.Call("createBufferSource")
	source.Set("buffer", c.buffer)
	source.Call("connect", next)
	return source
}

// play returns a function that reports whether the clip still sounds.
func (c *clip) play(volume float64) func() bool {
	c.sourceInto(gainInto(device.Get("destination"), volume)).Call("start")
	ends := deviceTime() + c.buffer.Get("duration").Float()
	return func() bool { return deviceTime() < ends }
}

// deviceTrack is a source, its fader and its volume, in a chain.
type deviceTrack struct {
	fader, volume js.Value
	// start is nil once it has been called.
	start, stop func()
	// The level left from for to at since, in the device's seconds.
	from, to, since float64
}

func openTrack(ogg []byte, seconds float64) (loop.Track, error) {
	t := &deviceTrack{volume: gainInto(device.Get("destination"), 0)}
	t.fader = gainInto(t.volume, 0)
	if seconds > longestDecoded {
		t.stream(ogg)
		return t, nil
	}
	c, err := decodeClip(ogg)
	if err != nil {
		t.volume.Call("disconnect")
		return nil, err
	}
	source := c.sourceInto(t.fader)
	source.Set("loop", true)
	t.start = func() { source.Call("start") }
	t.stop = func() {
		if t.start == nil {
			source.Call("stop")
		}
		source.Set("buffer", nil) // the browser keeps a stopped source for a while
		c.free()
	}
	return t, nil
}

func (t *deviceTrack) stream(ogg []byte) {
	urls, kind := js.Global().Get("URL"), js.Global().Get("Object").New()
	kind.Set("type", "audio/ogg")
	url := urls.Call("createObjectURL", js.Global().Get("Blob").New(js.Global().Get("Array").Call("of", bytesOf(ogg)), kind))
	element := js.Global().Get("Audio").New(url)
	element.Set("loop", true)
	device.Call("createMediaElementSource", element).Call("connect", t.fader)
	t.start = func() { element.Call("play") }
	t.stop = func() {
		element.Call("removeAttribute", "src")
		element.Call("load") // which lets go of the file
		urls.Call("revokeObjectURL", url)
	}
}

// Fade lays out the whole curve, so that it goes on in a tab that draws no frames.
func (t *deviceTrack) Fade(to float64) {
	const steps = 8
	now, whole, gain := deviceTime(), loop.FadeTime.Seconds(), t.fader.Get("gain")
	moved := (now - t.since) / whole
	t.from, t.to, t.since = max(t.from-moved, min(t.to, t.from+moved)), to, now
	gain.Call("cancelScheduledValues", now)
	gain.Call("setValueAtTime", loop.Gain(t.from), now)
	for i := range steps {
		change := (to - t.from) * float64(i+1) / steps
		gain.Call("linearRampToValueAtTime", loop.Gain(t.from+change), now+math.Abs(change)*whole)
	}
	if t.start != nil {
		t.start()
		t.start = nil
	}
}

func (t *deviceTrack) SetVolume(volume float64) { t.volume.Get("gain").Set("value", volume) }

func (t *deviceTrack) Close() {
	t.stop()
	t.volume.Call("disconnect")
}
