package yamlfile

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/suggest"
)

// Binder fills structs from Nodes. It knows structs, slices, pointers, strings,
// bools, ints and floats, any encoding.TextUnmarshaler, and any type given to
// Define. The zero value is ready.
type Binder struct {
	parsers map[reflect.Type]func(*Node) (reflect.Value, error)
	readers map[reflect.Type]func(*Node) (reflect.Value, []Problem)
}

// DefineAnyShape makes b read every T with read, which gets the Node as it was
// written, be it a List or a Mapping. Its problems are shown after the key.
func DefineAnyShape[T any](b *Binder, read func(*Node) (T, []Problem)) {
	if b.readers == nil {
		b.readers = map[reflect.Type]func(*Node) (reflect.Value, []Problem){}
	}
	b.readers[reflect.TypeFor[T]()] = func(n *Node) (reflect.Value, []Problem) {
		value, problems := read(n)
		return reflect.ValueOf(value), problems
	}
}

// Define makes b read every T with parse, which gets a Scalar or a Null with its
// Text trimmed. Its error is shown after the key.
func Define[T any](b *Binder, parse func(*Node) (T, error)) {
	if b.parsers == nil {
		b.parsers = map[reflect.Type]func(*Node) (reflect.Value, error){}
	}
	b.parsers[reflect.TypeFor[T]()] = func(n *Node) (reflect.Value, error) {
		value, err := parse(n)
		return reflect.ValueOf(value), err
	}
}

// Bind fills what target points to. It carries on after a problem, leaving that
// field at its default.
func (b *Binder) Bind(root *Node, target any) *Binding {
	binding := &Binding{binder: b, places: map[string]Position{"": root.At}, failed: map[string]bool{}}
	binding.bind("", Field{}, root, reflect.ValueOf(target).Elem())
	return binding
}

// Binding is what Bind found. Its methods take a path such as "rules[0].mob".
type Binding struct {
	Problems []Problem

	binder *Binder
	places map[string]Position
	failed map[string]bool
}

// Written reports whether the author wrote the key.
func (b *Binding) Written(path string) bool {
	_, ok := b.places[path]
	return ok
}

// Failed reports whether the key, or one that holds it, has a problem.
func (b *Binding) Failed(path string) bool {
	return b.failed[path] || path != "" && b.Failed(parent(path))
}

// At returns where the key was written, or else the nearest one that holds it.
func (b *Binding) At(path string) Position {
	for !b.Written(path) {
		path = parent(path)
	}
	return b.places[path]
}

func parent(path string) string { return path[:max(strings.LastIndexAny(path, ".["), 0)] }

func child(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func (b *Binding) fail(path string, at Position, err error) {
	b.failed[path] = true
	if path != "" {
		err = fmt.Errorf("%s: %w", path, err)
	}
	b.Problems = append(b.Problems, Problem{at, err.Error()})
}

func (b *Binding) bind(path string, field Field, n *Node, v reflect.Value) {
	_, readsItself := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr())
	defined := readsItself || b.binder.parsers[v.Type()] != nil
	switch read := b.binder.readers[v.Type()]; {
	case read != nil:
		value, problems := read(n)
		v.Set(value)
		for _, p := range problems {
			b.fail(path, p.At, errors.New(p.Message))
		}
	case !defined && v.Kind() == reflect.Struct:
		b.bindStruct(path, n, v)
	case !defined && v.Kind() == reflect.Slice:
		b.bindList(path, field, n, v)
	case v.Kind() == reflect.Pointer:
		if n.Kind != Null {
			v.Set(reflect.New(v.Type().Elem()))
			b.bind(path, field, n, v.Elem())
		}
	case n.Kind == List || n.Kind == Mapping:
		b.fail(path, n.At, errors.New("expected a single value; put quotes around text that has brackets, braces or a colon"))
	default:
		if err := b.setScalar(field, &Node{Kind: n.Kind, At: n.At, Text: strings.TrimSpace(n.Text)}, v); err != nil {
			b.fail(path, n.At, err)
		}
	}
}

