package main

import (
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

const (
	flatPath = "flatapi"
	// publicMark starts the flat name of a public declaration, since only a capital makes a name exported.
	publicMark = "Ω"
)

// flattener copies a module's API into one package. apidiff compares a type of
// another package only by its name. So it would take a type that has moved and
// left an alias for a break, and would miss a break behind an alias.
type flattener struct {
	module string
	flat   *types.Package
	copies map[*types.TypeName]*types.Named
	err    error
}

func newFlattener(module string) *flattener {
	return &flattener{module: module + "/", flat: types.NewPackage(flatPath, flatPath), copies: map[*types.TypeName]*types.Named{}}
}

func (f *flattener) finish() (*types.Package, error) {
	f.flat.MarkComplete()
	return f.flat, f.err
}

// nameOf returns a name such as "shared/sim.Sim", with the publicMark if others can write it.
func (f *flattener) nameOf(o types.Object) string {
	name := strings.TrimPrefix(o.Pkg().Path(), f.module) + "." + o.Name()
	if o.Exported() && !isInternal(o.Pkg().Path()) {
		return publicMark + name
	}
	return name
}

func (f *flattener) add(p *types.Package) {
	for _, name := range p.Scope().Names() {
		o := p.Scope().Lookup(name)
		if !o.Exported() {
			continue
		}
		name, t, scope := f.nameOf(o), f.copy(o.Type()), f.flat.Scope()
		switch o := o.(type) {
		case *types.Const:
			scope.Insert(types.NewConst(token.NoPos, f.flat, name, t, o.Val()))
		case *types.Var:
			scope.Insert(types.NewVar(token.NoPos, f.flat, name, t))
		case *types.Func:
			scope.Insert(types.NewFunc(token.NoPos, f.flat, name, t.(*types.Signature)))
		case *types.TypeName:
			if o.IsAlias() {
				scope.Insert(types.NewAlias(types.NewTypeName(token.NoPos, f.flat, name, nil), t).Obj())
			}
		}
	}
}

func (f *flattener) copy(t types.Type) types.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return types.NewPointer(f.copy(t.Elem()))
	case *types.Slice:
		return types.NewSlice(f.copy(t.Elem()))
	case *types.Array:
		return types.NewArray(f.copy(t.Elem()), t.Len())
	case *types.Map:
		return types.NewMap(f.copy(t.Key()), f.copy(t.Elem()))
	case *types.Chan:
		return types.NewChan(t.Dir(), f.copy(t.Elem()))
	case *types.Signature:
		return f.signature(nil, t)
	case *types.Struct:
		return f.structure(t)
	case *types.Interface:
		var methods []*types.Func
		for m := range t.Methods() {
			methods = append(methods, types.NewFunc(token.NoPos, f.flat, m.Name(), f.signature(nil, m.Signature())))
		}
		return types.NewInterfaceType(methods, nil).Complete()
	case *types.Named:
		return f.named(t)
	default:
		return t
	}
}

func (f *flattener) named(t *types.Named) types.Type {
	if t.TypeArgs().Len() > 0 {
		var arguments []types.Type
		for argument := range t.TypeArgs().Types() {
			arguments = append(arguments, f.copy(argument))
		}
		instance, err := types.Instantiate(nil, f.named(t.Origin()), arguments, false)
		f.err = errors.Join(f.err, err)
		return instance
	}
	if p := t.Obj().Pkg(); p == nil || !strings.HasPrefix(p.Path()+"/", f.module) {
		return t
	}
	if known := f.copies[t.Obj()]; known != nil {
		return known
	}
	if t.TypeParams().Len() > 0 {
		f.err = errors.Join(f.err, fmt.Errorf("%s is a generic type, which apicheck cannot compare; keep it out of the API", t.Obj().Name()))
		return t
	}
	named := types.NewNamed(types.NewTypeName(token.NoPos, f.flat, f.nameOf(t.Obj()), nil), nil, nil)
	f.copies[t.Obj()] = named
	f.flat.Scope().Insert(named.Obj())
	named.SetUnderlying(f.copy(t.Underlying()))
	for m := range t.Methods() {
		// An unexported method matters only as the marker that an interface asks for.
		s := m.Signature()
		if !m.Exported() && s.Params().Len()+s.Results().Len() > 0 {
			continue
		}
		receiver := types.NewParam(token.NoPos, f.flat, "", f.copy(s.Recv().Type()))
		named.AddMethod(types.NewFunc(token.NoPos, f.flat, m.Name(), f.signature(receiver, s)))
	}
	return named
}

// structure drops the fields that others cannot reach, but stays as comparable as it was.
func (f *flattener) structure(t *types.Struct) *types.Struct {
	var fields []*types.Var
	var tags []string
	for i, field := range slices.Collect(t.Fields()) {
		if field.Exported() || field.Embedded() {
			fields = append(fields, types.NewField(token.NoPos, f.flat, field.Name(), f.copy(field.Type()), field.Embedded()))
			tags = append(tags, t.Tag(i))
		}
	}
	if !types.Comparable(t) {
		fields = append(fields, types.NewField(token.NoPos, f.flat, "_", types.NewSlice(types.Typ[types.Int]), false))
	}
	return types.NewStruct(fields, tags)
}

func (f *flattener) signature(receiver *types.Var, s *types.Signature) *types.Signature {
	if s.TypeParams().Len() > 0 {
		return s
	}
	tuple := func(t *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range t.Variables() {
			vars = append(vars, types.NewParam(token.NoPos, f.flat, "", f.copy(v.Type())))
		}
		return types.NewTuple(vars...)
	}
	return types.NewSignatureType(receiver, nil, nil, tuple(s.Params()), tuple(s.Results()), s.Variadic())
}
