//go:build !js

package replica

import (
	"context"
	"errors"
	"io"
	"net/http"
)

func openURL(ctx context.Context, url string, afresh bool) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	if afresh {
		request.Header.Set("Cache-Control", "no-cache")
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close() // nothing is wanted of it
		return nil, errors.New(response.Status)
	}
	return response.Body, nil
}
