// Command apicheck fails if the module's exported API would break a program
// that was written for the last release. With -record it makes today's API
// that of the last release. Run it at the module's root.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

func main() {
	record := flag.Bool("record", false, "write FILE instead of comparing with it")
	flag.Parse()
	run := compare
	if *record {
		run = write
	}
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: apicheck [-record] FILE")
		os.Exit(2)
	}
	if err := run(".", flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func write(dir, file string) error {
	api, err := loadAPI(dir)
	if err != nil {
		return err
	}
	var data bytes.Buffer
	packed := gzip.NewWriter(&data)
	if err := errors.Join(gcexportdata.Write(packed, token.NewFileSet(), api), packed.Close()); err != nil {
		return err
	}
	return os.WriteFile(file, data.Bytes(), 0o644)
}

func compare(dir, file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	released, err := gcexportdata.Read(unpacked, token.NewFileSet(), map[string]*types.Package{}, flatPath)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	today, err := loadAPI(dir)
	if err != nil {
		return err
	}
	breaks := lostInterfaces(released, today)
	for _, change := range apidiff.Changes(released, today).Changes {
		if !change.Compatible {
			breaks = append(breaks, change.Message)
		}
	}
	if breaks == nil {
		return nil
	}
	list := strings.NewReplacer(publicMark, "", flatPath+".", "").Replace(strings.Join(breaks, "\n  "))
	return fmt.Errorf("these changes break the released API; keep each old name working, as an alias or a deprecated wrapper:\n  %s", list)
}

// lostInterfaces checks pointers, such as the messages. apidiff checks only what values implement.
func lostInterfaces(released, today *types.Package) (lost []string) {
	kept := slices.DeleteFunc(released.Scope().Names(), func(name string) bool {
		_, isType := released.Scope().Lookup(name).(*types.TypeName)
		return !isType || !token.IsExported(name) || today.Scope().Lookup(name) == nil
	})
	implements := func(api *types.Package, name, wanted string) bool {
		methods, ok := api.Scope().Lookup(wanted).Type().Underlying().(*types.Interface)
		return ok && types.Implements(types.NewPointer(api.Scope().Lookup(name).Type()), methods)
	}
	for _, wanted := range kept {
		for _, name := range kept {
			if implements(released, name, wanted) && !implements(today, name, wanted) {
				lost = append(lost, fmt.Sprintf("*%s: no longer implements %s", name, wanted))
			}
		}
	}
	return lost
}

// loadAPI returns all that other modules can import from the one in dir.
func loadAPI(dir string) (*types.Package, error) {
	// Listing comes first, so that only the public packages are compiled.
	all, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedFiles | packages.NeedModule}, "./...")
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, p := range all {
		if p.Name != "main" && len(p.GoFiles) > 0 && !isInternal(p.PkgPath) {
			paths = append(paths, p.PkgPath)
		}
	}
	if paths == nil {
		return nil, errors.New("there are no public packages here")
	}
	public, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedTypes}, paths...)
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(public) > 0 {
		return nil, errors.New("the module does not compile")
	}
	f := newFlattener(all[0].Module.Path)
	for _, p := range public {
		f.add(p.Types)
	}
	return f.finish()
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }
