package e2e

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"
)

// releasedWire reads frames as a release did, from its wire.txt. It shares no
// code with today's codec, so it notices a change that both sides make together.
type releasedWire struct {
	t *testing.T
	// fields is by position, such as "83.0[].1", and groups has every position that holds others.
	fields map[string]wireField
	groups map[string]bool
	kinds  map[string]string
}

type wireField struct{ name, goType string }

// wireValue is a field of a message that is not zero. set replaces it in its frame.
type wireValue struct {
	wireField
	// place is its position, with the index in each list.
	place string
	value any
	set   func(any)
}

type wireMessage struct {
	kind   string
	values []wireValue
}

func (m wireMessage) get(name string) any {
	if i := slices.IndexFunc(m.values, func(v wireValue) bool { return v.name == m.kind+"."+name }); i >= 0 {
		return m.values[i].value
	}
	return nil
}

func readWire(t *testing.T, text string) releasedWire {
	w := releasedWire{t, map[string]wireField{}, map[string]bool{}, map[string]string{}}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		position, name := words[0], words[1]
		number, _, _ := strings.Cut(position, ".")
		w.kinds[number], _, _ = strings.Cut(name, ".")
		w.fields[position] = wireField{name, words[2]}
		for i, c := range position {
			if c == '.' || c == '[' {
				w.groups[position[:i]] = true
			}
		}
	}
	return w
}

// decode returns the messages that the release knew, and a function that encodes the frame again.
func (w releasedWire) decode(frame []byte) (messages []wireMessage, encode func() []byte) {
	var all [][]any
	decoder := msgpack.NewDecoder(bytes.NewReader(frame))
	decoder.UseLooseInterfaceDecoding(true)
	must(w.t, decoder.Decode(&all))
	for _, message := range all {
		if number := fmt.Sprint(message[0]); w.kinds[number] != "" {
			messages = append(messages, wireMessage{w.kinds[number], w.group(number, number, message[1:])})
		}
	}
	return messages, func() []byte {
		var b bytes.Buffer
		encoder := msgpack.NewEncoder(&b)
		encoder.UseCompactInts(true)
		must(w.t, encoder.Encode(all))
		return b.Bytes()
	}
}

// group reads a struct or a list, and skips the fields that the release did not have.
func (w releasedWire) group(position, place string, items []any) (values []wireValue) {
	_, ofValues := w.fields[position+"[]"]
	for i, item := range items {
		inner, at := fmt.Sprint(position, ".", i), fmt.Sprint(place, ".", i)
		if ofValues || w.groups[position+"[]"] {
			inner = position + "[]"
		}
		field, known := w.fields[inner]
		list, isList := item.([]any)
		switch {
		case item == nil:
		case w.groups[inner] && isList:
			values = append(values, w.group(inner, at, list)...)
		case w.groups[inner] || known && !fits(item, field.goType):
			w.t.Fatalf("the released client cannot read %#v at %s, as %v", item, inner, field)
		case known && !reflect.ValueOf(item).IsZero():
			values = append(values, wireValue{field, at, item, func(value any) { items[i] = value }})
		}
	}
	return values
}

// fits reports whether a decoded value is one of a Go type.
func fits(value any, goType string) bool {
	if goType == "string" || goType == "bool" {
		return fmt.Sprintf("%T", value) == goType
	}
	v := reflect.ValueOf(value)
	if v.CanFloat() {
		return goType == "float64" && !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0)
	}
	bits, _ := strconv.Atoi(strings.TrimLeft(goType, "uintfloa")) // a plain int has none, which stands for 64
	_, err := strconv.ParseInt(fmt.Sprint(value), 10, bits)
	if strings.HasPrefix(goType, "uint") {
		_, err = strconv.ParseUint(fmt.Sprint(value), 10, bits)
	}
	return (v.CanInt() || v.CanUint()) && err == nil
}
