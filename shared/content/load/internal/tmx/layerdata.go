package tmx

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

var (
	errBadCSV     = errors.New("its CSV must be tile numbers with one comma between each two")
	errWrongCount = errors.New("it holds too few or too many tiles")
)

// decodeLayer fills gids with a layer's tile numbers. The Tiled library would
// allocate for every tile, and unpack any amount into memory.
func decodeLayer(layer *xmlfile.Element, gids []uint32) error {
	all := layer.All("data")
	if len(all) == 0 {
		return errors.New("it has no data")
	}
	switch data := all[len(all)-1]; data.Attr("encoding") {
	case "csv":
		return decodeCSV(data.Inner(), gids)
	case "base64":
		return decodeBase64(data.Inner(), data.Attr("compression"), gids)
	case "":
		return decodeElements(data.All("tile"), gids)
	default:
		return fmt.Errorf("the encoding %s is not supported; choose CSV as the Tile Layer Format", yamlfile.Quote(data.Attr("encoding")))
	}
}

func decodeCSV(text string, gids []uint32) error {
	count, gid, hasDigits := 0, uint64(0), false
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || text[i] == ',':
			if !hasDigits {
				return errBadCSV
			}
			if count < len(gids) {
				gids[count] = uint32(gid)
			}
			count, gid, hasDigits = count+1, 0, false
		case '0' <= text[i] && text[i] <= '9':
			if gid, hasDigits = 10*gid+uint64(text[i]-'0'), true; gid > math.MaxUint32 {
				return errBadCSV
			}
		case text[i] != ' ' && text[i] != '\n' && text[i] != '\t':
			return errBadCSV
		}
	}
	if count != len(gids) {
		return errWrongCount
	}
	return nil
}

func decodeBase64(text, compression string, gids []uint32) (err error) {
	in := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.TrimSpace(text)))
	switch compression {
	case "":
	case "gzip":
		in, err = gzip.NewReader(in)
	case "zlib":
		in, err = zlib.NewReader(in)
	default:
		return fmt.Errorf("%s compression is not supported; choose CSV, zlib or gzip as the Tile Layer Format", yamlfile.Quote(compression))
	}
	into := &gidWriter{left: gids}
	if err == nil {
		_, err = io.Copy(into, in)
	}
	switch {
	case errors.Is(err, errWrongCount), err == nil && len(into.left)+len(into.part) > 0:
		return errWrongCount
	case err != nil:
		return fmt.Errorf("its data is damaged (%w)", err)
	}
	return nil
}

// gidWriter takes tile numbers as little-endian bytes, and refuses more than it has room for.
type gidWriter struct {
	left []uint32
	// part is the start of a number that the next write finishes.
	part []byte
}

func (w *gidWriter) Write(p []byte) (int, error) {
	const bytesPerTile = 4
	w.part = append(w.part, p...)
	whole := len(w.part) / bytesPerTile
	if whole > len(w.left) {
		return 0, errWrongCount
	}
	for i := range whole {
		w.left[i] = binary.LittleEndian.Uint32(w.part[i*bytesPerTile:])
	}
	w.left, w.part = w.left[whole:], slices.Delete(w.part, 0, whole*bytesPerTile)
	return len(p), nil
}

func decodeElements(tiles []*xmlfile.Element, gids []uint32) error {
	if len(tiles) != len(gids) {
		return errWrongCount
	}
	for i, t := range tiles {
		gid, err := parseGID(t.Attr("gid"))
		if err != nil {
			return fmt.Errorf("%s is not a tile's number", yamlfile.Quote(t.Attr("gid")))
		}
		gids[i] = gid
	}
	return nil
}

// parseGID reads no text as 0, which is no tile.
func parseGID(text string) (uint32, error) {
	if text == "" {
		return 0, nil
	}
	gid, err := strconv.ParseUint(strings.TrimSpace(text), 10, 32)
	return uint32(gid), err
}
