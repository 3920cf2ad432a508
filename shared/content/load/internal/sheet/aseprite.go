package sheet

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
)

const maxExported = 4096 // frames, and tags

// export is the JSON of Aseprite's Export Sprite Sheet.
type export struct {
	Frames exportedFrames
	Meta   struct {
		Size      box
		FrameTags []tag
	}
}

// box has 16-bit numbers so that sums of them cannot overflow.
type box struct{ X, Y, W, H int16 }

func (b box) corner() image.Point { return image.Pt(int(b.X), int(b.Y)) }
func (b box) size() image.Point   { return image.Pt(int(b.W), int(b.H)) }

type exportedFrame struct {
	Frame, SpriteSourceSize, SourceSize box
	Rotated                             bool
	Duration                            uint16
}

type tag struct {
	Name, Direction string
	From, To        int
}

// exportedFrames is a list, or an object whose order is that of the frames.
type exportedFrames []exportedFrame

func (frames *exportedFrames) UnmarshalJSON(data []byte) error {
	d := json.NewDecoder(bytes.NewReader(data))
	opening, _ := d.Token() // data is valid
	if opening != json.Delim('{') && opening != json.Delim('[') {
		return errors.New(`"frames" is neither a list nor an object`)
	}
	for *frames = nil; d.More(); {
		if len(*frames) == maxExported {
			return fmt.Errorf("it has more than %d frames", maxExported)
		}
		if opening == json.Delim('{') {
			_, _ = d.Token() // the frame's name
		}
		var f exportedFrame
		if err := d.Decode(&f); err != nil {
			return fmt.Errorf("in frame %d, %s", len(*frames), explain(err))
		}
		*frames = append(*frames, f)
	}
	return nil
}

// explain keeps Go's type names out of a decoding error.
func explain(err error) string {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("%s cannot be this %s", cmp.Or(wrong.Field, "the whole"), wrong.Value)
	}
	return err.Error()
}

func faultInJSON(format string, args ...any) *Error {
	return &Error{InJSON: true, Message: fmt.Sprintf(format, args...)}
}

// readExport returns every frame of a sheet of some size, their cell, and the tags.
func readExport(data []byte, size image.Point) (all clip, cell image.Point, tags []tag, fault *Error) {
	var e export
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &e); err != nil {
		fault = faultInJSON("this is not the JSON that Aseprite exports with a sheet: %s", explain(err))
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			fault.Offset = int(syntax.Offset)
		}
		return nil, cell, nil, fault
	}
	switch told := e.Meta.Size.size(); {
	case len(e.Frames) == 0:
		return nil, cell, nil, faultInJSON("it lists no frames; in Aseprite's Export Sprite Sheet, tick JSON Data under Output")
	case len(e.Meta.FrameTags) > maxExported:
		return nil, cell, nil, faultInJSON("it has more than %d tags", maxExported)
	case told != image.Point{} && told != size:
		return nil, cell, nil, faultInJSON("it describes a picture of %s px, but the PNG is %s; export both again", by(told), by(size))
	}
	for i, f := range e.Frames {
		area, at := image.Rectangle{Min: f.Frame.corner(), Max: f.Frame.corner().Add(f.Frame.size())}, f.SpriteSourceSize.corner()
		switch {
		case f.Rotated:
			return nil, cell, nil, faultInJSON("frame %d is rotated; export the sheet without rotation", i)
		case area.Empty():
			return nil, cell, nil, faultInJSON("frame %d has no width or height", i)
		case !area.In(image.Rectangle{Max: size}):
			return nil, cell, nil, faultInJSON("frame %d, %s px at %d, %d, is outside the picture of %s px", i, by(area.Size()), area.Min.X, area.Min.Y, by(size))
		case min(at.X, at.Y) < 0 || max(at.X+area.Dx(), at.Y+area.Dy()) > maxFrameSide:
			return nil, cell, nil, faultInJSON("frame %d lies outside a canvas of %d px a side, which is the limit", i, maxFrameSide)
		}
		whole := cmp.Or(f.SourceSize.size(), area.Size())
		cell = image.Pt(max(cell.X, whole.X), max(cell.Y, whole.Y))
		all = append(all, step{frame{area: area, at: at}, int(cmp.Or(f.Duration, 100))})
	}
	return all, cell, e.Meta.FrameTags, nil
}

// play returns the frames of a tag in the order that Aseprite shows them.
func (t tag) play(all clip) (clip, *Error) {
	if t.From < 0 || t.To < t.From || t.To >= len(all) {
		return nil, faultInJSON("the tag %s runs from frame %d to %d, but there are frames 0 to %d; export again without Ignore Empty", yamlfile.Quote(t.Name), t.From, t.To, len(all)-1)
	}
	if n := t.To - t.From + 1; n > maxClip {
		return nil, faultInJSON("the tag %s has %d frames; the limit is %d", yamlfile.Quote(t.Name), n, maxClip)
	}
	there, back := slices.Clone(all[t.From:t.To+1]), slices.Clone(all[t.From:t.To+1])
	slices.Reverse(back)
	between := func(c clip) clip { return c[1:max(1, len(c)-1)] }
	switch t.Direction {
	case "", "forward":
		return there, nil
	case "reverse":
		return back, nil
	case "pingpong":
		return append(there, between(back)...), nil
	case "pingpong_reverse":
		return append(back, between(there)...), nil
	}
	return nil, faultInJSON("the tag %s has the direction %s; choose forward, reverse, pingpong or pingpong_reverse", yamlfile.Quote(t.Name), yamlfile.Quote(t.Direction))
}

func cutAseprite(s content.Sheet, size image.Point, data []byte) (c cutting, err *Error) {
	all, cell, tags, err := readExport(data, size)
	if err != nil {
		return c, err
	}
	drawn, err := parseDirections(string(s.Directions))
	if err != nil {
		return c, err
	} else if len(drawn) > 1 {
		return c, faultIn("directions", "tags name their own directions; give only the one that the others face")
	}
	if len(tags) == 0 && len(all) > maxClip {
		return c, faultInJSON("it has %d frames and no tags; tag them, and tick Tags under Output", len(all))
	} else if len(tags) == 0 && s.Idle+s.Walk+s.Attack == "" {
		tags = []tag{{Name: "idle", To: len(all) - 1}}
	}
	chosen, err := chooseTags(tags, wordsByAction(s))
	if err != nil {
		return c, err
	}
	topDown := slices.ContainsFunc(chosen[:], func(facing [5]*tag) bool { return facing[down] != nil || facing[up] != nil })
	for action, facing := range chosen {
		var played [5]clip
		for d, t := range facing {
			if t == nil {
				continue
			}
			if played[d], err = t.play(all); err != nil {
				return c, err
			}
		}
		plain, own := played[undirected], &c.clips[action]
		*own = [4]clip(played[:4])
		if way := append(drawn, right)[0]; len(drawn) > 0 || own[left] == nil && own[right] == nil {
			own[way] = firstOf(own[way], plain)
		}
		if topDown && len(drawn) == 0 {
			own[down], own[up] = firstOf(own[down], plain), firstOf(own[up], plain)
		}
	}
	c.cell = cell
	return c, nil
}
