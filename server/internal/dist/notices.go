package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|sqlite-license)`)

// source is a module that is linked in, and the folders of it that are.
type source struct {
	root    string
	folders map[string]bool
}

// noticesFor gathers the licences of all that is linked into a platform's
// programs and into the browser client. A module that has none is an error.
func noticesFor(platform string) ([]byte, error) {
	goroot, err := goFor(platform, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	goroot = strings.TrimSpace(goroot)
	sources := map[string]source{"Go": {goroot, map[string]bool{goroot: true}}}
	for target, mains := range map[string][]string{platform: programs, "js/wasm": {"./client/cmd/wildbond"}} {
		const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}`
		listed, err := goFor(target, append([]string{"list", "-deps", "-f", format}, mains...)...)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(listed) {
			if fields := strings.Split(strings.TrimSpace(line), "|"); len(fields) == 3 {
				addPackage(sources, fields[0], fields[1], fields[2])
			}
		}
	}

	out := bytes.NewBufferString("Wildbond's programs include the following software, under these terms.\n")
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		if err := sources[name].writeNotices(out, name); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// addPackage notes a package's folder and those above it, any of which may have terms of its own.
func addPackage(sources map[string]source, module, root, folder string) {
	if sources[module].folders == nil {
		sources[module] = source{root, map[string]bool{}}
	}
	for ; len(folder) >= len(root); folder = filepath.Dir(folder) {
		sources[module].folders[folder] = true
	}
}

func (s source) writeNotices(out *bytes.Buffer, module string) error {
	var files []string
	for _, folder := range slices.Sorted(maps.Keys(s.folders)) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if !entry.IsDir() && noticeFile.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go" {
				files = append(files, filepath.Join(folder, entry.Name()))
			}
		}
		if filepath.Base(folder) == "gofont" { // the fonts' terms are not in a package
			files = append(files, filepath.Join(folder, "ttfs", "README"))
		}
	}
	if len(files) == 0 {
		return fmt.Errorf("%s has no licence file", module)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s\n%s: %s\n\n%s", strings.Repeat("=", 78), module, filepath.ToSlash(file[len(s.root)+1:]), text)
	}
	return nil
}
