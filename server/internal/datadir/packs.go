package datadir

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"weak"

	"github.com/gofrs/flock"

	"github.com/wildbond/wildbond/server/internal/pack"
	"github.com/wildbond/wildbond/shared/content/load"
)

// The files of the packs' folder, besides the packs.
const (
	// PackOrder lists ids, the lowest pack first.
	PackOrder = "order.txt"
	// PreviousPacks is the folder with what an upgrade or a removal last took out, for each id.
	PreviousPacks = "previous/"
)

// Packs returns the path of the installed packs.
func (d Dir) Packs() string { return d.path("packs") }

// LockPacks waits until no other process is changing the packs, and keeps them off until unlock.
func (d Dir) LockPacks() (unlock func(), err error) {
	if err := d.Create(); err != nil {
		return nil, err
	}
	lock := flock.New(d.path("packs.lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	if err := lock.Lock(); err != nil {
		return nil, d.unwritable(err)
	}
	return func() { _ = lock.Close() }, nil // ending the process frees it too
}

// IsPackFile reports whether a file within the packs' folder is read.
func IsPackFile(name string) bool {
	return name == PackOrder || isArchive(strings.TrimPrefix(name, PreviousPacks))
}

func isArchive(name string) bool {
	return !strings.Contains(name, "/") && strings.EqualFold(path.Ext(name), ".zip") && !load.PassesOver(name)
}

// Shelf is the packs' folder as it was at one reading. It never changes, and its zero value is empty.
type Shelf struct {
	folder string
	files  map[string]File
	// fault is why the folder or a file could not be read.
	fault error
	// installed lists the lowest first, and problems are errors that keep them from being played.
	installed []Installed
	problems  load.Problems
}

// Installed is a pack, with its file's name in the packs' folder.
type Installed struct {
	*pack.Pack
	File string
}

// ShelfOf opens the files of a packs' folder, which problems name as lying in folder.
func ShelfOf(folder string, files map[string]File) Shelf {
	s := Shelf{folder: folder, files: files}
	var packs []*pack.Pack
	fileOf := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !isArchive(name) {
			continue
		}
		switch p, err := OpenPack(files[name]); {
		case err != nil:
			s.refuse(name, err)
		case fileOf[p.ID] != "":
			s.refuse(name, fmt.Errorf("%s has the id %q too; remove one of them", fileOf[p.ID], p.ID))
		default:
			packs, fileOf[p.ID] = append(packs, p), name
		}
	}
	packs, err := pack.Stack(packs, strings.Fields(strings.TrimPrefix(string(files[PackOrder].Data), "\ufeff")))
	if err != nil {
		s.refuse("", err)
	}
	for _, p := range packs {
		s.installed = append(s.installed, Installed{p, fileOf[p.ID]})
	}
	return s
}

func (s *Shelf) refuse(name string, err error) {
	for line := range strings.SplitSeq(err.Error(), "\n") {
		s.problems = append(s.problems, load.Problem{File: strings.TrimSuffix(s.folder+"/"+name, "/"), Line: 1, Column: 1, Message: line})
	}
}

// opened spares unpacking an archive again while any shelf still holds it.
var opened = struct {
	sync.Mutex
	bySum map[[sha256.Size]byte]weak.Pointer[pack.Pack]
}{bySum: map[[sha256.Size]byte]weak.Pointer[pack.Pack]{}}

// OpenPack checks an archive and unpacks it into memory. The result is shared.
func OpenPack(archive File) (*pack.Pack, error) {
	opened.Lock()
	defer opened.Unlock()
	if p := opened.bySum[archive.Sum].Value(); p != nil {
		return p, nil
	}
	maps.DeleteFunc(opened.bySum, func(_ [sha256.Size]byte, p weak.Pointer[pack.Pack]) bool { return p.Value() == nil })
	p, err := pack.Read(archive.Data, IsContent)
	if err == nil {
		opened.bySum[archive.Sum] = weak.Make(p)
	}
	return p, err
}

// again reads the same folder as it is now, and shares the memory of the files that have not changed.
func (s Shelf) again(scratch []byte) Shelf {
	files := map[string]File{}
	var fault error
	Walk(s.folder, func(name string, info fs.FileInfo, err error) {
		full := filepath.Join(s.folder, filepath.FromSlash(name))
		switch was, had := s.files[name]; {
		case name != "." && !IsPackFile(name):
			return
		case err != nil || !info.Mode().IsRegular():
		case had && holds(full, was.Data, scratch):
			files[name] = was
		default:
			var data []byte
			data, err = readFile(full, info.Size())
			files[name] = FileOf(data)
		}
		if errors.Is(err, fs.ErrNotExist) && info != nil {
			delete(files, name) // it was removed just now
		} else {
			fault = errors.Join(fault, err)
		}
	})
	next := ShelfOf(s.folder, files)
	if next.fault = fault; fault != nil {
		next.refuse("", fault)
	}
	return next
}

// Folder is where problems say that the files are.
func (s Shelf) Folder() string { return s.folder }

// Files returns the files by name, or why one of them could not be read.
func (s Shelf) Files() (map[string]File, error) { return s.files, s.fault }

// File returns a file, whose Data is nil if there is none.
func (s Shelf) File(name string) File { return s.files[name] }

// Installed lists the packs that can be opened, the lowest first.
func (s Shelf) Installed() []Installed { return s.installed }

// Problems are the errors that keep the packs from being played.
func (s Shelf) Problems() load.Problems { return s.problems }

// With returns a copy in which a file holds data, or is gone if that is nil.
func (s Shelf) With(name string, data []byte) Shelf {
	files := map[string]File{}
	maps.Copy(files, s.files)
	if files[name] = FileOf(data); data == nil {
		delete(files, name)
	}
	return ShelfOf(s.folder, files)
}

// Label goes before the names of a pack's files in problems.
func (s Shelf) Label(p Installed) string { return s.folder + "/" + p.File }

// Stamp changes whenever what is played does: a pack, their order or a problem.
func (s Shelf) Stamp() string {
	hash := sha256.New()
	for _, p := range s.installed {
		fmt.Fprintf(hash, "%q %x\n", p.File, s.files[p.File].Sum)
	}
	fmt.Fprintln(hash, s.problems)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// changed lists the packs that differ between two shelves, or else the order if that does.
func (s Shelf) changed(other Shelf) (names []string) {
	for _, p := range slices.Concat(s.installed, other.installed) {
		if name := "packs/" + p.File; s.files[p.File].Sum != other.files[p.File].Sum && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if names == nil && s.Stamp() != other.Stamp() {
		return []string{"packs/" + PackOrder}
	}
	return names
}

// strayPacks warns of what lies in the packs' folder, and is not read.
func (d Dir) strayPacks() (problems load.Problems) {
	entries, _ := os.ReadDir(d.Packs()) // a snapshot reports a folder that cannot be read
	for _, entry := range entries {
		if name := entry.Name(); !load.PassesOver(name) && name+"/" != PreviousPacks && (entry.IsDir() || !IsPackFile(name)) {
			problems = append(problems, load.Problem{
				File: filepath.Join(d.Packs(), name), Line: 1, Column: 1, Warning: true,
				Message: "this is not read; a pack stays one .zip file, which pack install puts here",
			})
		}
	}
	return problems
}
