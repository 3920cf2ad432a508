package protocol

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/wildbond/wildbond/shared/motion"
)

var update = flag.Bool("update", false, "append new kinds and fields to testdata/wire.txt")

func pack(t testing.TB, messages ...[]any) []byte {
	t.Helper()
	frame, err := msgpack.Marshal(messages)
	if err != nil {
		t.Fatal(err)
	}
	return frame
}

// fill gives every field a value of its own.
func fill(v reflect.Value, n *int64) {
	*n = *n%120 + 1
	switch {
	case v.CanInt():
		v.SetInt(-*n)
	case v.CanUint():
		v.SetUint(uint64(*n))
	case v.CanFloat():
		v.SetFloat(float64(*n) / 7)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprint("é", *n))
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), n)
	default:
		for i := range v.NumField() {
			fill(v.Field(i), n)
		}
	}
}

func everyMessage() (all []Message) {
	var n int64
	for _, m := range kinds {
		if m != nil {
			v := reflect.New(reflect.TypeOf(m).Elem())
			fill(v.Elem(), &n)
			all = append(all, v.Interface().(Message), m)
		}
	}
	return all
}

func TestEveryMessageSurvivesTheWireFullAndEmpty(t *testing.T) {
	sent := everyMessage()
	got, err := Decode(Encode(sent...))
	if err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAnEncodedFrameCanBePassedOn(t *testing.T) {
	for _, n := range []int{0, 15, 16, math.MaxUint16 + 1} {
		sent := Encode(slices.Repeat([]Message{&Ping{N: 7}}, n)...)
		var f Frame
		if f.AddEncoded(sent); !bytes.Equal(f.AppendTo(nil), sent) {
			t.Errorf("a frame of %d messages has changed", n)
		}
	}
}

// layout lists where each field of v sits on the wire.
func layout(t reflect.Type, path, name string) (lines []string) {
	switch t.Kind() {
	case reflect.Slice:
		return layout(t.Elem(), path+"[]", name)
	case reflect.Struct:
		for i := range t.NumField() {
			lines = append(lines, layout(t.Field(i).Type, fmt.Sprintf("%s.%d", path, i), name+"."+t.Field(i).Name)...)
		}
		if len(lines) > 0 {
			return lines
		}
	}
	return []string{fmt.Sprintf("%s %s %s", path, name, t.Kind())}
}

func TestKindsAndFieldsAreOnlyEverAppended(t *testing.T) {
	const file = "testdata/wire.txt"
	recorded, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	left := map[string]bool{}
	for line := range strings.Lines(string(recorded)) {
		left[strings.TrimSpace(line)] = true
	}
	for kind, m := range kinds {
		if m == nil {
			continue
		}
		message := reflect.TypeOf(m).Elem()
		for _, line := range layout(message, fmt.Sprint(kind), message.Name()) {
			if !left[line] {
				recorded = append(recorded, line+"\n"...)
				if !*update {
					t.Errorf("%q is new: record it with -update", line)
				}
			}
			delete(left, line)
		}
	}
	for line := range left {
		t.Errorf("released clients depend on %q", line)
	}
	if *update {
		if err := os.WriteFile(file, recorded, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAReaderSkipsKindsAndFieldsThatItDoesNotKnow(t *testing.T) {
	got, err := Decode(pack(t,
		[]any{999, map[string]any{"a": []int{1}}, 2.5},
		[]any{9, 7, []any{true, 64, 0, 0, "later"}, 0, []byte{1, 2}, nil},
		[]any{10},
	))
	move := &Move{Seq: 7}
	move.Input.Walk, move.Input.Heading = true, 64
	if want := []Message{move, &Say{}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

var badFrames = map[string][]byte{
	"more than the frame holds": {0xdd, 0xff, 0xff, 0xff, 0xff},
	"a length claims":           {0x91, 0x92, 10, 0xdb, 0xff, 0xff, 0xff, 0xff},
	"claims more":               {0x91, 0x92, 99, 0xdf, 0xff, 0xff, 0xff, 0xff},
	"the frame holds":           {},
	"nested more than 8":        append(bytes.Repeat([]byte{0x91}, 9), 1),
	"follow the end":            {0x90, 0},
	"not allowed":               {0x91, 0xd4, 1, 1},
	"not an array of messages":  {0x01},
	"starts with its kind":      {0x91, 0x90},
}

func TestBadFramesAreRefusedByNameAndCostNothing(t *testing.T) {
	frames := map[string][]byte{
		"Move.Seq: 65536 is out of range": pack(t, []any{9, 65536}),
		"Tame.Target: -1 is out of range": pack(t, []any{13, -1}),
		"18446744073709551615 is out":     pack(t, []any{9, 1, []any{true, 0, 0, uint64(math.MaxUint64)}}),
		"not a finite number":             pack(t, []any{80, 1, true, []any{[]any{math.NaN()}}}),
		"Say.Text":                        pack(t, []any{10, 5}),
	}
	for cause, frame := range badFrames {
		frames[cause] = frame
	}
	for cause, frame := range frames {
		var err error
		if spent := allocated(func() { _, err = Decode(frame) }); spent > 1<<16 {
			t.Errorf("% x allocated %d bytes", frame, spent)
		}
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("% x: error = %v, want one with %q", frame, err, cause)
		}
	}
}

func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func FuzzDecode(f *testing.F) {
	f.Add(Encode(&Move{Seq: 300, Input: motion.Input{Walk: true, Heading: 200}}))
	for _, m := range everyMessage() {
		f.Add(Encode(m))
	}
	for _, frame := range badFrames {
		f.Add(frame)
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		var messages []Message
		var err error
		// An empty array of one byte can stand for the largest struct.
		if spent := allocated(func() { messages, err = Decode(frame) }); spent > uint64(1<<20+512*len(frame)) {
			t.Fatalf("%d bytes allocated %d", len(frame), spent)
		}
		if err != nil {
			return
		}
		if again, err := Decode(Encode(messages...)); err != nil || len(again) != len(messages) {
			t.Fatalf("what was decoded does not encode: %v", err)
		}
	})
}
