package oggfile

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/oggfile/oggtest"
	"github.com/wildbond/wildbond/internal/testutil"
)

// withFirstPacket writes over part of the first packet, and mends its page's checksum.
func withFirstPacket(file string, at int, text string) string {
	const packetAt, pageBytes = headerBytes + 1, headerBytes + 1 + identifierBytes
	data := []byte(file)
	copy(data[packetAt+at:], text)
	clear(data[22:26])
	binary.LittleEndian.PutUint32(data[22:], checksum(data[:pageBytes]))
	return string(data)
}

func TestARecordingIsMeasuredAndLosesATrailingTag(t *testing.T) {
	for file, seconds := range map[string]float64{oggtest.Low: 1, oggtest.High: 1, oggtest.Long: 11} {
		got, err := Check([]byte(file+"TAGsong"), Tune)
		testutil.Must(t, err)
		testutil.Equal(t, got.Seconds, seconds)
		testutil.Equal(t, string(got.Data) == file, true)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	low := oggtest.Low
	for _, c := range []struct{ file, says string }{
		{"", "empty"},
		{"RIFF\x24\x00\x00\x00WAVEfmt ", "WAV"},
		{"ID3\x04\x00", "MP3"},
		{"\xff\xfb\x90\x00", "MP3"},
		{"fLaC\x00", "FLAC"},
		{"hello", "not an Ogg file"},
		{withFirstPacket(low, 0, "OpusHead"), "Opus"},
		{withFirstPacket(low, 0, "\x80theora"), "video"},
		{withFirstPacket(low, 11, "\x06"), "6 channels"},
		{withFirstPacket(low, 12, "\x00\x00\x00\x00"), "0 Hz"},
		{low[:len(low)-9] + "123456789", "damaged"},
		{low + oggtest.High, "several streams"},
		{oggtest.Long, "lasts 11.0 s, and the limit is 10 s"},
		{low + strings.Repeat(" ", Effect.Bytes), "1 MiB"},
	} {
		if _, err := Check([]byte(c.file), Effect); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("got %v, want it to say %q", err, c.says)
		}
	}
	for size := len(magic); size < len(low); size++ {
		if _, err := Check([]byte(low[:size]), Tune); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("the first %d bytes give %v", size, err)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add([]byte(oggtest.Low))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, err := Check(data, Effect); err == nil && !(got.Seconds > 0 && got.Seconds <= Effect.Seconds) {
			t.Errorf("it passed with %g s", got.Seconds)
		}
	})
}
