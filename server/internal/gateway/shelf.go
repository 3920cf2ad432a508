package gateway

import (
	"net/http"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
)

// keptEditions is how many catalogs stay fetchable, for clients that are behind.
const keptEditions = 8

// shelf is what the content gives to HTTP clients. It never changes.
type shelf struct {
	page *file
	// editions has the newest first. They share the files that they have in common.
	editions []edition
}

type edition struct {
	root  content.Hash
	files folder
}

func (s *shelf) find(name string) *file {
	for _, e := range s.editions {
		if f := e.files[name]; f != nil {
			return f
		}
	}
	return nil
}

// Publish serves a catalog's files and greets new connections with it. It returns
// the hash of their root. Calls must not overlap.
func (g *Gateway) Publish(catalog *content.Catalog) (content.Hash, error) {
	root, published, err := catalog.Publish()
	if err != nil {
		return "", err
	}
	page, err := g.site.renderPage(g.Web, catalog.World.Name)
	if err != nil {
		return "", err
	}
	old, files := g.shelf.Load(), folder{}
	for hash, data := range published {
		f := old.find(string(hash))
		if f == nil {
			f = &file{mediaType: contentType(data), caching: cacheForEver, policy: sandbox, plain: data, packed: pack(data)}
		}
		files[string(hash)] = f
	}
	older := slices.DeleteFunc(slices.Clone(old.editions), func(e edition) bool { return e.root == root })
	g.shelf.Store(&shelf{page, append([]edition{{root, files}}, older[:min(len(older), keptEditions-1)]...)})
	return root, nil
}

func (g *Gateway) servePage(w http.ResponseWriter, r *http.Request) {
	g.shelf.Load().page.ServeHTTP(w, r)
}

func (g *Gateway) serveContent(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	folder{name: g.shelf.Load().find(name)}.ServeHTTP(w, r)
}
