package reload

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/protocol"
)

// maxListed is the most files, and the most problems, that chat shows. The log has all.
const maxListed = 6

func (r *Reloader) reportFailure(problems load.Problems) []protocol.Line {
	r.config.Count(false)
	r.blocking = slices.DeleteFunc(slices.Clone(problems), func(p load.Problem) bool { return p.Warning })
	for _, p := range r.blocking {
		r.config.Log.Error("content was not reloaded, and the old is still running", "problem", p.String())
	}
	head := protocol.Line{Voice: protocol.VoiceRefusal, Text: "The content was not reloaded, and the old is still running. Mend this:"}
	return append([]protocol.Line{head}, r.list(r.blocking, protocol.VoiceRefusal)...)
}

func (r *Reloader) reportSuccess(author string, changed []string, warnings load.Problems) []protocol.Line {
	r.config.Count(true)
	log, text := r.config.Log, "Reloaded the content"
	if author != "" {
		log, text = log.With("by", author), text+", as saved by "+author
	}
	log.Info("content reloaded", "changed", changed)
	text += ": " + names(changed) + "."
	if slices.ContainsFunc(changed, func(name string) bool {
		return strings.HasPrefix(name, "entities/") && load.SameSlot(path.Ext(name), ".yaml")
	}) {
		text += " Live mobs keep their template until a fresh copy is made. An idle friendly one is replaced now."
	}

	fresh := slices.DeleteFunc(slices.Clone(warnings), func(p load.Problem) bool { return slices.Contains(r.known, p) })
	r.known = warnings
	for _, p := range fresh {
		log.Warn("content", "problem", p.String())
	}
	return append([]protocol.Line{{Text: text}}, r.list(fresh, protocol.VoiceSystem)...)
}

func names(changed []string) string {
	if len(changed) == 0 {
		return "nothing has changed"
	}
	// Quoting keeps a file's name from breaking the line.
	text := strings.Trim(strconv.Quote(strings.Join(changed[:min(len(changed), maxListed)], ", ")), `"`)
	if more := len(changed) - maxListed; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}

// list names files from the content folder down, which is all that a builder knows of.
func (r *Reloader) list(problems load.Problems, voice protocol.Voice) (lines []protocol.Line) {
	short := strings.NewReplacer(r.running.Folder()+"/", "", r.running.Shelf().Folder(), "packs")
	for _, p := range problems[:min(len(problems), maxListed)] {
		lines = append(lines, protocol.Line{Voice: voice, Text: short.Replace(p.String())})
	}
	if more := len(problems) - maxListed; more > 0 {
		lines = append(lines, protocol.Line{Voice: voice, Text: fmt.Sprintf("There are %d more in the host's log.", more)})
	}
	return lines
}
