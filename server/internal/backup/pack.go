package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/shared/version"
)

// packer writes a data folder to an archive. It follows links, as the content
// loader does, so a backup is whole on a machine that lacks what they lead to.
type packer struct {
	archive *zip.Writer
	data    string
	// shared is nil outside a cluster. In one, the folder gives only what the game does not read.
	shared edition.Files
	notes  []string
}

func pack(ctx context.Context, out io.Writer, data datadir.Dir, database string, shared edition.Files) (notes []string, err error) {
	p := &packer{archive: zip.NewWriter(out), data: string(data), shared: shared}
	now := time.Now()
	entry, err := p.archive.CreateHeader(&zip.FileHeader{Name: manifestName, Modified: now})
	if err != nil {
		return nil, err
	}
	if err := json.NewEncoder(entry).Encode(manifest{format, version.String(), now.UTC()}); err != nil {
		return nil, err
	}
	if err := p.addFile(database, &zip.FileHeader{Name: databaseName, Modified: now}); err != nil {
		return nil, err
	}
	for _, name := range hostsFiles {
		if err := p.add(ctx, name, nil); err != nil {
			return nil, err
		}
	}
	if err := p.addShared(now); err != nil {
		return nil, err
	}
	return p.notes, p.archive.Close()
}

func (p *packer) addShared(now time.Time) error {
	for _, name := range slices.DeleteFunc(p.shared.Names(), func(name string) bool { return !isHostsFile(name) }) {
		header := &zip.FileHeader{Name: name, Modified: now, Method: zip.Deflate}
		header.SetMode(0o644)
		entry, err := p.archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(p.shared[name].Data); err != nil {
			return err
		}
	}
	return nil
}

func (p *packer) path(name string) string { return filepath.Join(p.data, filepath.FromSlash(name)) }

func (p *packer) note(name, what string) {
	p.notes = append(p.notes, fmt.Sprintf("%q %s", name, what))
}

// add packs a name and all under it. above is the folders that lead to it. What
// is missing, or vanishes while an editor saves, is passed over.
func (p *packer) add(ctx context.Context, name string, above []fs.FileInfo) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	target, _ := os.Readlink(p.path(name)) // empty for anything but a link
	info, err := os.Stat(p.path(name))
	switch {
	case err != nil && target != "" && !errors.Is(err, fs.ErrPermission):
		p.note(name, "is left out: it is a link that leads nowhere")
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.IsDir() && !info.Mode().IsRegular():
		p.note(name, "is left out: it is neither a file nor a folder")
		return nil
	case !info.IsDir() && p.shared != nil && edition.StandsFor(name):
		return nil
	}

	header := &zip.FileHeader{Name: name, Modified: info.ModTime()}
	if runtime.GOOS != "windows" { // where Go makes modes up, and they let everybody write
		header.SetMode(info.Mode())
	}
	loops := slices.ContainsFunc(above, func(folder fs.FileInfo) bool { return os.SameFile(folder, info) })
	switch target = filepath.ToSlash(target); {
	case target == "":
	case p.shared == nil && p.leadsWithin(name, path.Clean(target), info):
		header.Comment = linkComment + path.Clean(target)
	case loops:
		p.note(name, "is left out: it is a link to a folder that holds it")
		return nil
	default:
		p.note(name, fmt.Sprintf("is a link to %q, and a restore puts a copy of that in its place", target))
	}
	if !info.IsDir() {
		return p.addFile(p.path(name), header)
	}
	header.Name += "/"
	if _, err := p.archive.CreateHeader(header); err != nil || loops {
		return err
	}
	return p.addEntries(ctx, name, append(above, info))
}

// leadsWithin reports whether a link to the file described will lead to the same in a restored folder.
func (p *packer) leadsWithin(name, target string, info fs.FileInfo) bool {
	inside, ok := resolveLink(name, target)
	if !ok {
		return false
	}
	there, err := os.Stat(p.path(inside))
	return err == nil && os.SameFile(info, there)
}

func (p *packer) addEntries(ctx context.Context, folder string, above []fs.FileInfo) error {
	entries, err := os.ReadDir(p.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if err == nil && !strings.HasPrefix(entry.Name(), scratchPrefix) {
			err = p.add(ctx, path.Join(folder, entry.Name()), above)
		}
	}
	return err
}

func (p *packer) addFile(source string, header *zip.FileHeader) error {
	in, err := os.Open(source)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer in.Close()
	header.Method = zip.Deflate
	entry, err := p.archive.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(entry, in)
	}
	return err
}
