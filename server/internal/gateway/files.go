package gateway

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/internal/oggfile"
)

const (
	cacheForEver = "public, max-age=31536000, immutable"
	askEachTime  = "no-cache"
	// sandbox keeps a picture that is opened as a page from running scripts.
	sandbox = "sandbox; default-src 'none'; style-src 'unsafe-inline'"
)

// file is a prepared response. It has plain, packed or both.
type file struct {
	mediaType, caching, policy string
	plain                      []byte
	// packed is gzip. brotli is there only for a file that was compressed when the server was built.
	packed, brotli *io.SectionReader
	// packLater stands in for packed, so that a server starts without packing what nobody has asked for.
	packLater func() *io.SectionReader
}

// gzipped returns nil if the file has only its plain form.
func (f *file) gzipped() *io.SectionReader {
	if f.packLater != nil {
		return f.packLater()
	}
	return f.packed
}

// packers are reused, since making one costs more than packing a small file.
var packers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// pack returns data as gzip, or nil if that saves nothing.
func pack(data []byte) *io.SectionReader {
	if oggfile.Is(data) {
		return nil
	}
	var packed bytes.Buffer
	w := packers.Get().(*gzip.Writer)
	defer packers.Put(w)
	w.Reset(&packed)
	// A bytes.Buffer takes every write.
	_, _ = w.Write(data)
	_ = w.Close()
	if packed.Len() >= len(data) {
		return nil
	}
	return io.NewSectionReader(bytes.NewReader(packed.Bytes()), 0, int64(packed.Len()))
}

func (f *file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Type", f.mediaType)
	h.Set("Cache-Control", f.caching)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Vary", "Accept-Encoding")
	if f.policy != "" {
		h.Set("Content-Security-Policy", f.policy)
	}

	// A write fails only when the client has gone.
	switch {
	case f.brotli != nil && accepts(r, "br"):
		serveEncoded(w, "br", f.brotli)
	case accepts(r, "gzip") && f.gzipped() != nil:
		serveEncoded(w, "gzip", f.gzipped())
	case f.plain == nil && f.packed != nil:
		if unpacked, err := gzip.NewReader(fromStart(f.packed)); err == nil && r.Method != http.MethodHead {
			_, _ = io.Copy(w, unpacked)
		}
	default:
		h.Set("Content-Length", strconv.Itoa(len(f.plain)))
		_, _ = w.Write(f.plain)
	}
}

func serveEncoded(w http.ResponseWriter, coding string, body *io.SectionReader) {
	w.Header().Set("Content-Encoding", coding)
	w.Header().Set("Content-Length", strconv.FormatInt(body.Size(), 10))
	_, _ = io.Copy(w, fromStart(body))
}

// fromStart gives each response a reader of its own.
func fromStart(body *io.SectionReader) io.Reader { return io.NewSectionReader(body, 0, body.Size()) }

func accepts(r *http.Request, wanted string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		if coding, weight, _ := strings.Cut(offer, ";"); strings.TrimSpace(coding) == wanted {
			q, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(weight), "q="), 64)
			return err != nil || q > 0
		}
	}
	return false
}

// folder holds files by a route's {name}.
type folder map[string]*file

// contentType tells the kinds of published file apart.
func contentType(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte("{")):
		return "application/json"
	case bytes.HasPrefix(data, []byte("\x89PNG")):
		return "image/png"
	case oggfile.Is(data):
		return oggfile.MediaType
	default:
		return "image/svg+xml"
	}
}
