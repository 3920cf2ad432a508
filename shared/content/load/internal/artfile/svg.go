package artfile

import (
	"errors"

	"github.com/wildbond/wildbond/internal/svg"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

func readSVG(r *source.Report, f source.File) []byte {
	data, ok := r.Read(f, svg.MaxBytes)
	if !ok {
		return nil
	}
	at := func(p svg.Problem) yamlfile.Position {
		return yamlfile.Position{File: f.Label, Line: p.Line, Column: p.Column}
	}
	resolved, warnings, err := svg.Resolve(data)
	if p, refused := errors.AsType[*svg.Problem](err); refused {
		r.Errorf(at(*p), "%s", p.Message)
	}
	for _, p := range warnings {
		r.Warnf(at(p), "%s", p.Message)
	}
	return resolved
}
