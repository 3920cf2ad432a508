//go:build !js

package typeset

import (
	"io"
	"log"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"

	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
)

// systemFonts finds and reads the system's fonts in the background.
type systemFonts struct {
	// index is the searching goroutine's.
	index *fontscan.FontMap

	mu sync.Mutex
	// faces has one for each font, or its letters would not join.
	faces map[*font.Font]openType
	// found holds the fonts that have served each purpose.
	found map[purpose][]openType
	// settled holds what has been searched for, and the best that there was.
	settled *cache.Cache[wish, typeface]
	// wanted is what has yet to be searched for. A goroutine runs while it is not empty.
	wanted map[wish]bool
}

// purpose is what decides which of several fonts with a character suits it.
type purpose struct {
	script      language.Script
	bold, emoji bool
}

type wish struct {
	cluster string
	purpose
}

var system *systemFonts

// UseSystemFonts lets text fall back on the system's fonts. They are looked for in
// the background when first needed, and their index is kept in the user's cache folder.
func UseSystemFonts() {
	system = &systemFonts{
		faces: map[*font.Font]openType{}, found: map[purpose][]openType{},
		settled: cache.New[wish, typeface](1 << 15), wanted: map[wish]bool{},
	}
	edition.Add(1)
}

func fallbackFor(cluster string, script language.Script, bold bool) typeface {
	const firstEmoji, lastEmoji = 0x1f000, 0x1faff
	switch first, _ := utf8.DecodeRuneInString(cluster); {
	case system == nil:
		return builtin(bold)
	case unicode.Is(unicode.So, first) || firstEmoji <= first && first <= lastEmoji || strings.ContainsRune(cluster, asEmoji):
		return system.typefaceFor(wish{cluster, purpose{script: language.Common, emoji: true}})
	case first >= firstWide && language.LookupScript(first) == language.Common:
		script = language.Han // fonts of other scripts have this punctuation too, in shapes of their own
	}
	return system.typefaceFor(wish{cluster, purpose{script: script, bold: bold}})
}

func (s *systemFonts) typefaceFor(w wish) typeface {
	s.mu.Lock()
	defer s.mu.Unlock()
	if face, ok := s.known(w); ok {
		return face
	}
	if len(s.wanted) == 0 {
		go s.search()
	}
	s.wanted[w] = true
	return blank{}
}

// known needs the lock.
func (s *systemFonts) known(w wish) (typeface, bool) {
	if face, ok := s.settled.Get(w); ok {
		return face, true
	}
	for _, face := range s.found[w.purpose] {
		// A font of plain symbols must not take the emoji that another has in colour.
		if covers(face.Font, w.cluster) && (!w.emoji || face.inColour()) {
			return face, true
		}
	}
	return nil, false
}

func (s *systemFonts) search() {
	if s.index == nil {
		s.index = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		if err := s.index.UseSystemFonts(""); err != nil {
			slog.Warn("the system's fonts cannot be used, so other scripts show as boxes", "cause", err)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.wanted) > 0 {
		for w := range s.wanted {
			if _, ok := s.known(w); !ok {
				s.mu.Unlock()
				best := s.resolve(w)
				s.mu.Lock()
				s.settle(w, best)
			}
			delete(s.wanted, w)
		}
	}
	edition.Add(1)
}

// resolve returns a font that has a whole cluster, or else its first character. It is nil if there is neither.
func (s *systemFonts) resolve(w wish) (best *font.Font) {
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if w.emoji {
		query.Families = []string{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", fontscan.Emoji}
	}
	if w.bold {
		query.Aspect.Weight = font.WeightBold
	}
	s.index.SetQuery(query)
	s.index.SetScript(w.script)
	for i, r := range w.cluster {
		switch face := s.index.ResolveFace(r); {
		case face == nil:
		case covers(face.Font, w.cluster):
			return face.Font
		case i == 0 && has(face.Font, r):
			best = face.Font
		}
	}
	return best
}

// settle needs the lock.
func (s *systemFonts) settle(w wish, best *font.Font) {
	if best == nil {
		s.settled.Put(w, builtin(w.bold), 1)
		return
	}
	face, ok := s.faces[best]
	if !ok {
		face = openType{font.NewFace(best)}
		s.faces[best] = face
	}
	if !slices.Contains(s.found[w.purpose], face) {
		s.found[w.purpose] = append(s.found[w.purpose], face)
	}
	s.settled.Put(w, face, 1)
}

// blank stands in while a font is looked for.
type blank struct{}

func (blank) advance(r run, end int) float64 { return float64(Columns(r.text[:end])) * r.size / 2 }

func (blank) draw(*Bitmap, run, float64) {}
