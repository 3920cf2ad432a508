// Package oggfile checks that a file is a whole Ogg Vorbis recording. It decodes
// nothing, so no file can cost it more than one pass over its bytes.
package oggfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"
	"slices"
	"strings"
)

// MediaType is that of a file for which Is holds.
const MediaType = "audio/ogg"

// Limit is the most that one kind of recording may be.
type Limit struct {
	Bytes   int
	Seconds float64
}

// The limits. A client holds an effect decoded for as long as it runs.
var (
	Tune   = Limit{Bytes: 16 << 20, Seconds: 30 * 60}
	Effect = Limit{Bytes: 1 << 20, Seconds: 10}
)

const (
	magic = "OggS"
	// A page's header ends with the count of its segments, whose sizes follow.
	headerBytes       = 27
	lastPageFlag      = 4
	minRate, maxRate  = 4000, 192000
	minSeconds        = 0.01
	exportAdvice      = "; export it as Ogg Vorbis"
	identifierBytes   = 30
	vorbisHeaderCount = 3
	chunkBytes        = 512
)

var (
	errCutShort = errors.New("the file is cut short; copy or export it again")
	errDamaged  = errors.New("the file is damaged; copy or export it again")
	errSeveral  = errors.New("the file holds several streams, such as video or a chain of songs; export one track as Ogg Vorbis")
)

// Recording is a file that has passed.
type Recording struct {
	// Data leaves out whatever a tagger has put after the last page.
	Data    []byte
	Seconds float64
}

// Is reports whether data begins as an Ogg file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Check returns an error that names the cause and the way to mend it.
func Check(data []byte, limit Limit) (Recording, error) {
	if !Is(data) {
		return Recording{}, foreign(data)
	}
	if len(data) > limit.Bytes {
		return Recording{}, fmt.Errorf("the file is larger than the limit of %d MiB; shorten it, or export it at a lower quality", limit.Bytes>>20)
	}
	var s stream
	rest := data
	for !s.ended {
		p, err := readPage(rest)
		if err == nil {
			err = s.take(p)
		}
		if err != nil {
			return Recording{}, err
		}
		rest = rest[p.size:]
	}
	switch seconds := float64(s.samples) / float64(s.rate); {
	case Is(rest):
		return Recording{}, errSeveral
	case s.packets <= vorbisHeaderCount || seconds < minSeconds:
		return Recording{}, errors.New("the file holds no sound; export it again")
	case seconds > limit.Seconds:
		return Recording{}, fmt.Errorf("it lasts %.1f s, and the limit is %g s; shorten it", seconds, limit.Seconds)
	default:
		return Recording{data[:len(data)-len(rest)], seconds}, nil
	}
}

func foreign(data []byte) error {
	start, format := string(data[:min(len(data), 32)]), ""
	switch {
	case start == "":
		return errors.New("the file is empty" + exportAdvice)
	case strings.HasPrefix(start, "version https://git-lfs"):
		return errors.New("this is a Git LFS pointer; run git lfs pull to get the recording")
	case strings.HasPrefix(start, "RIFF") && strings.Contains(start, "WAVE"):
		format = "WAV"
	case strings.HasPrefix(start, "ID3"), len(data) > 1 && data[0] == 0xff && data[1]&0xe6 == 0xe2:
		format = "MP3"
	case strings.HasPrefix(start, "fLaC"):
		format = "FLAC"
	case strings.HasPrefix(start, "MThd"):
		format = "MIDI"
	case strings.Contains(start, "ftyp"):
		format = "MP4"
	default:
		return errors.New("this is not an Ogg file" + exportAdvice)
	}
	return fmt.Errorf("this is %s, which renaming does not change%s", format, exportAdvice)
}

type page struct {
	size           int
	last           bool
	serial, number uint32
	// samples counts those up to its end, or is negative if no packet ends in it.
	samples        int64
	segments, body []byte
}

func readPage(data []byte) (page, error) {
	if len(data) < headerBytes {
		return page{}, errCutShort
	}
	if !Is(data) {
		return page{}, errDamaged
	}
	bodyAt := headerBytes + int(data[headerBytes-1])
	if len(data) < bodyAt {
		return page{}, errCutShort
	}
	order := binary.LittleEndian
	p := page{
		size: bodyAt, last: data[5]&lastPageFlag != 0, samples: int64(order.Uint64(data[6:])),
		serial: order.Uint32(data[14:]), number: order.Uint32(data[18:]), segments: data[headerBytes:bodyAt],
	}
	for _, size := range p.segments {
		p.size += int(size)
	}
	if len(data) < p.size {
		return page{}, errCutShort
	}
	// The checksum is taken with zeros in its own place.
	if p.body = data[bodyAt:p.size]; checksum(data[:22], make([]byte, 4), data[26:p.size]) != order.Uint32(data[22:]) {
		return page{}, errDamaged
	}
	return p, nil
}

// checksum is Ogg's, whose bits run the other way from those of hash/crc32. Turning
// each byte round for that package's hardware is several times as fast as a table.
func checksum(parts ...[]byte) uint32 {
	sum, turned := ^uint32(0), make([]byte, 0, chunkBytes)
	for _, part := range parts {
		for chunk := range slices.Chunk(part, chunkBytes) {
			for turned = turned[:0]; len(chunk) >= 8; chunk = chunk[8:] {
				turned = binary.BigEndian.AppendUint64(turned, bits.Reverse64(binary.LittleEndian.Uint64(chunk)))
			}
			for _, b := range chunk {
				turned = append(turned, bits.Reverse8(b))
			}
			sum = crc32.Update(sum, crc32.IEEETable, turned)
		}
	}
	return bits.Reverse32(^sum)
}

// stream is what the pages so far have told.
type stream struct {
	last          page
	rate, packets int
	samples       int64
	// inPacket is set while a packet goes on into the next segment.
	inPacket, ended bool
}

func (s *stream) take(p page) error {
	switch {
	case s.rate == 0:
		if err := s.identify(p.body); err != nil {
			return err
		}
	case p.serial != s.last.serial:
		return errSeveral
	case p.number != s.last.number+1:
		return errDamaged
	}
	body := p.body
	for _, size := range p.segments {
		if !s.inPacket {
			// The headers have the types 1, 3 and 5.
			if s.packets < vorbisHeaderCount && !bytes.HasPrefix(body, append([]byte{byte(2*s.packets + 1)}, "vorbis"...)) {
				return errDamaged
			}
			s.packets++
		}
		s.inPacket, body = size == 255, body[size:]
	}
	s.last, s.ended, s.samples = p, p.last, max(s.samples, p.samples)
	return nil
}

func (s *stream) identify(packet []byte) error {
	for start, codec := range map[string]string{"OpusHead": "Opus", "\x7fFLAC": "FLAC", "Speex": "Speex"} {
		if bytes.HasPrefix(packet, []byte(start)) {
			return fmt.Errorf("this is Ogg %s, not Vorbis%s", codec, exportAdvice)
		}
	}
	if len(packet) < identifierBytes || !bytes.HasPrefix(packet, []byte("\x01vorbis")) {
		return errors.New("this Ogg file holds video, or something else than Vorbis" + exportAdvice)
	}
	channels, rate := packet[11], binary.LittleEndian.Uint32(packet[12:])
	switch {
	case channels < 1 || channels > 2:
		return fmt.Errorf("it has %d channels; export it as mono or stereo", channels)
	case rate < minRate || rate > maxRate:
		return fmt.Errorf("its sample rate is %d Hz; export it at %d to %d Hz", rate, minRate, maxRate)
	}
	s.rate = int(rate)
	return nil
}
