package gateway

import (
	"io"
	"net/http"
	"slices"
	"sync"

	"github.com/wildbond/wildbond/shared/content"
)

// keptEditions is how many catalogs stay fetchable, for clients that are behind.
const keptEditions = 8

// shelf is what the content gives to HTTP clients. It never changes.
type shelf struct {
	// number rises with each shelf.
	number uint64
	page   *file
	// manifest and icons put the page on a home screen.
	manifest *file
	icons    *icons
	// editions has the newest first. They share the files that they have in common.
	editions []edition
	// played holds the maps of the newest.
	played map[*content.Map]*mapFiles
}

type edition struct {
	root content.Hash
	// files holds all but the maps.
	files folder
	// maps is by the hash of either form.
	maps map[content.Hash]*mapFiles
}

// find returns nil if no edition has the file.
func (s *shelf) find(hash content.Hash) http.Handler {
	if f := s.findFile(hash); f != nil {
		return f
	}
	switch m := s.findMap(hash); {
	case m == nil:
		return nil
	case hash == m.Compact:
		return m.compact
	default:
		return m
	}
}

func (s *shelf) findFile(hash content.Hash) *file {
	for _, e := range s.editions {
		if f := e.files[string(hash)]; f != nil {
			return f
		}
	}
	return nil
}

func (s *shelf) findMap(hash content.Hash) *mapFiles {
	for _, e := range s.editions {
		if m := e.maps[hash]; m != nil {
			return m
		}
	}
	return nil
}

// filesOf does as little as it can: nothing for a map that it has, and no JSON for one that only looks the same.
func (s *shelf) filesOf(m *content.Map) (*mapFiles, error) {
	if known := s.played[m]; known != nil {
		return known, nil
	}
	compact, err := m.Compact()
	if err != nil {
		return nil, err
	}
	hash := content.HashOf(compact)
	if known := s.findMap(hash); known != nil {
		return known, nil
	}
	return newMapFiles(compact, hash)
}

// Publish serves a catalog's files and greets new connections with it. It returns
// the hash of their root. Calls must not overlap.
func (g *Gateway) Publish(catalog *content.Catalog) (content.Hash, error) {
	old, next := g.shelf.Load(), &shelf{played: map[*content.Map]*mapFiles{}}
	next.number = old.number + 1
	e := edition{files: folder{}, maps: map[content.Hash]*mapFiles{}}
	root, err := catalog.Root(func(m *content.Map) (content.MapHashes, error) {
		files, err := old.filesOf(m)
		if err != nil {
			return content.MapHashes{}, err
		}
		if files.abridged && old.findMap(files.Compact) == nil {
			g.Log.Warn("a map is too large for older clients, which get it without its props", "map", m.ID)
		}
		next.played[m], e.maps[files.Compact], e.maps[files.JSON] = files, files, files
		return files.MapHashes, nil
	})
	if err != nil {
		return "", err
	}
	if next.page, err = g.site.renderPage(g.Web, catalog); err != nil {
		return "", err
	}
	next.icons = old.icons.following(catalog)
	if next.manifest, err = renderManifest(catalog, next.icons); err != nil {
		return "", err
	}
	add := func(hash content.Hash, data []byte) {
		f := old.findFile(hash)
		if f == nil {
			f = &file{mediaType: contentType(data), caching: cacheForEver, policy: sandbox, plain: data}
			f.packLater = sync.OnceValue(func() *io.SectionReader { return pack(data) })
		}
		e.files[string(hash)] = f
	}
	e.root = content.HashOf(root)
	add(e.root, root)
	for hash, data := range catalog.Files {
		add(hash, data)
	}
	older := slices.DeleteFunc(slices.Clone(old.editions), func(other edition) bool { return other.root == e.root })
	next.editions = append([]edition{e}, older[:min(len(older), keptEditions-1)]...)
	g.shelf.Store(next)
	return e.root, nil
}

func (g *Gateway) servePage(w http.ResponseWriter, r *http.Request) {
	g.shelf.Load().page.ServeHTTP(w, r)
}

func (g *Gateway) serveContent(w http.ResponseWriter, r *http.Request) {
	if found := g.shelf.Load().find(content.Hash(r.PathValue("name"))); found != nil {
		found.ServeHTTP(w, r)
		return
	}
	g.serveBorrowed(w, r, fileName{Name: r.PathValue("name")})
}

func (g *Gateway) serveStatic(w http.ResponseWriter, r *http.Request) {
	if found := g.site.assets[r.PathValue("name")]; found != nil {
		found.ServeHTTP(w, r)
		return
	}
	g.serveBorrowed(w, r, fileName{Static: true, Name: r.PathValue("name")})
}

// serveBorrowed answers for a file that this node lacks.
func (g *Gateway) serveBorrowed(w http.ResponseWriter, r *http.Request, name fileName) {
	if g.borrower != nil {
		if found := g.borrower.find(r.Context(), name); found != nil {
			found.ServeHTTP(w, r)
			return
		}
	}
	w.Header().Set("Cache-Control", "no-store")
	http.NotFound(w, r)
}
