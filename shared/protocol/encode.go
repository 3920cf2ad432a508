package protocol

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// Frame collects encoded messages. The zero Frame is empty and ready; one in
// use must not be copied.
type Frame struct {
	body    bytes.Buffer
	count   int
	encoder *msgpack.Encoder
}

// Encode returns a frame that holds the messages.
func Encode(messages ...Message) []byte {
	var f Frame
	for _, m := range messages {
		f.Add(m)
	}
	return f.AppendTo(nil)
}

// Add encodes m at the end of the frame.
func (f *Frame) Add(m Message) {
	if f.encoder == nil {
		f.encoder = msgpack.NewEncoder(&f.body)
	}
	fields := reflect.ValueOf(m).Elem()
	n := usedFields(fields)
	// The encoder's errors are its writer's, and a bytes.Buffer has none.
	_ = f.encoder.EncodeArrayLen(1 + n)
	_ = f.encoder.EncodeUint(kindOf[reflect.TypeOf(m)])
	for i := range n {
		f.encode(fields.Field(i))
	}
	f.count++
}

// AddFrame appends other's messages without encoding them again.
func (f *Frame) AddFrame(other *Frame) {
	f.body.Write(other.body.Bytes())
	f.count += other.count
}

// AddEncoded appends the messages of a frame that AppendTo has written, without reading them.
func (f *Frame) AddEncoded(frame []byte) {
	count, header := int(frame[0]&msgpcode.FixedArrayMask), 1
	switch frame[0] {
	case msgpcode.Array16:
		count, header = int(binary.BigEndian.Uint16(frame[1:])), 3
	case msgpcode.Array32:
		count, header = int(binary.BigEndian.Uint32(frame[1:])), 5
	}
	f.body.Write(frame[header:])
	f.count += count
}

// Len returns the number of messages.
func (f *Frame) Len() int { return f.count }

// Reset empties the frame and keeps its memory.
func (f *Frame) Reset() {
	f.body.Reset()
	f.count = 0
}

// AppendTo appends the frame's wire form to buf.
func (f *Frame) AppendTo(buf []byte) []byte {
	switch {
	case f.count < 16:
		buf = append(buf, msgpcode.FixedArrayLow|byte(f.count))
	case f.count <= math.MaxUint16:
		buf = binary.BigEndian.AppendUint16(append(buf, msgpcode.Array16), uint16(f.count))
	default:
		buf = binary.BigEndian.AppendUint32(append(buf, msgpcode.Array32), uint32(f.count))
	}
	return append(buf, f.body.Bytes()...)
}

func (f *Frame) encode(v reflect.Value) {
	switch e := f.encoder; {
	case v.CanInt():
		_ = e.EncodeInt(v.Int())
	case v.CanUint():
		_ = e.EncodeUint(v.Uint())
	case v.CanFloat():
		_ = e.EncodeFloat64(v.Float())
	case v.Kind() == reflect.Bool:
		_ = e.EncodeBool(v.Bool())
	case v.Kind() == reflect.String:
		_ = e.EncodeString(v.String())
	case v.Type() == bytesType:
		_ = e.EncodeBytesLen(v.Len())
		f.body.Write(v.Bytes())
	case v.Kind() == reflect.Slice:
		_ = e.EncodeArrayLen(v.Len())
		for i := range v.Len() {
			f.encode(v.Index(i))
		}
	default:
		n := usedFields(v)
		_ = e.EncodeArrayLen(n)
		for i := range n {
			f.encode(v.Field(i))
		}
	}
}

var bytesType = reflect.TypeFor[[]byte]()

// usedFields counts a struct's fields up to its last one that is not empty.
func usedFields(v reflect.Value) int {
	n := v.NumField()
	for n > 0 && isEmpty(v.Field(n-1)) {
		n--
	}
	return n
}

func isEmpty(v reflect.Value) bool { return v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0 }
