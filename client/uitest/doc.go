// Package uitest plays the real client, in Chromium and under Xvfb, against the
// real server. It acts only by key and mouse events, and sees through package
// probe. Run it with `make test-ui`, which leaves pictures in screenshots/.
//
// Tests run two at a time, since each keeps more than one core busy for most of its
// run. Each has its own server, and its own display or browser profile.
package uitest
