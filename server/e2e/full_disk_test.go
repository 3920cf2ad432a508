//go:build unix && !cluster

package e2e

import (
	"bytes"
	"crypto/rand"
	"image"
	"image/png"
	"io"
	"io/fs"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

// serveWithRoomFor runs the real program under a limit on the size of a file, in
// the shell's blocks of 512 or 1024 bytes. The system then stops a write partway,
// as on a full disk, for root too.
func (s *studio) serveWithRoomFor(blocks string) {
	s.t.Helper()
	cmd := exec.CommandContext(patient(s.t), "sh", "-c", `ulimit -f "$0" && exec "$@"`, blocks,
		filepath.Join(programs, "wildbond-server"), "serve", "--listen", "127.0.0.1:0", "--publish", "manual", "--data", s.data)
	s.serveBy(cmd)
	s.ash = join(s.t, s.address, logIn("Ash"))
}

// pressPublish logs in to the builder, presses the button, and returns the page that follows.
func (s *studio) pressPublish() (page string, status int) {
	s.t.Helper()
	jar, err := cookiejar.New(nil)
	must(s.t, err)
	post := func(address string, fields url.Values) {
		response, err := (&http.Client{Jar: jar, Timeout: patience}).PostForm("http://"+s.address+"/builder/"+address, fields)
		must(s.t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		must(s.t, err)
		page, status = string(body), response.StatusCode
	}
	post("login", url.Values{"name": {"Ash"}, "password": {password}, "next": {"publish"}})
	stamp := regexp.MustCompile(`name="stamp" value="([^"]+)"`).FindStringSubmatch(page)
	if stamp == nil {
		s.t.Fatalf("there is nothing to publish:\n%s", page)
	}
	post("publish", url.Values{"do": {"published"}, "stamp": {stamp[1]}})
	return page, status
}

func TestAFullDiskDuringPublishChangesNothingAndKeepsTheDraft(t *testing.T) {
	s := newStudio(t, datadir.PublishManual)
	// Noise does not compress, so this is 0.9 MB. The record of a publish under way holds it twice, as text.
	noise := image.NewGray(image.Rect(0, 0, 950, 950))
	rand.Read(noise.Pix)
	var picture bytes.Buffer
	must(t, png.Encode(&picture, noise))
	s.save(pebbleFile, "name: Flint", shellFile, "name: Shell", "items/shell.png", picture.String())

	for _, disk := range []struct{ blocks, fullAt string }{{"800", "shell.png"}, {"2000", "draft.json"}} {
		s.ash.client.Close()
		s.stop()
		s.serveWithRoomFor(disk.blocks)
		page, status := s.pressPublish()
		testutil.Equal(t, status, http.StatusInternalServerError, disk.fullAt)
		wantText(t, page, "Nothing was changed: cannot write", disk.fullAt+": file too large", "name: Flint", "name: Shell")
		s.ash.say("/reload")
		s.ash.wantItem("pebble", "Pebble")
		must(t, fs.WalkDir(os.DirFS(s.data), ".", func(name string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(name, ".tmp") || strings.Contains(name, "shell") {
				t.Errorf("with no room for %s, %s was left behind", disk.fullAt, name)
			}
			return err
		}))
	}

	s.reopen()
	s.ash.wantItem("pebble", "Pebble")
	page, _ := s.pressPublish()
	wantText(t, page, "Published. The game has it now.")
	s.ash.wantItem("pebble", "Flint")
	if s.onDisk("items/shell.png") != picture.String() {
		t.Error("the picture did not come through whole")
	}
}
