package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"time"
)

const author, password = "Ash", "clover & Honey 7"

var stampField = regexp.MustCompile(`name="_stamp" value="([^"]*)"`)

// openBuilder logs in, and returns what opens the pebble's form and saves it under a new name.
func (s *server) openBuilder() (rename func(n int) error, err error) {
	jar, _ := cookiejar.New(nil) // only options can be wrong
	client, base := &http.Client{Jar: jar, Timeout: time.Minute}, "http://"+s.address+"/builder/"
	if _, err := page(client.PostForm(base+"login", url.Values{"name": {author}, "password": {password}})); err != nil {
		return nil, err
	}
	return func(n int) error {
		form, err := page(client.Get(base + "items?id=pebble"))
		stamp := stampField.FindSubmatch(form)
		if stamp == nil {
			return cmp.Or(err, errors.New("the builder shows no form"))
		}
		var body bytes.Buffer
		post := multipart.NewWriter(&body)
		// A bytes.Buffer takes every write.
		for name, value := range map[string]string{"_do": "save", "_stamp": string(stamp[1]), "name": fmt.Sprint("Stone", n)} {
			_ = post.WriteField(name, value)
		}
		_ = post.Close()
		_, err = page(client.Post(base+"items?id=pebble", post.FormDataContentType(), &body))
		return err
	}, nil
}

func page(response *http.Response, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", response.Request.URL, response.Status)
	}
	return io.ReadAll(response.Body)
}
