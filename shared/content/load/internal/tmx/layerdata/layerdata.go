// Package layerdata reads the tile numbers of a layer, in each form that Tiled saves.
package layerdata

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

	"github.com/klauspost/compress/zstd"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

// ErrWrongCount is for data that does not hold as many tiles as its size says.
var ErrWrongCount = errors.New("it holds too few or too many tiles")

var errBadCSV = errors.New("its CSV must be tile numbers with one comma between each two")

// maxWindow is the memory that zstd data may ask for. Tiled's strongest level takes no more for the largest layer.
const maxWindow = 128 << 20

// Decode fills gids from a <data> element, or from part, which is that or one of its chunks.
// It unpacks no more than gids has room for.
func Decode(data, part *xmlfile.Element, gids []uint32) error {
	switch data.Attr("encoding") {
	case "csv":
		return decodeCSV(part.Inner(), gids)
	case "base64":
		return decodeBase64(part.Inner(), data.Attr("compression"), gids)
	case "":
		return decodeElements(part.All("tile"), gids)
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
		return ErrWrongCount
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
	case "zstd":
		var unpacker *zstd.Decoder
		if unpacker, err = zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxWindow(maxWindow)); err == nil {
			defer unpacker.Close()
			in = unpacker
		}
	default:
		return fmt.Errorf("%s compression is not supported; choose CSV, zlib, gzip or zstd as the Tile Layer Format", yamlfile.Quote(compression))
	}
	into := &gidWriter{left: gids}
	if err == nil {
		_, err = io.Copy(into, in)
	}
	switch {
	case errors.Is(err, ErrWrongCount), err == nil && len(into.left)+len(into.part) > 0:
		return ErrWrongCount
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
		return 0, ErrWrongCount
	}
	for i := range whole {
		w.left[i] = binary.LittleEndian.Uint32(w.part[i*bytesPerTile:])
	}
	w.left, w.part = w.left[whole:], slices.Delete(w.part, 0, whole*bytesPerTile)
	return len(p), nil
}

func decodeElements(tiles []*xmlfile.Element, gids []uint32) error {
	if len(tiles) != len(gids) {
		return ErrWrongCount
	}
	for i, t := range tiles {
		gid, err := ParseGID(t.Attr("gid"))
		if err != nil {
			return fmt.Errorf("%s is not a tile's number", yamlfile.Quote(t.Attr("gid")))
		}
		gids[i] = gid
	}
	return nil
}

// ParseGID reads no text as 0, which is no tile.
func ParseGID(text string) (uint32, error) {
	if text == "" {
		return 0, nil
	}
	gid, err := strconv.ParseUint(strings.TrimSpace(text), 10, 32)
	return uint32(gid), err
}
