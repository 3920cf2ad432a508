package gateway

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/binary"
	"fmt"
	"html/template"
	"image"
	"image/png"
	"io"
	"io/fs"
	"mime"
	"path"
	"strings"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	pageTemplate = "index.html"
	// workerScript keeps its name and lies beside the page, as a service worker serves only what is below it.
	workerScript  = "worker.js"
	browserClient = "build/wildbond.wasm"
	// staticDigits is how much of a file's hash is in its name.
	staticDigits = 16
)

//go:embed noclient.html
var noClientPage []byte

// mediaTypes holds those that browsers insist on. The system's table, which
// serves for the rest, is often wrong about them on Windows.
var mediaTypes = map[string]string{
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

// site is the front page and the files that it names.
type site struct {
	assets folder
	// hashed gives each file's name in assets, which changes with its bytes.
	hashed map[string]string
	// worker is nil if there is no page.
	worker *file
}

func newSite(web fs.FS) (*site, error) {
	s := &site{assets: folder{}, hashed: map[string]string{}}
	err := fs.WalkDir(web, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == pageTemplate || path.Ext(name) == ".br" {
			return err
		}
		return s.add(web, name)
	})
	if err != nil {
		return nil, fmt.Errorf("preparing the page: %w", err)
	}
	return s, nil
}

// add serves NAME.gz as NAME, without packing it again, and a NAME.br beside it to those who take that.
func (s *site) add(web fs.FS, stored string) error {
	data, err := fs.ReadFile(web, stored)
	if err != nil {
		return err
	}
	name, isPacked := strings.CutSuffix(stored, ".gz")
	ext := path.Ext(name)
	f := &file{mediaType: cmp.Or(mediaTypes[ext], mime.TypeByExtension(ext), "application/octet-stream"), caching: cacheForEver}
	if isPacked {
		f.packed = inPlace(web, stored, data)
		if smaller, err := fs.ReadFile(web, name+".br"); err == nil {
			f.brotli = inPlace(web, name+".br", smaller)
		}
	} else {
		f.plain, f.packed = data, pack(data)
	}
	if name == workerScript {
		f.caching, s.worker = askEachTime, f
		return nil
	}
	s.hashed[name] = strings.TrimSuffix(name, ext) + "." + string(content.HashOf(data)[:staticDigits]) + ext
	s.assets[s.hashed[name]] = f
	return nil
}

// inPlace reads an embedded file where it lies in the program, so that its copy can go.
func inPlace(web fs.FS, name string, copied []byte) *io.SectionReader {
	file, _ := web.Open(name) // it stays open, and on an error is no ReaderAt
	reader, ok := file.(io.ReaderAt)
	if !ok {
		reader = bytes.NewReader(copied)
	}
	return io.NewSectionReader(reader, 0, int64(len(copied)))
}

const (
	// logoHeight is the loading page's, and a backdrop up to pixelBackdropSide is taken for pixel art. Both are in pixels.
	logoHeight        = 144
	pixelBackdropSide = 640
)

// pagePicture is a picture of the world's own.
type pagePicture struct {
	URL   string
	Crisp bool
}

// picturesOf returns nil for each that the world lacks.
func picturesOf(catalog *content.Catalog) (logo, icon, backdrop *pagePicture) {
	of := func(hash content.Hash, crisp func(data []byte, size image.Config) bool) *pagePicture {
		if hash == "" {
			return nil
		}
		data := catalog.Files[hash]
		size, notPNG := png.DecodeConfig(bytes.NewReader(data))
		return &pagePicture{"content/" + string(hash), crisp != nil && notPNG == nil && crisp(data, size)}
	}
	logo = of(catalog.Brand.Logo, func(data []byte, size image.Config) bool {
		if size.Height > logoHeight {
			return false
		}
		p, err := picture.Parse(data)
		return err == nil && p.PixelArt()
	})
	backdrop = of(catalog.Brand.Backdrop, func(_ []byte, size image.Config) bool { return max(size.Width, size.Height) <= pixelBackdropSide })
	return logo, of(catalog.Brand.Icon, nil), backdrop
}

func (s *site) renderPage(web fs.FS, catalog *content.Catalog) (_ *file, err error) {
	source := noClientPage
	facts := struct {
		Title, Tagline       string
		Logo, Icon, Backdrop *pagePicture
		WasmSize             uint32
	}{Title: catalog.World.Name, Tagline: catalog.Brand.Tagline}
	facts.Logo, facts.Icon, facts.Backdrop = picturesOf(catalog)
	if client := s.assets[s.hashed[browserClient]]; client != nil && client.packed != nil {
		// gzip ends with the unpacked size. Without it the page only shows no progress.
		_ = binary.Read(io.NewSectionReader(client.packed, client.packed.Size()-4, 4), binary.LittleEndian, &facts.WasmSize)
		if source, err = fs.ReadFile(web, pageTemplate); err != nil {
			return nil, err
		}
	}
	parsed, err := template.New(pageTemplate).Funcs(template.FuncMap{"asset": s.assetURL}).Parse(string(source))
	if err != nil {
		return nil, fmt.Errorf("preparing the page: %w", err)
	}
	var page bytes.Buffer
	if err := parsed.Execute(&page, facts); err != nil {
		return nil, fmt.Errorf("preparing the page: %w", err)
	}
	return &file{mediaType: "text/html; charset=utf-8", caching: askEachTime, plain: page.Bytes(), packed: pack(page.Bytes())}, nil
}

// assetURL is relative, so that the game also works under a proxy's sub-path.
func (s *site) assetURL(name string) (string, error) {
	hashed, ok := s.hashed[name]
	if !ok {
		return "", fmt.Errorf("there is no file %s", name)
	}
	return "static/" + hashed, nil
}
