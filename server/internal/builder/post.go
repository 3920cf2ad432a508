package builder

import (
	"encoding/base64"
	"errors"
	"io"
	"maps"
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
}

// The fields that stand for an upload where there is no file field.
const (
	keptPictureField = "_keptPicture"
	// faultField says why an upload was left out.
	faultField = "_pictureFault"
)

// keptAs names the field of text in which each further upload travels.
var keptAs = map[string]string{framesField: keptFramesField, usedField: keptUsedField}

// pictureFault is why an upload was left out.
type pictureFault string

const (
	pictureTooLarge pictureFault = "large"
	pictureEmpty    pictureFault = "empty"
)

func (p post) pictureFault() pictureFault { return pictureFault(p.Get(faultField)) }

// flat returns the whole post as fields of text.
func (p post) flat() url.Values {
	fields := maps.Clone(p.Values)
	if p.picture != nil {
		fields.Set(keptPictureField, base64.StdEncoding.EncodeToString(p.picture))
	}
	return fields
}

// parsePost reads what flat returned, after its Encode.
func parsePost(encoded string) (p post, err error) {
	if p.Values, err = url.ParseQuery(encoded); err == nil {
		err = p.add(keptPictureField, "", []byte(p.Get(keptPictureField)))
		p.Del(keptPictureField)
	}
	return p, err
}

func (v *visit) allowLongPost() { v.allowPost(maxPostBytes, postTime) }

// allowPost bounds the request's body, and the time that it may take to arrive.
func (v *visit) allowPost(bytes int64, wait time.Duration) {
	_ = http.NewResponseController(v.w).SetReadDeadline(time.Now().Add(wait)) // else the server's own deadline holds
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, bytes)
}

// readShortForm returns the fields of a form that is only buttons. What cannot be read is left out.
func (v *visit) readShortForm() url.Values {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxShortFormBytes)
	_ = v.r.ParseMultipartForm(maxShortFormBytes) // it reads the plain encoding too
	return v.r.PostForm
}

// readPost reads part by part, because net/http's own reader gives up at 1000
// fields, which a mob with many reactions has.
func (v *visit) readPost() (p post, err error) {
	v.allowLongPost()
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
			err = p.add(part.FormName(), part.FileName(), data)
		}
		if err != nil {
			return p, err
		}
	}
	return p, errTooManyFields
}

func (p *post) add(name, fileName string, data []byte) (err error) {
	switch name {
	case keptPictureField:
		if data, err = base64.StdEncoding.AppendDecode(nil, data); err != nil || p.picture != nil {
			return err
		}
	case framesField, usedField:
		if len(data) > 0 {
			p.Set(keptAs[name], base64.StdEncoding.EncodeToString(data))
		} else if fileName != "" {
			p.Set(faultField, string(pictureEmpty))
		}
		return nil
	case "_picture":
	default:
		p.Add(name, string(data))
		return nil
	}
	switch {
	case len(data) > maxPictureBytes:
		p.Set(faultField, string(pictureTooLarge))
	case len(data) > 0:
		p.picture = data
	case fileName != "":
		p.Set(faultField, string(pictureEmpty))
	}
	return nil
}
