package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/shared/protocol"
)

// MaxPassword is the most bytes in a password, once it is composed.
const MaxPassword = 256

const (
	saltBytes = 16
	hashBytes = 32
	costForm  = "m=%d,t=%d,p=%d"
	// tidyAfter is the pause after which the hashes' memory goes back to the
	// system. Go would keep it for minutes.
	tidyAfter = 5 * time.Second
)

// cost is argon2id's parameters. Each hash records its own.
type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

// currentCost is the minimum that OWASP recommends.
var currentCost = cost{memoryKiB: 19 << 10, passes: 2, lanes: 1}

var (
	phcBase64  = base64.RawStdEncoding
	phcPrefix  = fmt.Sprintf("$argon2id$v=%d$", argon2.Version)
	errBadHash = errors.New("the stored password hash is unreadable; set a new password")
)

func checkPassword(password string) error {
	switch {
	case password == "":
		return refusal.New(protocol.CauseInvalid, "The password is empty.")
	case len(norm.NFC.String(password)) > MaxPassword:
		return refusal.New(protocol.CauseInvalid, "The password is longer than %d bytes.", MaxPassword)
	}
	return nil
}

// hasher bounds how many hashes run at once, so that a rush of log-ins takes
// neither all the memory nor the cores that the maps need.
type hasher struct{ turns chan struct{} }

func newHasher() hasher {
	return hasher{make(chan struct{}, min(max(runtime.GOMAXPROCS(0)/2, 1), 4))}
}

// hashesMade counts those of the whole process, since all its hashers use one heap.
var hashesMade atomic.Uint64

// tidyLater frees the hashes' memory, unless another is made first.
func tidyLater() {
	made := hashesMade.Add(1)
	time.AfterFunc(tidyAfter, func() {
		if hashesMade.Load() == made {
			debug.FreeOSMemory()
		}
	})
}

// hash returns a password's hash in PHC string form. It hashes the composed
// form (NFC), since devices differ in how they spell an accented letter.
func (h hasher) hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, saltBytes)
	rand.Read(salt)
	c := currentCost
	sum, err := h.derive(ctx, norm.NFC.String(password), salt, c)
	if err != nil {
		return "", err
	}
	return phcPrefix + fmt.Sprintf(costForm, c.memoryKiB, c.passes, c.lanes) +
		"$" + phcBase64.EncodeToString(salt) + "$" + phcBase64.EncodeToString(sum), nil
}

func (h hasher) matches(ctx context.Context, password, stored string) (bool, error) {
	rest, ok := strings.CutPrefix(stored, phcPrefix)
	parts := strings.Split(rest, "$")
	if !ok || len(parts) != 3 {
		return false, errBadHash
	}
	var c cost
	_, costErr := fmt.Sscanf(parts[0], costForm, &c.memoryKiB, &c.passes, &c.lanes)
	salt, saltErr := phcBase64.DecodeString(parts[1])
	want, sumErr := phcBase64.DecodeString(parts[2])
	sane := c.memoryKiB <= 1<<20 && c.passes >= 1 && c.passes <= 32 && c.lanes >= 1
	if errors.Join(costErr, saltErr, sumErr) != nil || !sane {
		return false, errBadHash
	}
	for _, form := range forms(password) {
		got, err := h.derive(ctx, form, salt, c)
		if err != nil || subtle.ConstantTimeCompare(got, want) == 1 {
			return err == nil, err
		}
	}
	return false, nil
}

// forms lists the spellings that a password's hash may have been made from: the
// first release hashed whatever was typed. An ASCII password has only one.
func forms(password string) []string {
	return slices.Compact([]string{norm.NFC.String(password), password, norm.NFD.String(password)})
}

func (h hasher) derive(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	select {
	case h.turns <- struct{}{}:
		defer func() { <-h.turns }()
		awaitIdleCore(ctx)
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return nil, refusal.New(protocol.CauseBusy, "The server is busy with other log-ins. Try again in a moment.")
	}
	defer tidyLater()
	return argon2.IDKey([]byte(password), salt, c.passes, c.memoryKiB, c.lanes, hashBytes), nil
}
