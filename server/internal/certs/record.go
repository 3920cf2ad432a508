package certs

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Shelf keeps records by name. They hold private keys.
type Shelf interface {
	// Certificate returns "" if there is no such record.
	Certificate(ctx context.Context, name string) (string, error)
	// SwapCertificate reports false, and writes nothing, if the record is no longer old.
	SwapCertificate(ctx context.Context, name, old, next string) (bool, error)
}

// record is all that is kept for one domain at one authority.
type record struct {
	// Account is the PEM key that the authority knows this server by.
	Account string `json:"account,omitzero"`
	// Pair is the certificate's key and chain, in PEM.
	Pair string `json:"pair,omitzero"`
	// Token is that of the challenge that is under way.
	Token string `json:"token,omitzero"`
	outcome
}

// outcome is how the last attempt stands.
type outcome struct {
	Busy bool `json:"busy,omitzero"`
	// Nobody makes an attempt before Hold. Before Retry only a server that has
	// just started does, since its host has probably mended something.
	Hold     time.Time `json:"hold,omitzero"`
	Retry    time.Time `json:"retry,omitzero"`
	Failures uint      `json:"failures,omitzero"`
	Problem  string    `json:"problem,omitzero"`
}

// name differs by authority, so that a certificate from a trial run is not served afterwards.
func (k *Keeper) name() string {
	return fmt.Sprintf("%.200s-%.4x", k.config.Domain, sha256.Sum256([]byte(k.config.Directory+" "+k.config.Domain)))
}

// read takes a damaged record for an empty one, since all of it can be had again.
func (k *Keeper) read(ctx context.Context) (r record, text string, err error) {
	if text, err = k.shelf.Certificate(ctx, k.name()); err != nil {
		return r, "", fmt.Errorf("reading the certificate of %s: %w", k.config.Domain, err)
	}
	if damage := json.Unmarshal([]byte(text), &r); damage != nil && text != "" {
		k.log.Warn("the certificate's record is damaged, and will be replaced", "error", damage)
		r = record{}
	}
	return r, text, nil
}

// update stores what change makes of the record, unless it reports false. change may be called again.
func (k *Keeper) update(ctx context.Context, change func(*record) bool) (_ record, stored bool, _ error) {
	for {
		r, old, err := k.read(ctx)
		if err != nil || !change(&r) {
			return r, false, err
		}
		next, err := json.Marshal(r)
		if err != nil {
			return r, false, err
		}
		if stored, err := k.shelf.SwapCertificate(ctx, k.name(), old, string(next)); stored || err != nil {
			return r, stored, err
		}
	}
}

// Folder is a Shelf for one server, in files that only their owner can read.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name+".json") }

// Certificate reads a file.
func (f Folder) Certificate(_ context.Context, name string) (string, error) {
	text, err := os.ReadFile(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), err
}

// SwapCertificate replaces a file whole. The data folder's lock keeps other writers away.
func (f Folder) SwapCertificate(_ context.Context, name, _, next string) (bool, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return false, err
	}
	file, err := os.CreateTemp(string(f), ".new-")
	if err != nil {
		return false, err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(next)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), f.path(name))
	}
	return err == nil, err
}
