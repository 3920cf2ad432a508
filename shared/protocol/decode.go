package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"reflect"
	"sync"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// Decode returns a frame's messages, leaving out those of unknown kinds. What
// it allocates is in proportion to the frame's real size.
func Decode(frame []byte) ([]Message, error) {
	if err := check(frame); err != nil {
		return nil, fmt.Errorf("bad frame: %w", err)
	}
	d := decoders.Get().(*decoder)
	defer decoders.Put(d)
	d.frame.Reset(frame)
	defer d.frame.Reset(nil)

	count, err := d.DecodeArrayLen()
	if err != nil {
		return nil, errors.New("bad frame: it is not an array of messages")
	}
	var messages []Message
	for range count {
		m, err := d.message()
		if err != nil {
			return nil, fmt.Errorf("bad frame: %w", err)
		}
		if m != nil {
			messages = append(messages, m)
		}
	}
	return messages, nil
}

// decoder reads whatever frame is set to.
type decoder struct {
	*msgpack.Decoder
	frame bytes.Reader
}

var decoders = sync.Pool{New: func() any {
	d := new(decoder)
	d.Decoder = msgpack.NewDecoder(&d.frame)
	return d
}}

// message returns nil for an unknown kind.
func (d *decoder) message() (Message, error) {
	n, err := d.DecodeArrayLen()
	if err != nil || n < 1 {
		return nil, errors.New("a message is not an array that starts with its kind")
	}
	kind, err := d.integer()
	if err != nil {
		return nil, fmt.Errorf("message kind: %w", err)
	}
	if kind < 0 || kind >= int64(len(kinds)) || kinds[kind] == nil {
		return nil, d.skip(n - 1)
	}
	m := reflect.New(reflect.TypeOf(kinds[kind]).Elem())
	return m.Interface().(Message), d.fields(m.Elem(), n-1)
}

func (d *decoder) fields(v reflect.Value, n int) error {
	for i := range min(n, v.NumField()) {
		if err := d.value(v.Field(i)); err != nil {
			return fmt.Errorf("%s.%s: %w", v.Type().Name(), v.Type().Field(i).Name, err)
		}
	}
	return d.skip(n - v.NumField())
}

func (d *decoder) skip(values int) error {
	for range values {
		if err := d.Skip(); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) value(v reflect.Value) error {
	switch {
	case v.CanInt(), v.CanUint():
		return d.wholeNumber(v)
	case v.CanFloat():
		x, err := d.DecodeFloat64()
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return errors.New("not a finite number")
		}
		v.SetFloat(x)
		return err
	case v.Kind() == reflect.Bool:
		b, err := d.DecodeBool()
		v.SetBool(b)
		return err
	case v.Kind() == reflect.String:
		s, err := d.DecodeString()
		v.SetString(s)
		return err
	case v.Type() == bytesType:
		b, err := d.DecodeBytes()
		v.SetBytes(b)
		return err
	}

	n, err := d.DecodeArrayLen()
	if err != nil || n <= 0 {
		return err
	}
	if v.Kind() == reflect.Struct {
		return d.fields(v, n)
	}
	v.Set(reflect.MakeSlice(v.Type(), n, n))
	for i := range n {
		if err := d.value(v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

// wholeNumber refuses what the library would wrap into a narrow field.
func (d *decoder) wholeNumber(v reflect.Value) error {
	n, err := d.integer()
	switch {
	case err != nil:
		return err
	case v.CanInt() && !v.OverflowInt(n):
		v.SetInt(n)
	case v.CanUint() && n >= 0 && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	default:
		return fmt.Errorf("%d is out of range", n)
	}
	return nil
}

func (d *decoder) integer() (int64, error) {
	code, err := d.PeekCode()
	if err != nil {
		return 0, err
	}
	n, err := d.DecodeInt64()
	if code == msgpcode.Uint64 && n < 0 {
		return 0, fmt.Errorf("%d is out of range", uint64(n))
	}
	return n, err
}