func (b *Binding) setScalar(field Field, n *Node, v reflect.Value) error {
	if parse, ok := b.binder.parsers[v.Type()]; ok {
		value, err := parse(n)
		if err == nil {
			v.Set(value)
		}
		return err
	}
	if target, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); ok {
		return target.UnmarshalText([]byte(n.Text))
	}
	switch {
	case v.Kind() == reflect.String:
		v.SetString(n.Text)
		return nil
	case v.Kind() == reflect.Bool:
		value, err := ParseBool(n.Text)
		if err == nil {
			v.SetBool(value)
		}
		return err
	case v.CanInt():
		return setNumber(field, n.Text, ParseWhole, v)
	case v.CanFloat():
		return setNumber(field, n.Text, ParseNumber, v)
	}
	return fmt.Errorf("a field of type %s cannot be read", v.Type())
}

func setNumber(field Field, text string, parse func(string) (float64, error), v reflect.Value) error {
	number, err := parse(text)
	if err == nil {
		err = field.checkRange(text, number)
	}
	if err == nil {
		v.Set(reflect.ValueOf(number).Convert(v.Type()))
	}
	return err
}

func (b *Binding) bindList(path string, field Field, n *Node, v reflect.Value) {
	items := n.Items
	switch {
	case isEmpty(n):
		return
	case n.Kind == Scalar && !strings.Contains(n.Text, ",") && v.Type().Elem().Kind() != reflect.Struct:
		items = []*Node{n}
	case n.Kind != List:
		b.fail(path, n.At, errors.New(`expected a list: [a, b], or lines that start with "- "`))
		return
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	for i, item := range items {
		itemPath := fmt.Sprintf("%s[%d]", path, i)
		b.places[itemPath] = item.At
		if isEmpty(item) {
			b.fail(itemPath, item.At, errors.New("this item of the list is empty"))
			continue
		}
		b.bind(itemPath, field, item, v.Index(i))
	}
}

func (b *Binding) bindStruct(path string, n *Node, v reflect.Value) {
	tags := layoutOf(v.Type())
	if n.Kind == Scalar || n.Kind == List {
		b.fail(path, n.At, fmt.Errorf(`expected "key: value" pairs, with keys among %s`, strings.Join(tags.keys, ", ")))
	}
	for _, entry := range n.Entries {
		if !slices.Contains(tags.keys, entry.Key) {
			b.unknownKey(path, entry, v.Type())
		}
	}
	for _, field := range tags.fields {
		fieldPath, target := child(path, field.Key), field.Of(v)
		if field.Default != "" {
			b.bind(fieldPath, field, &Node{Kind: Scalar, At: n.At, Text: field.Default}, target)
		}
		value := &Node{At: n.At}
		i := n.index(field.Key)
		if i >= 0 {
			value, b.places[fieldPath] = n.Entries[i].Value, n.Entries[i].At
		}
		switch {
		case field.Required && isEmpty(value):
			// A misspelt key has been reported already.
			if i >= 0 || !b.Failed(fieldPath) {
				b.fail(fieldPath, value.At, errors.New("a value is required"))
			}
		case i >= 0 || target.Kind() == reflect.Struct:
			b.bind(fieldPath, field, value, target)
		}
	}
}

func isEmpty(n *Node) bool {
	return n.Kind != Mapping && len(n.Items) == 0 && strings.TrimSpace(n.Text) == ""
}

func (b *Binding) unknownKey(path string, entry Entry, owner reflect.Type) {
	keys := Keys(owner)
	hint := Hint(entry.Key, keys)
	if near, ok := suggest.Written(entry.Key, keys); ok {
		b.failed[child(path, near)] = true
	}
	if homes := headingsOf(entry.Key, owner); homes != nil {
		hint = "; it belongs indented under " + strings.Join(homes, " or ")
	}
	if entry.Value.Kind == Null {
		if _, err := ParseNumber(strings.TrimSuffix(entry.Key, "%")); err == nil {
			hint = "; between braces a comma ends a value, so write fractions with a point"
		} else if strings.Contains(entry.Key, ":") {
			hint = "; put a space after the colon"
		}
	}
	if path != "" {
		hint = " in " + path + hint
	}
	b.Problems = append(b.Problems, problemf(entry.At, "unknown key %s%s", Quote(entry.Key), hint))
}

// headingsOf lists the fields of owner that key would be right under.
func headingsOf(key string, owner reflect.Type) []string {
	var headings []string
	last := key[strings.LastIndexByte(key, '.')+1:]
	for _, field := range Fields(owner) {
		inner := field.Type
		if inner.Kind() == reflect.Slice {
			inner = inner.Elem()
		}
		if inner.Kind() == reflect.Struct && slices.Contains(Keys(inner), last) {
			headings = append(headings, field.Key)
		}
	}
	return headings
}
