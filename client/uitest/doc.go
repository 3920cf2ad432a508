// Package uitest plays the real client, in Chromium and under Xvfb, against the
// real server. It acts only by key and mouse events, and sees through package
// probe. Run it with `make test-ui`, which leaves pictures in screenshots/.
package uitest
