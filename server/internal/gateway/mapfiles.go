package gateway

import (
	"compress/gzip"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

// keepJSON is how long a map's JSON stays in memory after it was last asked for.
const keepJSON = 5 * time.Minute

// mapFiles is one map in both of its published forms. It keeps only the compact
// one, packed. As a handler it serves the JSON, which it makes from that on demand.
type mapFiles struct {
	content.MapHashes
	compact *file
	// abridged is set if the JSON leaves things out.
	abridged bool

	mu     sync.Mutex
	json   *file
	expiry *time.Timer
}

// newMapFiles takes a compact map and its hash.
func newMapFiles(compact []byte, hash content.Hash) (*mapFiles, error) {
	text, abridged, err := jsonOf(compact)
	if err != nil {
		return nil, err
	}
	return &mapFiles{
		MapHashes: content.MapHashes{JSON: content.HashOf(text), Compact: hash},
		compact:   packedOnly("application/octet-stream", compact), abridged: abridged,
	}, nil
}

// jsonOf is the only source of a map's JSON, so that what is served always has the hash that was published.
func jsonOf(compact []byte) (text []byte, abridged bool, err error) {
	m, err := content.ReadCompactMap(compact)
	if err != nil {
		return nil, false, err
	}
	return m.JSON()
}

// packedOnly returns a published file that is unpacked for the rare client that takes no gzip.
func packedOnly(mediaType string, data []byte) *file {
	f := &file{mediaType: mediaType, caching: cacheForEver, policy: sandbox, packed: pack(data)}
	if f.packed == nil {
		f.plain = data
	}
	return f
}

func (m *mapFiles) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f, err := m.jsonFile()
	if err != nil {
		http.Error(w, "The map could not be written as JSON: "+err.Error(), http.StatusInternalServerError)
		return
	}
	f.ServeHTTP(w, r)
}

// jsonFile makes the JSON once, however many ask for it together.
func (m *mapFiles) jsonFile() (*file, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.json != nil {
		m.expiry.Reset(keepJSON)
		return m.json, nil
	}
	compact, err := m.compact.bytes()
	if err != nil {
		return nil, err
	}
	text, _, err := jsonOf(compact)
	if err != nil {
		return nil, err
	}
	m.json, m.expiry = packedOnly("application/json", text), time.AfterFunc(keepJSON, m.dropJSON)
	return m.json, nil
}

func (m *mapFiles) dropJSON() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.json = nil
}

func (f *file) bytes() ([]byte, error) {
	if f.plain != nil {
		return f.plain, nil
	}
	unpacked, err := gzip.NewReader(fromStart(f.packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(unpacked)
}
