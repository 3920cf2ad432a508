package builder

import (
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"
)

const (
	maxPictureBytes = 4 << 20
	// maxPostBytes leaves room to read past a picture that is too large, and keep the rest.
	maxPostBytes  = 16 << 20
	maxPostFields = 10_000
	postTime      = 2 * time.Minute
)

var errTooManyFields = errors.New("it has too many fields")

// post is an editing form as it arrived. The tools' fields start with _, as no key does.
type post struct {
	url.Values
	picture []byte
	// oversized is set if a picture was left out for its size.
	oversized bool
}

// readPost reads part by part, because net/http's own reader gives up at 1000
// fields, which a mob with many reactions has.
func (v *visit) readPost() (p post, err error) {
	_ = http.NewResponseController(v.w).SetReadDeadline(time.Now().Add(postTime)) // else the server's own deadline holds
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxPostBytes)
	parts, err := v.r.MultipartReader()
	if err != nil {
		return p, err
	}
	p.Values = url.Values{}
	for range maxPostFields {
		part, err := parts.NextPart()
		// A cut-off post ends in an error that only wraps io.EOF.
		if err == io.EOF { //nolint:errorlint // see above
			return p, nil
		} else if err != nil {
			return p, err
		}
		data, err := io.ReadAll(part)
		if err == nil {
			err = p.add(part.FormName(), data)
		}
		if err != nil {
			return p, err
		}
	}
	return p, errTooManyFields
}

func (p *post) add(name string, data []byte) (err error) {
	switch name {
	case "_keptPicture":
		if data, err = base64.StdEncoding.AppendDecode(nil, data); err != nil || p.picture != nil {
			return err
		}
	case "_picture":
	default:
		p.Add(name, string(data))
		return nil
	}
	if len(data) > maxPictureBytes {
		p.oversized = true
	} else if len(data) > 0 {
		p.picture = data
	}
	return nil
}
